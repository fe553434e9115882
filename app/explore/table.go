package explore

import (
	"context"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	pageRows    = 15
	pageColumns = 40
	cellRunes   = 60
)

// window is one page of a list.
type window struct{ page, last, from, to, total int }

func windowOf(total, size, page int) window {
	last := max(total-1, 0) / size
	page = max(0, min(page, last))
	return window{page, last, page * size, min(total, (page+1)*size), total}
}

func (w window) String() string {
	return words.Int(w.from+1) + "–" + words.Int(w.to) + " of " + words.Int(w.total)
}

// Table serves job.Table.
func (e *Explorer) Table(ctx context.Context, x *job.Exploration) (*job.Window, error) {
	rows, err := e.matches(ctx, x)
	if err != nil {
		return nil, err
	}
	down, across := windowOf(len(rows), pageRows, x.Query.Page), windowOf(len(e.open.Data.Columns), pageColumns, x.Query.ColumnPage)
	columns, pinned := e.open.Data.Columns[across.from:across.to], pinnedRows(x.Result)
	names := e.open.RowNames(x.Result.Spec)
	html := render(
		h.Div(h.ID("rows-scroll"), h.Class("scroll"),
			h.Table(h.Class("table rows"), h.Aria("label", "Rows"),
				h.THead(h.Tr(
					heading(x.Query, "", "Row", false),
					heading(x.Query, job.FieldCluster, "Cluster", false),
					g.If(x.Result.Baseline != nil, heading(x.Query, job.FieldBaseline, words.Without, false)),
					g.Map(columns, func(c *data.Column) g.Node {
						return heading(x.Query, job.FieldColumn+e.refs[c], e.refs[c], c.Kind == data.Number)
					}))),
				h.TBody(g.Map(rows[down.from:down.to], func(row int32) g.Node { return tableRow(x, row, names.Of(int(row)), pinned[row], columns) })))),
		g.If(across.last > 0, h.Div(h.ID("field-pager"), h.Class("rows-pager"),
			h.P(h.Class("hint"), g.Text("Columns "+across.String())),
			columnStep(across, "Previous columns", -1), columnStep(across, "Next columns", 1))))
	return &job.Window{HTML: html, Count: count(down, e.open.Data.Rows), LastPage: down.last}, nil
}

func heading(q job.Query, field, title string, number bool) g.Node {
	direction := "ascending"
	if q.Descending {
		direction = "descending"
	}
	return h.Th(h.Scope("col"), g.If(number, h.Class("number")), g.If(q.Sort == field, h.Aria("sort", direction)),
		button("sorter", job.ActionSortRows, field, h.Aria("label", "Sort by "+title), g.Text(shorten(title, cellRunes))))
}

func tableRow(x *job.Exploration, row int32, name string, pinned bool, columns []*data.Column) g.Node {
	cluster, before := x.Result.Labels[row], baseline(x.Result)[row]
	was := h.Td(h.Class("muted"), g.Text("same"))
	if before != cluster {
		was = h.Td(clusterChip(x, before))
	}
	return h.Tr(h.ID("line-"+rowArg(row)), g.If(int(row) == x.Row, h.Aria("current", "true")),
		h.Data("on-click", job.ActionOpenRow), h.Data("arg", rowArg(row)),
		h.Th(h.Scope("row"), button("button small quiet", job.ActionOpenRow, rowArg(row),
			h.ID("open-"+rowArg(row)), h.Aria("label", name), g.Text(strings.TrimPrefix(name, "Row ")))),
		h.Td(clusterChip(x, cluster), g.If(pinned, h.Span(h.Class("badge"), g.Text("pinned")))),
		g.If(x.Result.Baseline != nil, was),
		g.Map(columns, func(c *data.Column) g.Node {
			return h.Td(g.If(c.Kind == data.Number, h.Class("number")), g.Text(shorten(c.Text(int(row)), cellRunes)))
		}))
}

func columnStep(w window, text string, by int) g.Node {
	to := max(0, min(w.page+by, w.last))
	return button("button small", job.ActionPageColumns, strconv.Itoa(to), g.If(to == w.page, h.Aria("disabled", "true")), g.Text(text))
}

func count(w window, all int) string {
	switch w.total {
	case 0:
		return "No row matches. Try fewer words or filters."
	case 1:
		return "1 row matches"
	case all:
		return w.String() + " rows"
	}
	return w.String() + " rows that match"
}
