package integer

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/twins"
)

const (
	slack      = 1e-7 // by which a bound may be passed
	leastPivot = 1e-8
	// nudge is the most by which a cost exceeds 1. Equal costs would let the pivots cycle.
	nudge = 1e-6
)

// simplex is the dual simplex method with bounds. It goes on from its last basis
// whatever bounds have changed, so a branch costs only a few pivots. Its variables
// are the programme's unknowns and then its sums.
type simplex struct {
	*Programme
	low, high, value []float64
	basic, free      []int
	table            [][]float64 // each basic variable in terms of the free ones
	costs            []float64   // reduced, of the free variables
	at               []float64   // their values
	pivots           int         // since the table was fresh
	work             int64
}

func newSimplex(p *Programme) *simplex {
	n, m := len(p.Most), len(p.Sums)
	s := &simplex{
		Programme: p, low: make([]float64, n+m), high: make([]float64, n+m), value: make([]float64, n+m),
		basic: make([]int, m), free: make([]int, n), costs: make([]float64, n), at: make([]float64, n),
	}
	for range m {
		s.table = append(s.table, make([]float64, n))
	}
	s.refresh()
	return s
}

// refresh goes back to the first basis, which clears the rounding errors.
func (s *simplex) refresh() {
	for j := range s.free {
		s.free[j], s.costs[j], s.value[j] = j, 1+nudge*float64(twins.Mix(uint64(j)+1)>>11)/(1<<53), 0
	}
	for i, sum := range s.Sums {
		s.basic[i] = len(s.free) + i
		clear(s.table[i])
		for _, term := range sum.Terms {
			s.table[i][term.Unknown] += term.Times
		}
	}
	s.pivots = 0
}

// bound sets the programme's own bounds, narrowed by a branch and those above it.
func (s *simplex) bound(b *branch) {
	clear(s.low)
	n := copy(s.high, s.Most)
	for i, sum := range s.Sums {
		s.low[n+i], s.high[n+i] = sum.Low, sum.High
	}
	for ; b.parent != nil; b = b.parent {
		s.work += 16
		s.low[b.variable], s.high[b.variable] = max(s.low[b.variable], b.low), min(s.high[b.variable], b.high)
	}
}

// solve reports whether the bounds can be kept with fractions. The answer is void
// once the work has passed the limit.
func (s *simplex) solve(limit int64) bool {
	if s.pivots > 20*len(s.basic) {
		s.refresh()
	}
	for j, v := range s.free {
		if s.value[v] = s.low[v]; s.costs[j] < 0 && !math.IsInf(s.high[v], 1) {
			s.value[v] = s.high[v]
		}
		s.at[j] = s.value[v]
	}
	for i, v := range s.basic {
		s.value[v] = dense.Dot(s.table[i], s.at)
	}
	for s.work += int64(len(s.basic) * len(s.free)); s.work <= limit; {
		row, worst := -1, slack
		for i, v := range s.basic {
			if breach := max(s.low[v]-s.value[v], s.value[v]-s.high[v]); breach > worst {
				row, worst = i, breach
			}
		}
		if row < 0 {
			return true
		}
		v := s.basic[row]
		goal := min(max(s.value[v], s.low[v]), s.high[v])
		column := s.entering(row, goal > s.value[v])
		if column < 0 {
			return false
		}
		s.pivot(row, column, goal)
	}
	return false
}

// entering returns the free variable that most cheaply moves a row's own, or -1.
func (s *simplex) entering(row int, up bool) int {
	best, least := -1, math.Inf(1)
	for j, a := range s.table[row] {
		v := s.free[j]
		if math.Abs(a) < leastPivot || s.low[v] == s.high[v] || (a > 0 == up) != (s.value[v] == s.low[v]) {
			continue
		}
		// The small addition prefers the larger, and so safer, of two equal pivots.
		if ratio := (math.Abs(s.costs[j]) + 1e-12) / math.Abs(a); ratio < least {
			best, least = j, ratio
		}
	}
	return best
}

// pivot brings a row's variable to goal, and swaps it for a column's.
func (s *simplex) pivot(row, column int, goal float64) {
	own, leaves, enters := s.table[row], s.basic[row], s.free[column]
	a := own[column]
	step := (goal - s.value[leaves]) / a
	dense.Scale(own, -1/a)
	own[column] = 1 / a
	substitute := func(other []float64) {
		times := other[column]
		if other[column] = 0; math.Abs(times) > 1e-14 {
			dense.AddScaled(other, times, own)
			s.work += int64(len(own))
		}
	}
	for i, other := range s.table {
		if i != row {
			s.value[s.basic[i]] += float64(other[column] * step)
			substitute(other)
		}
	}
	substitute(s.costs)
	s.value[leaves], s.value[enters] = goal, s.value[enters]+step
	s.basic[row], s.free[column] = enters, leaves
	s.pivots++
	s.work += int64(8 * (len(s.basic) + len(s.free)))
}

// least returns a total that no whole solution within the bounds is under.
func (s *simplex) least() int {
	var total float64
	for _, v := range s.value[:len(s.free)] {
		total += v
	}
	return int(math.Ceil(total/(1+nudge) - 1e-4))
}

// fractional returns the first variable that must be whole and is not, or -1.
func (s *simplex) fractional() int {
	broken := func(v float64) bool { return math.Abs(v-math.Round(v)) > 10*slack }
	n := len(s.free)
	for i, sum := range s.Sums {
		if sum.Whole && broken(s.value[n+i]) {
			return n + i
		}
	}
	return slices.IndexFunc(s.value[:n], broken)
}

func (s *simplex) rounded() []int {
	values := make([]int, len(s.free))
	for j := range values {
		values[j] = int(math.Round(s.value[j]))
	}
	return values
}
