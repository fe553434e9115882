package audit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

const movesShown = 10

// Repair shows what a repair changes, and its first moves. name says what a row is called.
func Repair(r *core.Repair, name func(row int) string) g.Node {
	var warnings, notes g.Group
	for _, n := range r.Notices {
		switch {
		case n.Code == notice.RepairMayBeUnlawful:
			warnings = append(warnings, h.P(h.Class("notice warn"), h.Strong(g.Text(n.Text))))
		case n.Severity == notice.Alert:
			warnings = append(warnings, h.P(h.Class("notice bad"), g.Text(n.Text)))
		default:
			notes = append(notes, h.Li(g.Text(n.Text)))
		}
	}
	var tables g.Node
	if flows := words.FlowGrid(r); flows != nil {
		moves, title := words.Grid{{"Row", "From", "To"}}, "Who moves"
		for _, move := range r.Moves[:min(len(r.Moves), movesShown)] {
			moves = append(moves, []string{name(int(move.Row)), move.From, move.To})
		}
		if r.Moved > movesShown {
			title += ": the first " + words.Int(movesShown) + " of " + words.Int(r.Moved)
		}
		tables = h.Div(h.Class("results-panels"), panel("Changes by group", flows), panel(title, moves))
	}
	return h.Div(h.Class("results"), warnings, h.P(h.Class("repair-sentence"), g.Text(words.RepairSentence(r))), tables,
		g.If(notes != nil, h.Ul(h.Class("results-notices"), notes)))
}

func panel(title string, grid words.Grid) g.Node {
	return h.Div(h.Class("results-panel"), h.H3(g.Text(title)), results.Table(title, grid))
}
