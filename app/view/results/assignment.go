package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Assignment shows where new rows went among old's clusters, which have the given names.
func Assignment(a *core.Assignment, old *core.Result, names []string) g.Node {
	return g.Group{
		h.P(h.Role("status"), g.Text(words.Assignment(a, old))),
		gridTable("New rows by cluster", words.AssignmentGrid(a, old, names), nil),
		g.If(len(a.Warnings) > 0, h.Div(h.Class("notice warn"), g.Map(a.Warnings, func(text string) g.Node { return h.P(g.Text(text)) }))),
	}
}
