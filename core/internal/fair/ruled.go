package fair

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// reachByBlocks is reach under rules. Rows of one kind are then no longer alike, so prices
// come from moving the blocks themselves. At a target of 0 it returns the labels
// that break least, if it finds none that keep everything.
func (c *crowd) reachByBlocks(ctx context.Context, costs Costs, target float64) (*solution, error) {
	b := c.newBoard(target)
	costs, err := b.findPrices(ctx, costs)
	if err != nil {
		return nil, err
	}
	var best *solution
	for range wholeRounds {
		kept, err := b.search(ctx)
		if err != nil {
			return nil, err
		}
		if !kept && (best != nil || target > 0 || b.hasEmptyCluster()) {
			break
		}
		cost := b.totalCost()
		if best == nil {
			best = &solution{}
		} else if cost > (1-worthwhile)*best.trace[len(best.trace)-1] {
			break
		}
		best.labels, best.trace = slices.Clone(b.ledger.Labels), append(best.trace, cost)
		best.score = c.score(best.labels)
		if costs = costs.Refit(c.rows, best.labels); costs == nil || !kept || !c.small() {
			break
		}
		if err := b.setCosts(ctx, costs); err != nil {
			return nil, err
		}
	}
	return best, nil
}

// conceding returns the crowd with a start that keeps its rules and sizes. What cannot be
// kept even without a target is given up, so that it does not cost the target too.
func (c *crowd) conceding(ctx context.Context, costs Costs) (*crowd, error) {
	if c.startKeeps(c.limits(0)) {
		return c, nil
	}
	nearest, err := c.reachByBlocks(ctx, costs, 0)
	if nearest == nil {
		return c, err
	}
	goal, sizes := *c.goal, dense.Sizes(nearest.labels, c.clusters)
	goal.MinSize, goal.Rules = min(goal.MinSize, slices.Min(sizes)), slices.Clone(goal.Rules)
	for at, r := range goal.Rules {
		if culprits := r.Culprits(nearest.labels); culprits != nil {
			slices.Sort(culprits)
			goal.Rules[at].Rows = slices.DeleteFunc(slices.Clone(r.Rows), func(row int32) bool {
				_, guilty := slices.BinarySearch(culprits, row)
				return guilty
			})
		}
	}
	eased := newCrowd(&goal, nearest.labels, c.clusters)
	for s, size := range sizes {
		eased.least[s], eased.most[s] = min(c.least[s], float64(size)), max(c.most[s], float64(size))
		eased.floors[s] = min(c.floors[s], float64(size))
	}
	return eased, nil
}

// findPrices is the method of multipliers: sweeps under a soft penalty, after each of which
// the multipliers take up its pull and the means follow their rows. It returns the last costs.
func (b *board) findPrices(ctx context.Context, costs Costs) (Costs, error) {
	const fewestRounds, firstFine = 4, 0.5
	if err := b.setCosts(ctx, costs); err != nil {
		return nil, err
	}
	rows, perBlock := float64(len(b.rows)), float64(len(b.rows))/float64(len(b.blocks))
	fine := firstFine * b.scale * perBlock // low at first, so that the cheapest mends come first
	b.raiseFines(fine)
	// Stiff enough to shift many rows in a round, yet too soft to bar one block's move.
	stiffness := b.scale * min(10*float64(b.clusters)/rows, 0.1/perBlock)
	for s := range b.clusters {
		b.limits.each(s, b.stiffness, func(r limiter, own []float64) {
			for limit := range own {
				own[limit] = stiffness * min(r.ease(limit), 20)
			}
		})
	}
	for round, before := 0, infinity; round < maxRounds; round++ {
		if err := b.sweep(ctx); err != nil {
			return nil, err
		}
		b.recount()
		for limit, rows := range b.excess {
			b.multipliers[limit] = above0(b.multipliers[limit] + b.stiffness[limit]*rows)
		}
		fine = min(4*fine, 1e4*b.scale)
		b.raiseFines(fine)
		cost := b.totalCost()
		steady := max(cost-before, before-cost) <= worthwhile*cost
		if steady && round >= fewestRounds && slices.Max(b.excess) <= perBlock+rows/float64(2000*b.clusters) {
			break
		}
		if next := costs.Refit(b.rows, b.ledger.Labels); next != nil && !steady {
			costs = next
			if err := b.setCosts(ctx, costs); err != nil {
				return nil, err
			}
		}
		before = cost
	}
	return costs, nil
}

