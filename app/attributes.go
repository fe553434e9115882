package app

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var attributeEvents = events{
	"protect": (*State).protect,
	"add-attribute": func(s *State, _ Event) {
		s.addingAttribute = true
		s.do(Focus{attributeID(len(s.spec.Protected))})
	},
	"cross":     func(s *State, e Event) { s.spec.Crossed = e.Value == "true" },
	"type-cuts": (*State).typeCuts,
	"take-cuts": (*State).takeCuts,
	"unpool":    regroup(func(a *core.Attribute) { a.Pool = nil }),
	"unexempt":  regroup(func(a *core.Attribute) { a.Exempt = nil }),
}

func attributeID(i int) string { return "protected-" + strconv.Itoa(i) }

// protect sets the attribute at an index, or adds one; an empty value removes it.
func (s *State) protect(e Event) {
	i, ok := index(e.Arg, len(s.spec.Protected)+1)
	if !ok {
		return
	}
	was := s.attributeAt(i).Column
	if s.data == nil || e.Value == was {
		return
	}
	s.addingAttribute = false
	s.clearRoles(func(ref string) bool { return ref == was || ref == e.Value })
	if e.Value != "" {
		s.spec.Protected = slices.Insert(s.spec.Protected, min(i, len(s.spec.Protected)), core.Attribute{Column: e.Value})
	} else {
		s.do(Focus{attributeID(max(0, i-1))})
	}
}

// attributeAt returns the protected attribute at an index, or else the zero one.
func (s *State) attributeAt(i int) core.Attribute {
	if i < len(s.spec.Protected) {
		return s.spec.Protected[i]
	}
	return core.Attribute{}
}

// editAttribute returns the attribute at an index, in a list that nothing shares.
func (s *State) editAttribute(i int) *core.Attribute {
	s.spec.Protected = slices.Clone(s.spec.Protected)
	return &s.spec.Protected[i]
}

// regroup makes a handler that changes the groups of the attribute its event names.
func regroup(change func(*core.Attribute)) func(*State, Event) {
	return func(s *State, e Event) {
		if i, ok := index(e.Arg, len(s.spec.Protected)); ok {
			change(s.editAttribute(i))
			s.do(Focus{attributeID(i)})
			s.follow()
		}
	}
}

func (s *State) attributeFields() g.Node {
	count := len(s.spec.Protected)
	var fields g.Group
	for i := range count {
		fields = append(fields, s.attributeField(i))
	}
	if count == 0 || s.addingAttribute {
		fields = append(fields, s.attributeField(count))
	} else {
		fields = append(fields, button("small quiet inline", h.ID("add-attribute"), on("click", "add-attribute"), icon(iconPlus), g.Text("Protect another")))
	}
	if count > 1 {
		hint := "Each attribute is balanced on its own."
		if s.spec.Crossed {
			hint = s.describeGroups(func(core.Groups) bool { return len(s.data.plan.Attributes) == 1 })
		}
		fields = append(fields, checkbox("crossed", "Balance every combination", hint, s.spec.Crossed, on("input", "cross")))
	}
	return h.Div(h.ID("attributes"), fields)
}

func (s *State) attributeField(i int) g.Node {
	a, arg := s.attributeAt(i), strconv.Itoa(i)
	options := g.Group{option("", "None", a.Column)}
	stated := s.statedRoles()
	for _, c := range s.data.plan.Columns {
		if c.Ref == a.Column || stated[c.Ref] != core.RoleProtected && (c.Distinct <= core.MaxGroups || c.Kind == data.Number) {
			options = append(options, option(c.Ref, c.Ref, a.Column))
		}
	}
	label, hint := "Protected attribute", "Groups to spread evenly, such as sex or age. Optional."
	if i > 0 {
		label = "Attribute " + strconv.Itoa(i+1)
	}
	if a.Column != "" {
		hint = s.describeGroups(func(groups core.Groups) bool { return groups.Name == a.Column })
	}
	return h.Div(h.ID(attributeID(i)+"-settings"), h.Class("attribute"),
		field(attributeID(i), label, g.Text(hint), h.Select, on("input", "protect", arg), options),
		s.cutsField(i),
		g.If(len(a.Pool) > 0, tag("Pooled: "+data.List(a.Pool, 8), "Stop pooling groups of "+a.Column, on("click", "unpool", arg))),
		g.If(len(a.Exempt) > 0, tag("Exempt: "+data.List(a.Exempt, 8), "Stop exempting groups of "+a.Column, on("click", "unexempt", arg))))
}

// describeGroups lists the groups of the plan's first attribute that is wanted.
func (s *State) describeGroups(wanted func(core.Groups) bool) string {
	i := slices.IndexFunc(s.data.plan.Attributes, wanted)
	if i < 0 {
		return ""
	}
	a := s.data.plan.Attributes[i]
	groups := make([]string, len(a.Levels))
	for i, level := range a.Levels {
		groups[i] = level + " (" + words.Int(a.Totals[i]) + ")"
	}
	return words.Count(len(groups), "group") + ": " + data.List(groups, 4) + "."
}
