package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Tradeoff shows quality against fairness over a sweep, in a card. research adds the paper's scores.
// current, unless nil, is the value in use. pick, unless nil, gives the
// attributes that make an element adopt a value; several elements get each.
func Tradeoff(s *core.Sweep, current *float64, research bool, pick func(value float64) g.Node) g.Node {
	if len(s.Points) == 0 {
		return nil
	}
	name, grid := words.AxisName(s.Axis), words.SweepGrid(s).For(research)
	points := make([]chart.Point, len(s.Points))
	missed := false
	for i, p := range s.Points {
		point := gridPoint(grid, i, nil)
		point.Failed, point.Current = words.Missed(p.TargetMet), current != nil && *current == p.Value
		if pick != nil {
			point.Action = pick(p.Value)
		}
		points[i], missed = point, missed || point.Failed
	}

	plots, key := targetPlots(s, points, research), "Each point is a run, labelled with its target. Further right is fairer, and higher is better."
	if s.Axis == core.AxisLambda {
		plots, key = lambdaPlot(s, points), "Each point is a run with one weight λ. Higher is better on both lines."
	}
	if missed {
		key += " A cross marks a missed target."
	}
	figure := chart.Figure("What fairness costs", key, h.Div(h.Class("results-panels"), plots))
	if pick != nil {
		key += " Choose a point to use its clusters."
	}
	return h.Div(h.Class("card results-tradeoff"), hint(key), figure,
		More("Show as a table", gridTable("Scores at each setting", grid, func(row int, text string) (g.Node, bool) {
			p := points[row]
			return g.Group{choice(text, "Use "+name+" "+text, p.Action), missedBadge(p.Failed)}, p.Current
		})), Glossary(grid[0]...))
}

const (
	tradeoffHeight = 13
	explainedName  = "Variance explained"
	agreementName  = "Agreement with the classes (strict NMI)"
)

func explained(m core.Metrics) float64 { return m.Explained }
func agreement(m core.Metrics) float64 { return m.NMIMax }

func targetPlots(s *core.Sweep, points []chart.Point, research bool) g.Node {
	plot := func(y chart.Axis, quality func(core.Metrics) float64) g.Node {
		series := chart.Series{Joined: true}
		for i, p := range s.Points {
			point := points[i]
			point.X, point.Y = p.Metrics.Fairness, quality(p.Metrics)
			// Targets that give the same clusters share the label of the last.
			if point.Current || i+1 == len(points) || s.Points[i+1].Metrics.Fairness != point.X {
				point.Label = words.Setting(p.Value)
			}
			series.Points = append(series.Points, point)
		}
		return chart.Plot{
			Description: y.Title + " against the fairness reached, for each target",
			X:           chart.Axis{Title: "Fairness reached"}, Y: y, Series: []chart.Series{series}, Height: tradeoffHeight,
		}.Draw()
	}
	plots := g.Group{plot(chart.Axis{Title: explainedName, Scale: chart.Percent}, explained)}
	if research && s.Points[0].Metrics.Agreement != nil {
		plots = append(plots, plot(chart.Axis{Title: agreementName}, agreement))
	}
	return plots
}

// lambdaPlot leaves out λ = 0, which a log axis has no place for.
func lambdaPlot(s *core.Sweep, points []chart.Point) g.Node {
	line := func(name string, score func(core.Metrics) float64) chart.Series {
		series := chart.Series{Name: name, Joined: true}
		for i, p := range s.Points {
			if point := points[i]; p.Value > 0 {
				point.X, point.Y = p.Value, score(p.Metrics)
				series.Points = append(series.Points, point)
			}
		}
		return series
	}
	quality := line(explainedName, explained)
	if s.Points[0].Metrics.Agreement != nil {
		quality = line(agreementName, agreement)
	}
	return chart.Plot{
		Description: quality.Name + " and diversity (MNCE) against λ",
		X:           chart.Axis{Title: "Weight of fairness, λ", Scale: chart.Log}, Y: chart.Axis{Title: "Score"}, Height: tradeoffHeight,
		Series: []chart.Series{quality, line("Diversity (MNCE)", func(m core.Metrics) float64 { return m.MNCE })},
	}.Draw()
}
