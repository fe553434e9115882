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

// Parts is what a page adds to a View.
type Parts struct {
	// Portraits follow the clusters' chart, and Folded joins what is folded away.
	Portraits, Folded g.Node
	// Research adds the paper's scores and charts.
	Research bool
}

// View shows r, with the groups of the attribute at the given index. An index
// that r lacks stands for its first attribute, if it has any. The verdict, every
// alert, the shares and the portraits are in sight, and the rest is in one fold.
func View(r *core.Result, attribute int, parts Parts) g.Node {
	if attribute < 0 || attribute >= len(r.Attributes) {
		attribute = 0
	}
	var clusters, price, proxies, counts, research g.Node
	if len(r.Attributes) > 0 && len(r.Attributes[attribute].Levels) > 0 {
		c := compare(r, attribute)
		clusters, price, proxies = c.sharesCard(), Price(r, attribute), Proxies(r, attribute)
		counts = g.Iff(parts.Research, c.bubblesCard)
	} else {
		clusters = Sizes(r)
	}
	if parts.Research {
		research = g.Group{scoresCard(r, attribute), counts, Weights(r), convergence(r)}
	}
	attributes, missed := attributesCard(r, attribute), words.Missed(r.TargetMet)
	return h.Div(h.Class("results"),
		verdict(r, attribute),
		alerts(r),
		g.If(missed, attributes),
		clusters,
		parts.Portraits,
		h.Details(h.ID("result-details"), h.Class("fold"),
			h.Summary(g.Text("More about this result "), h.Span(h.Class("hint"), g.Text(foldContents(r)))),
			h.Div(h.Class("stack"), Recipe(r), Notices(r), parts.Folded, g.If(!missed, attributes), price, proxies)),
		research,
	)
}

func foldContents(r *core.Result) string {
	text := "Every column by cluster, stability"
	if words.Moved(r) {
		text += ", the price of fairness"
	}
	if count := len(noticeItems(r)); count > 0 {
		text += ", " + words.Count(count, "notice")
	}
	return text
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
