// Package board is the tab that shows teams, and lets people be moved and added. It is not part of the library API.
package board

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
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.ResultsTab, Title: "Board", Panel: panel, Sync: sync, Events: state.Merge(boardEvents, moveEvents, findEvents, lateEvents)}

const dealing = "Making the teams"

// privacy outlives the data, so that opening another class on a projector shows nothing either.
type privacy struct{ namesOnly bool }

func namesOnly(s *state.State) bool { return state.Model[privacy](s, state.ForVisit).namesOnly }

// onBoard drops an event unless there are teams, which no run is about to replace.
func onBoard(handle func(*state.State, *state.Board, state.Event)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		if b := s.Board(); b != nil && !s.Waiting(job.Teams.Name) {
			handle(s, b, e)
		}
	}
}

var boardEvents = state.Events{
	"rearrange":  onBoard(func(s *state.State, _ *state.Board, _ state.Event) { s.Rearrange() }),
	"names-only": func(s *state.State, e state.Event) { state.Model[privacy](s, state.ForVisit).namesOnly = e.Ticked() },
	"name-team":  onBoard(rename),
	"deal-even-first": onBoard(func(s *state.State, _ *state.Board, _ state.Event) {
		s.ClearMessages()
		s.Data.Teams.EvenFirst = true
		s.Do(state.Focus{ID: "rearrange"}) // the button is about to go
		s.Run()
	}),
	"extend-teams": func(s *state.State, _ state.Event) {
		if s.Stranded() {
			s.ClearMessages()
			s.ExtendTeams()
		}
	},
}

// rename has the rules that called the team by its old name call it by its number.
func rename(s *state.State, b *state.Board, e state.Event) {
	team, ok := state.Index(e.Arg, b.Count)
	if !ok {
		return
	}
	f := &s.Data.Teams
	names := make([]string, max(len(f.Names), b.Count))
	if copy(names, f.Names); len(f.Names) == 0 {
		for other := range b.Count { // a rule or a column may have named them
			if name := nameOf(s, other); name != state.TeamName(other) {
				names[other] = name
			}
		}
	}
	f.Rules = slices.Clone(f.Rules)
	for i, r := range f.Rules {
		if r.Team != "" && data.SameText(r.Team, nameOf(s, team)) && state.Whole(r.Team) == 0 {
			f.Rules[i].Team = strconv.Itoa(team + 1)
		}
	}
	names[team], f.Names = e.Value, names
}

// nameOf returns what a team, from 0, is called.
func nameOf(s *state.State, team int) string {
	f, b := s.Data.Teams, s.Board()
	switch {
	case len(f.Names) == 0 && team < len(b.Score.Names):
		return b.Score.Names[team]
	case team < len(f.Names) && strings.TrimSpace(f.Names[team]) != "" && !f.NameTaken(team, b.Count):
		return strings.TrimSpace(f.Names[team])
	}
	return state.TeamName(team)
}

func sync(s *state.State) {
	s.SyncTeams()
	if s.Teaming() && s.Board() != nil && lateOf(s).open && !s.Reading() {
		part.ListValues(s, suggestedColumns(s)...)
	}
}

// Announcement is what a screen reader hears of the teams, if anything. What a move did comes first, and its cost once that is known.
func Announcement(s *state.State) string {
	b := s.Board()
	switch {
	case s.Waiting(job.Teams.Name):
		return dealing
	case b == nil || s.Notice != "":
		return s.Notice
	}
	said := handOf(s).said
	switch {
	case said == "" && namesOnly(s):
		return "The teams are ready."
	case said == "":
		return b.Score.Summary
	case handOf(s).picked >= 0:
		return strings.TrimSpace(said + " " + friendships(s, b, handOf(s).picked))
	case namesOnly(s) || !b.Scored():
		return said
	}
	return said + " " + b.Score.Summary
}

func panel(s *state.State) g.Node {
	b, working := s.Board(), s.Waiting(job.Teams.Name)
	switch {
	case b == nil && working:
		return part.WorkingNotice(s, "dealing", job.Teams.Name, dealing)
	case s.Stranded():
		return control.EmptyStage("stranded", "Your teams are waiting for this list",
			"They are kept, but have not been matched with these people. Mend what the message names, go back with Undo, or press Run for new teams.",
			control.Button("", control.On("click", "extend-teams"), g.Text("Try again")))
	case b == nil:
		return control.EmptyStage("no-teams", "No teams yet",
			"Choose how many teams you want, and what should be even between them. Add rules if you have any, then press Run.")
	}
	open := !namesOnly(s)
	return h.Div(h.ID("teams"), h.Class("stack"), g.If(!open, h.Data("names-only", "on")), h.Aria("busy", strconv.FormatBool(working || !b.Scored())),
		toolbar(s, b),
		g.If(working, h.P(h.ID("updating"), control.Spinner(), g.Text(dealing+"…"), part.ProgressBar(s, job.Teams.Name, dealing))),
		g.If(s.Outdated() && !working, h.P(h.ID("outdated"), h.Class("notice warn"),
			g.Text("The settings have changed since these teams were made. Press Run for new ones, or go on with these."))),
		g.If(open && lateOf(s).open, lateCard(s)),
		g.If(open, status(b)),
		g.If(open && b.Score.UnevenForWishes, friendsFirst(s)),
		finder(s, b), columns(s, b), handBar(s, b),
		g.If(open, h.Div(h.ID("team-details"), h.Class("results stack"), g.Raw(b.Score.Details))))
}

// status is brief, as it stands above the board. The verdict below has the rest.
func status(b *state.Board) g.Node {
	if problem := b.Score.Problem; problem != nil {
		return h.P(h.ID("unscored"), h.Class("notice bad"), h.Strong(g.Text("These teams cannot be checked. ")), control.ProblemText(problem))
	}
	return h.Div(h.ID("team-status"), h.Role("group"), h.Aria("label", "Checks"), g.Raw(b.Score.Pills))
}

// friendsFirst says why the teams are uneven, and offers the other priority.
func friendsFirst(s *state.State) g.Node {
	return h.Div(h.ID("friends-first"), h.Class("row"),
		h.P(h.Class("hint"), g.Text("Wishes for friends come first, which leaves less room to even out the teams.")),
		g.If(!s.Display.Locked, control.Button("small", control.On("click", "deal-even-first"), control.Unavailable(s.Waiting(job.Teams.Name)), g.Text("Even teams first"))))
}

func toolbar(s *state.State, b *state.Board) g.Node {
	return h.Div(h.ID("board-tools"), h.Class("row"),
		control.Button("", h.ID("rearrange"), control.On("click", "rearrange"), control.Unavailable(s.Waiting(job.Teams.Name)), control.Icon(control.IconShuffle), g.Text("Another arrangement")),
		control.Button("", h.ID("undo-move"), control.On("click", "undo-move"), control.Unavailable(!b.CanUndo()), control.Icon(control.IconUndo), g.Text("Undo")),
		g.If(!namesOnly(s) && !s.Display.Locked, control.Button("", h.ID(lateButtonID), h.Aria("expanded", strconv.FormatBool(lateOf(s).open)), control.On("click", "toggle-late"),
			control.Icon(control.IconPlus), g.Text("Late arrival"))),
		h.Label(h.ID("names-only"), h.Class("check"), h.Title("For a projector: hides marks, groups, rules and totals"),
			h.Input(h.Type("checkbox"), g.If(namesOnly(s), h.Checked()), control.On("input", "names-only")), g.Text("Names only")))
}
