package crosstab

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// MaxShown is the most clusters that Table has room for.
const MaxShown = 12

// Table shows blocks under the clusters' names, styled by profiles.css.
func Table(blocks []Block, names []string) g.Node {
	shown := min(len(names), MaxShown)
	head := g.Group{h.Td(), h.Th(h.Scope("col"), h.Class("number"), g.Text("All rows"))}
	for s, name := range names[:shown] {
		head = append(head, h.Th(h.Scope("col"), h.Class("number"), h.Title(name), h.Strong(g.Text("Cluster "+words.Int(s+1))), h.Span(g.Text(name))))
	}
	table := h.Div(h.Class("scroll crosstab"), h.TabIndex("0"), h.Role("region"), h.Aria("label", Title),
		h.Table(h.Class("table"), h.THead(h.Tr(head)), g.Map(blocks, func(b Block) g.Node {
			return h.TBody(
				h.Tr(h.Th(h.Scope("rowgroup"), h.ColSpan(strconv.Itoa(shown+2)), h.Span(g.Text(b.Title)))),
				g.Map(b.Rows, func(row Row) g.Node {
					return h.Tr(g.If(row.Base, h.Class("muted")), h.Th(h.Scope("row"), g.Text(row.Label)), g.Map(row.Cells[:shown+1], cell))
				}))
		})))
	return g.Group{table, g.If(shown < len(names), h.P(h.Class("hint"), g.Text("Only the first "+words.Int(shown)+" clusters fit here. The spreadsheet has them all.")))}
}

func cell(c Cell) g.Node {
	if c.Mark == 0 {
		return h.Td(h.Class("number"), g.Text(c.Text))
	}
	way := [...]string{"lower", "", "higher"}[c.Mark+1]
	return h.Td(h.Class("number "+way), h.Span(h.Class("profile-arrows"), h.Role("img"), h.Aria("label", way), g.Text(c.arrow())), g.Text(c.Text))
}
