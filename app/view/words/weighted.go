package words

import "github.com/fmsc-go/fmsc/core"

// Weighted reports whether r's shares are those of sampling weights.
func Weighted(r *core.Result) bool { return r.WeightedSizes != nil }

// WeightedBy quotes the column, as it is so often called weight.
func WeightedBy(r *core.Result) string { return "weighted by “" + r.Spec.Weight + "”" }

// WeightKey explains weighted shares beside head counts; empty without weights.
func WeightKey(r *core.Result) string {
	if !Weighted(r) {
		return ""
	}
	return "Fairness, and the shares of clusters and groups, are " + WeightedBy(r) + "; numbers of rows are not."
}

// Amounts returns what shares are taken of: the weights, or without any the head counts.
func Amounts(counts []int, weights []float64) []float64 {
	if weights != nil {
		return weights
	}
	amounts := make([]float64, len(counts))
	for i, count := range counts {
		amounts[i] = float64(count)
	}
	return amounts
}

// Totals returns the Amounts of an attribute's groups over all rows.
func Totals(groups core.Groups) []float64 { return Amounts(groups.Totals, groups.WeightedTotals) }

// GroupWeights returns the weight of each group in a cluster, from 0; nil without weights.
func GroupWeights(p *core.Partition, attribute, cluster int) []float64 {
	if p.WeightedCounts == nil {
		return nil
	}
	return p.WeightedCounts[attribute][cluster]
}

// MakeUps returns the Amounts of an attribute, by cluster and group.
func MakeUps(p *core.Partition, attribute int) [][]float64 {
	table := make([][]float64, len(p.Sizes))
	for s, counts := range p.Counts[attribute] {
		table[s] = Amounts(counts, GroupWeights(p, attribute, s))
	}
	return table
}

// ClusterShare returns a cluster's share of the whole, weighted if r is. Clusters count from 0.
func ClusterShare(r *core.Result, cluster int) float64 {
	return Share(Amounts(r.Sizes, r.WeightedSizes), cluster)
}

// RowsAndShare writes a share after the head count that is its base.
func RowsAndShare(rows int, share string, weighted bool) string {
	if weighted {
		share += " weighted"
	}
	return Count(rows, "row") + " (" + share + ")"
}
