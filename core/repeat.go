package core

import (
	"context"
	"math"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// maxRepeats is the most seeds or samples that can be asked for.
const maxRepeats = 100

// Summary describes one spec's runs with consecutive seeds.
type Summary struct {
	Seeds int `json:"seeds"`
	// Mean and Deviation cover the top-level scores. Deviation is the sample
	// standard deviation, or 0 after one run.
	Mean      Metrics `json:"mean"`
	Deviation Metrics `json:"deviation"`
	// TargetMet counts the runs that met the target; nil without one.
	TargetMet *int `json:"target_met"`
	// RulesKept counts the runs that kept every rule and size; nil without any.
	RulesKept *int `json:"rules_kept,omitempty"`
	// Seconds is the mean time of a run, leaving out features, neighbours and scores.
	Seconds float64 `json:"seconds"`
}

// repeat runs spec from its own seed upwards.
func (e *Engine) repeat(ctx context.Context, spec Spec, seeds int, tick func()) ([]*Result, error) {
	var results []*Result
	for i := range seeds {
		result, err := e.Run(ctx, spec)
		if err != nil {
			return nil, err
		}
		if results = append(results, result); i == 0 && spec.AutoClusters {
			spec.Clusters, spec.AutoClusters = result.Spec.Clusters, false
		}
		spec.Seed = new(*result.Spec.Seed + 1)
		tick()
	}
	return results, nil
}

func checkRepeats(what string, count int) error {
	if count < 0 || count > maxRepeats {
		return fault.New(say.BadRepeats, what, maxRepeats, count)
	}
	return nil
}

func summarise(results []*Result) Summary {
	first, n := results[0], float64(len(results))
	s := Summary{Seeds: len(results), Mean: first.Metrics.zeroed(), Deviation: first.Metrics.zeroed()}
	for i, mean := range s.Mean.fields() {
		// Measured from the first run, equal scores have a deviation of exactly 0.
		origin := *first.Metrics.fields()[i]
		var sum, squares float64
		for _, r := range results {
			d := *r.Metrics.fields()[i] - origin
			sum, squares = sum+d, squares+d*d
		}
		*mean, *s.Deviation.fields()[i] = origin+sum/n, math.Sqrt(max(0, squares-sum*sum/n)/max(1, n-1))
	}
	s.TargetMet = countRuns(results, func(r *Result) *bool { return r.TargetMet })
	s.RulesKept = countRuns(results, (*Result).rulesKept)
	for _, r := range results {
		s.Seconds += (r.Timings[string(StageStart)] + r.Timings[string(StageClusters)] + r.Timings[string(StageFairness)]) / n
	}
	return s
}

// countRuns counts the results that pass a check. It is nil if the check does not apply to the first.
func countRuns(results []*Result, check func(*Result) *bool) *int {
	if check(results[0]) == nil {
		return nil
	}
	count := 0
	for _, r := range results {
		if passed := check(r); passed != nil && *passed {
			count++
		}
	}
	return &count
}

// zeroed returns metrics with the same top-level scores, all 0.
func (m *Metrics) zeroed() Metrics {
	var z Metrics
	if m.Equity != nil {
		z.Equity = &Equity{}
	}
	if m.Agreement != nil {
		z.Agreement = &Agreement{}
	}
	return z
}

func (m *Metrics) fields() []*float64 {
	fields := []*float64{&m.Explained, &m.Silhouette}
	if m.Equity != nil {
		fields = append(fields, &m.Fairness, &m.Balance, &m.BalanceCeiling, &m.MNCE)
	}
	if m.Agreement != nil {
		fields = append(fields, &m.ACC, &m.NMI, &m.NMIMax, &m.ARI)
	}
	return fields
}

// series reports the progress of many runs as one StageRepeats, until done is
// called. Each of the steps calls tick.
func (e *Engine) series(steps int) (tick, done func()) {
	progress, ticks := e.options.Progress, -1
	e.options.Progress = nil
	tick = func() {
		if ticks++; progress != nil {
			progress(Progress{Stage: StageRepeats, Done: float64(ticks) / float64(steps)})
		}
	}
	tick()
	return tick, func() { e.options.Progress = progress }
}
