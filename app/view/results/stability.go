package results

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Stability shows how far a result can be relied on, cluster by cluster. r gives the clusters' labels.
// research adds the scores over seeds.
func Stability(s *core.Stability, r *core.Result, research bool) g.Node {
	order, key := ascending(s.Clusters), words.StabilityKey
	if len(order) > maxClusters {
		order, key = order[:maxClusters], key+" Only the "+words.Int(maxClusters)+" least stable are drawn."
	}
	slices.Sort(order)
	bars := make([]chart.Bar, len(order))
	for i, c := range order {
		overlap := s.Clusters[c]
		bars[i] = chart.Bar{Name: chart.Cluster{Number: c + 1, Label: labelOf(r, c)}.Name(), Length: overlap, Text: words.Fixed(overlap, 2) + ", " + words.Steadiness(overlap)}
	}
	const title = "Stability of each cluster"
	seeds := words.SeedGrid(s)
	var scores []string
	for _, row := range seeds {
		scores = append(scores, row[0])
	}
	return h.Div(h.Class("stack"),
		h.P(h.Strong(g.Text(words.StabilityVerdict(s)))),
		h.Div(h.Class("results-panels"),
			h.Div(h.Class("results-panel"), chart.Figure(title, key, chart.Bars(title, bars)), hint(key)),
			g.If(research, h.Div(h.Class("results-panel"), gridTable("Scores over seeds", seeds, nil), Glossary(scores...), hint(words.StabilityEvidence(s))))))
}

// Neighbors charts scores and stability over the number of neighbours, in a
// card. pick takes an index into the points.
func Neighbors(s *core.NeighborSweep, pick Pick) g.Node {
	grid, key := words.NeighborGrid(s)
	points := make([]chart.Point, len(s.Points))
	for i := range points {
		points[i] = gridPoint(grid, i, pick)
	}
	plot := chart.Plot{
		Description: "Stability and scores against the number of neighbours. The table has the figures",
		X:           chart.Axis{Title: "Neighbours", Scale: chart.Whole}, Y: chart.Axis{Title: "Score"}, Height: tradeoffHeight,
	}
	line := func(name string, score func(*core.Stability) float64) {
		series := chart.Series{Name: name, Joined: true}
		for i, point := range points {
			point.X, point.Y = float64(s.Points[i].Neighbors), score(&s.Points[i])
			series.Points = append(series.Points, point)
		}
		plot.Series = append(plot.Series, series)
	}
	line("Stability", func(p *core.Stability) float64 { return p.SampleARI })
	line(explainedName, func(p *core.Stability) float64 { return p.Mean.Explained })
	if len(points) > 0 && s.Points[0].Mean.Equity != nil {
		line("Fairness", func(p *core.Stability) float64 { return p.Mean.Fairness })
	}
	if len(points) > 0 && s.Points[0].Mean.Agreement != nil {
		line(agreementName, func(p *core.Stability) float64 { return p.Mean.NMIMax })
	}
	figure := chart.Figure("Scores by number of neighbours", key, plot.Draw())
	if pick != nil {
		key += " Choose a point to use its number."
	}
	return h.Div(h.Class("card results-tradeoff"), hint(key), figure,
		More("Show the neighbours as a table", gridTable("Scores by neighbours", grid, func(row int, text string) (g.Node, bool) {
			missed := missedBadge(words.EverMissed(&s.Points[row].Summary))
			return g.Group{choice(text, "Use "+text+" neighbours", points[row].Action), missed}, points[row].Current
		})), Glossary(grid[0]...))
}
