package app

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/scatter"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	// MapID is the id of the canvas that shows State.Scene.
	MapID = "map"
	// ActionSelect selects the rows in a scatter.Box, whose four numbers are its
	// Value, or none if that is empty.
	ActionSelect = "select-rows"
)

// The commands that buttons give the map in a data-map attribute. They go
// straight to the canvas, so the page is not rendered again.
const (
	MapZoomIn  = "zoom-in"
	MapZoomOut = "zoom-out"
	MapFit     = "fit"
	MapReplay  = "replay"
)

var mapEvents = events{
	"map-layout":    func(s *State, e Event) { s.explorer.options.PCA = e.Value == "pca" },
	"map-view":      func(s *State, e Event) { s.explorer.options.View = e.Value },
	"map-color":     func(s *State, e Event) { s.explorer.color = e.Value },
	"map-rings":     func(s *State, e Event) { s.explorer.ringless = e.Value != "true" },
	"map-selecting": func(s *State, _ Event) { s.explorer.selecting = !s.explorer.selecting },
	"map-retry":     func(s *State, _ Event) { s.clearMessages(); s.stopExploring() },
	ActionSelect: func(s *State, e Event) {
		x, edges := &s.explorer, strings.Fields(e.Value)
		x.selection, x.query.Page = nil, 0
		x.selections++
		edge := func(i int) float32 {
			value, _ := strconv.ParseFloat(edges[i], 32)
			return float32(value)
		}
		if x.points != nil && len(edges) == 4 {
			x.selection = x.points.Within(scatter.Box{Left: edge(0), Top: edge(1), Right: edge(2), Bottom: edge(3)})
		}
		if e.Arg != "" {
			s.do(Focus{e.Arg})
		}
	},
}

// Scene returns what the map shows, or nil. It returns the same Scene until that changes.
func (s *State) Scene() *scatter.Scene {
	x := &s.explorer
	if x.points == nil || s.tab != exploreTab {
		return nil
	}
	l := look{outcome: s.shown(), points: x.points, selections: x.selections, row: x.row, selecting: x.selecting, ringless: x.ringless}
	if l == x.sceneLook {
		return x.scene
	}
	flags := make([]scatter.Flag, s.data.preview.Rows)
	for _, row := range x.selection {
		flags[row] = scatter.Selected
	}
	for _, pin := range s.shown().Result.Spec.Pins {
		flags[pin.Row] |= scatter.Pinned
	}
	for _, row := range s.shown().Result.Misfits {
		flags[row] |= scatter.Misfit
	}
	if x.row != noRow {
		flags[x.row] |= scatter.Open
	}
	x.sceneLook, x.scene = l, &scatter.Scene{
		Points: &x.points.Points, Source: x.source, Flags: flags, Dimmed: len(x.selection) > 0, Rings: s.ringed(), Selecting: x.selecting,
	}
	return x.scene
}

func (s *State) ringed() bool { return !s.explorer.ringless && words.Moved(s.shown().Result) }

func (s *State) misfitNote() string {
	if count := len(s.shown().Result.Misfits); count > 0 {
		return "A cross marks a misfit, which sits far from its cluster (" + words.Count(count, "row") + ")."
	}
	return ""
}

func (s *State) sampleNote() string {
	p, rows := s.explorer.points, s.data.preview.Rows
	if p == nil || len(p.Rows) == rows {
		return ""
	}
	return "The map shows a sample of " + words.Int(len(p.Rows)) + " of the " + words.Count(rows, "row") + ", in proportion to the clusters and groups."
}

func (s *State) mapCard() g.Node {
	x := &s.explorer
	hint := "Each point is a row, and similar rows lie together. Gaps between islands mean little."
	if x.options.PCA {
		hint = "Each point is a row, seen along the two directions in which the rows differ most."
	}
	legend, note := "", hint
	if p := x.points; p != nil {
		legend, note = p.Key, note+" Colours: "+p.Title+". "+s.sampleNote()
	}
	if s.ringed() {
		note += " Ringed rows are in another cluster without fairness."
	}
	note += " " + s.misfitNote()
	return h.Section(h.ID("map-card"), h.Class("card stack"),
		cardHead("Map", hint),
		s.mapMenus(),
		chart.Figure("Map", note, h.Div(h.ID("map-frame"), s.mapCanvas(), s.mapProgress()), g.Raw(legend)),
		s.mapKey())
}

