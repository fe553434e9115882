package fair

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/metric"
)

const (
	// sampleRows is about how many rows find the first prices, and let the means
	// settle, for a crowd of more than twice as many.
	sampleRows = 2500
	// The most refits of the costs, with split rows and then with whole ones.
	maxRounds, wholeRounds = 30, 3
	// worthwhile is the share of the cost that a round must save to earn another.
	worthwhile = 5e-4
)

// solution is labels within the limits of some target.
type solution struct {
	labels []int32
	score  float64
	trace  []float64
}

// attempt is the search at one target.
type attempt struct {
	*crowd
	limits      *limits
	costs       Costs
	offers      *offers
	labels      []int32
	multipliers []float64
	prices      []float64
	scale       float64
	// warm is true once the multipliers are near those of the present costs.
	warm bool
	free []int32 // the rows that the last prices left in doubt
}

func (c *crowd) attempt(costs Costs, target float64) *attempt {
	l := c.limits(target)
	return &attempt{crowd: c, limits: l, costs: costs, labels: slices.Clone(c.start), multipliers: make([]float64, l.count()), prices: make([]float64, c.clusters*c.count)}
}

// reach returns the best labels found at a target, or nil.
func (c *crowd) reach(ctx context.Context, costs Costs, target float64) (*solution, error) {
	a := c.attempt(costs, target)
	if c.startKeeps(a.limits) {
		return &solution{labels: c.start, score: c.score(c.start)}, nil
	}
	if c.ruled() {
		return c.reachByBlocks(ctx, costs, target)
	}
	if err := a.relax(ctx); err != nil {
		return nil, err
	}
	var best *solution
	for range wholeRounds {
		labels, err := a.exact(ctx)
		if err == nil && labels == nil && !c.small() {
			labels, err = a.fromInside(ctx)
		}
		if err == nil && labels == nil && best == nil {
			labels, err = a.fromDeal(ctx)
		}
		if err != nil {
			return nil, err
		}
		if labels == nil {
			break
		}
		cost := a.offers.total(labels)
		if best == nil {
			best = &solution{}
		} else if cost > (1-worthwhile)*best.trace[len(best.trace)-1] {
			break
		}
		best.labels, best.trace = labels, append(best.trace, cost)
		// In a large crowd, making the rows whole hardly moves the means.
		if a.costs = a.costs.Refit(c.rows, labels); a.costs == nil || !c.small() {
			break
		}
		a.labels = slices.Clone(labels)
		if err := a.clear(ctx); err != nil {
			return nil, err
		}
		if cost = a.offers.total(labels); cost > (1-worthwhile)*best.trace[len(best.trace)-1] {
			break
		}
		best.trace = append(best.trace, cost)
	}
	if best != nil {
		a.keepNumbers(best)
		best.score = c.score(best.labels)
	}
	return best, nil
}

// small reports whether the crowd is cheap to solve many times over.
func (c *crowd) small() bool { return len(c.rows)*min(c.clusters, maxOffers)*(3+c.cells) <= 50_000 }

// relax solves the relaxed problem, and alternates that with any refit of the costs.
func (a *attempt) relax(ctx context.Context) error {
	if size := max(sampleRows, 10*a.clusters*a.count); len(a.rows) > 2*size {
		few := a.sample(size).attempt(a.costs, a.limits.target)
		if err := few.relax(ctx); err != nil {
			return err
		}
		a.costs, a.multipliers, a.prices, a.warm = few.costs, few.multipliers, few.prices, true
		return a.clear(ctx)
	}
	for round, before := 0, infinity; ; round++ {
		if err := a.clear(ctx); err != nil {
			return err
		}
		cost, next := a.offers.total(a.labels), a.costs.Refit(a.rows, a.labels)
		if next == nil || cost > (1-worthwhile)*before || round > maxRounds/(1+a.clusters/maxOffers) {
			return nil
		}
		a.costs, before = next, cost
	}
}

