package form

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var sizings = [...]struct{ choice, label string }{
	state.ByNumber:   {"Number", "Number of teams"},
	state.BySize:     {"Size", "People in a team"},
	state.ByEachSize: {"Each size", "Each team’s size"},
}

var teamEvents = state.Events{
	"team-sizing": editTeams(func(s *state.State, f *state.TeamForm, e state.Event) {
		sizing, ok := state.Index(e.Arg, len(sizings))
		if !ok {
			return
		}
		// The sizes start from those in force, unless there are too many to edit.
		if count := s.TeamCount(); state.Sizing(sizing) == state.ByEachSize && f.Typed[sizing] == "" && count <= 40 {
			sizes := make([]int, count)
			for team := range sizes {
				sizes[team] = (s.Data.Preview.Rows + count - 1 - team) / count
			}
			f.Typed[sizing] = state.SizesText(sizes)
		}
		f.Sizing = state.Sizing(sizing)
	}),
	"team-count": editTeams(func(_ *state.State, f *state.TeamForm, e state.Event) { f.Typed[f.Sizing] = e.Value }),
	"team-step": editTeams(func(s *state.State, f *state.TeamForm, e state.Event) {
		before := f.Typed[f.Sizing]
		usable := s.TeamCount() > 0
		if f.Typed[f.Sizing] = strconv.Itoa(max(2, state.Whole(before)+state.Whole(e.Arg))); usable && s.TeamCount() == 0 {
			f.Typed[f.Sizing] = before
		}
	}),
	"team-keep": editTeams(func(s *state.State, f *state.TeamForm, e state.Event) {
		if f.Keep = e.Value; f.Keep != "" && f.Sizing == state.ByNumber {
			f.Typed[f.Sizing] = strconv.Itoa(s.PlanOf(s.ColumnIndex(f.Keep)).Distinct)
		}
	}),
	"even-out": editTeams(func(s *state.State, _ *state.TeamForm, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Data.Preview.Columns)); ok && e.Ticked() {
			s.SetRole(core.RoleFeature, i)
		} else if ok {
			s.SetRole(core.RoleIgnored, i)
		}
	}),
	"matter-more": editTeams(func(s *state.State, f *state.TeamForm, e state.Event) {
		i, ok := state.Index(e.Arg, len(s.Data.Preview.Columns))
		if !ok {
			return
		}
		ref, was := s.Data.Preview.Columns[i].Ref, mattersMore(s, i, s.Roles()[i])
		s.SetRole(core.RoleFeature, i)
		if f.Important = state.Without(f.Important, func(other string) bool { return other == ref }); !was {
			f.Important = append(f.Important, ref)
		}
	}),
}

func editTeams(change func(*state.State, *state.TeamForm, state.Event)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		s.ClearMessages()
		change(s, &s.Data.Teams, e)
	}
}

func mattersMore(s *state.State, column int, role core.Role) bool {
	return role == core.RoleProtected || role == core.RoleFeature && slices.Contains(s.Data.Teams.Important, s.Data.Preview.Columns[column].Ref)
}

func teamSections(s *state.State) g.Node {
	keep := s.Data.Teams.Keep
	return g.Group{
		h.Div(h.ID("team-count-section"), h.Class("section"), sizingFields(s)),
		h.Div(h.ID("even-out"), h.Class("section"), evenedFields(s)),
		h.Div(h.ID("rule-summary"), h.Class("section"), ruleSummary(s)),
		advanced(
			control.Field("team-keep", "Keep the teams in", g.Text("A column with the teams so far. Only those without one are placed."), h.Select,
				control.On("input", "team-keep"), control.Option("", "No column", keep), part.Groupings(s, keep)),
			part.Setting(s, setting.Find("seed"))),
	}
}

func sizingFields(s *state.State) g.Node {
	f := s.Data.Teams
	var choices g.Group
	for i, sizing := range sizings {
		choices = append(choices, h.Button(h.Type("button"), h.Aria("pressed", strconv.FormatBool(state.Sizing(i) == f.Sizing)),
			control.On("click", "team-sizing", strconv.Itoa(i)), g.Text(sizing.choice)))
	}
	hint, problem, id := g.Text(sizingOutcome(s)), s.SizingProblem(), "team-count-"+strconv.Itoa(int(f.Sizing))
	if problem != nil {
		hint = h.Span(h.Class("wrong"), g.Text(control.Capitalised(problem.Remedy)+"."))
	}
	stepped, kind := f.Sizing != state.ByEachSize, g.Group{h.Type("text"), h.AutoComplete("off")}
	if stepped {
		kind = g.Group{h.Type("number"), h.Min("1"), h.Step("1"), g.Attr("inputmode", "numeric")}
	}
	return g.Group{
		h.Div(h.Class("segments"), h.Role("group"), h.Aria("label", "Set the teams by"), choices),
		h.Div(h.Class("stepper"),
			h.Label(h.For(id), g.Text(sizings[f.Sizing].label)),
			g.If(stepped, control.IconButton(control.IconMinus, "One fewer", control.On("click", "team-step", "-1"))),
			h.Input(h.ID(id), kind, h.Value(f.Typed[f.Sizing]), h.Aria("describedby", "team-count-hint"), g.If(problem != nil, h.Aria("invalid", "true")), control.On("input", "team-count")),
			g.If(stepped, control.IconButton(control.IconPlus, "One more", control.On("click", "team-step", "1")))),
		h.P(h.ID("team-count-hint"), h.Class("hint"), h.Aria("live", "polite"), hint),
	}
}

