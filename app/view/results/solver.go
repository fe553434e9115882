package results

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Weights shows how much each view counted, if there are several.
func Weights(r *core.Result) g.Node {
	bars := make([]chart.Bar, min(len(r.ViewWeights), len(r.Spec.Views)))
	if len(bars) < 2 {
		return nil
	}
	texts := words.Percents(r.ViewWeights)
	for i := range bars {
		bars[i] = chart.Bar{Name: r.Spec.Views[i].Name, Length: r.ViewWeights[i], Text: texts[i]}
	}
	return figureCard("View weights", "A view is a set of columns. One that says nothing of the others, or fits the clusters poorly, counts for less.", chart.Bars("View weights", bars))
}

// convergence draws the searches without and with fairness apart, as one line
// through both would read as fairness lowering the cost.
func convergence(r *core.Result) g.Node {
	key := "For checking the method. It moves rows between clusters to lower a cost, its own measure of a poor fit. " +
		"A line that levels off means that more rounds would not help."
	var panels g.Group
	add := func(title string, costs []float64) {
		if len(costs) > 1 {
			panels = append(panels, h.Div(h.Class("results-panel"), g.If(title != "", h.H3(g.Text(title))), costPlot(costs)))
		}
	}
	if len(r.BaselineObjective) == 0 || slices.Equal(r.BaselineObjective, r.Objective) {
		add("", r.Objective)
	} else {
		add("The search without fairness", r.BaselineObjective)
		add("The search with fairness", r.Objective)
		key += " Each search is drawn on its own scale, if it took any rounds. The lines do not show what fairness costs: the scores above do."
	}
	if len(panels) == 0 {
		return nil
	}
	const title = "How the search converged"
	return More(title, h.Div(h.Class("card stack"), hint(key), chart.Figure(title, key, h.Div(h.Class("results-panels"), panels))))
}

func costPlot(costs []float64) g.Node {
	series := chart.Series{Joined: true}
	for round, cost := range costs {
		series.Points = append(series.Points, chart.Point{X: float64(round), Y: cost, Tooltip: "Round " + words.Int(round) + ": " + words.Fixed(cost, 4)})
	}
	last := len(costs) - 1
	return chart.Plot{
		Description: "The cost goes from " + words.Fixed(costs[0], 4) + " to " + words.Fixed(costs[last], 4) + " in " + words.Count(last, "round"),
		X:           chart.Axis{Title: "Round", Scale: chart.Whole}, Y: chart.Axis{Title: "Cost (lower is better)"},
		Series: []chart.Series{series}, Height: 8,
	}.Draw()
}
