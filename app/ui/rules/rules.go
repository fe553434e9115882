// Package rules is the editor of who goes with whom: a tab of Teams, and a fold
// on the Data tab of Clusters. It is not part of the library API.
package rules

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.RulesTab, Title: "Rules", Panel: panel, Sync: sync, Events: state.Merge(listEvents, builderEvents, columnEvents, textEvents, doubtEvents)}

// kind is a kind of rule in the user's words.
type kind struct {
	core.RuleKind
	// title names it, and people says whom to choose for it.
	title, people string
	// column says what a column does as such a rule.
	column    string
	teamsOnly bool
}

var kinds = []kind{
	{core.RuleTogether, "Together", "Choose two or more who must stay together.", "Keep together those with the same value, or those it names", false},
	{core.RuleApart, "Apart", "Choose two or more, of whom no two may be together.", "Keep apart those with the same value, or those it names", false},
	{core.RuleFixed, "Set team", "Choose who must be in that team.", "It names each person’s team", true},
	{core.RuleWish, "Wish", "Choose someone, and then the friends they wish for. They get at least one, if that can be done.", "It lists the friends each person wishes for", true},
	{core.RuleNeverAlone, "Never alone", "Choose two or more. None will be the only one of them.", "No one is the only one with their value", false},
}

func kindsOffered(s *state.State) []kind {
	return state.Without(kinds, func(k kind) bool { return k.teamsOnly && !s.Teaming() })
}

// offered returns the wanted kind, or else the first.
func offered(s *state.State, wanted core.RuleKind) kind {
	all := kindsOffered(s)
	return all[max(0, slices.IndexFunc(all, func(k kind) bool { return k.RuleKind == wanted }))]
}

// draft is all that is on its way to being a rule.
type draft struct {
	builder
	column core.Rule
	typed  string
	// said is the outcome of the last step, and wrong marks a refusal.
	said  string
	wrong bool
}

func draftOf(s *state.State) *draft { return state.Model[draft](s, state.ForRows) }

func (d *draft) refuse(text string) { d.said, d.wrong = text, true }

// add appends the rules that are not there yet.
func add(s *state.State, rules ...core.Rule) {
	all, d, known := slices.Clone(s.Rules()), draftOf(s), map[string]bool{}
	for _, r := range all {
		known[state.Basis(r)] = true
	}
	for _, r := range rules {
		if key := state.Basis(r); !known[key] {
			all, known[key] = append(all, r), true
		}
	}
	added := len(all) - len(s.Rules())
	if d.said, d.wrong = "Added "+words.Count(added, "rule")+".", false; added == 0 {
		d.said = "That is there already."
	}
	s.SetRules(all)
}

const listID = "rule-list"

// removed is the list before the last removal, for as long as it stays as that left it.
type removed struct {
	before []core.Rule
	task   state.Task
	left   string
}

func remove(s *state.State, left []core.Rule) {
	before := s.Rules()
	s.SetRules(left)
	*state.Model[removed](s, state.ForData) = removed{before, s.Data.Task, state.Basis(s.Rules())}
	draftOf(s).said = ""
	s.Do(state.Focus{ID: "restore-rules"})
}

func restorable(s *state.State) []core.Rule {
	if r := state.Model[removed](s, state.ForData); r.before != nil && r.task == s.Data.Task && r.left == state.Basis(s.Rules()) {
		return r.before
	}
	return nil
}

var listEvents = state.Events{
	"remove-rule": func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Rules())); ok {
			remove(s, slices.Delete(slices.Clone(s.Rules()), i, i+1))
		}
	},
	"remove-rules": func(s *state.State, _ state.Event) { remove(s, nil) },
	"restore-rules": func(s *state.State, _ state.Event) {
		if before := restorable(s); before != nil {
			s.SetRules(before)
			s.Do(state.Focus{ID: listID})
		}
	},
	"cluster-sizes": func(s *state.State, e state.Event) { s.SetSizes(e.Value) },
}

func panel(s *state.State) g.Node {
	plan := s.TeamPlan()
	if !plan.OfRules || plan.Doubts != nil {
		plan.Problem = nil
	}
	return h.Div(h.ID("rules"), h.Class("rules"), doubts(plan.Doubts),
		h.Section(h.Class("card stack"), h.H2(g.Text("Add a rule")), editor(s)),
		h.Section(h.Class("card stack"), h.H2(g.Text("Rules so far")), priority(s), list(s, plan.Problem, plan.Culprit)))
}

