package core

import (
	"cmp"
	"fmt"

	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/space"
)

// ExactRows is the most rows for which a run never takes short cuts; see Spec.Exact.
const ExactRows = space.ExactRows

const (
	// MaxNeighbors is the most neighbours a row may be linked to.
	MaxNeighbors   = 200
	maxDenseCells  = 50_000_000
	maxLambda      = 1e9
	maxCompactness = 100
)

// resolveSettings checks the spec's numbers and names, and fills in defaults.
func (j *job) resolveSettings(rows int) {
	s := &j.spec
	if s.Format > SpecFormat {
		j.refuse("update FMSC", "the settings are in format %d, and this version reads up to %d", s.Format, SpecFormat)
	}
	s.Format = SpecFormat
	if s.Seed == nil {
		s.Seed = new(int64(1))
	}
	j.applyPreset()
	switch {
	case s.AutoClusters:
	case s.Clusters < 2 && s.Method != MethodGiven:
		j.refuse("ask for 2 or more", "the rows cannot be split into %s", counted(s.Clusters, "cluster"))
	case s.Clusters > rows:
		j.refuse("ask for fewer clusters", "%d clusters were asked for, but the data has only %s", s.Clusters, counted(rows, "row"))
	case j.method.Dense && rows*s.Clusters > maxDenseCells:
		j.refuse("use fmsc, fsc or lkm, which suit many clusters", "%s would need a table of %d rows by %d clusters, more than its limit of %d values",
			s.Method, rows, s.Clusters, maxDenseCells)
	}
	switch {
	case s.Neighbors < 0 || s.Neighbors > MaxNeighbors:
		j.refuse("5 to 15 suit most data", "the number of neighbours must be from 1 to %d, not %d", MaxNeighbors, s.Neighbors)
	case s.Neighbors >= rows && rows > 1:
		j.note(say.NeighborsLowered, rows, s.Neighbors, rows-1)
		s.Neighbors = rows - 1
	}
	if s.Width != "" && s.Width != WidthLocal && s.Width != WidthMedian {
		j.refuse(`use "local" or "median"`, "there is no width %q", s.Width)
	}
	if s.Compactness != nil && !(*s.Compactness >= 0 && *s.Compactness <= maxCompactness) {
		j.refuse("0.02 suits most tables", "compactness must be from 0 to %d, not %g", maxCompactness, *s.Compactness)
	}
	if s.Fit != "" && s.Fit != FitCompact && s.Fit != FitGraph {
		j.refuse(`use "compact" or "graph"`, "there is no fit %q", s.Fit)
	}
	// A recorded Spec carries a fit, and must still run once a program has changed these.
	if !j.method.Default || s.Preset != "" || s.Compactness != nil && *s.Compactness != s.Fit.compactness() {
		s.Fit = ""
	}
	if rows > ExactRows && !s.Exact && j.method.Graph {
		j.note(say.Approximate)
	}
	j.resolveFairness(rows)
	j.resolveSizes(rows)
}

// applyPreset fills in the settings that the method understands.
func (j *job) applyPreset() {
	s, paper := &j.spec, j.spec.Preset == PresetPaper
	if s.Preset != "" && !paper {
		j.refuse(`use "paper" or none`, "there is no preset %q", s.Preset)
	}
	if j.method.Kernel && (paper || !j.method.Recipe) {
		s.Width = cmp.Or(s.Width, WidthMedian)
	} else if j.method.Kernel {
		s.Width = cmp.Or(s.Width, WidthLocal)
	}
	if !paper {
		return
	}
	s.Scaling = cmp.Or(s.Scaling, ScalingNone)
	if j.method.Graph {
		s.Neighbors = cmp.Or(s.Neighbors, method.PaperNeighbors)
	}
	if j.method.Default {
		s.Compactness = cmp.Or(s.Compactness, new(0.0))
	}
}

