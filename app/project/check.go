package project

import (
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// sound reports whether the parts of a project fit together, so that nothing
// that shows it can index out of range. The Model checks itself when used.
func (p *Project) sound() bool {
	r := p.Result
	if r == nil || r.Rows < 1 || len(p.Files) == 0 || !soundPartition(r, &r.Partition) || r.Baseline != nil && !soundPartition(r, r.Baseline) {
		return false
	}
	clusters := len(r.Sizes)
	lists := append([][]int32{r.Misfits}, r.Typical...)
	for _, name := range p.OtherNames {
		lists = append(lists, name.Rows)
	}
	for _, rows := range lists {
		if !soundRows(rows, r.Rows) {
			return false
		}
	}
	pins := slices.Concat(p.Spec.Pins, r.Spec.Pins)
	if p.Moves != nil {
		pins = slices.Concat(pins, p.Moves.RunPins, p.Moves.From)
	}
	if slices.ContainsFunc(pins, func(pin core.Pin) bool {
		return pin.Row < 0 || pin.Row >= r.Rows || pin.Cluster < 1 || int(pin.Cluster) > clusters
	}) {
		return false
	}
	return len(p.Profiles) == clusters && len(p.Names) <= clusters && len(r.Typical) == clusters &&
		len(r.Alerts) <= len(r.Warnings) && len(r.ViewWeights) == len(r.Spec.Views) &&
		(r.TargetMet == nil || r.Spec.Fairness != nil && len(r.Attributes) > 0) &&
		p.Screen.Attribute >= 0 && p.Screen.Attribute < max(len(r.Attributes), 1) &&
		(p.Model == nil || len(p.Model.Sizes) == clusters) &&
		(p.Stability == nil || len(p.Stability.Clusters) == clusters && sameScores(p.Stability.Mean, p.Stability.Deviation)) &&
		soundBroken(r.Broken, r.Rows) && soundPrice(r) && soundCrosstab(p.Crosstab, clusters) && soundSelection(p.Kept, r.Rows)
}

func soundRows(rows []int32, of int) bool {
	return !slices.ContainsFunc(rows, func(row int32) bool { return row < 0 || int(row) >= of })
}

// sizesOf counts each label's rows. It is nil if any label is not from 1 to count.
func sizesOf(labels []int32, count int) []int {
	sizes := make([]int, count)
	for _, label := range labels {
		if label < 1 || int(label) > count {
			return nil
		}
		sizes[label-1]++
	}
	return sizes
}

func sameScores(a, b core.Metrics) bool {
	return (a.Equity == nil) == (b.Equity == nil) && (a.Agreement == nil) == (b.Agreement == nil)
}

func soundPartition(r *core.Result, part *core.Partition) bool {
	sizes := sizesOf(part.Labels, len(r.Sizes))
	if sizes == nil || len(part.Labels) != r.Rows || !slices.Equal(sizes, part.Sizes) || len(part.Counts) != len(r.Attributes) ||
		!sameScores(r.Metrics, part.Metrics) || (part.Metrics.Equity != nil) != (len(r.Attributes) > 0) {
		return false
	}
	for a, groups := range r.Attributes {
		if len(part.Counts[a]) != len(sizes) || len(groups.Levels) != len(groups.Totals) || slices.Contains(groups.Levels, "") {
			return false
		}
		totals, missing := make([]int, len(groups.Levels)), 0
		for s, counts := range part.Counts[a] {
			if len(counts) != len(totals) {
				return false
			}
			left := sizes[s]
			for group, count := range counts {
				if count < 0 || count > left {
					return false
				}
				totals[group], left = totals[group]+count, left-count
			}
			missing += left
		}
		if !slices.Equal(totals, groups.Totals) || missing != groups.Missing {
			return false
		}
	}
	return soundWeights(r, part)
}

// soundWeights reports whether every head count has its weight, or none has.
func soundWeights(r *core.Result, part *core.Partition) bool {
	fits := func(weights []float64, counts []int) bool {
		if r.Spec.Weight == "" {
			return weights == nil
		}
		return slices.EqualFunc(weights, counts, func(w float64, rows int) bool { return w == 0 || w > 0 && w < 1e70 && rows > 0 })
	}
	if !fits(part.WeightedSizes, part.Sizes) || slices.ContainsFunc(r.Attributes, func(g core.Groups) bool { return !fits(g.WeightedTotals, g.Totals) }) {
		return false
	}
	if r.Spec.Weight == "" {
		return part.WeightedCounts == nil
	}
	return slices.EqualFunc(part.WeightedCounts, part.Counts, func(weights [][]float64, counts [][]int) bool { return slices.EqualFunc(weights, counts, fits) })
}

func soundPrice(r *core.Result) bool {
	if r.Price == nil || r.Baseline == nil {
		return r.Price == nil && r.Baseline == nil
	}
	return len(r.Attributes) > 0 && slices.EqualFunc(r.Price.Groups, r.Attributes, func(prices []core.GroupPrice, groups core.Groups) bool {
		return len(prices) == len(groups.Levels)
	})
}

func soundCrosstab(table *core.Crosstab, clusters int) bool {
	return table == nil || !slices.ContainsFunc(table.Lines, func(l core.Line) bool {
		return len(l.Values) != clusters || len(l.Known) != clusters || len(l.Rows) != clusters && (l.Rows != nil || l.Kind == data.Category)
	})
}
