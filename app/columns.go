package app

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// columnsPerPage keeps the page quick for files with hundreds of columns.
const columnsPerPage = 40

var columnEvents = events{
	"set-role": func(s *State, e Event) { s.setRoleOf(e.Arg, core.Role(e.Value)) },
	"page-columns": func(s *State, e Event) {
		if s.data == nil {
			return
		}
		if page, ok := index(e.Arg, s.columnPages()); ok {
			s.columnPage = page
		}
	},
}

// index reads an event's text as an index below n.
func index(text string, n int) (int, bool) {
	i, err := strconv.Atoi(text)
	return i, err == nil && i >= 0 && i < n
}

var roleChoices = []struct {
	role          core.Role
	name, meaning string
}{
	{core.RoleFeature, "Feature", "Rows with similar values go together."},
	{core.RoleProtected, "Protected", "Its groups are spread evenly over the clusters."},
	{core.RoleDescribe, "Describe only", "An outcome to compare the clusters by; it does not shape them."},
	{core.RoleTruth, "Known class", "Only used to score the result."},
	{core.RoleID, "Identifier", "Names each row."},
	{core.RoleIgnored, "Ignored", "Plays no part, but stays in your download."},
}

func (s *State) columnPages() int {
	return (len(s.data.preview.Columns) + columnsPerPage - 1) / columnsPerPage
}

func (s *State) dataPanel() g.Node {
	return g.Group{s.groupByCard(), s.warnings(), s.columnsCard(), s.viewsCard()}
}

func (s *State) warnings() g.Node {
	// The card above names the proxies.
	warnings := without(s.data.plan.Warnings, func(w string) bool { return strings.Contains(w, " a proxy for ") })
	if len(warnings) == 0 {
		return nil
	}
	return h.Details(h.ID("data-notes"), h.Class("notice fold"), g.If(len(warnings) <= 8, g.Attr("open")),
		h.Summary(g.Text(words.Count(len(warnings), "note")+" about this data")),
		h.Ul(g.Map(warnings, func(w string) g.Node { return h.Li(g.Text(w)) })))
}

func (s *State) columnsCard() g.Node {
	columns := s.data.preview.Columns
	from := s.columnPage * columnsPerPage
	to := min(from+columnsPerPage, len(columns))
	views, roles := s.views(), s.roles()
	head := g.Group{columnHead("Column"), columnHead("Role"), columnHead("Kind"), g.If(len(views) > 1, columnHead("View"))}
	var rows g.Group
	for i := from; i < to; i++ {
		rows = append(rows, s.columnRow(i, roles[i], views))
	}
	if len(columns) > 0 {
		for row := range columns[0].Cells {
			head = append(head, columnHead("Row "+strconv.Itoa(row+1)))
		}
	}
	var meanings g.Group
	for _, c := range roleChoices {
		meanings = append(meanings, h.Dt(g.Text(c.name)), h.Dd(g.Text(c.meaning)))
	}
	return h.Section(h.ID("columns"), h.Class("card stack"),
		cardHead("Columns", "The first rows of each column, and the part it plays.", s.columnPager(from, to)),
		h.Div(h.Class("scroll"), h.TabIndex("0"), h.Role("group"), h.Aria("label", "Preview"),
			h.Table(h.Class("table preview"), h.THead(h.Tr(head)), h.TBody(rows))),
		h.Details(h.Class("fold"), h.Summary(g.Text("What the roles mean")), h.Dl(h.Class("meanings"), meanings)))
}

func blockSize(block job.Column) string {
	if block.Width == 0 {
		return "graph"
	}
	return words.Count(block.Width, "feature")
}

func columnHead(text string) g.Node { return h.Th(g.Attr("scope", "col"), g.Text(text)) }

func (s *State) columnPager(from, to int) g.Node {
	if s.columnPages() < 2 {
		return nil
	}
	turn := func(text string, page int) g.Node {
		return button("small", on("click", "page-columns", strconv.Itoa(page)),
			unavailable(page < 0 || page >= s.columnPages()), g.Text(text))
	}
	return g.Group{
		h.Span(h.Class("hint"), g.Textf("%s–%s of %s", words.Int(from+1), words.Int(to), words.Int(len(s.data.preview.Columns)))),
		turn("Previous", s.columnPage-1), turn("Next", s.columnPage+1),
	}
}

func (s *State) columnRow(i int, role core.Role, views []core.View) g.Node {
	column, plan := s.data.preview.Columns[i], s.planOf(i)
	kind := h.Td(s.kindCell(i, column))
	var options g.Group
	for _, c := range roleChoices {
		if !column.Block || c.role == core.RoleFeature || c.role == core.RoleIgnored {
			options = append(options, option(string(c.role), c.name, string(role)))
		}
	}
	if role == core.RoleLeftOut {
		options = append(options, option(string(role), "Left out", string(role)))
	}
	return h.Tr(h.Data("role", string(role)),
		h.Th(g.Attr("scope", "row"), g.Text(column.Ref)),
		h.Td(h.Select(h.Class("role"), h.Aria("label", "Role of "+column.Ref), on("input", "set-role", strconv.Itoa(i)),
			g.If(role == core.RoleLeftOut, h.Title("Left out because "+plan.Why)), options)),
		kind,
		g.If(len(views) > 1, h.Td(viewSelect(column.Ref, views))),
		g.Map(column.Cells, func(cell string) g.Node { return h.Td(h.Class("cell"), g.Text(cell)) }))
}
