package core

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/metric"
)

func (j *job) isFair() bool {
	return j.spec.Fairness != nil || j.spec.Lambda != nil && *j.spec.Lambda > 0 || j.method.Constrained && len(j.attributes) > 0 && !j.spec.MeasureOnly
}

// finish returns the clusters with fairness and pins, under the baseline's
// numbers. It returns the baseline's own fit if the spec asks for neither.
func (j *job) finish(ctx context.Context, runner *method.Runner, base *baseline, pins []Pin) (*method.Fit, error) {
	s, fit := j.spec, *base.fit
	if s.Fairness == nil && j.isFair() {
		fair, err := j.fit(ctx, runner, base.fit.Settings, method.Fairness{Attributes: j.attributes, Lambda: *cmp.Or(s.Lambda, new(0.0))})
		if err != nil {
			return nil, err
		}
		fit = *fair
		fit.Labels = metric.ByOverlap(fair.Labels, base.labels, s.Clusters)
	} else {
		fit.Labels = slices.Clone(base.labels)
	}
	unpinned := slices.Clone(fit.Labels)
	if err := applyPins(fit.Labels, pins, s.Clusters); err != nil || s.Fairness == nil && j.book == nil && (len(pins) == 0 || !j.limitsSizes(len(fit.Labels))) {
		return &fit, err
	}
	goal := j.plainGoal()
	if s.Fairness != nil {
		goal.Attributes, goal.Weights, goal.Target = j.attributes, j.weights, *s.Fairness
	}
	if len(pins) > 0 {
		goal.Pinned = make([]bool, len(fit.Labels))
		for _, pin := range pins {
			goal.Pinned[pin.Row] = true
		}
	}
	return runner.Meet(ctx, &fit, unpinned, goal)
}

func (j *job) limitsSizes(rows int) bool { return j.minSize > 1 || j.maxSize < rows }

// constrains reports whether size limits or rules may have moved rows, with or without fairness.
func (j *job) constrains(rows int) bool { return j.limitsSizes(rows) || len(j.rules) > 0 }

// plainGoal is what the clusters must keep even without fairness.
func (j *job) plainGoal() fair.Goal {
	goal := fair.Goal{MinSize: j.minSize, MaxSize: j.maxSize, Rules: j.rules}
	if len(j.spec.Sizes) > 0 {
		goal.Sizes = j.spec.Sizes
	}
	return goal
}

// onSample returns the job for some of the rows, with its limits in proportion.
func (j *job) onSample(rows []int32, all, clusters int) *job {
	sample := *j
	sample.spec.Pins, sample.spec.Clusters, sample.attributes = nil, clusters, slices.Clone(j.attributes)
	for a := range sample.attributes {
		sample.attributes[a].Codes = dense.At(j.attributes[a].Codes, rows)
	}
	if j.weights != nil {
		sample.weights = dense.At(j.weights, rows)
	}
	sample.minSize, sample.maxSize = max(1, j.minSize*len(rows)/all), (j.maxSize*len(rows)+all-1)/all
	if j.spec.EqualSizes {
		sample.minSize, sample.maxSize = equalSizes(len(rows), clusters)
	}
	if len(j.spec.Sizes) > 0 {
		sample.spec.Sizes = sizesInProportion(j.spec.Sizes, len(rows))
		sample.minSize, sample.maxSize = slices.Min(sample.spec.Sizes), slices.Max(sample.spec.Sizes)
	}
	if j.order != nil {
		sample.order = dense.At(j.order, rows)
	}
	sample.rules = rulesAmong(j.rules, rows, all)
	return &sample
}

// fit runs the method, and then brings its clusters within the sizes and rules.
func (j *job) fit(ctx context.Context, runner *method.Runner, settings method.Settings, fairness method.Fairness) (*method.Fit, error) {
	fit, err := j.method.Fit(ctx, runner, settings, fairness)
	if err != nil {
		return nil, err
	}
	return j.constrain(ctx, runner, fit)
}

// constrain returns the fit within the sizes and rules. Given sizes number its clusters.
func (j *job) constrain(ctx context.Context, runner *method.Runner, fit *method.Fit) (*method.Fit, error) {
	if !j.constrains(len(fit.Labels)) {
		return fit, nil
	}
	if len(j.spec.Sizes) > 0 {
		numbers, err := j.numbersForSizes(ctx, runner, fit)
		if err != nil {
			return nil, err
		}
		fit = new(*fit)
		fit.Labels = dense.At(numbers, fit.Labels)
	}
	return runner.Meet(ctx, fit, fit.Labels, j.plainGoal())
}

// numbersForSizes gives each cluster the size that suits it, or else that of its place in Spec.OrderBy.
func (j *job) numbersForSizes(ctx context.Context, runner *method.Runner, fit *method.Fit) ([]int32, error) {
	if j.order != nil {
		return j.ranks(fit.Labels), nil
	}
	return runner.MatchSizes(ctx, fit, j.spec.Sizes)
}
