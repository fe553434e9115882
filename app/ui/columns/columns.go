// Package columns is the Data tab: the part that each column plays. It is not part of the library API.
package columns

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/files"
	"github.com/fmsc-go/fmsc/app/ui/rules"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.DataTab, Title: "Data", Panel: dataPanel, Events: state.Merge(groupByEvents, columnEvents, kindEvents, answerEvents, offerEvents, viewEvents)}

// listing is the part of a long list of columns that the user is looking at.
type listing struct {
	page   int
	filter string
}

func listingOf(s *state.State) *listing { return state.Model[listing](s, state.ForData) }

// currentPage allows for a new reading having left fewer columns.
func currentPage(s *state.State) int { return max(0, min(listingOf(s).page, columnPages(s)-1)) }

// columnsPerPage keeps the page quick for files with hundreds of columns.
const columnsPerPage = 40

var columnEvents = state.Events{
	"set-role": func(s *state.State, e state.Event) { setRoleOf(s, e.Arg, core.Role(e.Value)) },
	"page-columns": func(s *state.State, e state.Event) {
		if page, ok := state.Index(e.Arg, columnPages(s)); ok {
			listingOf(s).page = page
		}
	},
}

var roleChoices = []struct {
	role          core.Role
	name, meaning string
}{
	{core.RoleFeature, "Feature", "Rows with similar values go together."},
	{core.RoleProtected, "Protected", "Its groups are spread evenly over the clusters."},
	{core.RoleDescribe, "Describe only", "An outcome, such as a final grade, to compare the clusters by. It does not shape them."},
	{core.RoleTruth, "Known class", "Only used to score the result."},
	{core.RoleWeight, "Sampling weight", "How much each row counts in shares and in the target."},
	{core.RoleID, "Identifier", "Names each row."},
	{core.RoleIgnored, "Ignored", "Plays no part, but stays in your download."},
}

var teamMeanings = map[core.Role]string{
	core.RoleFeature: "The teams are made alike in it.", core.RoleProtected: "The same, and it matters more.", core.RoleID: "Names each person.",
}

func columnPages(s *state.State) int {
	return (len(matching(s)) + columnsPerPage - 1) / columnsPerPage
}

func dataPanel(s *state.State) g.Node {
	return g.Group{g.If(!s.Display.Locked, files.Card(s)), offers(s), warnings(s), columnsCard(s), g.If(s.Clustering(), g.Group{rules.Fold(s), viewsCard(s)})}
}

func warnings(s *state.State) g.Node {
	// The card of columns names the proxies.
	warnings := notice.Texts(state.Without(s.Data.Plan.Notices, func(n notice.Notice) bool { return n.Code == notice.Proxies }))
	if s.Teaming() {
		warnings = s.TeamPlan().Notes
	}
	if len(warnings) == 0 {
		return nil
	}
	return h.Details(h.ID("data-notes"), h.Class("notice fold"), g.If(len(warnings) <= 8, g.Attr("open")),
		h.Summary(g.Text(words.Count(len(warnings), "note")+" about this data")),
		h.Ul(g.Map(warnings, func(w string) g.Node { return h.Li(g.Text(w)) })))
}

