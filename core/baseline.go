package core

import (
	"cmp"
	"context"

	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/metric"
	"github.com/fmsc-go/fmsc/core/notice"
)

// baseline is a clustering without fairness. It is kept, so that a new target or
// attribute costs only the last stage.
type baseline struct {
	fit       *method.Fit
	labels    []int32 // the fit's, renumbered by size
	shape     shape
	structure Structure
	decided   []decided
	// judged is true once structure and decided are known.
	judged bool
	// natural, unless nil, is the clustering before rules and given sizes. The verdict on
	// structure is its own, as rules that mix the clusters say nothing of the data.
	natural *baseline
}

type baselineKey struct {
	method           Method
	settings         method.Settings
	minSize, maxSize int
	// rules is empty without rules or given sizes, and else all that decides their effect.
	rules string
}

func (e *Engine) baselineOf(ctx context.Context, j *job, p *prepared) (*baseline, error) {
	key := baselineKey{j.spec.Method, j.methodSettings(), j.minSize, j.maxSize, ""}
	if j.book != nil {
		return e.ruledBaseline(ctx, j, p, key)
	}
	return p.baselines.Get(key, func() (*baseline, error) {
		fit, err := j.fit(ctx, p.runner, key.settings, method.Fairness{})
		if err != nil {
			return nil, err
		}
		e.report(StageScores, 0)
		base := &baseline{fit: fit, labels: metric.BySize(fit.Labels, j.spec.Clusters)}
		base.shape = shapeOf(ctx, p, base.labels, j.spec)
		return base, ctx.Err()
	})
}

// ruledBaseline brings the clusters that the data has by itself within the rules and sizes.
func (e *Engine) ruledBaseline(ctx context.Context, j *job, p *prepared, key baselineKey) (*baseline, error) {
	free, s := *j, j.spec
	free.book, free.rules, free.spec.Sizes, free.minSize, free.maxSize = nil, nil, nil, 1, e.data.Rows
	natural, err := e.baselineOf(ctx, &free, p)
	if err != nil {
		return nil, err
	}
	key.rules = keyOf(Spec{Rules: s.Rules, Sizes: s.Sizes, ID: s.ID, OrderBy: s.OrderBy, Weight: s.Weight})
	return p.baselines.Get(key, func() (*baseline, error) {
		e.report(StageClusters, 0)
		fit, err := j.constrain(ctx, p.runner, natural.fit)
		if err != nil {
			return nil, err
		}
		e.report(StageScores, 0)
		base := &baseline{fit: fit, labels: fit.Labels, natural: natural}
		if len(s.Sizes) == 0 {
			base.labels = metric.BySize(fit.Labels, s.Clusters)
		}
		base.shape = shapeOf(ctx, p, base.labels, s)
		return base, ctx.Err()
	})
}

// judging returns a task that reaches the verdicts on a baseline, unless it has them. It
// works on a sample of its own, and so may run beside the fairness step.
func (e *Engine) judging(ctx context.Context, j *job, p *prepared, base *baseline) func() error {
	if base.judged {
		return func() error { return nil }
	}
	base.decided = e.decidedByOneColumn(p, base)
	if j.spec.Method == MethodGiven {
		return func() error { return nil }
	}
	sample := p.judged()
	return func() (err error) {
		base.structure, err = structureOf(ctx, sample, cmp.Or(base.natural, base))
		base.judged = err == nil
		return err
	}
}

// alerts lists the reasons not to read much into the clusters.
func (b *baseline) alerts() (alerts []notice.Notice) {
	if b.structure.Doubtful() {
		alerts = append(alerts, b.structure.alert())
	}
	const dearly = 0.75 // of the variance explained, kept
	if b.natural != nil && b.shape.explained < dearly*b.natural.shape.explained {
		alerts = append(alerts, notice.New(say.RulesMixClusters, b.shape.explained, b.natural.shape.explained))
	}
	for _, d := range b.decided {
		alerts = append(alerts, d.alert())
	}
	return alerts
}
