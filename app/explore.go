package app

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/scatter"
	"github.com/fmsc-go/fmsc/core"
)

const (
	exploreTab = "explore"
	noRow      = -1
)

// explorer is how the user is looking at the rows, and what the worker has
// answered. The looks outlive a result, but not the data.
type explorer struct {
	source      int // the ID of the data
	options     core.MapOptions
	color       string
	query       job.Query
	selection   []int32
	selections  int // counts them, to tell one from the next
	row         int
	destination int32 // where the open row would move; 0 for its runner-up
	selecting   bool
	ringless    bool

	points  *job.Points
	window  *job.Window
	account *job.Account
	asked   map[string]look // by job

	scene     *scatter.Scene
	sceneLook look
}

// look is what a part of the tab depends on. Each part leaves the rest empty.
type look struct {
	outcome              *job.Outcome
	points               *job.Points
	names, layout, color string
	query                job.Query
	selections, row      int
	selecting, ringless  bool
}

func (s *State) clusterOptions(chosen int32) (options g.Group) {
	for i := range s.shown().Result.Sizes {
		options = append(options, option(strconv.Itoa(i+1), s.clusterName(int32(i+1)), strconv.Itoa(int(chosen))))
	}
	return options
}

// keepExploring follows every update, and asks for whatever the tab lacks.
func (s *State) keepExploring() {
	x := &s.explorer
	if s.data == nil {
		return
	}
	if x.source != s.data.source.ID {
		*x = explorer{source: s.data.source.ID, row: noRow, asked: map[string]look{}}
	}
	if s.shown() == nil {
		x.points, x.window, x.account, x.scene, x.sceneLook = nil, nil, nil, nil, look{}
		clear(x.asked)
	}
	if s.outcome == nil || s.tab != exploreTab || s.reading() {
		return
	}
	r := s.outcome.Result
	x.fit(r)
	request := &job.Exploration{Outcome: *s.outcome, Map: x.options, Color: x.color, Query: x.query, Selection: x.selection, Row: x.row}
	for i := range r.Sizes {
		request.Names = append(request.Names, s.clusterName(int32(i+1)))
	}
	names := strings.Join(request.Names, "\n")
	lacks := func(name string, l look) bool {
		l.outcome, l.names = s.outcome, names
		differs := x.asked[name] != l
		x.asked[name] = l
		return differs
	}
	// The worker answers in order, so the slow map goes last.
	if x.row != noRow && lacks(job.Row.Name, look{row: x.row}) {
		ask(s, job.Row, s.data.source, request, "The row could not be explained", func(a *job.Account) { x.account = a })
	}
	if lacks(job.Table.Name, look{query: x.query, selections: x.selections, row: x.row}) {
		ask(s, job.Table, s.data.source, request, "The rows could not be listed", func(w *job.Window) { x.window = w })
	}
	layout := job.LayoutKey(r, x.options)
	if s.waitingFor(job.Map.Name) && x.asked[job.Map.Name].layout == layout {
		return // new colours can wait, where starting again would lose the layout so far
	}
	if lacks(job.Map.Name, look{layout: layout, color: x.color}) {
		ask(s, job.Map, s.data.source, request, "The map could not be drawn", func(p *job.Points) { x.points = p })
		s.ifFailed(job.Map.Name, func() { x.points = nil })
	}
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

// stopExploring frees the worker for a run.
func (s *State) stopExploring() {
	for _, name := range []string{job.Row.Name, job.Table.Name, job.Map.Name} {
		s.abort(name)
	}
	clear(s.explorer.asked)
}

func (s *State) explorePanel() g.Node {
	switch {
	case s.shown() == nil && s.running():
		return s.progressCard()
	case s.shown() == nil:
		return g.Group{s.pinList(), emptyStage("no-map", "Nothing to explore yet", "Press Run, then see every row on a map and in a table.")}
	}
	return g.Group{
		s.scoreBar(),
		s.scoreKey(),
		s.pinList(),
		h.Div(h.ID("explore"), h.Div(s.mapCard(), s.rowCard())),
		s.tableCard(),
	}
}

// busyWith marks a part as out of date.
func (s *State) busyWith(name string) g.Node {
	return h.Aria("busy", strconv.FormatBool(s.updating() || s.waitingFor(name)))
}

// menu is a compact labelled select.
func menu(id, label, action string, options ...g.Node) g.Node {
	return h.Div(h.ID(id+"-field"), h.Class("field"),
		h.Label(h.For(id), g.Text(label)), h.Select(h.ID(id), on("input", action), g.Group(options)))
}

func unavailable(condition bool) g.Node { return g.If(condition, h.Aria("disabled", "true")) }
