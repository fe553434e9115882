package core

import (
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// What a row's outcome says of an adverse label. A gap is -1.
const (
	outcomeWrong = iota
	outcomeRight
	anyOutcome
)

// gauge is a measure as it is counted: the rate of a label among the rows with an outcome.
type gauge struct {
	measure Measure
	label   int
	outcome int32
}

func (g gauge) shownLabel() int {
	if g.measure != MeasureLabel {
		return 0
	}
	return g.label
}

// question is what an audit tests.
type question struct {
	adverse []string
	wrong   string
	// hits is 1 for an adverse label, 0 for another and -1 for none; nil without adverse labels.
	hits     []int32
	outcomes []int32 // nil without an outcome
	gauges   []gauge
}

func (e *Engine) resolveQuestion(j *auditJob) *question {
	q, names := &question{adverse: []string{}}, j.labels.Names
	if len(j.asked.Adverse) == 0 {
		if j.asked.Outcome != "" {
			j.reject(say.OutcomeWithoutAdverse)
		}
		for label := range names {
			if label > 0 || len(names) > 2 { // of two, one tells all
				q.gauges = append(q.gauges, gauge{MeasureLabel, label, anyOutcome})
			}
		}
		return q
	}
	var marked []bool
	marked, q.hits = j.mark(j.asked.Labels, j.column, j.labels, j.asked.Adverse)
	for label, name := range names {
		if marked[label] {
			q.adverse = append(q.adverse, name)
		}
	}
	if len(q.adverse) == len(names) {
		j.reject(say.AllAdverse, j.asked.Labels)
	}
	q.gauges = []gauge{{MeasureAdverse, 1, anyOutcome}}
	if c, err := e.data.Find(j.asked.Outcome); j.asked.Outcome != "" && err == nil {
		if j.asked.Outcome = e.refs[c]; c == j.column {
			j.reject(say.LabelsHaveARole, j.asked.Labels)
		}
		if marked, q.outcomes = j.mark(e.refs[c], c, e.levelsOf(c), []string{j.asked.Right}); len(marked) == 2 {
			q.wrong = e.levelsOf(c).Names[slices.Index(marked, false)]
		}
		if countMissing(q.outcomes) > 0 {
			j.note(say.OutcomeMissing, e.refs[c], countMissing(q.outcomes))
		}
		q.gauges = append(q.gauges, gauge{MeasureFalsePositive, 1, outcomeWrong}, gauge{MeasureFalseNegative, 0, outcomeRight})
	}
	return q
}

// mark finds the levels that some values mean, and codes their rows 1, the others 0 and gaps -1.
func (j *job) mark(ref string, c *data.Column, levels data.Levels, values []string) (marked []bool, codes []int32) {
	marked = make([]bool, len(levels.Names))
	for _, value := range values {
		at := slices.IndexFunc(levels.Names, func(name string) bool { return data.SameText(name, value) })
		if number, err := strconv.ParseFloat(value, 64); at < 0 && err == nil && c.Kind == data.Number && slices.Contains(c.Numbers, number) {
			at = int(levels.Codes[slices.Index(c.Numbers, number)]) // 1 finds 1.0, and yes
		}
		if at < 0 {
			j.reject(say.UnknownLabel, ref, value, levels.Names)
		} else {
			marked[at] = true
		}
	}
	codes = make([]int32, len(levels.Codes))
	for row, code := range levels.Codes {
		if code < 0 {
			codes[row] = -1
		} else if marked[code] {
			codes[row] = 1
		}
	}
	return marked, codes
}
