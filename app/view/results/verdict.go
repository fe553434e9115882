package results

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Status gives the verdicts on the clusters and on the target. Neither gets a tick
// unless both can be relied on.
func Status(r *core.Result) g.Node {
	sound, idle := words.Sound(r), r.Spec.Fairness != nil && !words.Balanced(r)
	var pills g.Group
	if r.Structure != "" {
		pills = append(pills, Pill(words.Structure(r.Structure), sound, r.Structure.Doubtful()))
	}
	var miss g.Node
	if text, _ := words.Alerts(r); words.Missed(r.TargetMet) {
		miss = h.Div(h.Class("notice bad results-miss"), h.Role("alert"), h.Strong(g.Text(words.Target(r))), h.P(g.Text(text)))
	} else if text := words.Target(r); text != "" {
		if len(r.Attributes) > 1 && words.Balanced(r) {
			text += " for every attribute"
		}
		pills = append(pills, Pill(text, sound && words.Balanced(r), idle))
	}
	if text := words.RulesKept(r); text != "" {
		pills = append(pills, Pill(text, sound && !words.Missed(r.TargetMet), false))
	}
	if text := words.Strain(r); text != "" {
		pills = append(pills, Pill(text, false, true))
	}
	if text := words.Uncounted(r); text != "" {
		pills = append(pills, hint(text))
	}
	return g.Group{miss, g.If(len(pills) > 0, h.Div(h.Class("results-pills"), pills))}
}

// Pill is a verdict in a few words, with a tick or a warning if it is good or doubtful.
func Pill(text string, good, doubtful bool) g.Node {
	var class, mark string
	if good {
		class, mark = "good", "✓ "
	} else if doubtful {
		class, mark = "warn", "! "
	}
	return h.P(h.Class("results-pill "+class), h.Span(h.Aria("hidden", "true"), g.Text(mark)), g.Text(text))
}

// Recipe says what kind of clusters these are, and why.
func Recipe(r *core.Result) g.Node {
	text := strings.TrimSpace(words.StructureMeaning(r.Structure) + " " + r.Choice)
	return g.If(text != "", h.P(h.Class("muted results-recipe"), g.Text(text)))
}

func verdict(r *core.Result, attribute int) g.Node {
	text := words.Tradeoff(r, attribute)
	if len(r.Misfits) > 0 {
		text += " " + words.Misfits(words.Count(len(r.Misfits), "row")) + " See Explore."
	}
	if a := r.Metrics.Agreement; a != nil {
		text += " The clusters match the known classes in " + words.Percent(a.ACC) + " of the rows."
	}
	return h.Div(h.Class("results-verdict"), Status(r), Broken(r.Broken),
		h.P(h.Class("results-sentence"), g.Text(words.Sentence(r, attribute))),
		h.P(h.Class("muted"), g.Text(text)))
}

// attributesCard sums up every attribute, as the other cards show only one.
func attributesCard(r *core.Result, attribute int) g.Node {
	if len(r.Attributes) < 2 {
		return nil
	}
	grid := words.Grid{{"Attribute"}}
	for _, s := range sides(r) {
		grid[0] = append(grid[0], s.title)
	}
	for a, groups := range r.Attributes {
		row := []string{groups.Name}
		for _, s := range sides(r) {
			row = append(row, words.Decimal(words.Equity(r, s.Partition, a).Fairness))
		}
		grid = append(grid, row)
	}
	const title = "Fairness by attribute"
	return Card(title, "The rest of this result shows "+r.Attributes[attribute].Name+".",
		gridTable(title, grid, func(a int, name string) (g.Node, bool) {
			missed := words.Missed(r.TargetMet) && words.Below(words.Equity(r, &r.Partition, a).Fairness, *r.Spec.Fairness)
			return g.Group{g.Text(name), missedBadge(missed)}, a == attribute
		}), Glossary("Fairness"))
}

func missedBadge(missed bool) g.Node {
	return g.If(missed, g.Group{g.Text(" "), h.Span(h.Class("badge"), g.Text("missed"))})
}
