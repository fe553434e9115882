package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/lazy"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// maxClusters is the most clusters that a chart shows.
const maxClusters = 20

// comparison holds the same clusters, by one attribute, on each side of a result.
type comparison struct {
	groups   core.Groups
	mixes    []chart.Mix
	fairness []float64
	// selection says which clusters are shown, unless all are.
	selection string
	// weightKey is empty without sampling weights.
	weightKey string
}

func compare(r *core.Result, attribute int) comparison {
	c := comparison{groups: r.Attributes[attribute], weightKey: words.WeightKey(r)}
	shown := leastFairClusters(r, attribute)
	if len(shown) < len(r.Sizes) {
		c.selection = fmt.Sprintf(" These are the %d least fair of the %s.", len(shown), words.Count(len(r.Sizes), "cluster"))
	}
	for _, s := range sides(r) {
		mix := chart.Mix{Title: s.title, Groups: c.groups.Levels, Totals: c.groups.Totals, Weights: c.groups.WeightedTotals}
		if r.TargetMet != nil {
			mix.Target = *r.Spec.Fairness
		}
		for _, i := range shown {
			mix.Clusters = append(mix.Clusters, chart.Cluster{
				Number: i + 1, Label: labelOf(r, i), Size: s.Sizes[i], Counts: s.Counts[attribute][i], Weights: words.GroupWeights(s.Partition, attribute, i),
			})
		}
		c.mixes = append(c.mixes, mix)
		c.fairness = append(c.fairness, words.Equity(r, s.Partition, attribute).Fairness)
	}
	return c
}

// leastFairClusters takes the worst clusters of each side in turn, so that
// neither side is flattered, and returns their indices in order.
func leastFairClusters(r *core.Result, attribute int) []int {
	totals := words.Totals(r.Attributes[attribute])
	var rankings [][]int
	for _, s := range sides(r) {
		evenness := make([]float64, len(s.Sizes))
		for i, counts := range words.MakeUps(s.Partition, attribute) {
			evenness[i] = words.LeastEvenness(counts, totals)
		}
		rankings = append(rankings, ascending(evenness))
	}
	var shown []int
	for rank := range min(len(r.Sizes), maxClusters) {
		for _, ranking := range rankings {
			if len(shown) < maxClusters && !slices.Contains(shown, ranking[rank]) {
				shown = append(shown, ranking[rank])
			}
		}
	}
	slices.Sort(shown)
	return shown
}

// labelOf is a cluster's name, or its value in the column that was scored, if it has either.
func labelOf(r *core.Result, index int) string {
	if index < len(r.Names) {
		return r.Names[index]
	}
	return ""
}

// ascending returns the indices of values, from that of the lowest up.
func ascending(values []float64) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	return order
}

func (c comparison) sharesCard() g.Node {
	hint := "In a fair clustering every bar looks like the top one."
	if groups := len(c.groups.Levels); groups > 1 && groups <= chart.MaxMarkedGroups {
		hint += " The upright marks show that overall mix."
	}
	if low, high, ok := c.mixes[0].Band(); ok {
		hint += fmt.Sprintf(" To meet the target, the two colours must join within the grey band: %s to %s “%s”.",
			words.Percent(low), words.Percent(high), c.groups.Levels[words.Reference(words.Totals(c.groups))])
	} else if target := c.mixes[0].Target; target > 0 {
		hint += fmt.Sprintf(" The target allows each group %s to %s times its overall share.", words.Fixed(target, 2), words.Fixed(1/target, 2))
	}
	if missing := c.groups.Missing; missing > 0 {
		hint += fmt.Sprintf(" Shares leave out %s in no group of %s", words.Count(missing, "row"), c.groups.Name)
		if c.weightKey != "" {
			hint += " or with no weight"
		}
		hint += "."
	}
	return c.mixesCard(strings.TrimSpace(hint + c.selection + " " + c.weightKey))
}

// Shares charts the clusters' mix of an attribute's groups, without and with fairness.
func Shares(r *core.Result, attribute int) g.Node { return compare(r, attribute).sharesCard() }

// Mixes is Shares for mixes that the caller has made, with the same groups in each.
func Mixes(attribute, key string, mixes []chart.Mix) g.Node {
	return comparison{groups: core.Groups{Name: attribute, Levels: mixes[0].Groups}, mixes: mixes}.mixesCard(key)
}

func (c comparison) mixesCard(key string) g.Node {
	title := "Clusters by " + c.groups.Name
	return Card(title, key,
		chart.Figure(title, key, chart.Legend(c.groups.Levels), c.panels(func(i int) (badge, picture g.Node) {
			if c.fairness != nil {
				badge = h.Span(h.Class("badge"), g.Text("Fairness "+words.Decimal(c.fairness[i])))
			}
			return badge, chart.Shares(c.mixes[i])
		})),
		More("Show as a table", h.Div(h.Class("results-panels"), g.Map(c.mixes, func(m chart.Mix) g.Node { return lazy.Part(m.Table) }))),
	)
}

func (c comparison) bubblesCard() g.Node {
	largest := 1
	for _, mix := range c.mixes {
		for _, cluster := range mix.Clusters {
			largest = max(largest, slices.Max(cluster.Counts))
		}
	}
	hint := "A circle’s area is its number of rows. Fair clusters repeat the same proportions in every column." + c.selection
	if c.weightKey != "" {
		hint = "A circle’s area is its number of rows, not weighted: these are the bases of the shares." + c.selection
	}
	if groups := len(c.groups.Levels); groups > chart.MaxBubbleGroups {
		hint += fmt.Sprintf(" Only the %d largest of the %d groups are drawn.", chart.MaxBubbleGroups, groups)
	}
	return figureCard("Rows in each cluster and group", hint,
		c.panels(func(i int) (g.Node, g.Node) { return nil, chart.Bubbles(c.mixes[i], largest) }))
}

// panels sets one chart for each side next to the other.
func (c comparison) panels(draw func(side int) (badge, picture g.Node)) g.Node {
	panels := make(g.Group, len(c.mixes))
	for i, mix := range c.mixes {
		badge, picture := draw(i)
		panels[i] = h.Div(h.Class("results-panel"),
			g.If(len(c.mixes) > 1, h.Div(h.Class("results-panel-head"), h.H3(g.Text(mix.Title)), badge)), picture)
	}
	return h.Div(h.Class("results-panels"), panels)
}

// Sizes stands in for the groups' charts when there are no groups.
func Sizes(r *core.Result) g.Node {
	amounts := words.Amounts(r.Sizes, r.WeightedSizes)
	shown, largest := r.Sizes[:min(len(r.Sizes), maxClusters)], slices.Max(amounts)
	bars, shares := make([]chart.Bar, len(shown)), words.Percents(amounts)
	for i, size := range shown {
		bars[i] = chart.Bar{
			Name:   chart.Cluster{Number: i + 1, Label: labelOf(r, i)}.Name(),
			Length: amounts[i] / largest,
			Text:   words.RowsAndShare(size, shares[i], words.Weighted(r)),
		}
	}
	hint := "With a protected attribute, this shows how its groups are spread over the clusters."
	if len(shown) < len(r.Sizes) {
		hint = fmt.Sprintf("The %d largest of the %s. %s", len(shown), words.Count(len(r.Sizes), "cluster"), hint)
	}
	if words.Weighted(r) {
		hint += " The bars are " + words.WeightedBy(r) + "."
	}
	return figureCard("Cluster sizes", hint, chart.Bars("Cluster sizes", bars))
}
