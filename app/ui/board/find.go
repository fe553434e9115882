package board

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// longestScanned is the longest list in which the eye finds someone unaided.
	longestScanned = 60
	findID         = "find-person"
)

// search is a part of a name, and the first rows that have it.
type search struct {
	text string
	rows []int
}

func searchOf(s *state.State) *search { return state.Model[search](s, state.ForRows) }

var findEvents = state.Events{
	"find-person": onBoard(func(s *state.State, b *state.Board, e state.Event) {
		const most = 8
		found, sought := search{text: e.Value}, strings.TrimSpace(data.SortKey(e.Value))
		for row, key := range layoutOf(s).sortKeys() {
			// A sort key ignores case and accents, but holds only whole numbers.
			switch {
			case sought == "":
			case strings.TrimSpace(key) == sought:
				found.rows = append([]int{row}, found.rows...)
			case len(found.rows) < most && (strings.Contains(key, sought) || strings.Contains(b.People[row], e.Value)):
				found.rows = append(found.rows, row)
			}
		}
		*searchOf(s) = found
	}),
	"show-person": onBoard(func(s *state.State, b *state.Board, e state.Event) {
		if row, ok := state.Index(e.Arg, len(b.Labels)); ok {
			*searchOf(s) = search{}
			s.Do(state.Clear{ID: findID})
			focus(s, row)
		}
	}),
	"page-teams": onBoard(func(_ *state.State, b *state.Board, e state.Event) {
		if first, ok := state.Index(e.Arg, b.Count); ok {
			b.First = first
		}
	}),
	"page-team": onBoard(func(s *state.State, b *state.Board, e state.Event) {
		number, start, _ := strings.Cut(e.Arg, " ")
		if team, ok := state.Index(number, b.Count); ok {
			if from, ok := state.Index(start, len(layoutOf(s).members[team])); ok {
				handOf(s).from[team] = from
			}
		}
	}),
}

// finder says how to move people and, in a long list, helps to reach them.
func finder(s *state.State, b *state.Board) g.Node {
	found := searchOf(s)
	return h.Div(h.ID("board-finder"), h.Class("row"),
		g.If(len(b.Labels) > longestScanned, h.Input(h.ID(findID), h.Type("search"), h.Aria("label", "Find a person"), h.Placeholder("Find a person"),
			h.AutoComplete("off"), h.Value(found.text), control.On("input", "find-person"))),
		h.P(h.ID("board-help"), h.Class("hint"), g.Text("Drag someone, or tap them and then where they should go. Onto a person, the two swap."),
			h.Span(h.Class("visually-hidden"), g.Text(" With a keyboard, use the arrows and Enter; Escape cancels."))),
		g.If(b.Count > job.TeamsAtOnce, pager("teams", "page-teams", "", b.First, job.TeamsAtOnce, b.Count)),
		h.Div(h.ID("found-people"), h.Class("row"), h.Aria("live", "polite"),
			g.If(strings.TrimSpace(found.text) != "" && found.rows == nil, h.P(h.Class("hint"), g.Text("No one goes by that."))),
			g.Map(found.rows, func(row int) g.Node {
				return control.Button("small", control.On("click", "show-person", strconv.Itoa(row)), g.Text(b.People[row]+" in "+nameOf(s, int(b.Labels[row]-1))))
			})))
}