func sizingOutcome(s *state.State) string {
	f, count, rows := s.Data.Teams, max(s.TeamCount(), 1), s.Data.Preview.Rows
	teams := words.Count(count, "team")
	switch {
	case f.Sizing == state.ByEachSize:
		places := 0
		for _, size := range state.ParseSizes(f.Typed[f.Sizing]) {
			places += size
		}
		return teams + " with " + words.Count(places, "place") + ", for " + words.People(rows) + "."
	case f.Keep != "":
		return teams + "."
	case rows%count == 0:
		return teams + " of " + words.Int(rows/count) + "."
	}
	return teams + " of " + words.Int(rows/count) + " or " + words.Int(rows/count+1) + "."
}

// evenedFields offers the columns that could be evened out: not names, IDs or rules.
func evenedFields(s *state.State) g.Node {
	const most = 40
	var chips g.Group
	plan, more := s.TeamPlan(), 0
	for i, role := range s.Roles() {
		c := s.Data.Preview.Columns[i]
		evened := role == core.RoleFeature || role == core.RoleProtected
		unfit := (role == core.RoleLeftOut || c.Aside && !evened) && !slices.Contains(plan.NoteColumns, c.Ref)
		switch {
		case role == core.RoleID, unfit, s.Data.Teams.Takes(c.Ref), slices.Contains(plan.NameColumns, c.Ref):
		case len(chips) == most:
			more++
		default:
			index := strconv.Itoa(i)
			chips = append(chips, h.Div(h.ID("evened-"+index), h.Class("chip"),
				h.Label(h.Input(h.Type("checkbox"), h.Aria("label", "Even out "+c.Ref), g.If(evened, h.Checked()), control.On("input", "even-out", index)), h.Span(g.Text(c.Ref))),
				h.Button(h.Type("button"), h.Class("star"), h.Aria("label", c.Ref+" matters more"), h.Title("Matters more"), h.Aria("pressed", strconv.FormatBool(mattersMore(s, i, role))),
					control.On("click", "matter-more", index), control.Icon(control.IconStar))))
		}
	}
	hint := "Star what matters most."
	if len(chips) == 0 {
		hint = "Nothing but names, so by lot."
	}
	return g.Group{
		h.Div(h.Class("section-head"), h.H2(g.Text("Even out")), h.P(h.Class("hint"), g.Text(hint))),
		h.Div(h.Class("evened"), h.Role("group"), h.Aria("label", "Columns to even out"), chips,
			g.If(more > 0, h.P(h.Class("hint"), g.Text("and "+words.Int(more)+" more, under Data.")))),
	}
}

func ruleSummary(s *state.State) g.Node {
	text := "Add rules"
	rules := state.Without(s.Data.Teams.Rules, func(r core.Rule) bool { return r.Kind == core.RuleCorrect || r.Kind == core.RuleSkip }) // these only mend names
	if len(rules) > 0 {
		text = "Edit " + words.Count(len(rules), "rule")
	}
	if s.TeamPlan().OfRules {
		text = "Mend the rules"
	}
	return g.Group{
		h.Div(h.Class("section-head"), h.H2(g.Text("Rules")),
			control.Button("small", h.ID("edit-rules"), control.On("click", "open-tab", state.RulesTab), g.Text(text))),
		ruleOffer(s, core.RuleWish, "as wishes"), ruleOffer(s, core.RuleApart, "to part people"),
	}
}

func ruleOffer(s *state.State, kind core.RuleKind, purpose string) g.Node {
	var columns []string
	for _, r := range s.RulesOffered(kind) {
		columns = append(columns, "“"+r.Column+"”")
	}
	return g.If(columns != nil, control.Button("small offer", h.ID("offer-"+string(kind)), control.On("click", "use-offer", string(kind)),
		control.Icon(control.IconPlus), g.Text("Use "+data.List(columns, 3)+" "+purpose)))
}

// teamsWarning is the problem that the bar with Run shows. The fields and the rules show their own in full.
func teamsWarning(s *state.State) *data.Error {
	plan := s.TeamPlan()
	switch {
	case s.TeamCount() == 0:
		return nil
	case plan.OfRules:
		return &data.Error{Cause: "a rule needs mending"}
	}
	return s.Unsaid(cmp.Or(s.TeamsProblem(), plan.Problem))
}
