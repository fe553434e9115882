package app

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var settingEvents = events{
	"type-number": (*State).typeNumber,
	"equal-sizes": func(s *State, e Event) { s.spec.EqualSizes = e.Value == "true" },
}

// request returns the settings as they are run.
func (s *State) request() core.Spec { return s.adapt(s.edited()) }

// edited returns the settings without the parts that are only half made, or
// that others override.
func (s *State) edited() core.Spec {
	spec := s.spec
	spec.Views = without(spec.Views, func(v core.View) bool { return len(v.Columns) == 0 })
	for _, f := range numberFields {
		if !f.applies(spec) {
			f.set(&spec, nil)
		}
	}
	spec.Crossed = spec.Crossed && len(spec.Protected) > 1
	// Other methods have their own switch for a target, and λ overrides both.
	spec.MeasureOnly = spec.MeasureOnly && len(spec.Protected) > 0 && spec.Lambda == nil && s.method().Name == core.MethodFMSC
	if spec.Fairness = nil; s.targeted() {
		spec.Fairness = new(s.target())
	}
	return spec
}

// formProblem says why the settings do not amount to a Spec, if they do not.
// It overlooks the number fields with the given ids.
func (s *State) formProblem(except ...string) *data.Error {
	for _, f := range numberFields {
		if _, ok := s.fieldText(f); !ok && s.takes(f) && !slices.Contains(except, f.id) {
			return &data.Error{Cause: "“" + f.label + "” has no usable value", Remedy: "enter " + f.demand()}
		}
	}
	for _, a := range s.spec.Protected {
		if _, ok := parseCuts(s.cutsText(a)); !ok {
			return &data.Error{Cause: "the cut points of " + a.Column + " are not usable", Remedy: "enter " + cutsDemand}
		}
	}
	if (s.ownViews() || len(s.spec.Ignore) > 0) && !slices.Contains(s.roles(), core.RoleFeature) {
		return &data.Error{Cause: "there is nothing to compare rows by", Remedy: "tick at least one column to group by"}
	}
	return nil
}

func (s *State) settings() g.Node {
	return h.Form(h.ID("settings"), h.Class("card"), h.Aria("label", "Settings"), g.Attr("novalidate"),
		on("submit", "run"), g.If(s.reading(), g.Attr("inert")),
		s.filesSection(),
		h.Div(h.Class("section"), s.attributeFields(), s.fairnessFields()),
		h.Div(h.ID("cluster-settings"), h.Class("section"), s.clusterFields()),
		s.advanced(),
		s.runBar())
}
