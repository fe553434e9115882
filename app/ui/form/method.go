package form

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/ui/suggest"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var methodEvents = state.Events{
	"set-method": setMethod,
	"set-start": func(s *state.State, e state.Event) {
		s.SetAside(e.Value)
		s.Data.Spec.Init = e.Value
	},
	"set-order": func(s *state.State, e state.Event) {
		s.Data.Spec.OrderBy = e.Value
		s.Follow()
	},
	"use-target": func(s *state.State, e state.Event) {
		if s.Data.Spec.Fairness = nil; e.Ticked() {
			s.SetFairness(core.AxisFairness, s.Target())
		}
		s.Follow()
	},
}

// setMethod keeps the settings that the new method does not take, for a change back.
func setMethod(s *state.State, e state.Event) {
	spec, m := s.Data.Spec, core.Method(e.Value).Info()
	if state.TargetOptional(m) && !state.TargetOptional(s.Method()) {
		spec.Fairness = nil
	}
	if s.Scoring() {
		spec.Init = "" // a column to score is not thereby one to start from
	}
	spec.Lambda, spec.Method = m.Adapt(spec).Lambda, m.Name
	s.ReplaceSpec(spec)
}

func methodFields(s *state.State) g.Node {
	chosen := s.Method()
	var options g.Group
	for _, m := range core.Methods() {
		options = append(options, control.Option(string(m.Name), m.Title, string(chosen.Name)))
	}
	label, none, hint := "Start from", "A fresh start", "Improve on a grouping that the data already has. It sets the number of clusters."
	if s.Scoring() {
		label, none, hint = "Column to score", "Choose…", "Each of its values is a cluster."
	}
	return g.Group{
		g.If(s.Research, control.Field("method", "Method", g.Text(chosen.About), h.Select, control.On("input", "set-method"),
			options, g.If(s.Scoring(), control.Option(string(chosen.Name), chosen.Title, string(chosen.Name))))), // from a project, a link or a comparison
		g.If(chosen.Limits || s.Scoring(), control.Field("start", label, g.Text(hint), h.Select, control.On("input", "set-start"),
			control.Option("", none, s.Data.Spec.Init), part.Groupings(s, s.Data.Spec.Init))),
	}
}

// fairnessFields offers the target, or says what the method does in its place.
func fairnessFields(s *state.State) g.Node {
	m := s.Method()
	if m.Limits {
		return g.Group{g.If(state.TargetOptional(m) && len(s.Data.Spec.Protected) > 0,
			control.Checkbox("use-target", "Hold "+m.Title+" to a target", "", s.Targeted(), control.On("input", "use-target"))), targetField(s), g.If(m.Targeted && len(s.Data.Spec.Protected) > 0, part.Setting(s, setting.MeasureOnly))}
	}
	text := m.Title + " gets no fairness help here: it runs as its authors define it, takes no target, and is only scored for fairness."
	if s.Scoring() {
		text = "The column’s grouping is scored as it is. No row moves."
	} else if m.Lambda {
		text = m.Title + " takes no target. It weighs fairness by λ, under Advanced, which promises no level of fairness."
	}
	return h.P(h.ID("no-target"), h.Class("notice"), g.Text(text))
}

// clusterFields asks for the number and the sizes of the clusters, as far as they are open.
func clusterFields(s *state.State) g.Node {
	number := h.Div(h.Class("with-button"), part.Setting(s, setting.Clusters), suggest.Button(s))
	if !s.Takes(setting.Clusters) {
		number = h.P(h.Class("hint"), g.Text("There is a cluster for each value of "+cmp.Or(s.Data.Spec.Init, "the column to score")+"."))
	}
	return g.Group{number, part.Setting(s, setting.EqualSizes)}
}

// orderField offers the columns whose averages could number the clusters.
func orderField(s *state.State) g.Node {
	var options g.Group
	for i, c := range s.Data.Preview.Columns {
		if plan := s.PlanOf(i); c.Ref == s.Data.Spec.OrderBy || (plan.Kind == data.Number || plan.Kind == data.Date || plan.Kind == data.Scale) && plan.Role != core.RoleID {
			options = append(options, control.Option(c.Ref, c.Ref+", low to high", s.Data.Spec.OrderBy))
		}
	}
	return g.If(len(options) > 0, control.Field("order-by", "Number the clusters by", nil, h.Select, control.On("input", "set-order"),
		control.Option("", "Size, largest first", s.Data.Spec.OrderBy), options))
}
