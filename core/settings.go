package core

import (
	"cmp"
	"slices"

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
		j.reject(say.NewerSettings, s.Format, SpecFormat)
	}
	s.Format = s.LeastFormat()
	if s.Seed == nil {
		s.Seed = new(int64(1))
	}
	j.applyPreset()
	switch {
	case s.AutoClusters:
	case s.Clusters < 2 && s.Method != MethodGiven:
		j.reject(say.TooFewClusters, s.Clusters)
	case s.Clusters > rows:
		j.reject(say.TooFewRows, s.Clusters, rows)
	case j.method.Dense && rows*s.Clusters > maxDenseCells:
		j.reject(say.MethodTooLarge, s.Method, rows, s.Clusters, maxDenseCells)
	}
	switch {
	case s.Neighbors < 0 || s.Neighbors > MaxNeighbors:
		j.reject(say.BadNeighbors, MaxNeighbors, s.Neighbors)
	case s.Neighbors >= rows && rows > 1:
		j.note(say.NeighborsLowered, rows, s.Neighbors, rows-1)
		s.Neighbors = rows - 1
	}
	if s.Width != "" && s.Width != WidthLocal && s.Width != WidthMedian {
		j.reject(say.UnknownWidth, s.Width)
	}
	if s.Compactness != nil && !(*s.Compactness >= 0 && *s.Compactness <= maxCompactness) {
		j.reject(say.BadCompactness, maxCompactness, *s.Compactness)
	}
	if s.Fit != "" && s.Fit != FitCompact && s.Fit != FitGraph {
		j.reject(say.UnknownFit, s.Fit)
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
		j.reject(say.UnknownPreset, s.Preset)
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
		j.reject(say.EnforcedAndMeasured)
	case s.MeasureOnly && len(s.Protected) == 0:
		j.reject(say.NothingToMeasure)
	case s.MeasureOnly:
	case s.Fairness != nil && s.Lambda != nil:
		j.reject(say.TargetAndLambda)
	case s.Fairness != nil && s.Preset == PresetPaper:
		j.reject(say.TargetWithPreset)
	case s.Fairness != nil && !(*s.Fairness >= 0 && *s.Fairness <= 1):
		j.reject(say.BadTarget, *s.Fairness)
	case s.Fairness != nil && len(s.Protected) == 0:
		j.reject(say.TargetWithoutAttribute)
	case s.Lambda != nil && !(*s.Lambda >= 0 && *s.Lambda <= maxLambda):
		j.reject(say.BadLambda, maxLambda, *s.Lambda)
	case s.Lambda != nil && *s.Lambda > 0 && len(s.Protected) == 0:
		j.reject(say.LambdaWithoutAttribute)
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
		j.reject(say.NegativeSize)
	case s.EqualSizes && (s.MinSize != 0 || s.MaxSize != 0):
		j.reject(say.EqualAndLimited)
	case s.MinSize > rows:
		j.reject(say.MinSizeAboveRows, s.MinSize, rows)
	case j.minSize > j.maxSize && rows > 0:
		j.reject(say.MinSizeAboveMax, s.MinSize, s.MaxSize)
	case s.AutoClusters || j.problem != nil:
	case len(s.Sizes) > 0:
		j.minSize, j.maxSize = slices.Min(s.Sizes), slices.Max(s.Sizes)
	case s.EqualSizes:
		j.minSize, j.maxSize = equalSizes(rows, c)
	case j.minSize*c > rows:
		j.reject(say.MinSizeTooLarge, c, j.minSize, j.minSize*c, rows, rows/c)
	case j.maxSize*c < rows:
		j.reject(say.MaxSizeTooSmall, c, j.maxSize, j.maxSize*c, rows, (rows+c-1)/c)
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
