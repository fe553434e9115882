package report

import (
	"math"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

func (d *document) verdict(r *core.Result) g.Node {
	var sentences []string
	for attribute, b := range d.breakdowns {
		if !b.hides() {
			sentences = append(sentences, words.Sentence(r, attribute))
		}
	}
	if len(r.Attributes) == 0 && d.smallClusters == nil {
		sentences = append(sentences, words.Sentence(r, 0))
	}
	if !slices.ContainsFunc(d.breakdowns, breakdown.hides) && (r.ChangedFromInit == nil || !d.floor.splits(*r.ChangedFromInit, r.Rows)) {
		sentences = append(sentences, words.Tradeoff(r, -1))
	} else {
		sentences = append(sentences, d.changedFromInit(r)+d.moved(r)+"The clusters explain "+words.Percent(r.Metrics.Explained)+" of the variance in the data.")
	}
	if count := len(r.Misfits); d.floor.small(count) {
		sentences = append(sentences, words.Misfits("fewer than "+words.Count(int(d.floor), "row")))
	} else if count > 0 && d.floor > 0 { // the exact count, beside that of the rows moved, could leave a small rest
		sentences = append(sentences, words.Misfits("at least "+words.Count(int(d.floor), "row")))
	} else if count > 0 {
		sentences = append(sentences, words.Misfits(words.Count(count, "row")))
	}
	_, alerts := words.Alerts(r)
	if d.omitted.alerts {
		alerts = append(slices.Clone(alerts), "This result has alerts that are left out here, as they could not be checked for what they tell. Ask its author about them.")
	}
	return g.Group{
		h.Div(h.Class("results-verdict"), results.Status(r), g.If(d.rows != nil, results.Broken(r.Broken)),
			h.P(h.Class("results-sentence"), g.Text(sentences[0])), g.Map(sentences[1:], paragraph), results.Recipe(r)),
		takeCare(alerts),
	}
}

func (d *document) moved(r *core.Result) string {
	switch {
	case r.Price == nil:
		return ""
	case d.floor.small(r.Price.Moved):
		return words.Mover(r) + " moved fewer than " + words.Count(int(d.floor), "row") + " to another cluster. "
	case d.floor.small(r.Rows - r.Price.Moved):
		return words.Mover(r) + " moved most rows to another cluster. "
	}
	return words.Mover(r) + " moved " + words.Int(r.Price.Moved) + " of the " + words.Count(r.Rows, "row") + " to another cluster. "
}

// fairness shows each attribute's mix, price and proxies.
func (d *document) fairness(r *core.Result) g.Node {
	if len(r.Attributes) == 0 && d.smallClusters == nil {
		return results.Sizes(r)
	}
	var cards g.Group
	for attribute, b := range d.breakdowns {
		switch {
		case len(r.Attributes[attribute].Levels) == 0:
			continue
		case b.hides():
			cards = append(cards, d.pooledShares(r, attribute))
		default:
			cards = append(cards, results.Shares(r, attribute), results.Price(r, attribute))
		}
		if !b.hidesAfter { // a strength follows from the groups' counts
			cards = append(cards, results.Proxies(r, attribute))
		}
	}
	return cards
}

func (d *document) pooledShares(r *core.Result, attribute int) g.Node {
	b, name := d.breakdowns[attribute], r.Attributes[attribute].Name
	under := "counts under " + words.Int(int(d.floor))
	if !b.shown() {
		return results.Card("Clusters by "+name, "This cannot be shown without giving away "+under+".")
	}
	key := "In a fair clustering every bar looks like the top one."
	if d.omitted.weights {
		key = "These are shares of rows, not weighted, so they do not show how fair the clusters are."
	} else if words.Weighted(r) {
		key += " " + words.WeightKey(r)
	}
	if b.pooledGroups || b.after.pooled != nil {
		key += " To hide " + under + ", some groups or clusters are shown together."
	}
	if words.Moved(r) {
		key += " The clusters without fairness are left out, as they would give away " + under + "."
	}
	if len(r.Sizes) > maxCharted {
		key += " At most " + words.Int(maxCharted) + " are drawn."
	}
	return results.Mixes(name, key, []chart.Mix{b.mix("Result", r)})
}

// scores lists every attribute's fairness scores, and then the rest. A fairness
// score is the worst count in disguise, and accuracy counts the misplaced rows.
func (d *document) scores(r *core.Result) func(*core.Partition) []words.Score {
	return func(p *core.Partition) (all []words.Score) {
		add := func(score words.Score, hidden bool) {
			if hidden {
				score.Value, score.Text, score.Ceiling = math.NaN(), "hidden", ""
			}
			all = append(all, score)
		}
		for attribute, b := range d.breakdowns {
			for _, score := range words.Scores(r, p, attribute) {
				if score.Topic == words.TopicEquity {
					score.Topic += words.Topic(" by " + r.Attributes[attribute].Name)
					add(score, p == r.Baseline && b.hidesBefore || p != r.Baseline && b.hidesAfter)
				}
			}
		}
		for _, score := range words.Scores(r, p, -1) {
			add(score, score.Topic == words.TopicAgreement && d.hidesAgreement(p))
		}
		return all
	}
}

func (d *document) hidesAgreement(p *core.Partition) bool {
	return p.Metrics.Agreement != nil && (slices.ContainsFunc(p.Sizes, d.floor.small) || d.floor.small(int(math.Round((1-p.Metrics.ACC)*float64(d.Result.Rows)))))
}

func (d *document) stability() g.Node {
	if d.Stability == nil {
		return nil
	}
	s := *d.Stability
	if d.hidesAfter() {
		s.Mean.Equity, s.Deviation.Equity = nil, nil
	}
	if d.hidesAgreement(&d.Result.Partition) {
		s.Mean.Agreement, s.Deviation.Agreement = nil, nil
	}
	return results.Card("Stability", "", results.Stability(&s, d.Result, true))
}

func (d *document) limits() g.Node {
	var items g.Group
	add := func(applies bool, lead, text string) {
		items = append(items, g.If(applies, h.Li(h.Strong(g.Text(lead)), g.Text(" "+text))))
	}
	r := d.Result
	add(true, "Proportional clusters are one notion of fairness.",
		"Fair here means that each protected group has about the same share of every cluster as of all rows. "+
			"It does not mean that similar people are treated alike, or that what is done with the clusters is fair.")
	add(true, "This is no legal finding.", "Meeting a target shows no compliance with any law, and missing one shows no discrimination.")
	add(true, "Balancing can hide real differences between groups.",
		"If groups truly differ, in need or in risk, evenly mixed clusters make that harder to see.")
	add(len(r.Attributes) == 0, "No attribute was protected.", "Nothing here says how any group is spread.")
	add(len(r.Attributes) > 1, "Each attribute was scored on its own.", "Combinations of their groups may still be spread unevenly.")
	add(r.Spec.Weight != "", "Weighted shares are estimates.", "Each rests on the rows counted beside it, and on the weights being right.")
	add(true, "Clusters describe averages.", "They depend on the columns and settings chosen, a row can be far from its cluster’s profile, and no profile shows a cause.")
	add(d.Stability == nil, "Stability was not measured.", "Other rows or another seed may give other clusters.")
	add(d.omitted.pins && !r.Edited, "Some rows were pinned by hand.", "The clusters were formed around them.")
	add(r.Edited, "Some rows were moved by hand.", "The figures include those moves.")
	add(d.floor > 0, "Counts under "+words.Int(int(d.floor))+" are hidden.",
		"They are pooled with others, and figures that would give them away are left out; a count of 0 is shown. "+
			"Another report on the same rows could reveal them by comparison.")
	add(d.rows == nil, "No individual row is shown.", "Where a notice would name a row or quote a cell, it has “"+notice.Blank+"”.")
	add(d.omitted.notices, "Some notices are left out.", "They come from another release or program, and could not be checked for what they tell.")
	return results.Card("Limits of this report", "", h.Ul(h.Class("results-notices"), items))
}

func (d *document) changedFromInit(r *core.Result) string {
	switch changed := r.ChangedFromInit; {
	case changed == nil:
		return ""
	case d.floor.small(*changed):
		return words.ChangedFromInit(r, "fewer than "+words.Int(int(d.floor)))
	case d.floor.small(r.Rows - *changed):
		return words.ChangedFromInit(r, "nearly all")
	default:
		return words.ChangedFromInit(r, words.Int(*changed))
	}
}
