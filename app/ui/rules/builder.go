package rules

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
)

const personID = "rule-person"

// builder makes a rule of people who are picked by name.
type builder struct {
	kind   core.RuleKind
	people []string
	// group is those who are never to be alone, if a column tells who they are.
	group core.Rule
	// team counts from 0.
	team int
	// found answers the text answered, and lags behind sought by a round trip.
	sought, asked, answered string
	found                   []string
	// entered is true if Enter was pressed before the answer came.
	entered bool
}

var builderEvents = state.Events{
	"rule-kind": func(s *state.State, e state.Event) { draftOf(s).kind, draftOf(s).said = core.RuleKind(e.Arg), "" },
	"rule-team": func(s *state.State, e state.Event) { draftOf(s).team = state.Whole(e.Value) },
	"alone-column": func(s *state.State, e state.Event) {
		draftOf(s).group = core.Rule{Kind: core.RuleNeverAlone, Column: e.Value}
	},
	"alone-value": func(s *state.State, e state.Event) { draftOf(s).group.Value = e.Value },
	"rule-person": func(s *state.State, e state.Event) {
		d := draftOf(s)
		d.sought, d.entered, d.said = strings.TrimSpace(e.Value), false, ""
	},
	"rule-choose": func(s *state.State, e state.Event) { choose(s, e.Arg) },
	"rule-unchoose": func(s *state.State, e state.Event) {
		draftOf(s).people = state.Without(draftOf(s).people, func(name string) bool { return name == e.Arg })
		s.Do(state.Focus{ID: personID})
	},
	// Enter takes the first suggestion or, in an empty field, adds the rule.
	"rule-enter": func(s *state.State, _ state.Event) {
		if d := draftOf(s); d.sought == "" {
			build(s)
		} else {
			d.entered = true
		}
	},
	"add-rule": func(s *state.State, _ state.Event) { build(s) },
}

func choose(s *state.State, name string) {
	d := draftOf(s)
	if !slices.Contains(d.people, name) {
		d.people = append(d.people, name)
	}
	d.sought, d.asked, d.answered, d.found, d.said, d.wrong = "", "", "", nil, "", false
	s.Abort(job.FindPeople.Name)
	s.Do(state.Clear{ID: personID})
	s.Do(state.Focus{ID: personID})
}

// byColumn reports whether the rule is of a column's value, and so needs no names.
func (b *builder) byColumn() bool { return b.kind == core.RuleNeverAlone && b.group.Column != "" }

func build(s *state.State) {
	d := draftOf(s)
	if d.byColumn() {
		add(s, d.group)
		return
	}
	if d.sought != "" && d.answered == d.sought && len(d.found) == 1 { // typed in full, and not yet chosen
		choose(s, d.found[0])
	}
	rule, least := core.Rule{Kind: offered(s, d.kind).RuleKind, People: d.people}, 2
	if rule.Kind == core.RuleFixed {
		rule.Team, least = strconv.Itoa(min(d.team, max(s.TeamCount(), 1)-1)+1), 1
	}
	switch {
	case d.sought != "":
		d.refuse("Choose who “" + d.sought + "” is, or clear the field.")
	case len(d.people) < least:
		d.refuse([]string{"Choose someone first.", "Choose at least two people first."}[least-1])
	default:
		add(s, rule)
		d.people = nil
	}
	s.Do(state.Focus{ID: personID})
}

func sync(s *state.State) {
	d := draftOf(s)
	if s.Reading() {
		return
	}
	if d.column.Kind == core.RuleNeverAlone {
		part.ListValues(s, d.column.Column)
	}
	part.ListValues(s, d.group.Column)
	switch sought := d.sought; {
	case sought == "":
	case d.entered && d.answered == sought:
		if d.entered = false; len(d.found) > 0 {
			choose(s, d.found[0])
		}
	case d.asked != sought && !s.Waiting(job.FindPeople.Name):
		d.asked = sought
		state.Ask(s, state.ForRows, job.FindPeople, job.Search{Text: sought, ID: s.Data.Spec.ID, Except: d.people}, "The names could not be searched",
			func(found []string) { d.found, d.answered = found, sought })
	}
}

func builderForm(s *state.State) g.Node {
	d := draftOf(s)
	chosen := offered(s, d.kind)
	var suggestions g.Group
	if d.sought != "" {
		for _, name := range d.found {
			suggestions = append(suggestions, control.Button("small", h.Aria("label", "Choose "+name), control.On("click", "rule-choose", name), control.Icon(control.IconPlus), g.Text(name)))
		}
		if d.answered == d.sought && len(d.found) == 0 {
			suggestions = g.Group{h.P(h.Class("hint"), g.Text("No one else goes by that."))}
		}
	}
	return h.Form(h.ID("rule-builder"), h.Class("stack"), h.Aria("label", "New rule"), control.On("submit", "rule-enter"),
		h.Div(h.Class("segments"), h.Role("group"), h.Aria("label", "Kind of rule"), g.Map(kindsOffered(s), func(k kind) g.Node {
			return h.Button(h.Type("button"), h.Aria("pressed", strconv.FormatBool(k == chosen)), control.On("click", "rule-kind", string(k.RuleKind)), g.Text(k.title))
		})),
		g.Iff(chosen.RuleKind == core.RuleFixed, func() g.Node { return teamMenu(s) }),
		g.If(chosen.RuleKind == core.RuleNeverAlone, columnMenu(s, "alone-column", "By a column, such as sex", "No, by name", d.group)),
		g.If(d.byColumn(), valueMenu(s, "alone-value", "Never alone with the value", d.group)),
		g.If(!d.byColumn(), g.Group{control.Field(personID, "Who", g.Text(chosen.people), h.Input, h.Type("text"), h.Value(d.sought), h.Placeholder("Start typing a name or ID"),
			h.AutoComplete("off"), g.Attr("autocorrect", "off"), g.Attr("spellcheck", "false"), control.On("input", "rule-person")),
			h.Div(h.ID("rule-suggestions"), h.Class("row"), h.Role("group"), h.Aria("label", "Suggested names"), h.Aria("live", "polite"), suggestions),
			h.Div(h.ID("rule-people"), h.Class("row"), g.Map(d.people, func(name string) g.Node {
				return control.Tag(name, "Take out "+name, control.On("click", "rule-unchoose", name))
			}))}),
		h.Div(h.ID("rule-add"), h.Class("row"), control.Button("primary", control.On("click", "add-rule"), g.Text("Add rule"))))
}

func teamMenu(s *state.State) g.Node {
	const most = 500
	var options g.Group
	for team := range min(s.TeamCount(), most) {
		options = append(options, control.Option(strconv.Itoa(team), teamName(s, strconv.Itoa(team+1)), strconv.Itoa(draftOf(s).team)))
	}
	return control.Menu("rule-team", "Team", "rule-team", options)
}
