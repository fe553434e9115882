package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// History sets runs side by side. pick takes an index into them. research adds the paper's scores.
func History(runs []words.Run, research bool, pick Pick) g.Node {
	grid, settings := words.HistoryGrid(runs).For(research), words.RunSettings(runs)
	return g.Group{
		gridTable("Scores by run", grid, func(row int, text string) (g.Node, bool) {
			action, current := pick(row)
			return h.Div(h.Class("results-run"), choice(text, "Go back to "+text, action),
				h.Span(g.Text(settings[row]), missedBadge(words.Missed(runs[row].TargetMet)))), current
		}),
		Glossary(grid[0]...),
	}
}
