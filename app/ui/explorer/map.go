package explorer

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/scatter"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	// MapID is the id of the canvas that shows the Scene.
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

var mapEvents = state.Events{
	"map-layout":    func(s *state.State, e state.Event) { explorerOf(s).options.PCA = e.Value == "pca" },
	"map-view":      func(s *state.State, e state.Event) { explorerOf(s).options.View = e.Value },
	"map-color":     func(s *state.State, e state.Event) { explorerOf(s).color = e.Value },
	"map-rings":     func(s *state.State, e state.Event) { explorerOf(s).ringless = !e.Ticked() },
	"map-selecting": func(s *state.State, _ state.Event) { explorerOf(s).selecting = !explorerOf(s).selecting },
	"map-retry":     func(s *state.State, _ state.Event) { s.ClearMessages(); clear(explorerOf(s).got) },
	ActionSelect: func(s *state.State, e state.Event) {
		x, edges := explorerOf(s), strings.Fields(e.Value)
		x.selection, x.query.Page = nil, 0
		x.selections++
		edge := func(i int) float32 {
			value, _ := strconv.ParseFloat(edges[i], 32)
			return float32(value)
		}
		if x.points != nil && len(edges) == 4 {
			x.selection = scatter.Box{Left: edge(0), Top: edge(1), Right: edge(2), Bottom: edge(3)}.Within(x.points)
		}
		if e.Arg != "" {
			s.Do(state.Focus{ID: e.Arg})
		}
	},
}

// Scene returns what the map shows, or nil. It returns the same Scene until that changes.
func Scene(s *state.State) *scatter.Scene {
	x := explorerOf(s)
	if x.points == nil || s.Shown() == nil || s.Data.Tab != state.ExploreTab {
		return nil
	}
	l := look{outcome: s.Shown(), points: x.points, selections: x.selections, row: x.row(), selecting: x.selecting, ringless: x.ringless}
	if l == x.sceneLook {
		return x.scene
	}
	flags := make([]scatter.Flag, s.Data.Preview.Rows)
	for _, row := range x.selection {
		flags[row] = scatter.Selected
	}
	for _, pin := range s.Shown().Result.Spec.Pins {
		flags[pin.Row] |= scatter.Pinned
	}
	for _, row := range s.Shown().Result.Misfits {
		flags[row] |= scatter.Misfit
	}
	if x.row() != noRow {
		flags[x.row()] |= scatter.Open
	}
	x.sceneLook, x.scene = l, &scatter.Scene{
		Points: x.points, Source: s.Data.Source.ID, Kept: s.Data.Preview.Kept, Flags: flags, Dimmed: len(x.selection) > 0, Rings: ringed(s), Selecting: x.selecting,
	}
	return x.scene
}

func ringed(s *state.State) bool { return !explorerOf(s).ringless && words.Moved(s.Shown().Result) }

func misfitNote(s *state.State) string {
	if count := len(s.Shown().Result.Misfits); count > 0 {
		return "A cross marks a misfit, which sits far from its cluster (" + words.Count(count, "row") + ")."
	}
	return ""
}

func sampleNote(s *state.State) string {
	p, rows := explorerOf(s).points, s.Data.Preview.Rows
	if p == nil || len(p.Rows) == rows {
		return ""
	}
	return "The map shows a sample of " + words.Int(len(p.Rows)) + " of the " + words.Count(rows, "row") + ", in proportion to the clusters and groups."
}

func mapCard(s *state.State) g.Node {
	x := explorerOf(s)
	hint := "Each point is a row, and similar rows lie together. Gaps between islands mean little."
	if x.options.PCA {
		hint = "Each point is a row, seen along the two directions in which the rows differ most."
	}
	legend, note := "", hint
	if p := x.points; p != nil {
		legend, note = p.Key, note+" Colours: "+p.Title+". "+sampleNote(s)
	}
	if ringed(s) {
		note += " Ringed rows are in another cluster without fairness."
	}
	note += " " + misfitNote(s)
	return h.Section(h.ID("map-card"), h.Class("card stack"),
		control.CardHead("Map", hint),
		mapMenus(s),
		chart.Figure("Map", note, h.Div(h.ID("map-frame"), mapCanvas(s), mapProgress(s)), g.Raw(legend)),
		mapKey(s))
}

