package report

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// A blanked cell can be worked out again from totals, percentages or scores. So
// small counts are instead pooled with others, and only the sums are shown.

// breakdown is what may be shown of one attribute's counts by cluster.
type breakdown struct {
	attribute int
	// groups names the columns of the tables, after pooling.
	groups       []string
	pooledGroups bool
	after        table
	// hidesAfter is true if the result's scores would give a hidden count away, and
	// hidesBefore if anything about the clusters without fairness would.
	hidesBefore, hidesAfter bool
}

func (b breakdown) hides() bool { return b.hidesBefore || b.hidesAfter }

// table holds counts by cluster and group, and the clusters to show only together.
type table struct {
	counts [][]int
	pooled []int
}

const noGroup = "no group"

func (f floor) breakdown(r *core.Result, attribute int) breakdown {
	groups := r.Attributes[attribute]
	names := groups.Levels
	// The rows in no group can be counted by subtraction, so they are one more group.
	if groups.Missing > 0 || len(names) == 0 {
		names = append(slices.Clone(names), noGroup)
	}
	countsOf := func(p *core.Partition) [][]int {
		counts := make([][]int, len(p.Sizes))
		for s, known := range p.Counts[attribute] {
			counts[s] = append(slices.Clone(known), p.Sizes[s]-total(known))[:len(names)]
		}
		return counts
	}
	pooledGroups := f.groupsToPool(countsOf(&r.Partition), f.smallClusters(r.Sizes), r.TargetMet != nil)
	counts := mergeColumns(countsOf(&r.Partition), pooledGroups)
	b := breakdown{attribute: attribute, after: table{counts, f.pool(counts, f.smallClusters(r.Sizes))}, pooledGroups: pooledGroups != nil}
	b.groups = merge(names, pooledGroups, func() string { return joined(pooledGroups, " or ", func(i int) string { return names[i] }) })
	b.hidesAfter = b.pooledGroups || b.after.pooled != nil
	if r.Baseline != nil {
		// Each table bounds the other through the rows moved, so pooling would not do.
		before := countsOf(r.Baseline)
		b.hidesBefore = b.hidesAfter || slices.ContainsFunc(before, f.anySmall) || f.hidesMoves(r, attribute, before, counts)
	}
	return b
}

// groupsToPool pools groups until no count is small, or only until no total is
// if pooling clusters then leaves more to see. Under a target that is no choice:
// a group's count in a cluster follows closely from its total and the cluster's size.
func (f floor) groupsToPool(counts [][]int, smallClusters []int, target bool) []int {
	byGroup := transpose(mergeRows(counts, smallClusters))
	byCount := f.pool(byGroup, nil)
	if target {
		return byCount
	}
	totals := make([][]int, len(byGroup))
	for group, line := range byGroup {
		totals[group] = []int{total(line)}
	}
	byTotal := f.pool(totals, nil)
	freeCells := func(groups, clusters []int) int {
		return (left(len(byGroup), groups) - 1) * (left(len(counts), clusters) - 1)
	}
	if freeCells(byTotal, f.pool(mergeColumns(counts, byTotal), smallClusters)) > freeCells(byCount, smallClusters) {
		return byTotal
	}
	return byCount
}

// shown reports whether anything is left to chart.
func (b breakdown) shown() bool {
	return len(b.groups) > 1 && len(b.after.pooled) < len(b.after.counts)
}

// maxCharted is the most clusters in a chart of pooled counts.
const maxCharted = 20

func (b breakdown) mix(title string, r *core.Result) chart.Mix {
	t := b.after
	clusters := make([]chart.Cluster, len(t.counts))
	mix := chart.Mix{Title: title, Groups: b.groups}
	for s, counts := range t.counts {
		if clusters[s] = (chart.Cluster{Number: s + 1, Size: total(counts), Counts: counts}); s < len(r.Names) {
			clusters[s].Label = r.Names[s]
		}
	}
	for _, line := range transpose(t.counts) {
		mix.Totals = append(mix.Totals, total(line))
	}
	if words.Weighted(r) { // so nothing is pooled; shares are of the rows in some group
		attribute := b.attribute
		mix.Groups, mix.Totals, mix.Weights = r.Attributes[attribute].Levels, r.Attributes[attribute].Totals, r.Attributes[attribute].WeightedTotals
		for s := range clusters {
			clusters[s].Counts, clusters[s].Weights = r.Counts[attribute][s], r.WeightedCounts[attribute][s]
		}
	}
	mix.Clusters = merge(clusters, t.pooled, func() chart.Cluster {
		counts := sum(t.counts, t.pooled)
		return chart.Cluster{Label: clusterList(t.pooled), Size: total(counts), Counts: counts}
	})
	mix.Clusters = mix.Clusters[:min(len(mix.Clusters), maxCharted)]
	return mix
}

func clusterList(clusters []int) string {
	return "Clusters " + joined(clusters, " and ", func(s int) string { return words.Int(s + 1) })
}

// joined names a few items, with last before the final one.
func joined(items []int, last string, name func(int) string) string {
	const most = 5
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, name(item))
	}
	if len(items) > most {
		names[most-1] = words.Int(len(items)-most+1) + " others"
	}
	if len(names) == 1 {
		return names[0]
	}
	return strings.Join(names[:len(names)-1], ", ") + last + names[len(names)-1]
}
