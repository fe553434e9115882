package form

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var auditEvents = state.Events{
	"audit-labels": editAudit(func(s *state.State, a *core.AuditSpec, e state.Event) {
		if a.Labels, a.Adverse = e.Value, nil; a.Outcome == a.Labels {
			a.Outcome, a.Right = "", ""
		}
		delete(part.ListedValues(s), e.Value) // in case listing them failed
	}),
	"audit-adverse": editAudit(func(_ *state.State, a *core.AuditSpec, e state.Event) {
		if a.Adverse = state.Without(a.Adverse, sameAs(e.Arg)); e.Ticked() {
			a.Adverse = append(a.Adverse, e.Arg)
		}
	}),
	"audit-outcome": editAudit(func(s *state.State, a *core.AuditSpec, e state.Event) {
		a.Outcome, a.Right = e.Value, ""
		delete(part.ListedValues(s), e.Value)
	}),
	"audit-right": editAudit(func(_ *state.State, a *core.AuditSpec, e state.Event) { a.Right = e.Value }),
	"audit-reference": editAudit(func(s *state.State, a *core.AuditSpec, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Data.Plan.Attributes)); ok {
			if a.References = state.Without(a.References, among(s.Data.Plan.Attributes[i].Levels)); e.Value != "" {
				a.References = append(a.References, e.Value)
			}
		}
	}),
}

func editAudit(change func(*state.State, *core.AuditSpec, state.Event)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		s.ClearMessages()
		change(s, &s.Data.Audit, e)
	}
}

func sameAs(text string) func(string) bool {
	return func(other string) bool { return data.SameText(text, other) }
}

func among(texts []string) func(string) bool {
	return func(text string) bool { return slices.ContainsFunc(texts, sameAs(text)) }
}

// syncAudit lists the values of the audit's columns, one at a time, and forgets a reference group that is gone.
func syncAudit(s *state.State) {
	if !s.Auditing() || s.Reading() {
		return
	}
	a := &s.Data.Audit
	if plan := s.Data.Plan; !s.Waiting(job.Plan.Name) && len(plan.Attributes) > 0 {
		var groups []string
		for _, attribute := range plan.Attributes {
			groups = append(groups, attribute.Levels...)
		}
		a.References = state.Without(a.References, func(name string) bool { return !among(groups)(name) })
		s.Settle()
	}
	part.ListValues(s, a.Labels, a.Outcome)
}

// valuesOf lists a column's values, and any chosen that a filter has since removed, so that they can be undone.
func valuesOf(s *state.State, ref string, chosen ...string) []string {
	values := state.Without(part.ListedValues(s)[ref], among(s.PlanOf(s.ColumnIndex(ref)).NoAnswer))
	return append(values, state.Without(chosen, func(value string) bool { return value == "" || among(values)(value) })...)
}

// fewValued offers the columns that have few enough values to be labels, and no other part in the audit.
func fewValued(s *state.State, chosen, taken string) (options g.Group) {
	stated := s.StatedRoles()
	for _, c := range s.Data.Plan.Columns {
		free := c.Ref != taken && !slices.Contains([]core.Role{core.RoleProtected, core.RoleWeight, core.RoleID}, stated[c.Ref])
		if c.Ref == chosen || free && c.Distinct > 1 && c.Distinct <= core.MaxGroups {
			options = append(options, control.Option(c.Ref, c.Ref, chosen))
		}
	}
	return options
}

func auditSections(s *state.State) g.Node {
	a := s.Data.Audit
	return g.Group{
		h.Div(h.ID("audit-grouping"), h.Class("section"),
			control.Field("audit-labels", "Grouping to audit", g.If(a.Labels == "", g.Text("The column that holds a decision, a band or a class.")), h.Select,
				control.On("input", "audit-labels"), control.Option("", "Choose…", a.Labels), fewValued(s, a.Labels, "")),
			g.If(a.Labels != "", adverseField(s))),
		h.Div(h.ID("audit-groups"), h.Class("section"), attributeFields(s)),
		h.Div(h.ID("audit-errors"), h.Class("section"),
			control.Field("audit-outcome", "What really happened", g.If(a.Outcome == "", g.Text("Optional. With an outcome, each group’s errors are compared too.")), h.Select,
				control.On("input", "audit-outcome"), control.Option("", "Not known", a.Outcome), fewValued(s, a.Outcome, a.Labels)),
			g.If(a.Outcome != "", control.Field("audit-right", "An adverse label was right if "+a.Outcome+" is", nil, h.Select,
				control.On("input", "audit-right"), control.Option("", "Choose…", a.Right), valueOptions(valuesOf(s, a.Outcome, a.Right), a.Right)))),
		advanced(referenceFields(s), part.Setting(s, setting.Find("seed"))),
	}
}

func valueOptions(values []string, chosen ...string) g.Node {
	first := slices.IndexFunc(values, among(chosen))
	return g.Map(values, func(value string) g.Node {
		return h.Option(h.Value(value), g.If(first >= 0 && value == values[first], h.Selected()), g.Text(value))
	})
}

func adverseField(s *state.State) g.Node {
	a := s.Data.Audit
	return h.FieldSet(h.ID("adverse"), h.Class("field"), h.Aria("describedby", "adverse-hint"), h.Legend(g.Text("Adverse labels")),
		h.Div(h.Class("row"), g.Map(valuesOf(s, a.Labels, a.Adverse...), func(label string) g.Node {
			return h.Label(h.Class("chip"),
				h.Input(h.Type("checkbox"), g.If(among(a.Adverse)(label), h.Checked()), control.On("input", "audit-adverse", label)), h.Span(g.Text(label)))
		})),
		h.P(h.ID("adverse-hint"), h.Class("hint"), g.Text("Tick those that are bad for a person. With none, each label is compared.")))
}

func referenceFields(s *state.State) (fields g.Group) {
	attributes := s.Data.Plan.Attributes
	for i, groups := range attributes {
		label, arg := "Reference group", strconv.Itoa(i)
		if len(attributes) > 1 {
			label += " of " + groups.Name
		}
		fields = append(fields, control.Field("reference-"+arg, label, g.If(i == 0, g.Text("The others are compared with it.")), h.Select,
			control.On("input", "audit-reference", arg), h.Option(h.Value(""), g.If(!slices.ContainsFunc(groups.Levels, among(s.Data.Audit.References)), h.Selected()), g.Text("The largest")),
			valueOptions(groups.Levels, s.Data.Audit.References...)))
	}
	return fields
}