// columnsCard lists each column once: a page of them in full, and any others only to be ticked.
func columnsCard(s *state.State) g.Node {
	columns, found, ticks := s.Data.Preview.Columns, matching(s), tickable(s)
	from := currentPage(s) * columnsPerPage
	to := min(from+columnsPerPage, len(found))
	views, roles := s.Views(), s.Roles()
	if !s.Clustering() {
		views = nil
	}
	head := g.Group{columnHead("Column"), columnHead("Role"), columnHead("Kind"), g.If(len(views) > 1, columnHead("View"))}
	var rows g.Group
	for _, i := range found[from:to] {
		rows = append(rows, columnRow(s, i, roles[i], ticks[i], views), answerEditor(s, columns[i].Ref))
	}
	if len(columns) > 0 {
		for row := range columns[0].Cells {
			head = append(head, columnHead("Row "+strconv.Itoa(s.Data.Preview.Kept.InputRow(row)+1)))
		}
	}
	var meanings g.Group
	for _, c := range roleChoices {
		meaning := c.meaning
		if s.Teaming() {
			meaning = cmp.Or(teamMeanings[c.role], "Plays no part in the teams.")
		}
		meanings = append(meanings, h.Dt(g.Text(c.name)), h.Dd(g.Text(meaning)))
	}
	return h.Section(h.ID("group-by"), h.Class("card stack"),
		groupByHead(s, ticks, found, columnPager(s, from, to, len(found))),
		g.If(s.Clustering(), proxyNotice(s)),
		h.Div(h.ID("columns"), h.Class("scroll"), h.TabIndex("0"), h.Role("group"), h.Aria("label", "Preview"),
			h.Table(h.Class("table preview"), h.THead(h.Tr(head)), h.TBody(rows))),
		g.If(len(found) == 0, h.P(h.Class("hint"), g.Text("No column found."))),
		otherColumns(s, ticks, slices.Concat(found[:from], found[to:])),
		h.Details(h.Class("fold"), h.Summary(g.Text("What the roles mean")), h.Dl(h.Class("meanings"), meanings)))
}

func blockSize(block job.Column) string {
	if block.Width == 0 {
		return "graph"
	}
	return words.Count(block.Width, "feature")
}

func columnHead(text string) g.Node { return h.Th(g.Attr("scope", "col"), g.Text(text)) }

func columnPager(s *state.State, from, to, all int) g.Node {
	if columnPages(s) < 2 {
		return nil
	}
	turn := func(text string, page int) g.Node {
		return control.Button("small", control.On("click", "page-columns", strconv.Itoa(page)),
			control.Unavailable(page < 0 || page >= columnPages(s)), g.Text(text))
	}
	return g.Group{
		h.Span(h.Class("hint"), g.Textf("%s–%s of %s", words.Int(from+1), words.Int(to), words.Int(all))),
		turn("Previous", currentPage(s)-1), turn("Next", currentPage(s)+1),
	}
}

// jobRole names a column's part in the job on screen, unless it has a role that clashes and must stay within reach.
func jobRole(s *state.State, i int, role core.Role) string {
	switch ref := s.Data.Preview.Columns[i].Ref; {
	case holdsRule(s, i):
		return "Rule"
	case !s.Auditing() || !s.Audits(ref) || role == core.RoleProtected || role == core.RoleWeight || role == core.RoleID:
		return ""
	case ref == s.Data.Audit.Labels:
		return "Audited"
	}
	return "Outcome"
}

func columnRow(s *state.State, i int, role, tick core.Role, views []core.View) g.Node {
	column, plan := s.Data.Preview.Columns[i], s.PlanOf(i)
	kind := h.Td(kindCell(s, i, column))
	var options g.Group
	for _, c := range roleChoices {
		if !column.Block || c.role == core.RoleFeature || c.role == core.RoleIgnored {
			options = append(options, control.Option(string(c.role), c.name, string(role)))
		}
	}
	if role == core.RoleLeftOut {
		options = append(options, control.Option(string(role), "Left out", string(role)))
	}
	choice := h.Select(h.Class("role"), h.Aria("label", "Role of "+column.Ref), control.On("input", "set-role", strconv.Itoa(i)),
		g.If(role == core.RoleLeftOut, h.Title("Left out because "+plan.Why)), options)
	if audited := jobRole(s, i, role); audited != "" {
		choice = h.Span(h.Class("audited"), g.Text(audited))
	}
	return h.Tr(h.Data("role", string(role)),
		h.Th(g.Attr("scope", "row"), columnTick(s, i, tick, "tick"), g.If(column.Label != "", h.Small(g.Text(column.Label)))),
		h.Td(choice),
		kind,
		g.If(len(views) > 1, h.Td(viewSelect(column.Ref, views))),
		g.Map(column.Cells, func(cell string) g.Node { return h.Td(h.Class("cell"), g.Text(cell)) }))
}
