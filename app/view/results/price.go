package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Price shows what fairness cost each of an attribute's groups, if any row moved.
func Price(r *core.Result, attribute int) g.Node {
	if !words.Moved(r) {
		return nil
	}
	figure := func(name, value string) g.Node { return h.Div(h.Dt(g.Text(name)), h.Dd(g.Text(value))) }
	return Card("The price of fairness", "What was given up, and by whom.",
		h.Dl(h.Class("results-price"),
			figure("Rows moved", words.Part(r.Price.Moved, r.Rows)),
			figure(explainedName, words.Percent(r.Baseline.Metrics.Explained)+" → "+words.Percent(r.Metrics.Explained))),
		gridTable("The price by group", words.PriceGrid(r, attribute), nil),
		hint(words.PriceKey), Glossary(explainedName))
}

const maxProxies = 6

// Proxies shows the features that give an attribute away, if any do.
func Proxies(r *core.Result, attribute int) g.Node {
	var bars []chart.Bar
	for _, proxy := range r.Proxies {
		if proxy.Attribute == r.Attributes[attribute].Name {
			bars = append(bars, chart.Bar{Name: proxy.Feature, Length: proxy.Strength, Text: words.Fixed(proxy.Strength, 2)})
		}
	}
	if len(bars) == 0 {
		return nil
	}
	name := r.Attributes[attribute].Name
	key := "These features give " + name + " away, from 0 (unrelated) to 1 (a copy). Leaving them out may lower the price of fairness."
	if len(bars) > maxProxies {
		key += " These are the strongest of " + words.Int(len(bars)) + "."
	}
	return figureCard("Proxies for "+name, key, chart.Bars("Proxies for "+name, bars[:min(len(bars), maxProxies)]))
}
