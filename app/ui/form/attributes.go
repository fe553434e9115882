package form

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// offer is the empty menus that the user has asked for.
type offer struct{ attribute bool }

func adding(s *state.State) *offer { return state.Model[offer](s, state.ForRows) }

var attributeEvents = state.Events{
	"protect": protect,
	"protect-offered": func(s *state.State, e state.Event) {
		next := len(s.Data.Spec.Protected)
		protect(s, state.Event{Arg: strconv.Itoa(next), Value: e.Arg})
		s.Do(state.Focus{ID: attributeID(next)})
	},
	"add-attribute": func(s *state.State, _ state.Event) {
		adding(s).attribute = true
		s.Do(state.Focus{ID: attributeID(len(s.Data.Spec.Protected))})
	},
	"cross": func(s *state.State, e state.Event) { s.Data.Spec.Crossed = e.Ticked() },
	"type-cuts": func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Data.Spec.Protected)); ok {
			s.TypeCuts(i, e.Value)
		}
	},
	"take-cuts": takeCuts,
	"unpool":    regroup(func(a *core.Attribute) { a.Pool = nil }),
	"unexempt":  regroup(func(a *core.Attribute) { a.Exempt = nil }),
}

func attributeID(i int) string { return "protected-" + strconv.Itoa(i) }

// protect sets the attribute at an index, or adds one; an empty value removes it.
func protect(s *state.State, e state.Event) {
	i, ok := state.Index(e.Arg, len(s.Data.Spec.Protected)+1)
	if !ok {
		return
	}
	was := attributeAt(s, i).Column
	if e.Value == was {
		return
	}
	adding(s).attribute = false
	s.ClearRoles(func(ref string) bool { return ref == was || ref == e.Value })
	if e.Value != "" {
		s.Data.Spec.Protected = slices.Insert(slices.Clip(s.Data.Spec.Protected), min(i, len(s.Data.Spec.Protected)), core.Attribute{Column: e.Value})
	} else {
		s.Do(state.Focus{ID: attributeID(max(0, i-1))})
	}
}

// attributeAt returns the protected attribute at an index, or else the zero one.
func attributeAt(s *state.State, i int) core.Attribute {
	if i < len(s.Data.Spec.Protected) {
		return s.Data.Spec.Protected[i]
	}
	return core.Attribute{}
}

// regroup makes a handler that changes the groups of the attribute its event names.
func regroup(change func(*core.Attribute)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Data.Spec.Protected)); ok {
			change(s.EditAttribute(i))
			s.Do(state.Focus{ID: attributeID(i)})
			s.Follow()
		}
	}
}

func attributeFields(s *state.State) g.Node {
	count := len(s.Data.Spec.Protected)
	var fields g.Group
	for i := range count {
		fields = append(fields, attributeField(s, i))
	}
	if count == 0 || adding(s).attribute {
		fields = append(fields, attributeField(s, count))
	} else {
		fields = append(fields, control.Button("small quiet inline", h.ID("add-attribute"), control.On("click", "add-attribute"), control.Icon(control.IconPlus), g.Text("Protect another")))
	}
	if count > 1 {
		label, hint := "Balance every combination", ""
		if s.Auditing() {
			label = "Compare every combination"
		}
		if s.Data.Spec.Crossed {
			hint = describeGroups(s, func(core.Groups) bool { return len(s.Data.Plan.Attributes) == 1 })
		}
		fields = append(fields, control.Checkbox("crossed", label, hint, s.Data.Spec.Crossed, control.On("input", "cross")))
	}
	return h.Div(h.ID("attributes"), fields)
}

func attributeField(s *state.State, i int) g.Node {
	a, arg := attributeAt(s, i), strconv.Itoa(i)
	options := g.Group{control.Option("", "None", a.Column)}
	stated := s.StatedRoles()
	var offers g.Group
	for _, c := range s.Data.Plan.Columns {
		if c.Ref == a.Column || stated[c.Ref] != core.RoleProtected && (c.Distinct <= core.MaxGroups || c.Kind == data.Number) {
			options = append(options, control.Option(c.Ref, c.Ref, a.Column))
			if a.Column == "" && len(offers) < mostOffered && stated[c.Ref] == "" && c.Distinct > 1 && likelyProtected(c.Ref) {
				offers = append(offers, control.Button("small", h.Aria("label", "Protect "+c.Ref), h.Title("Protect "+c.Ref),
					control.On("click", "protect-offered", c.Ref), control.Icon(control.IconPlus), h.Span(g.Text(c.Ref))))
			}
		}
	}
	label, hint := "Protected attribute", "Optional: groups to spread evenly, such as sex."
	if s.Auditing() {
		hint = "The groups to compare, such as sex or age."
	}
	if i > 0 {
		label = "Attribute " + strconv.Itoa(i+1)
	}
	if a.Column != "" {
		hint = describeGroups(s, func(groups core.Groups) bool { return groups.Name == a.Column })
	}
	return h.Div(h.ID(attributeID(i)+"-settings"), h.Class("attribute"),
		control.Field(attributeID(i), label, g.Text(hint), h.Select, control.On("input", "protect", arg), options),
		g.If(len(offers) > 0, h.Div(h.ID("offered"), h.Class("row"), offers)),
		cutsField(s, i),
		g.If(len(a.Pool) > 0, control.Tag("Pooled: "+data.List(a.Pool, 8), "Stop pooling groups of "+a.Column, control.On("click", "unpool", arg))),
		g.If(len(a.Exempt) > 0, control.Tag("Exempt: "+data.List(a.Exempt, 8), "Stop exempting groups of "+a.Column, control.On("click", "unexempt", arg))))
}

// describeGroups lists the groups of the plan's first attribute that is wanted.
func describeGroups(s *state.State, wanted func(core.Groups) bool) string {
	i := slices.IndexFunc(s.Data.Plan.Attributes, wanted)
	if i < 0 {
		return ""
	}
	a := s.Data.Plan.Attributes[i]
	groups := make([]string, len(a.Levels))
	for i, level := range a.Levels {
		groups[i] = level + " (" + words.Int(a.Totals[i]) + ")"
	}
	return words.Count(len(groups), "group") + ": " + data.List(groups, 4) + "."
}
func takeCuts(s *state.State, e state.Event) {
	if i, ok := state.Index(e.Arg, len(s.Data.Spec.Protected)); ok {
		s.SetCuts(i, s.PlanOf(s.ColumnIndex(s.Data.Spec.Protected[i].Column)).Cuts)
		s.Do(state.Focus{ID: cutsID(i)})
	}
}

func cutsID(i int) string { return attributeID(i) + "-cuts" }

func cutsField(s *state.State, i int) g.Node {
	a, arg := attributeAt(s, i), strconv.Itoa(i)
	if !s.HasCuts(a) {
		proposed := s.PlanOf(s.ColumnIndex(a.Column)).Cuts
		return g.If(len(proposed) > 0, control.Button("small quiet inline", control.On("click", "take-cuts", arg), g.Text("Split "+a.Column+" at "+state.FormatCuts(proposed))))
	}
	text, ok := s.CutsText(a)
	var hint g.Node // the attribute's own lists the bands
	if !ok {
		hint = h.Span(h.Class("wrong"), g.Text("Enter "+state.CutsDemand+"."))
	}
	return control.Field(cutsID(i), "Cut points of "+a.Column, hint, h.Input, h.Type("text"), h.AutoComplete("off"),
		h.Title("A new band starts at each number."), h.Value(text), g.If(!ok, h.Aria("invalid", "true")), control.On("input", "type-cuts", arg))
}