// search leaves the board at the cheapest labels that it finds within the limits and
// rules, and reports whether it found any. While that takes little work, it starts
// again from a few random moves.
func (b *board) search(ctx context.Context) (kept bool, err error) {
	const mostTries, ampleWork, neededWork = 24, 200_000, 4_000_000
	best, least, leastBreach := slices.Clone(b.at), infinity, infinity
	b.work = 0
	for try := 0; try < mostTries && (b.work < ampleWork || !kept && b.work < neededWork); try++ {
		for kicks := min(try, 1+b.rng.IntN(4)); kicks > 0 && len(b.order) > 0; kicks-- {
			b.move(shift{b.order[b.rng.IntN(len(b.order))], b.rng.Int32N(int32(b.clusters))})
		}
		breach, err := b.press(ctx, try)
		if err == nil && breach == 0 {
			err = b.polish(ctx)
		}
		if err != nil {
			return false, err
		}
		if cost := b.totalCost(); breach < leastBreach || breach == leastBreach && cost < least {
			best, least, leastBreach, kept = slices.Clone(b.at), cost, breach, breach == 0
		}
		if kept {
			b.adopt(best)
		}
	}
	b.adopt(best)
	return kept, nil
}

// press raises the weights of the broken limits and the fines of the broken rules until
// none is, or until that has long stopped helping. It leaves the board where it broke
// least, and returns by how much.
func (b *board) press(ctx context.Context, try int) (least float64, err error) {
	const maxStages, patience, firstWeight, heaviest = 100, 14, 0.05, 1e6
	opening := firstWeight * b.scale
	if try%2 == 1 { // heavy at once, so that the kicked blocks do not just go back
		opening = 5 * b.scale
	}
	b.weights = make([]float64, len(b.multipliers))
	for limit, multiplier := range b.multipliers {
		b.weights[limit] = multiplier + opening*(0.5+b.rng.Float64())
	}
	// Among many rules, a limit would always find another to break. Among few, that is a way out.
	outweigh := 10.0
	if try > 0 && b.small() {
		outweigh = 0
		for at := range b.fines {
			b.fines[at] = 10 * opening * (0.5 + b.rng.Float64())
		}
	}
	best, least := b.at, infinity
	for stage, stalled := 0, 0; stage < maxStages && stalled < patience; stage++ {
		if err := b.sweep(ctx); err != nil {
			return 0, err
		}
		if b.breach() > 0 {
			if err := b.exchange(ctx); err != nil {
				return 0, err
			}
		}
		breach := b.breach()
		if breach == 0 {
			return 0, nil
		}
		if stalled++; breach < 0.95*least {
			stalled = 0
		}
		if breach < least {
			best, least = slices.Clone(b.at), breach
		}
		for limit, rows := range b.excess {
			if rows > 0 {
				b.weights[limit] = min(b.weights[limit]*(1.3+1.2*b.rng.Float64()), heaviest*b.scale)
			}
		}
		b.raiseFines(outweigh * slices.Max(b.weights))
	}
	b.adopt(best)
	return least, nil
}

// breach counts about the rows that must move for all to hold. An empty cluster is worst of all.
func (b *board) breach() float64 {
	breach := b.recount() + float64(b.ledger.Breaches)
	if b.hasEmptyCluster() {
		breach += float64(len(b.rows))
	}
	return breach
}

// polish improves labels that keep everything, by moves and chains that keep it too.
func (b *board) polish(ctx context.Context) error {
	const mostRounds, heavy = 8, 1e7
	for _, charges := range [][]float64{b.weights, b.fines} {
		for i := range charges {
			charges[i] = heavy * b.scale
		}
	}
	for range mostRounds {
		kept, before := slices.Clone(b.at), b.totalCost()
		err := b.sweep(ctx)
		if err == nil {
			err = b.exchange(ctx)
		}
		if err != nil || b.breach() > 0 { // by less than rounding
			b.adopt(kept)
			return err
		}
		if b.totalCost() >= (1-worthwhile/10)*before {
			break
		}
	}
	return nil
}
