package fair

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/twins"
)

// Costs says how badly each row would fit each cluster.
type Costs interface {
	// Each gives visit the costs of rows[i] in every cluster, for each i. It may do
	// so concurrently, and visit may change the costs.
	Each(ctx context.Context, rows []int32, visit func(i int, costs []float64)) error
	// Refit returns the costs of the clusters that labels make of the rows, or nil
	// if the costs do not depend on who is where.
	Refit(rows, labels []int32) Costs
}

const (
	// A row is offered every cluster up to maxOffers. Beyond, it gets its cheapest
	// and a few at random, through which a far group can still reach a cluster.
	maxOffers, randomOffers = 24, 6
)

// offers holds the clusters that each row may join, and its cost in each.
type offers struct {
	width int
	to    []int32 // nil if every row is offered every cluster, in order
	cost  []float32
	all   []int32
}

func (o *offers) of(row int) (to []int32, cost []float32) {
	lo, hi := row*o.width, (row+1)*o.width
	if o.to == nil {
		return o.all, o.cost[lo:hi]
	}
	return o.to[lo:hi], o.cost[lo:hi]
}

func (o *offers) costIn(row int, s int32) float64 {
	to, cost := o.of(row)
	if o.to == nil {
		return float64(cost[s])
	}
	return float64(cost[slices.Index(to, s)])
}

func (o *offers) total(labels []int32) (total float64) {
	for row, s := range labels {
		total += o.costIn(row, s)
	}
	return total
}

// newOffers always includes a row's cluster in labels, and ranks the others at
// the given prices.
func newOffers(ctx context.Context, c *crowd, costs Costs, labels []int32, prices []float64) (*offers, error) {
	o := &offers{width: min(c.clusters, maxOffers)}
	o.cost = make([]float32, len(c.rows)*o.width)
	if o.width == c.clusters {
		for s := range int32(c.clusters) {
			o.all = append(o.all, s)
		}
		return o, costs.Each(ctx, c.rows, func(row int, costs []float64) {
			for s, cost := range costs[:o.width] {
				o.cost[row*o.width+s] = float32(cost)
			}
		})
	}
	o.to = make([]int32, len(o.cost))
	return o, costs.Each(ctx, c.rows, func(row int, costs []float64) {
		to, cost := o.of(row)
		to = append(to[:0], labels[row])
		for draw := uint64(row) << 16; len(to) <= randomOffers; draw++ {
			if s := int32(twins.Mix(twins.Mix(draw)) % uint64(c.clusters)); !slices.Contains(to, s) {
				to = append(to, s)
			}
		}
		fixed := len(to)
		priced := func(s int32) float64 { return costs[s] + prices[int(s)*c.count+int(c.kinds[row])] }
		for s := range int32(c.clusters) {
			if len(to) == o.width && priced(s) >= priced(to[o.width-1]) || slices.Contains(to[:fixed], s) {
				continue
			}
			to = to[:min(len(to), o.width-1)]
			at, _ := slices.BinarySearchFunc(to[fixed:], priced(s), func(t int32, p float64) int { return cmp.Compare(priced(t), p) })
			to = slices.Insert(to, fixed+at, s)
		}
		for i, s := range to {
			cost[i] = float32(costs[s])
		}
	})
}

// cheapest returns a row's best cluster at the prices, and how much dearer the next is.
func (o *offers) cheapest(row int, prices []float64, kinds int, kind int32) (best int32, lead float64) {
	to, cost := o.of(row)
	first, second := infinity, infinity
	for i, s := range to {
		if v := float64(cost[i]) + prices[int(s)*kinds+int(kind)]; v < first {
			best, first, second = s, v, first
		} else if v < second {
			second = v
		}
	}
	return best, second - first
}
