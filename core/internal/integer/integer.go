// Package integer solves small integer programmes by branch and bound. Its effort
// is counted in arithmetic, not in time, so that every machine stops at one answer.
package integer

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Programme asks for whole numbers with the least total.
type Programme struct {
	// Most bounds each unknown from above, as 0 does from below.
	Most []float64
	Sums []Sum
}

// Sum bounds a weighted sum of unknowns. Only High may be infinite.
type Sum struct {
	Terms     []Term
	Low, High float64
	// Whole marks a sum that is whole whenever the unknowns are. The search branches
	// on these first, in their order. High must then be finite.
	Whole bool
}

// Term is a multiple of an unknown.
type Term struct {
	Unknown int
	Times   float64
}

// Solution is the best that a search found.
type Solution struct {
	// Values is nil if it found none.
	Values []int
	// Rounded is the best solution in fractions, if any, rounded. It may break a bound.
	Rounded []int
	// Least is a total that no solution is under, or Impossible.
	Least int
}

// Impossible is the Least of a programme that is proved to have no solution.
const Impossible = math.MaxInt

// branch narrows one variable's bounds.
type branch struct {
	parent    *branch
	variable  int
	low, high float64
	least     int
}

// Solve searches until it has a proof, or has done about so many multiplications.
// It looks only for totals under known, which is that of a solution, or Impossible.
func (p *Programme) Solve(ctx context.Context, known int, effort int64) (Solution, error) {
	const overhead = 4000 // of a branch, which also bounds the memory that they take
	s, best := newSimplex(p), Solution{Least: known}
	open := []*branch{{}}
	for dives := 0; len(open) > 0 && s.work <= effort; s.work += overhead {
		if err := ctx.Err(); err != nil {
			return best, err
		}
		b := open[len(open)-1]
		if s.bound(b); b.least >= best.Least || !s.solve(effort) || s.least() >= best.Least {
			if s.work > effort {
				break
			}
			open = open[:len(open)-1]
			// Depth first finds solutions, but would stay among poor ones for ever.
			if dives++; dives > 16+len(open)/16 && best.Least != Impossible {
				slices.SortStableFunc(open, func(a, b *branch) int { return cmp.Compare(b.least, a.least) })
				dives = 0
			}
			continue
		}
		open = open[:len(open)-1]
		if b.parent == nil {
			best.Rounded = s.rounded()
		}
		v := s.fractional()
		if v < 0 {
			best.Values, best.Least = s.rounded(), 0
			for _, value := range best.Values {
				best.Least += value
			}
			continue
		}
		below, least := math.Floor(s.value[v]), s.least()
		later, first := &branch{b, v, math.Inf(-1), below, least}, &branch{b, v, below + 1, math.Inf(1), least}
		if s.value[v] < 0 { // away from 0 first, as doing more seldom blocks a solution
			later, first = first, later
		}
		open = append(open, later, first)
	}
	for _, b := range open {
		best.Least = min(best.Least, b.least)
	}
	return best, nil
}
