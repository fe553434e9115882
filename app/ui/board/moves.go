package board

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// teamPlace begins the data-place of a team. A person's is just the row.
const teamPlace = "team "

// hand is what the user is doing to one board.
type hand struct {
	board *state.Board
	// picked is the row that is about to be moved, or -1, and current the one that Tab reaches.
	picked, current int
	// from gives, by team, where the part on screen starts.
	from map[int]int
	// said is what a screen reader hears of the last step.
	said string
}

func handOf(s *state.State) *hand {
	held := state.Model[hand](s, state.ForRows)
	if held.board != s.Board() {
		*held = hand{board: s.Board(), picked: -1, from: map[int]int{}}
	}
	return held
}

// onPerson is onBoard for an event whose Arg is a row.
func onPerson(handle func(s *state.State, b *state.Board, row int, value string)) func(*state.State, state.Event) {
	return onBoard(func(s *state.State, b *state.Board, e state.Event) {
		if row, ok := state.Index(e.Arg, len(b.Labels)); ok {
			handle(s, b, row, e.Value)
		}
	})
}

var moveEvents = state.Events{
	"pick-person": onPerson(func(s *state.State, b *state.Board, row int, _ string) {
		switch held := handOf(s); {
		case held.picked == row:
			putDown(s, b, state.Event{})
		case held.picked >= 0 && b.Labels[held.picked] != b.Labels[row]:
			swap(s, b, held.picked, row)
		default:
			held.picked, held.current = row, row
			held.said = b.People[row] + " is picked up from " + nameOf(s, int(b.Labels[row]-1)) + ". Choose another team, or a person to swap with."
		}
	}),
	"move-here": onBoard(func(s *state.State, b *state.Board, e state.Event) {
		if team, ok := state.Index(e.Arg, b.Count); ok && handOf(s).picked >= 0 {
			move(s, b, handOf(s).picked, team)
		}
	}),
	"drop-person": onPerson(func(s *state.State, b *state.Board, row int, place string) {
		if other, ok := state.Index(place, len(b.Labels)); ok {
			swap(s, b, row, other)
		} else if team, ok := state.Index(strings.TrimPrefix(place, teamPlace), b.Count); ok {
			move(s, b, row, team)
		}
	}),
	"put-down": onBoard(putDown),
	"undo-move": onBoard(func(s *state.State, b *state.Board, _ state.Event) {
		if !b.CanUndo() {
			return
		}
		s.ClearMessages()
		if !b.Moved() {
			s.UndoRearrange()
			handOf(s).said = "Undone. The earlier teams are back."
			return
		}
		said := "Undone."
		for _, m := range s.UndoMove() {
			said += " " + b.People[m.Row] + " is back in " + nameOf(s, int(m.Team-1)) + "."
			reveal(s, m.Row)
		}
		handOf(s).picked, handOf(s).said = -1, said
	}),
	"step-from-person": onPerson(func(s *state.State, b *state.Board, row int, key string) {
		team := int(b.Labels[row] - 1)
		step(s, b, team, slices.Index(layoutOf(s).members[team], row), key)
	}),
	"step-from-team": onBoard(func(s *state.State, b *state.Board, e state.Event) {
		if team, ok := state.Index(e.Arg, b.Count); ok {
			step(s, b, team, -1, e.Value)
		}
	}),
}

func putDown(s *state.State, b *state.Board, _ state.Event) {
	if held := handOf(s); held.picked >= 0 {
		finish(s, held.picked, b.People[held.picked]+" stays in "+nameOf(s, int(b.Labels[held.picked]-1))+".")
	}
}

func move(s *state.State, b *state.Board, row, team int) {
	if int(b.Labels[row]-1) != team {
		s.ClearMessages()
		s.MovePeople(state.Move{Row: row, Team: int32(team + 1)})
		finish(s, row, b.People[row]+" is now in "+nameOf(s, team)+".")
	}
}

func swap(s *state.State, b *state.Board, row, other int) {
	if from, to := b.Labels[row], b.Labels[other]; from != to {
		s.ClearMessages()
		s.MovePeople(state.Move{Row: row, Team: to}, state.Move{Row: other, Team: from})
		reveal(s, other)
		finish(s, row, b.People[row]+" is now in "+nameOf(s, int(to-1))+", and "+b.People[other]+" in "+nameOf(s, int(from-1))+".")
	}
}

func finish(s *state.State, row int, said string) {
	handOf(s).picked, handOf(s).said = -1, said
	focus(s, row)
}

func focus(s *state.State, row int) {
	handOf(s).current = row
	reveal(s, row)
	s.Do(state.Focus{ID: personID(row)})
}

// step moves the focus from a place in a team. While someone is picked up, every
// other team's "Move here" is its place -1, and the first that a step sideways reaches.
func step(s *state.State, b *state.Board, team, place int, key string) {
	picked, members := handOf(s).picked, layoutOf(s).members
	switch sideways := map[string]int{"ArrowLeft": b.Count - 1, "ArrowRight": 1}[key]; {
	case sideways != 0:
		team = (team + sideways) % b.Count
		for picked < 0 && len(members[team]) == 0 {
			team = (team + sideways) % b.Count
		}
		if picked >= 0 {
			place = -1
		}
	case key == "ArrowUp":
		place--
	case key == "ArrowDown":
		place++
	case key == "Home":
		place = 0
	case key == "End":
		place = len(members[team])
	}
	place = min(place, len(members[team])-1)
	switch {
	case place < 0 && picked >= 0 && int(b.Labels[picked]-1) != team:
		turnTo(b, team)
		s.Do(state.Focus{ID: hereID(team)})
	case len(members[team]) > 0:
		focus(s, members[team][max(place, 0)])
	}
}

// handBar floats, so that nothing moves when someone is picked up.
func handBar(s *state.State, b *state.Board) g.Node {
	row := handOf(s).picked
	if row < 0 {
		return nil
	}
	m, friends := marksOf(s, b), friendships(s, b, row)
	return h.Div(h.ID("hand"), control.On("escape", "put-down"),
		h.Div(h.P(h.Strong(g.Text(b.People[row])), g.Iff(row < len(m.about), func() g.Node { return h.Span(g.Text(" " + m.about[row])) })),
			g.If(m.broken[int32(row)] != "", h.P(h.Class("wrong"), g.Text(m.broken[int32(row)]))),
			g.If(friends != "", h.P(g.Text(friends))),
			h.P(h.Class("hint"), g.Text("Choose a team, or someone to swap with."))),
		shortcuts(s, b, row),
		control.Button("small", control.On("click", "put-down"), g.Text("Put down")))
}

// shortcuts is for a phone, where the other teams may be several screens away.
func shortcuts(s *state.State, b *state.Board, row int) g.Node {
	const most = 7
	var buttons g.Group
	for team := 0; team < b.Count && b.Count <= most; team++ {
		if team != int(b.Labels[row]-1) {
			buttons = append(buttons, control.Button("small", control.On("click", "move-here", strconv.Itoa(team)), h.Aria("label", "Move to "+nameOf(s, team)), g.Text(nameOf(s, team))))
		}
	}
	return g.If(buttons != nil, h.Div(h.ID("hand-teams"), buttons))
}
