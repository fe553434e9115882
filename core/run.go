package core

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/internal/release"
)

// Run clusters the data as spec says. Input that the user can mend gives a
// *data.Error, and a cancelled context its own error. A missed target is no
// error: see Result.TargetMet.
func (e *Engine) Run(ctx context.Context, spec Spec) (*Result, error) {
	began := time.Now()
	result := &Result{Format: ResultFormat, Release: release.Name(), Recipe: Recipe, Rows: e.data.Rows}
	if spec.AutoClusters {
		var err error
		if result.Suggestion, err = e.Suggest(ctx, spec); err != nil {
			return nil, err
		}
		spec.Clusters, spec.AutoClusters = result.Suggestion.Clusters, false
	}
	e.clock = newStopwatch(began)
	j, p, err := e.begin(ctx, spec)
	if err != nil {
		return nil, err
	}
	base, err := e.baselineOf(ctx, j, p)
	if err != nil {
		return nil, err
	}
	result.Structure, result.Choice = base.structure, explainChoice(base.fit.Choice, j.spec.Fit)
	j.recordChoices(p, base)
	if j.isFair() {
		e.report(StageFairness, 0)
	}
	fit, err := j.finish(ctx, p.runner, base)
	if err != nil {
		return nil, err
	}

	e.report(StageScores, 0)
	shape := base.shape
	if !slices.Equal(fit.Labels, base.labels) {
		shape = shapeOf(ctx, p, fit.Labels, j.spec)
	}
	if j.spec.Method == MethodGiven {
		result.Names = j.start.namesBy(base.labels)
	}
	if j.isFair() {
		result.Baseline, result.BaselineObjective = new(j.describe(base.labels, base.shape)), slices.Clone(base.fit.Trace)
	}
	j.conclude(result, fit.Labels, shape, base)
	result.ViewWeights, result.Objective = slices.Clone(fit.Weights[:len(p.views)]), slices.Clone(fit.Trace)
	result.Attributes, result.Proxies, result.TruthFairness = j.groups, j.proxies, j.truthFairness
	result.Spec, result.Timings = j.spec, e.clock.stop()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, nil
}

// conclude fills in all of the result that follows from the final labels. The
// target is judged on them alone, whatever the solver believed.
func (j *job) conclude(result *Result, labels []int32, fit shape, base *baseline) {
	result.Partition, result.Typical, result.Obstacle = j.describe(labels, fit), fit.typical, nil
	if result.Baseline != nil {
		result.Price = j.price(base, labels, fit)
	}
	if slices.Min(result.Sizes) < j.minSize || slices.Max(result.Sizes) > j.maxSize {
		j.verdict("The size limits are broken by the pinned rows. Unpin some, or run again.")
	}
	if target := j.spec.Fairness; target != nil {
		if result.TargetMet = new(result.Metrics.Fairness >= *target-cut.Tolerance); !*result.TargetMet {
			result.Obstacle = j.obstacle
			j.verdict(j.explainMiss(result))
		}
	}
	result.Warnings, result.Alerts = j.warnings(), j.alerts
}

// verdict puts an alert about the final labels before all others.
func (j *job) verdict(text string) { j.alerts = slices.Insert(j.alerts, 0, text) }

func isVerdict(alert string) bool {
	return strings.HasPrefix(alert, "The target ") || strings.HasPrefix(alert, "The size limits ")
}

// begin checks the spec and encodes its views.
func (e *Engine) begin(ctx context.Context, spec Spec) (*job, *prepared, error) {
	j := e.resolve(spec)
	if j.problem != nil {
		return nil, nil, j.problem
	}
	p, err := e.prepare(ctx, j)
	if err != nil {
		return nil, nil, err
	}
	clusters := max(j.spec.Clusters, 2)
	if distinct := p.runner.Space.Distinct(); distinct < clusters && (!spec.AutoClusters || distinct < 2) && spec.Method != MethodGiven {
		j.refuse("ask for fewer clusters, or use more columns",
			"%d clusters were asked for, but the data has only %s", clusters, counted(distinct, "distinct row"))
		return nil, nil, j.problem
	}
	return j, p, nil
}

// recordChoices writes into the spec what the engine chose, and notes what it found.
func (j *job) recordChoices(p *prepared, base *baseline) {
	if j.spec.Neighbors = base.fit.Settings.Neighbors; base.fit.Choice != nil {
		j.spec.Fit = Fit(base.fit.Choice.Shape)
		j.spec.Compactness = new(j.spec.Fit.compactness())
	}
	for _, view := range p.views {
		for _, notice := range view.Notices {
			if !slices.Contains(j.notices, notice) {
				j.notices = append(j.notices, notice)
			}
		}
	}
	j.alerts = append(j.alerts, base.alerts...)
}
