package fair

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// A row's sampling weight is called its mass here, as limits have weights too.

// Uneven returns the weights, or nil if those above 0 are all equal: shares of
// them are then shares of heads.
func Uneven(weights []float64) []float64 {
	var first float64
	for _, w := range weights {
		if first = cmp.Or(first, w); w != 0 && w != first {
			return weights
		}
	}
	return nil
}

// byMass splits each cell into bands of like mass. A band is priced as one kind,
// and offers its own cheapest row to a chain, so the search can pick a light row
// or a heavy one.
func byMass(cells [][]int, masses []float64) (bands [][]int) {
	const mostBands, mostKinds = 12, 96
	count := float64(min(max(mostKinds/len(cells), 2), mostBands))
	for _, cell := range cells {
		heaviestFirst(cell, masses)
		var total, passed float64
		for _, row := range cell {
			total += masses[row]
		}
		from, band := 0, 0
		for i, row := range cell {
			// Half by heads and half by mass, so that a long tail gets bands of its own.
			next := int(count * (float64(i)/float64(len(cell)) + passed/cmp.Or(total, 1)) / 2)
			if i > 0 && masses[row] != masses[cell[i-1]] && (next > band || masses[row] == 0) {
				bands, from, band = append(bands, cell[from:i]), i, next
			}
			passed += masses[row]
		}
		bands = append(bands, cell[from:])
	}
	return bands
}

func heaviestFirst(rows []int, masses []float64) {
	slices.SortFunc(rows, func(i, j int) int { return cmp.Or(cmp.Compare(masses[j], masses[i]), i-j) })
}

// massRule is a shareRule on sampling weights. Its last limit still counts heads.
type massRule struct {
	*shareRule
	masses  []float64 // by row
	typical []float64 // by kind
	// held is the mass that no row accounts for, by cluster and group; it may be nil.
	held [][]float64
	// units turns a group's mass into about so many rows, to make all limits commensurate.
	units []float64
	heads []float64 // the known rows of each watched cluster
}

func (c *crowd) massRule(a int, target float64) *massRule {
	heads := c.totals(a)
	r := &massRule{
		shareRule: newShareRule(c.groups[a], heads, c.waived[a], target, c.clusters),
		masses:    c.masses, typical: make([]float64, c.count), units: make([]float64, len(heads)), heads: make([]float64, c.clusters),
	}
	totals, rows := make([]float64, len(heads)), make([]float64, c.count)
	for row, kind := range c.kinds {
		r.typical[kind] += c.masses[row]
		rows[kind]++
	}
	for kind, g := range r.groupOf {
		if g != none {
			totals[g] += r.typical[kind]
		}
		r.typical[kind] /= max(rows[kind], 1)
	}
	for s := 0; c.goal.Held != nil && s < c.clusters; s++ {
		held := slices.Clone(c.goal.Held[a][s])
		dense.Scale(held, float64(len(c.rows))/float64(len(c.goal.Weights))) // for a sample
		dense.AddScaled(totals, 1, held)
		r.held = append(r.held, held)
	}
	all := sum(totals)
	for g, total := range totals {
		// The limits of any other group have no unit, and so never bind.
		if share, ofHeads := total/all, r.shares[g]; r.low[g] > 0 && share > 0 && share < 1 {
			r.low[g], r.high[g] = band(share, target-cut.Tolerance/2)
			r.units[g] = ofHeads * (1 - ofHeads) / (share * (1 - share)) * sum(heads) / all
		}
	}
	return r
}

func (r *massRule) price(_ int, multipliers, prices []float64) float64 {
	anyone, common := multipliers[2*len(r.units)], 0.0
	for g, unit := range r.units {
		common += unit * (multipliers[2*g]*r.low[g] - multipliers[2*g+1]*r.high[g])
	}
	for kind, g := range r.groupOf {
		if g != none {
			prices[kind] += r.typical[kind]*(common+r.units[g]*(multipliers[2*g+1]-multipliers[2*g])) - anyone
		}
	}
	return anyone * r.fewest
}

// weigh sets a cluster's mass by group, and returns their sum and its known rows.
func (r *massRule) weigh(s int, groups []float64, t tally) (known, heads float64) {
	if clear(groups); t.masses != nil && r.held != nil {
		copy(groups, r.held[s])
	}
	for kind, g := range r.groupOf {
		if g == none || t.heads[kind] == 0 { // rows that came and went may leave a rounding error
			continue
		}
		if heads += t.heads[kind]; t.masses == nil {
			groups[g] += t.heads[kind] * r.typical[kind]
		} else {
			groups[g] += t.masses[kind]
		}
	}
	return sum(groups), heads
}

func (r *massRule) excess(s int, t tally, excess []float64) {
	known, heads := r.weigh(s, r.scratch, t)
	for g, mass := range r.scratch {
		excess[2*g], excess[2*g+1] = r.units[g]*(r.low[g]*known-mass), r.units[g]*(mass-r.high[g]*known)
	}
	excess[2*len(r.units)] = r.fewest - heads
}

func (r *massRule) watch(s int, t tally, weights []float64) {
	w := &r.watched[s]
	if w.counts == nil {
		w.counts = make([]float64, len(r.units))
	}
	w.known, r.heads[s] = r.weigh(s, w.counts, t)
	w.weights = weights
}

func (r *massRule) charge(s int, in, out member) float64 {
	w := &r.watched[s]
	joins, gain, more := r.brings(in)
	leaves, loss, fewer := r.brings(out)
	known := w.known + (gain - loss)
	charge := w.weights[2*len(r.units)] * above0(r.fewest-(r.heads[s]+more-fewer))
	for g, mass := range w.counts {
		if int32(g) == joins {
			mass += gain
		}
		if int32(g) == leaves {
			mass -= loss
		}
		charge += r.units[g] * r.breach(w, int32(g), mass, known)
	}
	return charge
}

// brings returns a row's group, and what it adds to a cluster's known mass and rows.
func (r *massRule) brings(m member) (group int32, mass, heads float64) {
	if m.kind == none || r.groupOf[m.kind] == none {
		return none, 0, 0
	}
	return r.groupOf[m.kind], r.masses[m.row], 1
}
