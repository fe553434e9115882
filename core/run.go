package core

import (
	"context"
	"slices"
	"time"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
	"github.com/fmsc-go/fmsc/internal/release"
)

// Run clusters the data as spec says. Input that the user can mend gives a
// *data.Error, and a cancelled context its own error. A missed target is no
// error: see Result.TargetMet.
func (e *Engine) Run(ctx context.Context, spec Spec) (*Result, error) {
	began := time.Now()
	result := &Result{Format: spec.formats().result, Release: release.Name(), Recipe: Recipe, Rows: e.data.Rows}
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
	if e.checkFeasible(j); j.problem != nil {
		return nil, j.problem
	}
	base, err := e.baselineOf(ctx, j, p)
	if err != nil {
		return nil, err
	}
	result.Choice = explainChoice(base.fit.Choice, j.spec.Fit)
	j.recordChoices(p, base)
	if j.isFair() {
		e.report(StageFairness, 0)
	}
	numbers := j.numbering(base.labels)
	var fit *method.Fit
	err = parallel.Both(func() (err error) {
		fit, err = j.finish(ctx, p.runner, base, pinsBefore(j.spec.Pins, numbers))
		return err
	}, e.judging(ctx, j, p, base))
	if err != nil {
		return nil, err
	}
	result.Structure = base.structure
	if len(j.spec.Pins) == 0 { // which hold the baseline's numbers
		numbers = j.numbering(fit.Labels)
	}
	base, fit.Labels = base.renumbered(numbers), dense.At(numbers, fit.Labels)
	j.notices = append(j.notices, base.alerts()...)

	e.report(StageScores, 0)
	shape := base.shape
	if !slices.Equal(fit.Labels, base.labels) {
		shape = shapeOf(ctx, p, fit.Labels, j.spec)
	}
	if j.spec.Method == MethodGiven {
		result.Names = j.start.namesBy(base.labels)
	}
	if j.isFair() {
		result.BaselineObjective = slices.Clone(base.fit.Trace)
	} else {
		base = nil
	}
	if err := j.conclude(ctx, p, result, fit.Labels, shape, base); err != nil {
		return nil, err
	}
	result.ViewWeights, result.Objective = slices.Clone(fit.Weights[:len(p.views)]), slices.Clone(fit.Trace)
	result.Proxies, result.TruthFairness = j.proxies, j.truthFairness
	result.Spec, result.Timings = j.spec, e.clock.stop()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return result, nil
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
		j.reject(say.TooFewDistinctRows, clusters, distinct)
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
		for _, n := range view.Notices {
			if !slices.ContainsFunc(j.notices, func(given notice.Notice) bool { return given.Text == n.Text }) {
				j.notices = append(j.notices, n)
			}
		}
	}
}
