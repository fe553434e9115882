package core

import (
	"context"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Axis is the setting that a sweep varies.
type Axis string

// The settings that can be swept.
const (
	AxisFairness Axis = "fairness"
	AxisLambda   Axis = "lambda"
)

// Values returns the values that a sweep tries unless given others.
func (a Axis) Values() []float64 {
	switch a {
	case AxisFairness:
		return []float64{0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99}
	case AxisLambda:
		return []float64{1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1, 10}
	}
	return nil
}

// Set returns spec with the axis at a value.
func (a Axis) Set(spec Spec, value float64) Spec {
	switch a {
	case AxisFairness:
		spec.Fairness, spec.Lambda = &value, nil
	case AxisLambda:
		spec.Fairness, spec.Lambda = nil, &value
	}
	spec.MeasureOnly = false
	return spec
}

// Sweep is the trade-off between quality and fairness along one setting.
type Sweep struct {
	Format int          `json:"format"`
	Axis   Axis         `json:"axis"`
	Rows   int          `json:"rows"`
	Points []SweepPoint `json:"points"`
	// Notices are those of the first point, and Warnings their texts.
	Notices  []notice.Notice `json:"notices"`
	Warnings []string        `json:"warnings"`
	// Spec gives a point's result when run with Axis.Set at the point's value.
	Spec Spec `json:"spec"`
}

// SweepPoint is the outcome of one run of a sweep.
type SweepPoint struct {
	Value     float64 `json:"value"`
	Metrics   Metrics `json:"metrics"`
	TargetMet *bool   `json:"target_met"`
	// RulesKept is true if the run kept every rule and size; nil without any.
	RulesKept *bool `json:"rules_kept,omitempty"`
	// Moved counts the rows that fairness moved.
	Moved int `json:"moved"`
}

// Sweep runs spec at each of the values, or at the usual ones if there are none.
// The runs share their graphs and start.
func (e *Engine) Sweep(ctx context.Context, spec Spec, axis Axis, values []float64) (*Sweep, error) {
	m, _ := findMethod(spec.Method) // the plans below refuse an unknown one
	switch {
	case axis.Values() == nil:
		return nil, fault.New(say.UnknownAxis, axis)
	case len(spec.Protected) == 0:
		return nil, fault.New(say.NothingToSweep)
	case len(values) == 0 && axis == AxisLambda && m.Lambdas != nil:
		values = m.Lambdas
	case len(values) == 0:
		values = axis.Values()
	}
	for _, value := range values {
		if problem := e.Plan(axis.Set(spec, value)).Problem; problem != nil {
			return nil, problem
		}
	}
	tick, done := e.series(len(values))
	defer done()
	sweep := &Sweep{Format: spec.formats().result, Axis: axis, Rows: e.data.Rows, Notices: []notice.Notice{}, Spec: spec}
	for i, value := range values {
		result, err := e.Run(ctx, axis.Set(sweep.Spec, value))
		if err != nil {
			return nil, err
		}
		point := SweepPoint{Value: value, Metrics: result.Metrics, TargetMet: result.TargetMet, RulesKept: result.rulesKept()}
		if result.Price != nil {
			point.Moved = result.Price.Moved
		}
		if sweep.Points = append(sweep.Points, point); i == 0 {
			sweep.Notices, sweep.Warnings = result.Notices, result.Warnings
			sweep.Spec.Clusters, sweep.Spec.AutoClusters = result.Spec.Clusters, false
		}
		tick()
	}
	return sweep, nil
}