func mapMenus(s *state.State) g.Node {
	x, r := explorerOf(s), s.Shown().Result
	colors := g.Group{control.Option("", "Cluster", x.color), g.If(r.Baseline != nil, control.Option(job.FieldBaseline, "Cluster without fairness", x.color))}
	for _, a := range r.Attributes {
		colors = append(colors, control.Option(job.FieldGroup+a.Name, "Groups of "+a.Name, x.color))
	}
	var columns g.Group
	for _, c := range s.Data.Preview.Columns {
		if !c.Block {
			columns = append(columns, control.Option(job.FieldColumn+c.Ref, c.Ref, x.color))
		}
	}
	views := g.Group{control.Option("", "All views", x.options.View)}
	for _, view := range r.Spec.Views {
		views = append(views, control.Option(view.Name, view.Name, x.options.View))
	}
	layout := ""
	if x.options.PCA {
		layout = "pca"
	}
	return h.Div(h.ID("map-menus"), h.Class("menus"),
		control.Menu("map-color", "Colour by", "map-color", colors, g.If(len(columns) > 0, h.OptGroup(g.Attr("label", "Columns"), columns))),
		control.Menu("map-layout", "Layout", "map-layout", control.Option("", "Neighbours", layout), control.Option("pca", "PCA", layout)),
		g.If(len(r.Spec.Views) > 1, control.Menu("map-view", "View", "map-view", views)))
}

func mapCanvas(s *state.State) g.Node {
	if explorerOf(s).points == nil {
		return nil
	}
	tool := func(shape, label, command string) g.Node {
		return control.IconButton(shape, label, h.Data("map", command))
	}
	return h.Div(h.ID("map-shown"), busyWith(s, job.Map.Name),
		// Patching leaves a canvas's content alone, so the painter can speak through it.
		h.Canvas(h.ID(MapID), h.TabIndex("0"), h.Role("application"), h.Aria("label", "Map of the rows"), h.Aria("describedby", "map-keys"),
			h.P(h.Role("status"))),
		h.Div(h.ID("map-tools"),
			tool(control.IconPlus, "Zoom in", MapZoomIn), tool(control.IconMinus, "Zoom out", MapZoomOut), tool(control.IconFit, "Show the whole map", MapFit),
			control.IconButton(control.IconSelect, "Drag to select", g.Group{control.On("click", "map-selecting"), h.Aria("pressed", strconv.FormatBool(explorerOf(s).selecting))})))
}

func mapProgress(s *state.State) g.Node {
	x := explorerOf(s)
	switch waiting := s.Waiting(job.Map.Name); {
	case waiting && (x.points == nil || x.points.Layout != x.asked[job.Map.Name].layout):
		return part.WorkingNotice(s, "mapping", job.Map.Name, "Laying out the map")
	case x.points == nil && !waiting && !s.Running():
		return control.Button("", control.On("click", "map-retry"), g.Text("Draw the map again"))
	}
	return nil
}

func mapKey(s *state.State) g.Node {
	p := explorerOf(s).points
	if p == nil {
		return nil
	}
	var moves g.Node
	if r := s.Shown().Result; words.Moved(r) {
		moves = h.Div(h.ID("map-moves"), h.Class("row"),
			control.Checkbox("map-rings", "Ring the "+words.Count(r.Price.Moved, "row")+" that moved", "", ringed(s), control.On("input", "map-rings")),
			control.Button("small", h.Data("map", MapReplay), control.Unavailable(!p.ByCluster), g.If(!p.ByCluster, h.Title("Colour by cluster first")),
				control.Icon(control.IconPlay), g.Text("Watch them move")))
	}
	return g.Group{
		moves,
		g.If(misfitNote(s) != "", h.P(h.ID("map-misfits"), h.Class("hint"), g.Text(misfitNote(s)))),
		g.If(sampleNote(s) != "", h.P(h.ID("map-sample"), h.Class("notice"), g.Text(sampleNote(s)))),
		g.Raw(p.Words),
	}
}
