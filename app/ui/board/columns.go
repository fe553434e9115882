package board

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// peopleAtOnce is about the most people who are drawn, which keeps every update quick.
	peopleAtOnce = 300
	// longestSorted is the longest list that is put in the order of its names.
	longestSorted = 20_000
	// inSight is about how many people of a team fit in a window.
	inSight = 14
	colours = 7
)

// layout is who is where. It is worked out only when the board changes.
type layout struct {
	version int
	people  []string
	// order lists the rows by name, so that it tells nothing of a file that was sorted by marks. keys are for finding them.
	order []int
	keys  []string
	// members lists each team's rows in that order.
	members [][]int
}

func layoutOf(s *state.State) *layout {
	l, b := state.Model[layout](s, state.ForRows), s.Board()
	if l.version == b.Version {
		return l
	}
	if !slices.Equal(l.people, b.People) {
		*l = layout{people: b.People, order: make([]int, len(b.People))}
		for row := range l.order {
			l.order[row] = row
		}
		if len(l.people) <= longestSorted {
			keys := l.sortKeys()
			slices.SortStableFunc(l.order, func(a, b int) int { return strings.Compare(keys[a], keys[b]) })
		}
	}
	l.version, l.members = b.Version, make([][]int, b.Count)
	for _, row := range l.order {
		l.members[b.Labels[row]-1] = append(l.members[b.Labels[row]-1], row)
	}
	return l
}

func (l *layout) sortKeys() []string {
	if l.keys == nil {
		l.keys = make([]string, len(l.people))
		for row, name := range l.people {
			l.keys[row] = data.SortKey(name)
		}
	}
	return l.keys
}

// onScreen returns the teams that are drawn, from 0.
func onScreen(b *state.Board) (first, end int) { return b.First, min(b.First+job.TeamsAtOnce, b.Count) }

// atOnce is how many of a team are drawn. A few more are no reason to turn pages.
func atOnce(b *state.Board, members int) int {
	share := peopleAtOnce / min(b.Count, job.TeamsAtOnce)
	if members <= share*3/2 {
		return members
	}
	return share
}

// shown returns the part of a team that is drawn, and where in the team that starts.
func shown(s *state.State, team int) (rows []int, from int) {
	members := layoutOf(s).members[team]
	count := atOnce(s.Board(), len(members))
	if count < len(members) {
		from = min(handOf(s).from[team], (len(members)-1)/count*count)
	}
	return members[from:min(from+count, len(members))], from
}

// reveal turns the pages to a person.
func reveal(s *state.State, row int) {
	b := s.Board()
	team := int(b.Labels[row] - 1)
	members := layoutOf(s).members[team]
	count := atOnce(b, len(members))
	turnTo(b, team)
	handOf(s).from[team] = slices.Index(members, row) / count * count
}

func turnTo(b *state.Board, team int) { b.First = team / job.TeamsAtOnce * job.TeamsAtOnce }

func personID(row int) string { return "person-" + strconv.Itoa(row) }
func hereID(team int) string  { return "here-" + strconv.Itoa(team) }

// marks is what the board tells of people beside their names.
type marks struct {
	about         []string
	broken        map[int32]string
	unmet, placed map[int32]bool
	// wished holds the friends of whoever is picked up.
	wished map[int32]bool
}

func marksOf(s *state.State, b *state.Board) (m marks) {
	if namesOnly(s) {
		return m
	}
	set := func(rows []int32) map[int32]bool {
		in := make(map[int32]bool, len(rows))
		for _, row := range rows {
			in[row] = true
		}
		return in
	}
	return marks{b.Score.About.Texts(), b.Score.Broken, set(b.Score.Unmet), set(b.Placed), set(b.Score.Friends[int32(handOf(s).picked)])}
}

func columns(s *state.State, b *state.Board) g.Node {
	first, end := onScreen(b)
	m, tabStop := marksOf(s, b), -1
	for team := first; team < end; team++ {
		if rows, _ := shown(s, team); slices.Contains(rows, handOf(s).current) {
			tabStop = handOf(s).current
		} else if tabStop < 0 && len(rows) > 0 {
			tabStop = rows[0]
		}
	}
	var all g.Group
	for team := first; team < end; team++ {
		all = append(all, column(s, team, m, tabStop))
	}
	return h.Div(h.ID("board"), h.Role("group"), h.Aria("label", "Teams"), h.Aria("describedby", "board-help"), control.On("escape", "put-down"),
		g.If(handOf(s).picked >= 0, h.Class("holding")), all)
}

