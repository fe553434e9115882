package core

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// conclude fills in all of the result that follows from the final labels. The
// target is judged on them alone, whatever the solver believed. base is nil if
// no fairness was applied.
func (j *job) conclude(ctx context.Context, p *prepared, result *Result, labels []int32, fit shape, base *baseline) error {
	result.Partition, result.Typical, result.Attributes = j.describe(labels, fit), fit.typical, j.groups
	result.Obstacle, result.TargetMet, result.SizesMet = nil, nil, nil
	if j.start != nil && j.spec.Method != MethodGiven {
		result.ChangedFromInit = new(j.start.changedIn(labels))
	}
	st, err := j.strainOf(ctx, p, labels, base)
	if result.Misfits = st.misfits; base != nil {
		result.Baseline, result.Price = new(j.describe(base.labels, base.shape)), j.price(base, labels, fit)
		j.verdict(j.misdescribed(result, st)...)
	}
	if j.limitsSizes(len(labels)) && len(j.spec.Sizes) == 0 {
		if result.SizesMet = new(slices.Min(result.Sizes) >= j.minSize && slices.Max(result.Sizes) <= j.maxSize); !*result.SizesMet {
			j.verdict(j.explainSizes(result))
		}
	}
	if target := j.spec.Fairness; target != nil {
		j.judgeTarget(result, *target)
	}
	j.judgeRules(result, labels)
	j.noteSplitTies(p, labels)
	if alone := cmp.Or(result.Baseline, &result.Partition); len(j.attributes) > 0 && err == nil {
		err = j.noteChance(ctx, alone)
	}
	result.Notices, result.Warnings = j.noted()
	result.Alerts = notice.Texts(alertsIn(result.Notices))
	return err
}

func (j *job) explainSizes(result *Result) notice.Notice {
	if len(j.rules) > 0 && !result.Edited {
		return notice.New(say.SizesAgainstRules)
	}
	return notice.New(say.SizesBroken)
}

func (j *job) judgeTarget(result *Result, target float64) {
	if !slices.ContainsFunc(j.groups, func(g Groups) bool { return len(g.Levels) > 1 }) {
		j.verdict(notice.New(say.NothingToBalance))
		if slices.ContainsFunc(j.groups, func(g Groups) bool { return g.Missing > 0 }) {
			return // the rows that were not counted may be spread any way at all
		}
	}
	if result.TargetMet = new(result.Metrics.Fairness >= target-cut.Tolerance); !*result.TargetMet {
		result.Obstacle = j.obstacleAfter(result)
		j.verdict(j.explainMiss(result))
	}
}

// verdict puts alerts about the final labels before all others.
func (j *job) verdict(alerts ...notice.Notice) { j.notices = slices.Insert(j.notices, 0, alerts...) }

// lastingNotices returns the notices of r that do not depend on its final labels.
func lastingNotices(r *Result) (lasting []notice.Notice) {
	// The first release gave no codes, but led with one alert for each limit that was missed.
	verdicts := 0
	for _, met := range []*bool{r.TargetMet, r.SizesMet} {
		if met != nil && !*met {
			verdicts++
		}
	}
	for i, n := range r.AllNotices() {
		entry := say.Find(n.Code)
		if void := entry != nil && entry.OfLabels || entry == nil && isAlert(n) && i < verdicts; !void {
			lasting = append(lasting, n)
		}
	}
	return lasting
}
