package fair

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// finish turns labels that nearly keep the limits into the cheapest that it can
// find within them, or returns nil. Whole rows leave gaps between the head counts
// that fit, so it presses up to tries times, from weights that vary at random.
func (m *mover) finish(ctx context.Context, multipliers []float64, tries int) (best []int32, err error) {
	// Under firstWeight, a limit with no price yields to the very cheapest moves.
	const firstWeight, negligible = 0.05, 5e-4
	rng := dense.FixedRand()
	least, relaxed := infinity, m.offers.total(m.labels)
	for try := range tries {
		kicked := try%3 > 0
		for limit, multiplier := range multipliers {
			switch weight := &m.weights[limit]; {
			case try == 0:
				*weight = multiplier + firstWeight*m.scale
			case kicked:
				*weight = (multiplier + m.scale) * 20 * (0.2 + rng.Float64())
			default:
				*weight = multiplier*(0.5+rng.Float64()) + m.scale*(1e-3+8*firstWeight*rng.Float64()*rng.Float64())
			}
		}
		if kicked {
			m.adopt(best)
			m.kick(rng)
		}
		within, err := m.press(ctx, rng, best == nil)
		if err != nil {
			return nil, err
		}
		if cost := m.offers.total(m.labels); within && cost < least {
			best, least = slices.Clone(m.labels), cost
		}
		if least <= relaxed*(1+negligible) || best == nil && try+1 >= (tries+2)/3 {
			break
		}
	}
	if best == nil {
		return nil, nil
	}
	return m.polish(ctx, best)
}

// press raises the weights of the broken limits until none is, or until that has
// long stopped helping. Each limit has its own weight, so a stubborn one comes to
// outweigh the others and pulls the search out of a dead end.
func (m *mover) press(ctx context.Context, rng *rand.Rand, needed bool) (within bool, err error) {
	const maxStages, heaviest = 200, 1e5
	patience := 6
	if needed {
		patience = 30
	}
	for s := range int32(m.clusters) {
		m.refresh(s)
	}
	excess, least, stalled := make([]float64, len(m.weights)), infinity, 0
	for stage := 0; stage < maxStages && stalled < patience; stage++ {
		if err := m.descend(ctx); err != nil {
			return false, err
		}
		m.limits.excess(m.counts, excess)
		var breach float64
		var broken []int32
		for limit, rows := range excess {
			if rows > 0 {
				m.weights[limit] *= 1.3 + 0.8*rng.Float64()
				breach, broken = breach+rows, append(broken, int32(limit/m.limits.width))
			}
		}
		if breach == 0 {
			return true, nil
		}
		if stalled++; breach < 0.99*least {
			least, stalled = breach, 0
		}
		if slices.Max(m.weights) > heaviest*m.scale { // or costs would be lost in rounding
			for limit, weight := range m.weights {
				m.weights[limit] = max(weight/4, min(weight, m.scale))
				broken = append(broken, int32(limit/m.limits.width))
			}
		}
		for _, s := range slices.Compact(broken) {
			m.refresh(s)
			m.enqueueFeeders(s, 1) // longer chains from all of them would be nearly all the work
		}
	}
	return false, nil
}

// polish improves labels that keep the limits, by chains that keep them too.
func (m *mover) polish(ctx context.Context, labels []int32) ([]int32, error) {
	const fewExits = 400
	if m.adopt(labels); m.clusters*m.clusters*m.count <= fewExits {
		m.longest = longChain
	}
	for limit := range m.weights {
		m.weights[limit] = 1e7 * m.scale
	}
	for s := range int32(m.clusters) {
		m.refresh(s)
	}
	if err := m.descend(ctx); err != nil || !m.limits.hold(m.counts) {
		return labels, err
	}
	return m.labels, nil
}

// kick forces a few of the cheapest moves between two clusters, whatever they cost.
// Limits that are heavy at once then lead to other head counts than before.
func (m *mover) kick(rng *rand.Rand) {
	from, to := rng.Int32N(int32(m.clusters)), rng.Int32N(int32(m.clusters))
	for range 1 + rng.IntN(6) {
		var open []int32
		for _, e := range m.doors[from] {
			if e.to == to && e.first.row != none {
				open = append(open, e.first.row)
			}
		}
		if len(open) > 0 {
			m.move(open[rng.IntN(len(open))], to)
		}
	}
}

// adopt moves every row to its cluster in labels.
func (m *mover) adopt(labels []int32) {
	for row, s := range labels {
		if s != m.labels[row] {
			m.move(int32(row), s)
		}
	}
}
