package report

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// concealWeights decides what may be told of sampling weights. They often follow
// from a row's groups, and a reader may know them. Any weighted figure, of whichever
// attribute, is then one more equation in the counts, and pooling does not hide it.
func (d *document) concealWeights() {
	if !words.Weighted(d.Result) {
		return
	}
	d.omitted.weights = d.smallClusters != nil || d.hidesAfter()
	before := d.omitted.weights || slices.ContainsFunc(d.breakdowns, breakdown.hides)
	for i := range d.breakdowns {
		d.breakdowns[i].hidesAfter, d.breakdowns[i].hidesBefore = d.omitted.weights, before && d.Result.Baseline != nil
	}
}

// dropWeights leaves only head counts in a shallow copy of a result.
func dropWeights(r *core.Result) {
	r.WeightedSizes, r.WeightedCounts, r.Attributes = nil, nil, slices.Clone(r.Attributes)
	for a := range r.Attributes {
		r.Attributes[a].WeightedTotals = nil
	}
	if r.Baseline != nil {
		r.Baseline = new(*r.Baseline)
		r.Baseline.WeightedSizes, r.Baseline.WeightedCounts = nil, nil
	}
}

func (d *document) weightKey() string {
	if d.omitted.weights {
		return "The run was " + words.WeightedBy(d.Result) + ", but sizes and group shares are shown unweighted, as weights could give a hidden count away. The figures for other columns stay weighted."
	}
	return words.WeightKey(d.Result)
}
