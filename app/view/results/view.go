// Package results shows a Result as HTML, styled by results.css. It never reads
// a Result's labels, so its cost does not grow with the rows. It is not part of
// the library API.
package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// View shows r, with the groups of the attribute at the given index. An index
// that r lacks stands for its first attribute, if it has any. What else
// portrays the clusters follows their chart.
func View(r *core.Result, attribute int, portraits ...g.Node) g.Node {
	if attribute < 0 || attribute >= len(r.Attributes) {
		attribute = 0
	}
	var clusters, price, proxies, counts g.Node
	if len(r.Attributes) > 0 && len(r.Attributes[attribute].Levels) > 0 {
		c := compare(r, attribute)
		clusters, counts = c.sharesCard(), c.bubblesCard()
		price, proxies = Price(r, attribute), Proxies(r, attribute)
	} else {
		clusters = Sizes(r)
	}
	return h.Div(h.Class("results"),
		verdict(r, attribute),
		alerts(r),
		attributesCard(r, attribute),
		clusters,
		g.Group(portraits),
		price,
		proxies,
		scoresCard(r, attribute),
		counts,
		Weights(r),
		Notices(r),
		convergence(r),
	)
}

// Card is a titled box, with a line of explanation unless key is empty.
func Card(title, key string, children ...g.Node) g.Node {
	return h.Section(h.Class("card stack"),
		h.Div(h.Class("results-title"), h.H2(g.Text(title)), g.If(key != "", hint(key))),
		g.Group(children),
	)
}

// figureCard is a Card that holds one figure.
func figureCard(title, key string, charts g.Node) g.Node {
	return Card(title, key, chart.Figure(title, key, charts))
}

func hint(text string) g.Node { return h.P(h.Class("hint"), g.Text(text)) }

// More folds its children under a summary.
func More(summary string, children ...g.Node) g.Node {
	return h.Details(h.Class("results-more"), h.Summary(g.Text(summary)), g.Group(children))
}

// side is one of the partitions that a result sets side by side.
type side struct {
	title string
	*core.Partition
}

// sides lists the baseline, if there is one, and then the result.
func sides(r *core.Result) []side {
	if r.Baseline == nil {
		return []side{{"Result", &r.Partition}}
	}
	return []side{{words.Without, r.Baseline}, {words.With, &r.Partition}}
}