// Fold is the editor for Clusters, with each cluster's size.
func Fold(s *state.State) g.Node {
	title, problem := "Rules and sizes", s.Data.Plan.Problem
	if count := len(s.Rules()); count > 0 {
		title += " (" + words.Count(count, "rule") + ")"
	} else if len(s.Data.Spec.Sizes) == 0 {
		problem = nil
	}
	if len(s.Request().Rules) < len(s.Rules()) || len(s.Request().Sizes) < len(s.Data.Spec.Sizes) {
		problem = &data.Error{Cause: "the chosen method takes no rules or sizes, so these wait", Remedy: "choose another under Advanced"}
	}
	sizes, ok := s.ClusterSizes()
	hint := g.Text("Optional, as in 10, 10, 8. They must add up to " + words.Int(s.Data.Preview.Rows) + ".")
	if !ok {
		hint = h.Span(h.Class("wrong"), g.Text("Enter "+state.SizesDemand+"."))
	}
	return h.Details(h.ID("cluster-rules"), h.Class("card fold"), h.Summary(g.Text(title)),
		h.Div(h.Class("rules"), h.Div(h.Class("stack"), editor(s)),
			h.Div(h.Class("stack"), list(s, problem, 0),
				control.Field("cluster-sizes", "Each cluster’s size", hint, h.Input, h.Type("text"), h.AutoComplete("off"), h.Value(sizes),
					g.If(!ok, h.Aria("invalid", "true")), control.On("input", "cluster-sizes")))))
}

func editor(s *state.State) g.Node {
	d, class := draftOf(s), "hint"
	if d.wrong {
		class += " wrong"
	}
	return g.Group{builderForm(s), h.P(h.ID("rule-said"), h.Class(class), h.Role("status"), g.Text(d.said)), columnFold(s), textFold(s)}
}

// list shows the latest rules, and the culprit, from 1, wherever it is.
func list(s *state.State, problem *data.Error, culprit int) g.Node {
	const most = 150
	rules := s.Rules()
	var items g.Group
	for i, r := range rules {
		if number := strconv.Itoa(i + 1); i >= len(rules)-most || i+1 == culprit {
			title, text := describe(s, r)
			items = append(items, h.Li(h.Data("kind", string(r.Kind)), g.If(i+1 == culprit, h.Class("culprit")),
				h.Span(h.Class("rule-number"), g.Text(number)), h.P(h.Strong(g.Text(title)), g.Text(" "+text)),
				control.IconButton(control.IconClose, "Remove rule "+number, control.On("click", "remove-rule", strconv.Itoa(i)))))
		}
	}
	var warning g.Node
	if s.Unsaid(problem) != nil {
		warning = h.P(h.Class("notice bad"), control.ProblemText(problem))
	}
	return g.Group{
		h.Div(h.ID("rule-problem"), h.Role("status"), warning),
		h.Div(h.ID(listID), h.TabIndex("-1"),
			g.If(len(rules) == 0, h.P(h.Class("muted"), g.Text("None yet. Rules are optional, and are checked as you add them."))),
			g.If(len(rules) > len(items), h.P(h.Class("hint"), g.Text("The last "+words.Int(most)+" of "+words.Count(len(rules), "rule")+"."))),
			g.If(items != nil, h.Ul(items))),
		h.Div(h.ID("rule-actions"), h.Class("row"),
			g.If(restorable(s) != nil, control.Button("small", h.ID("restore-rules"), control.On("click", "restore-rules"), control.Icon(control.IconUndo), g.Text("Put back"))),
			g.If(len(rules) > 1, control.Button("small quiet", h.ID("remove-rules"), control.On("click", "remove-rules"), g.Text("Remove all")))),
	}
}

func describe(s *state.State, r core.Rule) (title, text string) {
	const named = 12
	column := "“" + r.Column + "”"
	var whose string
	if r.For != "" {
		whose = ", when listed by " + r.For
	}
	switch title = string(r.Kind); {
	case r.Kind == core.RuleCorrect:
		return "Name corrected", strings.Join(r.People, " means ") + whose
	case r.Kind == core.RuleSkip:
		return "Name skipped", data.List(r.People, named) + whose
	case r.Column == "" && r.Kind == core.RuleFixed:
		return "In " + teamName(s, r.Team), data.List(r.People, named)
	case r.Column == "" && r.Kind == core.RuleWish && len(r.People) > 1:
		return "Wish", r.People[0] + " with " + strings.Join(r.People[1:], " or ")
	case r.Column == "":
		text = data.List(r.People, named)
	case r.Kind == core.RuleFixed:
		text = "as " + column + " says"
	case r.Kind == core.RuleWish:
		return "Wishes", "the friends listed in " + column
	case r.Value != "":
		text = "those whose " + column + " is " + r.Value
	case r.Kind != core.RuleNeverAlone && namesOthers(s, r.Column):
		text = "each person and those named in " + column
	default:
		text = "those with the same " + column
	}
	if at := slices.IndexFunc(kinds, func(k kind) bool { return k.RuleKind == r.Kind }); at >= 0 {
		title = kinds[at].title
	}
	return title, text
}

func namesOthers(s *state.State, column string) bool {
	at := s.ColumnIndex(column)
	return at >= 0 && s.PlanOf(at).Personal == data.PersonalOthers
}

// teamName gives the name of the team that a rule calls by its number.
func teamName(s *state.State, team string) string {
	names, number := s.Data.Teams.Names, state.Whole(team)
	switch {
	case number < 1:
		return team
	case number <= len(names) && strings.TrimSpace(names[number-1]) != "":
		return names[number-1]
	}
	return state.TeamName(number - 1)
}
