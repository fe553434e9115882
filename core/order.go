package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// resolveOrder reads Spec.OrderBy.
func (e *Engine) resolveOrder(j *job) {
	if j.spec.OrderBy == "" {
		return
	}
	c, err := e.data.Find(j.spec.OrderBy)
	if j.fail(err); err != nil {
		return
	}
	if j.order, j.orderName = c.Numbers, e.refs[c]; !c.Numeric() {
		j.reject(say.BadOrder, e.refs[c])
	}
}

// numbering returns the clusters' ranks as their numbers. A given size belongs to its
// number, so only clusters that are to be of one size may then change places.
func (j *job) numbering(labels []int32) []int32 {
	ranks := j.ranks(labels)
	if len(j.spec.Sizes) == 0 {
		return ranks
	}
	free, numbers := map[int][]int32{}, make([]int32, len(ranks))
	for s, size := range j.spec.Sizes {
		free[size] = append(free[size], int32(s))
	}
	for _, s := range inverse(ranks) {
		size := j.spec.Sizes[s]
		numbers[s], free[size] = free[size][0], free[size][1:]
	}
	return numbers
}

// ranks returns each cluster's place by its weighted mean of the order column, lowest
// first and empty last. Without that column every cluster keeps its place.
func (j *job) ranks(labels []int32) []int32 {
	sums, counts := make([]float64, j.spec.Clusters), make([]float64, j.spec.Clusters)
	for row, v := range j.order {
		if !math.IsNaN(v) && !math.IsInf(v, 0) {
			sums[labels[row]] += v * j.weightOf(row)
			counts[labels[row]] += j.weightOf(row)
		}
	}
	order := make([]int32, len(sums))
	for s := range order {
		if order[s], sums[s] = int32(s), sums[s]/counts[s]; counts[s] == 0 {
			sums[s] = math.Inf(1)
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(sums[a], sums[b]) })
	return inverse(order)
}

func inverse(numbers []int32) []int32 {
	back := make([]int32, len(numbers))
	for s, number := range numbers {
		back[number] = int32(s)
	}
	return back
}

// renumbered returns a copy in which cluster s has the number numbers[s].
func (b *baseline) renumbered(numbers []int32) *baseline {
	c := *b
	c.labels, c.shape.typical, c.decided = dense.At(numbers, b.labels), dense.At(b.shape.typical, inverse(numbers)), slices.Clone(b.decided)
	for i, d := range c.decided {
		c.decided[i].cluster = numbers[d.cluster]
	}
	return &c
}

// pinsBefore returns the pins under the numbers that the clusters had before.
func pinsBefore(pins []Pin, numbers []int32) []Pin {
	pins, back := slices.Clone(pins), inverse(numbers)
	for i, pin := range pins {
		pins[i].Cluster = back[pin.Cluster-1] + 1
	}
	return pins
}

// nameByRank names the clusters as levels of the column that numbers them, if it
// sets both ends well apart. "Low" and "high" could not tell more than two levels.
func nameByRank(profiles []Profile, column string) {
	marked := func(p Profile, sign float64) bool {
		return slices.ContainsFunc(p.Traits, func(t Trait) bool { return t.Column == column && t.Kind == data.Number && sign*t.Effect >= 0.8 })
	}
	last := len(profiles) - 1
	if !marked(profiles[0], -1) || !marked(profiles[last], 1) {
		return
	}
	for s := range profiles {
		profiles[s].Name = fmt.Sprintf("%s, level %d of %d", column, s+1, len(profiles))
	}
	profiles[0].Name, profiles[last].Name = "Lowest "+column, "Highest "+column
}