func (j *job) resolveFairness(rows int) {
	s := &j.spec
	switch {
	case s.MeasureOnly && (s.Fairness != nil || s.Lambda != nil):
		j.refuse("drop one of them", "fairness cannot both be enforced, by a target or λ, and only be measured")
	case s.MeasureOnly && len(s.Protected) == 0:
		j.refuse("name a protected attribute", "fairness is to be measured, but no attribute is protected")
	case s.MeasureOnly:
	case s.Fairness != nil && s.Lambda != nil:
		j.refuse("give one of them", "a fairness target and λ are two ways to ask for the same thing")
	case s.Fairness != nil && s.Preset == PresetPaper:
		j.refuse("drop the target or the preset", "the paper preset uses λ, not a fairness target")
	case s.Fairness != nil && !(*s.Fairness >= 0 && *s.Fairness <= 1):
		j.refuse("0.8 is usual", "the fairness target must be from 0 to 1, not %g", *s.Fairness)
	case s.Fairness != nil && len(s.Protected) == 0:
		j.refuse("name a protected attribute, or drop the target", "there is a fairness target, but no attribute is protected")
	case s.Lambda != nil && !(*s.Lambda >= 0 && *s.Lambda <= maxLambda):
		j.refuse("the paper tries 0.00001 to 10", "λ must be from 0 to %g, not %g", maxLambda, *s.Lambda)
	case s.Lambda != nil && *s.Lambda > 0 && len(s.Protected) == 0:
		j.refuse("name a protected attribute, or drop λ", "λ weighs fairness, but no attribute is protected")
	case s.Fairness != nil || s.Lambda != nil || len(s.Protected) == 0:
	case j.method.Default && s.Preset != PresetPaper:
		s.Fairness = new(DefaultFairness)
	case j.method.Lambda != nil:
		s.Lambda = new(j.method.Lambda(rows, max(s.Clusters, 1)))
	}
}

// equalSizes returns the sizes of clusters that differ by one at most.
func equalSizes(rows, clusters int) (least, most int) {
	return rows / clusters, (rows + clusters - 1) / clusters
}

func (j *job) resolveSizes(rows int) {
	s, c := j.spec, j.spec.Clusters
	j.minSize, j.maxSize = max(s.MinSize, 1), min(cmp.Or(s.MaxSize, rows), rows)
	switch {
	case s.MinSize < 0 || s.MaxSize < 0:
		j.refuse("give a number of rows", "a cluster's size cannot be negative")
	case s.EqualSizes && (s.MinSize != 0 || s.MaxSize != 0):
		j.refuse("ask for one or the other", "equal sizes leave no room for a smallest or largest size")
	case s.MinSize > rows:
		j.refuse("lower it", "the smallest size, %d, is more than the %d rows", s.MinSize, rows)
	case j.minSize > j.maxSize && rows > 0:
		j.refuse("swap or change them", "the smallest size, %d, is above the largest, %d", s.MinSize, s.MaxSize)
	case s.AutoClusters || j.problem != nil:
	case s.EqualSizes:
		j.minSize, j.maxSize = equalSizes(rows, c)
	case j.minSize*c > rows:
		j.refuse(fmt.Sprintf("lower the smallest size to %d, or use fewer clusters", rows/c),
			"%d clusters of at least %d rows need %d rows, but there are %d", c, j.minSize, j.minSize*c, rows)
	case j.maxSize*c < rows:
		j.refuse(fmt.Sprintf("raise the largest size to %d, or use more clusters", (rows+c-1)/c),
			"%d clusters of at most %d rows hold %d rows, but there are %d", c, j.maxSize, j.maxSize*c, rows)
	}
}

func (j *job) methodSettings() method.Settings {
	s := j.spec
	settings := method.Settings{Clusters: s.Clusters, Seed: uint64(*s.Seed), Neighbors: s.Neighbors, MedianWidth: s.Width == WidthMedian}
	if j.method.Default {
		settings.Compactness, settings.Shape = method.Choose, method.Shape(s.Fit)
		if s.Compactness != nil && s.Fit == "" {
			settings.Compactness = *s.Compactness
		}
	}
	if j.start != nil {
		settings.Start = &j.start.labels
	}
	return settings
}
