package core

import (
	"context"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/cut"
)

// conclude fills in all of the result that follows from the final labels. The
// target is judged on them alone, whatever the solver believed. base is nil if
// no fairness was applied.
func (j *job) conclude(ctx context.Context, p *prepared, result *Result, labels []int32, fit shape, base *baseline) error {
	result.Partition, result.Typical, result.Attributes = j.describe(labels, fit), fit.typical, j.groups
	result.Obstacle, result.TargetMet, result.SizesMet = nil, nil, nil
	st, err := j.strainOf(ctx, p, labels, base)
	if result.Misfits = st.misfits; base != nil {
		result.Baseline, result.Price = new(j.describe(base.labels, base.shape)), j.price(base, labels, fit)
		j.alerts = slices.Insert(j.alerts, 0, j.misdescribed(result, st)...)
	}
	if j.limitsSizes(len(labels)) {
		if result.SizesMet = new(slices.Min(result.Sizes) >= j.minSize && slices.Max(result.Sizes) <= j.maxSize); !*result.SizesMet {
			j.verdict("The size limits are broken by the pinned rows. Unpin some, or run again.")
		}
	}
	if target := j.spec.Fairness; target != nil {
		j.judgeTarget(result, *target)
	}
	j.noteSplitTies(p, labels)
	result.Warnings, result.Alerts = j.warnings(), j.alerts
	return err
}

func (j *job) judgeTarget(result *Result, target float64) {
	if !slices.ContainsFunc(j.groups, func(g Groups) bool { return len(g.Levels) > 1 }) {
		j.verdict("The target has nothing to balance: only one group is counted, so this result says nothing of fairness. Protect a column with two groups or more, or exempt fewer.")
		if slices.ContainsFunc(j.groups, func(g Groups) bool { return g.Missing > 0 }) {
			return // the rows that were not counted may be spread any way at all
		}
	}
	if result.TargetMet = new(result.Metrics.Fairness >= target-cut.Tolerance); !*result.TargetMet {
		result.Obstacle = j.obstacleAfter(result)
		j.verdict(j.explainMiss(result))
	}
}

// verdict puts an alert about the final labels before all others.
func (j *job) verdict(text string) { j.alerts = slices.Insert(j.alerts, 0, text) }

func isVerdict(alert string) bool {
	return strings.HasPrefix(alert, "The target ") || strings.HasPrefix(alert, "The size limits ") || strings.HasPrefix(alert, misdescribedOpening)
}
