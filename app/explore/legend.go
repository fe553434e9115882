package explore

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// mostShades is how many colours are named.
const mostShades = 40

func firstShades[T any](all []T, item func(T) g.Node) g.Node {
	more := len(all) - mostShades
	return g.Group{g.Map(all[:min(len(all), mostShades)], item), g.If(more > 0, h.Li(g.Text("and "+words.Int(more)+" more")))}
}

func legend(p *job.Points) string {
	return render(h.Ul(h.ID("map-legend"), h.Class("chart-legend"), h.Aria("label", "Colours: "+p.Title),
		firstShades(p.Legend, func(shade job.Shade) g.Node { return h.Li(chart.Swatch(shade.Color), h.Span(g.Text(shade.Name))) })))
}

func inWords(accounts []string) string {
	return render(h.Details(h.ID("map-words"), h.Class("fold"), h.Summary(g.Text("The map in words, and its controls")),
		h.Ul(firstShades(accounts, func(text string) g.Node { return h.Li(g.Text(text)) })),
		h.P(h.ID("map-keys"), h.Class("hint"), g.Text("Arrow keys go from point to point, and Enter opens a row. "+
			"+ and − zoom, 0 shows everything, and Shift with an arrow pans. S selects all that is in sight, and Escape selects nothing.")),
		h.P(h.Class("hint"), g.Text("Drag to pan, or with Shift to select. Pinch to zoom, or click the map and turn the wheel. A square marks a pinned row, and a cross a misfit."))))
}
