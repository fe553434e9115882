package core

import (
	"context"

	"github.com/fmsc-go/fmsc/core/internal/method"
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
}

type baselineKey struct {
	method           Method
	settings         method.Settings
	minSize, maxSize int
}

func (e *Engine) baselineOf(ctx context.Context, j *job, p *prepared) (*baseline, error) {
	key := baselineKey{j.spec.Method, j.methodSettings(), j.minSize, j.maxSize}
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
		base.structure, err = structureOf(ctx, sample, base)
		base.judged = err == nil
		return err
	}
}

// alerts lists the reasons not to read much into the clusters.
func (b *baseline) alerts() (alerts []notice.Notice) {
	if b.structure.Doubtful() {
		alerts = append(alerts, b.structure.alert())
	}
	for _, d := range b.decided {
		alerts = append(alerts, d.alert())
	}
	return alerts
}
