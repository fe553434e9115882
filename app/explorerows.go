package app

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	rowHeadingID = "row-heading"
	searchID     = "row-search"
)

var rowEvents = events{
	"search-rows":    func(s *State, e Event) { s.requery().Search = e.Value },
	"filter-cluster": func(s *State, e Event) { s.requery().Cluster = int32(whole(e.Value)) },
	"filter-rows":    func(s *State, e Event) { s.requery().Only = e.Value },
	job.ActionSortRows: func(s *State, e Event) {
		q := s.requery()
		q.Sort, q.Descending = e.Arg, q.Sort == e.Arg && !q.Descending
	},
	"page-rows":           func(s *State, e Event) { s.explorer.query.Page = max(0, whole(cmp.Or(e.Arg, e.Value))-1) },
	job.ActionPageColumns: func(s *State, e Event) { s.explorer.query.ColumnPage = whole(e.Arg) },
	job.ActionOpenRow: func(s *State, e Event) {
		if s.shown() == nil {
			return
		}
		if row, ok := index(e.Arg, s.data.preview.Rows); ok {
			s.explorer.row, s.explorer.destination = row, 0
			if e.Value != MapID { // the map keeps the focus, for its keys
				s.do(Focus{rowHeadingID})
			}
		}
	},
	"close-row": func(s *State, _ Event) {
		s.do(Focus{MapID})
		s.do(Focus{"open-" + strconv.Itoa(s.explorer.row)}) // if the table shows it
		s.explorer.row, s.explorer.account = noRow, nil
		s.abort(job.Row.Name)
		delete(s.explorer.asked, job.Row.Name)
	},
	"choose-destination": func(s *State, e Event) { s.explorer.destination = int32(whole(e.Value)) },
}

// whole reads a number that the page itself wrote.
func whole(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// requery returns the table's query for changing, turned back to its first page.
func (s *State) requery() *job.Query {
	s.explorer.query.Page = 0
	return &s.explorer.query
}

func (s *State) tableCard() g.Node {
	x := &s.explorer
	q := x.query
	var selection g.Node
	if n := len(x.selection); n > 0 {
		selection = h.Div(h.ID("selection"), tag(words.Count(n, "row")+" selected on the map", "Clear the selection", on("click", ActionSelect, searchID)))
	}
	return h.Section(h.ID("table-card"), h.Class("card stack"),
		cardHead("Rows", "Pick a heading to sort by it, or a row to see why it is where it is."),
		h.Div(h.ID("row-menus"), h.Class("menus"),
			h.Div(h.Class("field"), h.Label(h.For(searchID), g.Text("Search the rows")),
				h.Input(h.ID(searchID), h.Type("search"), h.Placeholder("Any text, or #12 for row 12"), h.AutoComplete("off"), h.Value(q.Search), on("input", "search-rows"))),
			menu("row-cluster", "In cluster", "filter-cluster", option("0", "Any", strconv.Itoa(int(q.Cluster))), s.clusterOptions(q.Cluster)),
			menu("row-only", "Show", "filter-rows", option("", "All rows", q.Only),
				g.If(s.shown().Result.Baseline != nil, option(job.OnlyMoved, "Moved rows", q.Only)),
				g.If(len(s.shown().Result.Misfits) > 0 || q.Only == job.OnlyMisfits, option(job.OnlyMisfits, "Misfits", q.Only)), option(job.OnlyPinned, "Pinned rows", q.Only))),
		selection,
		s.tableWindow())
}

func (s *State) tableWindow() g.Node {
	w := s.explorer.window
	if w == nil {
		return g.If(s.waitingFor(job.Table.Name), s.workingNotice("listing", job.Table.Name, "Listing the rows"))
	}
	page, last := min(s.explorer.query.Page, w.LastPage)+1, w.LastPage+1
	step := func(text string, to int) g.Node {
		return button("small", on("click", "page-rows", strconv.Itoa(to)), h.Aria("label", text+" rows"), unavailable(to == page), g.Text(text))
	}
	return g.Group{
		h.Div(h.ID("rows"), s.busyWith(job.Table.Name), g.Raw(w.HTML)),
		h.Div(h.ID("row-pager"), h.Class("rows-pager"),
			h.P(h.ID("row-count"), h.Class("hint"), h.Role("status"), g.Text(w.Count)),
			g.If(last > 1, g.Group{
				h.Input(h.Type("range"), h.Aria("label", "Page of rows"), h.Min("1"), h.Max(strconv.Itoa(last)), h.Value(strconv.Itoa(page)), on("input", "page-rows")),
				step("Previous", max(1, page-1)), step("Next", min(last, page+1)),
			})),
	}
}

func (s *State) rowCard() g.Node {
	x := &s.explorer
	if x.row == noRow {
		return h.Section(h.ID("no-row"), h.Class("card"), h.H2(g.Text("One row")),
			h.P(h.Class("hint"), g.Text("Pick a point or a row of the table to see the rows most like it, and to move or pin it.")))
	}
	var account g.Node
	if a := x.account; a != nil {
		account = h.Div(h.Class("stack"), s.busyWith(job.Row.Name), g.Raw(a.Facts), s.rowEditor(), g.Raw(a.Details))
	}
	return h.Section(h.ID("row-card"), h.Class("card"),
		h.Div(h.Class("row"),
			h.H2(h.ID(rowHeadingID), h.TabIndex("-1"), g.Text(words.Row(x.row))),
			iconButton(iconClose, "Close the row", on("click", "close-row"))),
		account)
}

func (s *State) rowEditor() g.Node {
	x := &s.explorer
	here, to, row := s.shown().Result.Labels[x.row], cmp.Or(x.destination, x.account.RunnerUp), strconv.Itoa(x.row)
	text, action := "Pin it where it is", on("click", "pin-row", strconv.Itoa(int(here)))
	if len(withoutPin(s.spec.Pins, x.row)) < len(s.spec.Pins) {
		text, action = "Unpin it", on("click", "unpin-row", row)
	}
	return h.Div(h.ID("row-editor"), h.Class("row-part"),
		h.Div(h.Class("with-button"),
			menu("move-row", "Move to", "choose-destination", s.clusterOptions(to)),
			button("", on("click", "pin-row", strconv.Itoa(int(to))), unavailable(to == here), g.Text("Move"))),
		button("quiet inline", action, icon(iconPin), g.Text(text)))
}
