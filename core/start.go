package core

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/metric"
)

// start is a column read as a partition.
type start struct {
	labels []int32
	names  []string // by label
	given  []int32  // the labels before any gap was filled
}

type startKey struct {
	column *data.Column
	given  bool
}

// resolveStart reads Spec.Init, which settles the number of clusters.
func (e *Engine) resolveStart(j *job) {
	s, given := &j.spec, j.spec.Method == MethodGiven
	if s.Init == "" {
		if given {
			j.reject(say.NoLabels)
		}
		return
	}
	c, err := e.data.Find(s.Init)
	if j.fail(err); err != nil {
		return
	}
	levels := e.levelsOf(c)
	if len(levels.Names) == 0 {
		j.reject(say.EmptyLabels, e.refs[c])
		return
	}
	j.start, _ = e.starts.Get(startKey{c, given}, func() (*start, error) { return newStart(levels, given), nil })
	if missing := countMissing(levels.Codes); missing > 0 && given {
		j.note(say.LabelsMissing, e.refs[c], missing)
	} else if missing > 0 {
		j.note(say.StartMissing, e.refs[c], missing)
	}
	if count := len(j.start.names); s.Clusters == 0 && !s.AutoClusters {
		s.Clusters = count
	} else if s.Clusters != count {
		j.reject(say.LabelsAndClusters, e.refs[c], count, s.Clusters)
	}
}

func newStart(levels data.Levels, gapsApart bool) *start {
	s := &start{labels: slices.Clone(levels.Codes), names: levels.Names, given: levels.Codes}
	if gapsApart && slices.Contains(s.labels, -1) {
		s.names = append(slices.Clone(s.names), "(none)")
	}
	for row, label := range s.labels {
		if label < 0 && gapsApart {
			s.labels[row] = int32(len(s.names) - 1)
		} else if label < 0 {
			s.labels[row] = int32(row % len(s.names))
		}
	}
	return s
}

// namesBy returns the names in the order of the same partition's other labels.
func (s *start) namesBy(labels []int32) []string {
	names := make([]string, len(s.names))
	for row, label := range labels {
		names[label] = s.names[s.labels[row]]
	}
	return names
}

// changedIn counts the rows that labels take from where the column had them.
func (s *start) changedIn(labels []int32) (changed int) {
	match := metric.Count(labels, len(s.names), s.given, len(s.names)).Match()
	for row, label := range s.given {
		if label >= 0 && match[labels[row]] != int(label) {
			changed++
		}
	}
	return changed
}
