package app

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var methodEvents = events{
	"set-method": (*State).setMethod,
	"set-start": func(s *State, e Event) {
		if s.data != nil {
			s.setAside(e.Value)
			s.spec.Init = e.Value
		}
	},
	"set-order": func(s *State, e Event) {
		s.spec.OrderBy = e.Value
		s.follow()
	},
	"use-target": func(s *State, e Event) {
		if s.spec.Fairness = nil; e.Value == "true" {
			s.setFairness(core.AxisFairness, s.target())
		}
		s.follow()
	},
}

var givenMethod = core.MethodInfo{
	Name: core.MethodGiven, Title: "None: score a column", About: "Scores a grouping that the data already has, such as today’s classes.",
}

// methodNamed looks in the worker's list, as core.Methods would link the engine into the interface.
func (s *State) methodNamed(name core.Method) core.MethodInfo {
	if s.data == nil {
		return givenMethod
	}
	for _, m := range s.data.preview.Methods {
		if m.Name == cmp.Or(name, core.MethodFMSC) {
			return m
		}
	}
	return givenMethod
}

func (s *State) method() core.MethodInfo { return s.methodNamed(s.spec.Method) }

func (s *State) scoring() bool { return s.spec.Method == core.MethodGiven }

// targetOptional reports whether the method takes a target only when given one.
func targetOptional(m core.MethodInfo) bool { return m.Limits && m.Name != core.MethodFMSC }

// setMethod keeps the settings that the new method does not take, for a change back.
func (s *State) setMethod(e Event) {
	if s.data == nil {
		return
	}
	spec, m := s.spec, s.methodNamed(core.Method(e.Value))
	if targetOptional(m) && !targetOptional(s.method()) {
		spec.Fairness = nil
	}
	if s.scoring() {
		spec.Init = "" // a column to score is not thereby one to start from
	}
	spec.Lambda, spec.Method = m.Adapt(spec).Lambda, m.Name
	s.replaceSpec(spec)
}

// adapt leaves out of spec what the chosen method does not take.
func (s *State) adapt(spec core.Spec) core.Spec {
	if s.scoring() {
		return spec.Scoring(spec.Init)
	}
	if spec = s.method().Adapt(spec); spec.Init != "" {
		spec.Clusters = 0
	}
	return spec
}

// takes reports whether a field applies, and its value would reach the engine.
func (s *State) takes(f numberField) bool {
	probe := core.Spec{Method: s.spec.Method, Init: s.spec.Init}
	f.set(&probe, new(1.0))
	return f.applies(s.spec) && f.get(s.adapt(probe)) != nil
}

// setAside keeps a column of labels from shaping the clusters.
func (s *State) setAside(ref string) {
	if i := s.columnIndex(ref); i >= 0 && s.roles()[i] == core.RoleFeature {
		s.setRole(core.RoleIgnored, i)
	}
}

// groupings lists the columns that could say which cluster each row is in.
func (s *State) groupings(chosen string) (options g.Group) {
	for i, c := range s.data.preview.Columns {
		plan := s.planOf(i)
		if c.Ref == chosen || plan.Distinct > 1 && plan.Distinct < s.data.preview.Rows {
			options = append(options, option(c.Ref, c.Ref, chosen))
		}
	}
	return options
}

func (s *State) methodFields() g.Node {
	chosen := s.method()
	var options g.Group
	for _, m := range s.data.preview.Methods {
		options = append(options, option(string(m.Name), m.Title, string(chosen.Name)))
	}
	label, none, hint := "Start from", "A fresh start", "Improve on a grouping that the data already has. It sets the number of clusters."
	if s.scoring() {
		label, none, hint = "Column to score", "Choose…", "Each of its values is a cluster."
	}
	return g.Group{
		field("method", "Method", g.Text(chosen.About), h.Select, on("input", "set-method"),
			options, option(string(givenMethod.Name), givenMethod.Title, string(chosen.Name))),
		g.If(chosen.Limits || s.scoring(), field("start", label, g.Text(hint), h.Select, on("input", "set-start"),
			option("", none, s.spec.Init), s.groupings(s.spec.Init))),
	}
}

// fairnessFields offers the target, or says what the method does in its place.
func (s *State) fairnessFields() g.Node {
	m := s.method()
	if m.Limits {
		return g.Group{g.If(targetOptional(m) && len(s.spec.Protected) > 0,
			checkbox("use-target", "Hold "+m.Title+" to a target", "", s.targeted(), on("input", "use-target"))), s.targetField(), g.If(!targetOptional(m), s.measureField())}
	}
	text := m.Title + " gets no fairness help here: it runs as its authors define it, takes no target, and is only scored for fairness."
	if s.scoring() {
		text = "The column’s grouping is scored as it is. No row moves."
	} else if m.Lambda {
		text = m.Title + " takes no target. It weighs fairness by λ, under Advanced, which promises no level of fairness."
	}
	return h.P(h.ID("no-target"), h.Class("notice"), g.Text(text))
}

// clusterFields asks for the number and the sizes of the clusters, as far as they are open.
func (s *State) clusterFields() g.Node {
	number := h.Div(h.Class("with-button"), s.numberInput(clustersField), s.suggestButton())
	if !s.takes(clustersField) {
		number = h.P(h.Class("hint"), g.Text("There is a cluster for each value of "+cmp.Or(s.spec.Init, "the column to score")+"."))
	}
	return g.Group{number, g.If(s.method().Limits, checkbox("equal-sizes", "Equal sizes", "", s.spec.EqualSizes, on("input", "equal-sizes"))), s.orderField()}
}

// orderField offers the columns whose averages could number the clusters.
func (s *State) orderField() g.Node {
	var options g.Group
	for i, c := range s.data.preview.Columns {
		if plan := s.planOf(i); c.Ref == s.spec.OrderBy || (plan.Kind == data.Number || plan.Kind == data.Date) && plan.Role != core.RoleID {
			options = append(options, option(c.Ref, c.Ref+", low to high", s.spec.OrderBy))
		}
	}
	return g.If(len(options) > 0, field("order-by", "Number the clusters by", nil, h.Select, on("input", "set-order"),
		option("", "Size, largest first", s.spec.OrderBy), options))
}
