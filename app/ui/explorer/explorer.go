// Package explorer is the Explore tab: the map, the table of rows, and the pins. It is not part of the library API.
package explorer

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/scatter"
	"github.com/fmsc-go/fmsc/core"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.ExploreTab, Title: "Explore", Panel: explorePanel, Sync: askForParts, Events: state.Merge(mapEvents, rowEvents, pinEvents)}

const noRow = -1

// explorer is how the user is looking at the rows, and what the worker has
// answered. The looks outlive a result, but not the rows.
type explorer struct {
	options     core.MapOptions
	color       string
	query       job.Query
	selection   []int32
	selections  int   // counts them, to tell one from the next
	openRow     int   // from 1; 0 for none
	destination int32 // where the open row would move; 0 for its runner-up
	selecting   bool
	ringless    bool

	points  *job.Points
	window  *job.Window
	account *job.Account
	// asked and got hold, by job, what its latest request and its latest answer were for.
	asked, got map[string]look

	scene     *scatter.Scene
	sceneLook look
}

func explorerOf(s *state.State) *explorer { return state.Model[explorer](s, state.ForRows) }

// row is the open row, from 0, or noRow.
func (x *explorer) row() int { return x.openRow - 1 }

// look is what a part of the tab depends on. Each part leaves the rest empty.
type look struct {
	outcome              *job.Outcome
	points               *job.Points
	names, layout, color string
	query                job.Query
	selections, row      int
	selecting, ringless  bool
}

func clusterOptions(s *state.State, chosen int32) (options g.Group) {
	for i := range s.Shown().Result.Sizes {
		options = append(options, control.Option(strconv.Itoa(i+1), s.ClusterName(int32(i+1)), strconv.Itoa(int(chosen))))
	}
	return options
}

// askForParts asks for whatever the tab lacks.
func askForParts(s *state.State) {
	x := explorerOf(s)
	if s.Shown() == nil {
		x.points, x.window, x.account, x.scene, x.sceneLook = nil, nil, nil, nil, look{}
		x.asked, x.got = nil, nil
	}
	if s.Outcome() == nil || s.Data.Tab != state.ExploreTab || s.Reading() {
		return
	}
	r := s.Outcome().Result
	x.fit(r)
	request := &job.Exploration{Outcome: *s.Outcome(), Map: x.options, Color: x.color, Query: x.query, Selection: x.selection, Row: x.row(), Pins: s.ShownRun().Result.Spec.Pins}
	for i := range r.Sizes {
		request.Names = append(request.Names, s.ClusterName(int32(i+1)))
	}
	names := strings.Join(request.Names, "\n")
	// The worker answers in order, so the slow map goes last.
	if x.row() != noRow {
		fetch(s, job.Row, request, look{names: names, row: x.row()}, "The row could not be explained", &x.account)
	}
	fetch(s, job.Table, request, look{names: names, query: x.query, selections: x.selections, row: x.row()}, "The rows could not be listed", &x.window)
	// New colours can wait, where starting again would lose the layout so far.
	if layout := job.LayoutKey(r, x.options); !s.Waiting(job.Map.Name) || x.asked[job.Map.Name].layout != layout {
		fetch(s, job.Map, request, look{names: names, layout: layout, color: x.color}, "The map could not be drawn", &x.points)
	}
}

// fetch asks for a part, unless it is there or on its way.
func fetch[Reply any](s *state.State, j job.Job[*job.Exploration, *Reply], request *job.Exploration, l look, failed string, into **Reply) {
	x := explorerOf(s)
	if l.outcome = s.Outcome(); s.Waiting(j.Name) && x.asked[j.Name] == l {
		return
	}
	if s.Abort(j.Name); x.got[j.Name] == l {
		return
	}
	if x.asked == nil {
		x.asked, x.got = map[string]look{}, map[string]look{}
	}
	x.asked[j.Name] = l
	take := func(reply *Reply) {
		if x.got != nil { // or else the result has gone meanwhile
			*into, x.got[j.Name] = reply, l
		}
	}
	state.Ask(s, state.ForRows, j, request, failed, take).IfFailed(func() { take(nil) })
}

// fit drops the choices that a new result does not offer.
func (x *explorer) fit(r *core.Result) {
	known := false
	for _, view := range r.Spec.Views {
		known = known || view.Name == x.options.View && len(r.Spec.Views) > 1
	}
	if !known {
		x.options.View = ""
	}
	known = x.color == job.FieldBaseline && r.Baseline != nil || strings.HasPrefix(x.color, job.FieldColumn)
	for _, a := range r.Attributes {
		known = known || x.color == job.FieldGroup+a.Name
	}
	if !known {
		x.color = ""
	}
	if int(x.query.Cluster) > len(r.Sizes) || int(x.destination) > len(r.Sizes) {
		x.query.Cluster, x.destination = 0, 0
	}
	if r.Baseline == nil && x.query.Only == job.OnlyMoved {
		x.query.Only = ""
	}
}

func explorePanel(s *state.State) g.Node {
	switch {
	case s.Shown() == nil && s.Running():
		return part.ProgressCard(s)
	case s.Shown() == nil:
		return g.Group{pinList(s), part.NoResult(s, "no-map", "Nothing to explore yet", "Press Run, then see every row on a map and in a table.")}
	}
	return g.Group{
		scoreBar(s),
		scoreKey(s),
		pinList(s),
		h.Div(h.ID("explore"), h.Div(mapCard(s), rowCard(s))),
		tableCard(s),
	}
}

// busyWith marks a part as out of date.
func busyWith(s *state.State, name string) g.Node {
	return h.Aria("busy", strconv.FormatBool(s.Updating() || s.Waiting(name)))
}