func column(s *state.State, team int, m marks, tabStop int) g.Node {
	b, f, number := s.Board(), s.Data.Teams, strconv.Itoa(team)
	name, size, picked := nameOf(s, team), len(layoutOf(s).members[team]), handOf(s).picked
	typed, taken := name, f.NameTaken(team, b.Count)
	if taken {
		typed = f.Names[team]
	}
	count := h.P(h.Class("team-size"), g.Text(words.People(size)))
	if picked >= 0 && int(b.Labels[picked]-1) != team {
		count = h.Button(h.ID(hereID(team)), h.Type("button"), h.Class("team-here"), h.Aria("label", "Move here: "+name),
			control.On("click", "move-here", number), control.On("keys", "step-from-team"), g.Text("Move here"))
	} else if taken {
		count = h.P(h.Class("team-size wrong"), g.Text("That name is taken"))
	}
	rows, from := shown(s, team)
	people := make(g.Group, len(rows))
	for i, row := range rows {
		people[i] = person(b, row, m, row == picked, row == tabStop)
	}
	var totals g.Node
	if at := team - b.Score.First; !namesOnly(s) && at >= 0 && at < len(b.Score.Totals) {
		totals = g.Raw(b.Score.Totals[at])
	}
	class := "team colour-" + strconv.Itoa(team%colours)
	if len(rows) > inSight {
		class += " long"
	}
	return h.Div(h.ID("team-"+number), h.Class(class), h.Role("group"), h.Aria("label", name), h.Data("place", teamPlace+number),
		h.Div(h.Class("team-head"),
			h.Input(h.Type("text"), h.Aria("label", "Name of team "+strconv.Itoa(team+1)), h.Title("Rename"), h.Value(typed), h.Placeholder(state.TeamName(team)),
				h.AutoComplete("off"), h.MaxLength("60"), g.If(taken, h.Aria("invalid", "true")), control.On("input", "name-team", number)),
			count),
		h.Ul(people),
		g.If(len(rows) < size, pager("people in "+name, "page-team", number+" ", from, atOnce(b, size), size)),
		totals)
}

func person(b *state.Board, row int, m marks, picked, tabStop bool) g.Node {
	number, class := strconv.Itoa(row), "person"
	var note g.Node
	switch broken := m.broken[int32(row)]; {
	case broken != "":
		class, note = "person broken", h.Small(h.Title(broken), g.Text("Breaks a rule"))
	case m.unmet[int32(row)]:
		class, note = "person unmet", h.Small(g.Text("No friend here"))
	}
	if row < len(m.about) {
		note = g.Group{h.Small(h.Class("figures"), g.Text(m.about[row])), g.If(note != nil, g.Text(" ")), note}
	}
	if m.placed[int32(row)] {
		class += " placed"
	}
	if m.wished[int32(row)] {
		class += " wished"
	}
	return h.Li(h.ID("place-"+number), h.Button(h.ID(personID(row)), h.Type("button"), h.Class(class), h.Aria("pressed", strconv.FormatBool(picked)), g.If(!tabStop, h.TabIndex("-1")),
		h.Data("place", number), control.On("click", "pick-person", number), control.On("keys", "step-from-person"), control.On("carry", "drop-person"),
		h.Span(g.Text(b.People[row])), g.Text(" "), note, h.I(h.Class("grip"))))
}

// pager turns the pages of a list. Its action's argument ends with where the new page starts.
func pager(what, action, arg string, from, step, all int) g.Node {
	turn := func(text string, to int, shape string) g.Node {
		return control.IconButton(shape, text+" "+what, g.Group{control.On("click", action, arg+strconv.Itoa(to)), control.Unavailable(to < 0 || to >= all)})
	}
	return h.Div(h.Class("board-pager"), turn("Previous", from-step, control.IconUp),
		h.Span(g.Text(words.Int(from+1)+"–"+words.Int(min(from+step, all))+" of "+words.Int(all))), turn("Next", from+step, control.IconDown))
}
