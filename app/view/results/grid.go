package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// gridTable shows a grid of figures. head, unless nil, gives what stands in the
// first cell of each row, from 0, and whether that row is the current one.
func gridTable(title string, grid words.Grid, head func(row int, text string) (cell g.Node, current bool)) g.Node {
	cells := func(texts []string, cell func(...g.Node) g.Node, scope g.Node) g.Node {
		return g.Map(texts[1:], func(text string) g.Node { return cell(scope, h.Class("number"), g.Text(text)) })
	}
	var rows g.Group
	for i, texts := range grid[1:] {
		cell, current := g.Text(texts[0]), false
		if head != nil {
			cell, current = head(i, texts[0])
		}
		rows = append(rows, h.Tr(g.If(current, h.Aria("current", "true")), h.Th(h.Scope("row"), cell), cells(texts, h.Td, nil)))
	}
	return h.Div(h.Class("scroll"), h.TabIndex("0"), h.Role("region"), h.Aria("label", title),
		h.Table(h.Class("table results-figures"),
			h.THead(h.Tr(h.Th(h.Scope("col"), g.Text(grid[0][0])), cells(grid[0], h.Th, h.Scope("col")))), h.TBody(rows)))
}

// Table shows a grid of figures.
func Table(title string, grid words.Grid) g.Node { return gridTable(title, grid, nil) }

// Glossary explains, a line each, those of some names that are scores.
func Glossary(names ...string) g.Node {
	return h.Dl(h.Class("results-glossary"), g.Map(names, func(name string) g.Node {
		meaning := words.Meaning(name)
		return g.If(meaning != "", h.Div(h.Dt(g.Text(name+": ")), h.Dd(g.Text(meaning))))
	}))
}

// choice is a button with the given attributes, or mere text if there are none.
func choice(text, name string, action g.Node) g.Node {
	if action == nil {
		return g.Text(text)
	}
	return h.Button(h.Type("button"), h.Class("button quiet small"), h.Aria("label", name), action, g.Text(text))
}
