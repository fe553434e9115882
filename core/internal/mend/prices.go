package mend

import (
	"context"

	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/twins"
)

// byPrices asks the solver that clustering uses. It takes any number of groups and
// labels, but proves nothing. It returns best, which may be nil, unless it beats that.
func (n *network) byPrices(ctx context.Context, best plan) (plan, error) {
	goal := fair.Goal{Attributes: n.Attributes, Weights: n.Weights, Target: n.Target, MinSize: 1, MaxSize: len(n.Labels)}
	for row, cell := range n.cellOf {
		if cell < 0 && goal.Pinned == nil {
			goal.Pinned = make([]bool, len(n.Labels))
		}
		if cell < 0 {
			goal.Pinned[row] = true
		}
	}
	found, err := fair.Meet(ctx, changeCosts{n.Problem}, n.Labels, n.Count, goal)
	if err != nil {
		return nil, err
	}
	moves, counts := make(plan, len(n.arcs)), make([]int, len(n.arcs))
	for row, to := range found.Labels {
		if n.cellOf[row] < 0 || !n.allows(n.Labels[row], to) {
			continue
		}
		i := n.first[n.cellOf[row]]
		for n.arcs[i].to != to {
			i++
		}
		moves[i], counts[i] = append(moves[i], int32(row)), counts[i]+1
	}
	best = n.better(best, n.pick(counts))
	if n.Weights != nil && !n.Ordered { // other rows than the solver's weigh otherwise
		best = n.better(best, moves)
	}
	return best, nil
}

// changeCosts charges about 1 for a change of label.
type changeCosts struct{ *Problem }

func (c changeCosts) Each(ctx context.Context, rows []int32, visit func(i int, costs []float64)) error {
	const barred = 1000
	costs := make([]float64, c.Count)
	for i, row := range rows {
		for to := range int32(c.Count) {
			switch from := c.Labels[row]; {
			case to == from:
				costs[to] = 0
			case c.allows(from, to): // no price could part rows whose costs were equal
				costs[to] = 1 + float64(twins.Mix(uint64(row)<<8+uint64(to))>>40)/(1<<28)
			default:
				costs[to] = barred
			}
		}
		visit(i, costs)
	}
	return ctx.Err()
}

func (changeCosts) Refit(_, _ []int32) fair.Costs { return nil }
