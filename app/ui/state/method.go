package state

import (
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

// GivenMethod stands among the methods for scoring a column.
var GivenMethod = core.MethodInfo{
	Name: core.MethodGiven, Title: "None: score a column", About: "Scores a grouping that the data already has, such as today’s classes.",
}

// Method describes the chosen method.
func (s *State) Method() core.MethodInfo {
	if s.Scoring() {
		return GivenMethod
	}
	return s.Data.Spec.Method.Info()
}

// Scoring reports whether a column is to be scored in place of a clustering.
func (s *State) Scoring() bool { return s.Data.Spec.Method == core.MethodGiven }

// TargetOptional reports whether a method takes a target only when given one.
func TargetOptional(m core.MethodInfo) bool { return m.Limits && !m.Targeted }

// Target is where the slider stands, whether or not it is in force.
func (s *State) Target() float64 {
	if s.Data.Spec.Fairness == nil {
		return core.DefaultFairness
	}
	return *s.Data.Spec.Fairness
}

// Targeted reports whether the target is in force.
func (s *State) Targeted() bool {
	m := s.Method()
	return s.TargetApplies() && m.Limits && (s.Data.Spec.Fairness != nil || m.Targeted)
}

// TargetApplies reports whether the settings leave room for a target, whatever the method.
func (s *State) TargetApplies() bool {
	spec := s.Data.Spec
	return len(spec.Protected) > 0 && spec.Lambda == nil && spec.Preset == "" && !spec.MeasureOnly
}

// SetFairness asks for fairness by a target or by λ, in place of the other.
func (s *State) SetFairness(axis core.Axis, value float64) {
	spec := &s.Data.Spec
	s.Data.forgetTyped(setting.Lambda.Key)
	if spec.MeasureOnly = false; axis == core.AxisLambda {
		spec.Lambda = &value
		return
	}
	if spec.Fairness = &value; len(spec.Protected) > 0 {
		spec.Lambda, spec.Preset = nil, ""
	}
}
