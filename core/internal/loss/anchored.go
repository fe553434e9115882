package loss

import (
	"context"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/fair"
)

// Anchored costs a row nothing in the cluster that a graph gave it. Elsewhere it
// costs the further distance, and a charge for the links that it would leave.
type Anchored struct {
	*Distances
	Home []int32
	// Links may be nil. Only its off-diagonal entries count, in proportion.
	Links *graph.Sparse
}

// Refit implements fair.Costs.
func (a Anchored) Refit(_, _ []int32) fair.Costs { return nil }

// Each implements fair.Costs.
func (a Anchored) Each(ctx context.Context, rows []int32, visit func(i int, costs []float64)) error {
	return a.Distances.Each(ctx, rows, func(i int, costs []float64) {
		home := a.Home[rows[i]]
		own := costs[home]
		// Leaving all its links costs a row as much as doubling its squared distance.
		charge := own + 1e-3/float64(len(a.Home))
		for s, cost := range costs {
			costs[s] = max(cost-own, 0) + charge
		}
		if a.Links != nil {
			to, weights := a.Links.Row(int(rows[i]))
			var degree float64
			for _, w := range weights {
				degree += w
			}
			for e, other := range to {
				if degree != 0 {
					costs[a.Home[other]] -= 0.9 * charge * weights[e] / degree
				}
			}
		}
		costs[home] = 0
		visit(i, costs)
	})
}

// Table holds the costs of the first rows. Any further rows cost nothing.
type Table struct{ data.Matrix }

// Refit implements fair.Costs.
func (t Table) Refit(_, _ []int32) fair.Costs { return nil }

// Each implements fair.Costs.
func (t Table) Each(ctx context.Context, rows []int32, visit func(i int, costs []float64)) error {
	costs := make([]float64, t.Cols)
	for i, row := range rows {
		if clear(costs); int(row) < t.Rows {
			copy(costs, t.Row(int(row)))
		}
		visit(i, costs)
	}
	return ctx.Err()
}