// clear finds the prices at the present costs, and rounds the labels. Once they
// are roughly known, only the rows near a border need take part.
func (a *attempt) clear(ctx context.Context) (err error) {
	if a.offers, err = newOffers(ctx, a.crowd, a.costs, a.labels, a.prices); err != nil {
		return err
	}
	a.scale = a.typicalLead(a.offers)
	share, coarsest := 1.0, 0.5
	if a.warm {
		coarsest = 0.05
	}
	if a.warm && !a.small() && len(a.rows) > 100*a.clusters {
		share = 0.08
	}
	for ; ; share *= 4 {
		a.free = a.borderline(a.offers, a.prices, share, a.labels)
		m, multipliers := newMarket(a.crowd, a.offers, a.limits, a.free, a.labels), slices.Clone(a.multipliers)
		cleared, err := m.settle(ctx, multipliers, a.scale, coarsest)
		if err != nil {
			return err
		}
		if share >= 1 || cleared && a.fewStray(m) {
			m.round(a.labels)
			a.multipliers, a.prices, a.warm = multipliers, m.prices, true
			return nil
		}
	}
}

// fewStray reports whether the rows left out of a market are content at its prices.
func (a *attempt) fewStray(m *market) bool {
	strays, tried := 0, 0
	for row := 0; row < len(a.rows); row += 1 + len(a.rows)/5000 {
		if _, free := slices.BinarySearch(m.free, int32(row)); !free && !a.pinned[row] {
			if best, _ := a.offers.cheapest(row, m.prices, a.count, a.kinds[row]); best != a.labels[row] {
				strays++
			}
			tried++
		}
	}
	return 200*strays <= tried
}

// exact returns whole-row labels within the limits, or nil.
func (a *attempt) exact(ctx context.Context) ([]int32, error) {
	tries := 1
	if a.small() { // the fewer the rows, the more each counts, and the less a try takes
		tries = min(max(8000/(len(a.rows)*a.clusters*a.cells), 4), 30)
	}
	labels, err := a.mover(a.free).finish(ctx, a.multipliers, tries)
	if all := a.unpinned(); labels == nil && err == nil && len(a.free) < len(all) {
		return a.mover(all).finish(ctx, a.multipliers, 3)
	}
	return labels, err
}

// fromInside starts from the prices of a stricter target. With many groups, all the
// limits can bind at once, and leave no room to make the rows whole.
func (a *attempt) fromInside(ctx context.Context) ([]int32, error) {
	const stricter, heavy = 0.15, 20 // stricter is a share of the way to a target of 1
	if a.limits.target == 0 {
		return nil, nil
	}
	inner := a.attempt(a.costs, a.limits.target+stricter*(1-a.limits.target))
	inner.labels, inner.multipliers, inner.prices = slices.Clone(a.labels), slices.Clone(a.multipliers), a.prices
	if err := inner.clear(ctx); err != nil {
		return nil, err
	}
	a.offers, a.labels = inner.offers, inner.labels
	for limit, multiplier := range a.multipliers {
		inner.multipliers[limit] = heavy * (multiplier + a.scale)
	}
	return a.mover(a.unpinned()).finish(ctx, inner.multipliers, 1)
}

func (a *attempt) mover(free []int32) *mover {
	return newMover(a.crowd, a.offers, a.limits, free, slices.Clone(a.labels), a.prices, a.scale)
}

func (c *crowd) unpinned() (rows []int32) {
	for row, pinned := range c.pinned {
		if !pinned {
			rows = append(rows, int32(row))
		}
	}
	return rows
}

// keepNumbers matches the clusters to the start's by overlap, unless pins tie the
// numbers down or a cluster would then be under its number's floor.
func (a *attempt) keepNumbers(s *solution) {
	if matched := metric.ByOverlap(s.labels, a.start, a.clusters); a.goal.Pinned == nil && a.limits.hold(a.tally(matched)) {
		s.labels = matched
	}
}
