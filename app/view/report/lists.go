package report

import (
	"cmp"
	"io"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/teams"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// WriteTeamLists writes each team's names, to be printed and handed out. It tells nothing
// else of anyone but the columns that options name, for which alone rows is needed.
func WriteTeamLists(w io.Writer, p *project.Teams, rows *core.Dataset, options work.ListOptions) error {
	if len(options.Columns) > 0 && (rows == nil || rows.Rows != p.Teams.Rows) {
		return &data.Error{Cause: "the columns for the lists are not at hand", Remedy: "give the project's data files too"}
	}
	var columns []*data.Column
	for _, ref := range options.Columns {
		column, err := rows.Find(ref)
		if err != nil {
			return err
		}
		columns = append(columns, column)
	}
	return frame("", cmp.Or(options.Title, "Teams"), words.TeamsOutline(p.Teams)+".", p.Version, lists(p.Teams, columns)).Render(w)
}

func lists(t *core.Teams, columns []*data.Column) g.Node {
	const namesOnAPage = 34
	var cards g.Group
	for team, rows := range teams.Members(t) {
		cards = append(cards, h.Section(h.Class("card"),
			h.Header(h.H2(g.Text(t.Names[team])), hint(words.People(len(rows)))), members(t, rows, columns)))
	}
	class := "lists"
	if slices.Max(t.Sizes) > namesOnAPage {
		class += " lists-long"
	}
	return h.Div(h.Class(class), cards)
}

func members(t *core.Teams, rows []int, columns []*data.Column) g.Node {
	if columns == nil {
		return h.Ul(g.Map(rows, func(row int) g.Node { return h.Li(g.Text(t.People[row])) }))
	}
	return h.Div(h.Class("scroll"), h.Table(h.Class("table"),
		h.THead(h.Tr(h.Th(h.Scope("col"), g.Text("Name")), g.Map(columns, func(c *data.Column) g.Node { return h.Th(h.Scope("col"), g.Text(c.Name)) }))),
		h.TBody(g.Map(rows, func(row int) g.Node {
			return h.Tr(h.Th(h.Scope("row"), g.Text(t.People[row])), g.Map(columns, func(c *data.Column) g.Node { return h.Td(g.Text(c.Text(row))) }))
		}))))
}
