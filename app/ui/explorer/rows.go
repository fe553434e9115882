package explorer

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	rowHeadingID = "row-heading"
	// ActionExploreRow turns to the tab, and opens the row that is its Arg.
	ActionExploreRow = "explore-row"
	searchID         = "row-search"
)

var rowEvents = state.Events{
	"search-rows":    func(s *state.State, e state.Event) { requery(s).Search = e.Value },
	"filter-cluster": func(s *state.State, e state.Event) { requery(s).Cluster = int32(state.Whole(e.Value)) },
	"filter-rows":    func(s *state.State, e state.Event) { requery(s).Only = e.Value },
	job.ActionSortRows: func(s *state.State, e state.Event) {
		q := requery(s)
		q.Sort, q.Descending = e.Arg, q.Sort == e.Arg && !q.Descending
	},
	"page-rows": func(s *state.State, e state.Event) {
		explorerOf(s).query.Page = max(0, state.Whole(cmp.Or(e.Arg, e.Value))-1)
	},
	job.ActionPageColumns: func(s *state.State, e state.Event) { explorerOf(s).query.ColumnPage = state.Whole(e.Arg) },
	job.ActionOpenRow:     openRow,
	ActionExploreRow: func(s *state.State, e state.Event) {
		s.Data.Tab = state.ExploreTab
		openRow(s, e)
	},
	"close-row": func(s *state.State, _ state.Event) {
		s.Do(state.Focus{ID: MapID})
		s.Do(state.Focus{ID: "open-" + strconv.Itoa(explorerOf(s).row())}) // if the table shows it
		explorerOf(s).openRow = 0
	},
	"choose-destination": func(s *state.State, e state.Event) { explorerOf(s).destination = int32(state.Whole(e.Value)) },
}

func openRow(s *state.State, e state.Event) {
	if row, ok := state.Index(e.Arg, s.Data.Preview.Rows); ok && s.Shown() != nil {
		x := explorerOf(s)
		if x.openRow, x.destination = row+1, 0; e.Value != MapID { // the map keeps the focus, for its keys
			s.Do(state.Focus{ID: rowHeadingID})
		}
	}
}

// requery returns the table's query for changing, turned back to its first page.
func requery(s *state.State) *job.Query {
	explorerOf(s).query.Page = 0
	return &explorerOf(s).query
}

func tableCard(s *state.State) g.Node {
	x := explorerOf(s)
	q := x.query
	var selection g.Node
	if n := len(x.selection); n > 0 {
		selection = h.Div(h.ID("selection"), control.Tag(words.Count(n, "row")+" selected on the map", "Clear the selection", control.On("click", ActionSelect, searchID)))
	}
	return h.Section(h.ID("table-card"), h.Class("card stack"),
		control.CardHead("Rows", "Pick a heading to sort by it, or a row to see why it is where it is."),
		h.Div(h.ID("row-menus"), h.Class("menus"),
			h.Div(h.Class("field"), h.Label(h.For(searchID), g.Text("Search the rows")),
				h.Input(h.ID(searchID), h.Type("search"), h.Placeholder("Any text, or #12 for row 12"), h.AutoComplete("off"), h.Value(q.Search), control.On("input", "search-rows"))),
			control.Menu("row-cluster", "In cluster", "filter-cluster", control.Option("0", "Any", strconv.Itoa(int(q.Cluster))), clusterOptions(s, q.Cluster)),
			control.Menu("row-only", "Show", "filter-rows", control.Option("", "All rows", q.Only),
				g.If(s.Shown().Result.Baseline != nil, control.Option(job.OnlyMoved, "Moved rows", q.Only)),
				g.If(len(s.Shown().Result.Misfits) > 0 || q.Only == job.OnlyMisfits, control.Option(job.OnlyMisfits, "Misfits", q.Only)), control.Option(job.OnlyPinned, "Pinned rows", q.Only))),
		selection,
		tableWindow(s))
}

func tableWindow(s *state.State) g.Node {
	w := explorerOf(s).window
	if w == nil {
		return g.If(s.Waiting(job.Table.Name), part.WorkingNotice(s, "listing", job.Table.Name, "Listing the rows"))
	}
	page, last := min(explorerOf(s).query.Page, w.LastPage)+1, w.LastPage+1
	step := func(text string, to int) g.Node {
		return control.Button("small", control.On("click", "page-rows", strconv.Itoa(to)), h.Aria("label", text+" rows"), control.Unavailable(to == page), g.Text(text))
	}
	return g.Group{
		h.Div(h.ID("rows"), busyWith(s, job.Table.Name), g.Raw(w.HTML)),
		h.Div(h.ID("row-pager"), h.Class("rows-pager"),
			h.P(h.ID("row-count"), h.Class("hint"), h.Role("status"), g.Text(w.Count)),
			g.If(last > 1, g.Group{
				h.Input(h.Type("range"), h.Aria("label", "Page of rows"), h.Min("1"), h.Max(strconv.Itoa(last)), h.Value(strconv.Itoa(page)), control.On("input", "page-rows")),
				step("Previous", max(1, page-1)), step("Next", min(last, page+1)),
			})),
	}
}

func rowCard(s *state.State) g.Node {
	x := explorerOf(s)
	if x.row() == noRow {
		return h.Section(h.ID("no-row"), h.Class("card"), h.H2(g.Text("One row")),
			h.P(h.Class("hint"), g.Text("Pick a point or a row of the table to see the rows most like it, and to move or pin it.")))
	}
	var account g.Node
	name := s.RowName(x.row())
	if a := x.account; a != nil && x.got[job.Row.Name].row == x.row() {
		name = a.Name
		account = h.Div(h.Class("stack"), busyWith(s, job.Row.Name), g.Raw(a.Facts), rowEditor(s), g.Raw(a.Details))
	}
	return h.Section(h.ID("row-card"), h.Class("card"),
		h.Div(h.Class("row"),
			h.H2(h.ID(rowHeadingID), h.TabIndex("-1"), g.Text(name)),
			control.IconButton(control.IconClose, "Close the row", control.On("click", "close-row"))),
		account)
}

func rowEditor(s *state.State) g.Node {
	x := explorerOf(s)
	here, to, row := s.Shown().Result.Labels[x.row()], cmp.Or(x.destination, x.account.RunnerUp), strconv.Itoa(x.row())
	text, action := "Pin it where it is", control.On("click", "pin-row", strconv.Itoa(int(here)))
	if len(withoutPin(s.Data.Spec.Pins, x.row())) < len(s.Data.Spec.Pins) {
		text, action = "Unpin it", control.On("click", "unpin-row", row)
	}
	return h.Div(h.ID("row-editor"), h.Class("row-part"),
		h.Div(h.Class("with-button"),
			control.Menu("move-row", "Move to", "choose-destination", clusterOptions(s, to)),
			control.Button("", control.On("click", "pin-row", strconv.Itoa(int(to))), control.Unavailable(to == here), g.Text("Move"))),
		control.Button("quiet inline", action, control.Icon(control.IconPin), g.Text(text)))
}
