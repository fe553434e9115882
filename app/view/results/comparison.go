package results

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const comparisonHeight = 17

// Pick gives the attributes that make an element adopt the item with an index,
// and whether that item is in use. With a nil Pick, nothing can be chosen.
type Pick func(index int) (action g.Node, current bool)

// gridPoint starts the point for a grid's row, from 0.
func gridPoint(grid words.Grid, row int, pick Pick) (point chart.Point) {
	for column, text := range grid[row+1] {
		point.Tooltip += grid[0][column] + ": " + text + "\n"
	}
	if pick != nil {
		point.Action, point.Current = pick(row)
	}
	return point
}

// Comparison shows methods side by side, in a card. pick takes an index into
// the entries that words.Ran lists.
func Comparison(c *core.Comparison, pick Pick) g.Node {
	entries, problems := words.Ran(c)
	var parts g.Group
	for _, problem := range problems {
		parts = append(parts, h.P(h.Class("notice warn"), g.Text(problem)))
	}
	if len(entries) == 0 {
		return parts
	}
	grid, key := words.ComparisonGrid(entries)
	points := make([]chart.Point, len(entries))
	for i := range points {
		points[i] = gridPoint(grid, i, pick)
	}
	if pick != nil {
		key += " Choose a name or a point to use the clusters of its first seed."
	}
	plot := func(y chart.Axis, quality func(core.Metrics) float64) g.Node {
		var series chart.Series
		// Later points are labelled first, and earlier entries should be.
		for i, e := range slices.Backward(entries) {
			point := points[i]
			point.X, point.Y, point.Label = e.Mean.Fairness, quality(e.Mean), e.Title
			series.Points = append(series.Points, point)
		}
		return chart.Plot{
			Description: y.Title + " against fairness, for each method. The table has the figures",
			X:           chart.Axis{Title: "Fairness"}, Y: y, Series: []chart.Series{series}, Height: comparisonHeight, Gather: true,
		}.Draw()
	}
	if scores := entries[0].Mean; scores.Equity != nil {
		plots := g.Group{plot(chart.Axis{Title: explainedName, Scale: chart.Percent}, explained)}
		if scores.Agreement != nil {
			plots = append(plots, plot(chart.Axis{Title: agreementName}, agreement))
		}
		const note = "Further right is fairer, and higher is better. A label such as “+2” counts other methods at the same spot."
		parts = append(parts, hint(note), chart.Figure("Quality and fairness by method", note, h.Div(h.Class("results-panels"), plots)))
	}
	return h.Div(h.Class("card results-tradeoff"), parts,
		gridTable("Scores by method", grid, func(row int, text string) (g.Node, bool) {
			return g.Group{choice(text, "Use "+text, points[row].Action), missedBadge(words.EverMissed(&entries[row].Summary))}, points[row].Current
		}), hint(key), Glossary(grid[0]...))
}