func (s *State) mapMenus() g.Node {
	x, r := &s.explorer, s.shown().Result
	colors := g.Group{option("", "Cluster", x.color), g.If(r.Baseline != nil, option(job.FieldBaseline, "Cluster without fairness", x.color))}
	for _, a := range r.Attributes {
		colors = append(colors, option(job.FieldGroup+a.Name, "Groups of "+a.Name, x.color))
	}
	var columns g.Group
	for _, c := range s.data.preview.Columns {
		if !c.Block {
			columns = append(columns, option(job.FieldColumn+c.Ref, c.Ref, x.color))
		}
	}
	views := g.Group{option("", "All views", x.options.View)}
	for _, view := range r.Spec.Views {
		views = append(views, option(view.Name, view.Name, x.options.View))
	}
	layout := ""
	if x.options.PCA {
		layout = "pca"
	}
	return h.Div(h.ID("map-menus"), h.Class("menus"),
		menu("map-color", "Colour by", "map-color", colors, g.If(len(columns) > 0, h.OptGroup(g.Attr("label", "Columns"), columns))),
		menu("map-layout", "Layout", "map-layout", option("", "Neighbours", layout), option("pca", "PCA", layout)),
		g.If(len(r.Spec.Views) > 1, menu("map-view", "View", "map-view", views)))
}

func (s *State) mapCanvas() g.Node {
	if s.explorer.points == nil {
		return nil
	}
	tool := func(shape, label, command string) g.Node { return iconButton(shape, label, h.Data("map", command)) }
	return h.Div(h.ID("map-shown"), s.busyWith(job.Map.Name),
		// Patching leaves a canvas's content alone, so the painter can speak through it.
		h.Canvas(h.ID(MapID), h.TabIndex("0"), h.Role("application"), h.Aria("label", "Map of the rows"), h.Aria("describedby", "map-keys"),
			h.P(h.Role("status"))),
		h.Div(h.ID("map-tools"),
			tool(iconPlus, "Zoom in", MapZoomIn), tool(iconMinus, "Zoom out", MapZoomOut), tool(iconFit, "Show the whole map", MapFit),
			iconButton(iconSelect, "Drag to select", g.Group{on("click", "map-selecting"), h.Aria("pressed", strconv.FormatBool(s.explorer.selecting))})))
}

func (s *State) mapProgress() g.Node {
	x := &s.explorer
	switch waiting := s.waitingFor(job.Map.Name); {
	case waiting && (x.points == nil || x.points.Layout != x.asked[job.Map.Name].layout):
		return s.workingNotice("mapping", job.Map.Name, "Laying out the map")
	case x.points == nil && !waiting && !s.running():
		return button("", on("click", "map-retry"), g.Text("Draw the map again"))
	}
	return nil
}

func (s *State) mapKey() g.Node {
	p := s.explorer.points
	if p == nil {
		return nil
	}
	var moves g.Node
	if r := s.shown().Result; words.Moved(r) {
		moves = h.Div(h.ID("map-moves"), h.Class("row"),
			checkbox("map-rings", "Ring the "+words.Count(r.Price.Moved, "row")+" that moved", "", s.ringed(), on("input", "map-rings")),
			button("small", h.Data("map", MapReplay), unavailable(!p.ByCluster), g.If(!p.ByCluster, h.Title("Colour by cluster first")),
				icon(iconPlay), g.Text("Watch them move")))
	}
	return g.Group{
		moves,
		g.If(s.misfitNote() != "", h.P(h.ID("map-misfits"), h.Class("hint"), g.Text(s.misfitNote()))),
		g.If(s.sampleNote() != "", h.P(h.ID("map-sample"), h.Class("notice"), g.Text(s.sampleNote()))),
		g.Raw(p.Words),
	}
}
