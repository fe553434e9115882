package mend

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/twins"
	"github.com/fmsc-go/fmsc/core/metric"
)

// network holds the ways in which rows may move.
type network struct {
	*Problem
	// cells holds the rows that may move, by their groups and label.
	cells  [][]int32
	cellOf []int32 // by row; -1 if it stays
	arcs   []arc   // by cell
	first  []int   // each cell's first arc
	// uniform is true if the rows of each cell weigh the same.
	uniform bool
}

// arc leads from a cell to another label.
type arc struct {
	cell     int
	from, to int32
	// back is the arc by which the same groups go the other way, or -1.
	back  int
	queue []int32 // the cell's rows in the order in which they go; nil until needed
}

// plan lists the rows that move, by arc, in the order of its queue.
type plan [][]int32

func newNetwork(p *Problem) *network {
	n := &network{Problem: p, cellOf: make([]int32, len(p.Labels))}
	kinds := make([]int32, len(p.Labels))
	for _, a := range p.Attributes {
		refine(kinds, a.Codes)
	}
	copy(n.cellOf, kinds)
	n.cells, n.uniform = make([][]int32, refine(n.cellOf, p.Labels)), p.Weights == nil
	if !n.uniform && !p.Ordered { // on a scale, rows of different weights would pass each other
		n.splitByWeight()
	}
	for row, cell := range n.cellOf {
		if cell >= 0 {
			n.cells[cell] = append(n.cells[cell], int32(row))
		}
	}
	known := map[[3]int32]int{}
	for cell, rows := range n.cells {
		n.first = append(n.first, len(n.arcs))
		kind, from := kinds[rows[0]], p.Labels[rows[0]]
		for to := range int32(p.Count) {
			if !p.allows(from, to) {
				continue
			}
			a := arc{cell: cell, from: from, to: to, back: -1}
			if back, found := known[[3]int32{kind, to, from}]; found {
				a.back, n.arcs[back].back = back, len(n.arcs)
			} else if p.Ordered { // only a scale minds rows that pass each other
				known[[3]int32{kind, from, to}] = len(n.arcs)
			}
			n.arcs = append(n.arcs, a)
		}
	}
	return n
}

// splitByWeight makes the cells uniform, if that leaves few enough to search among.
func (n *network) splitByWeight() {
	const mostArcs = 1000
	codes, numbers := make([]int32, len(n.Weights)), map[float64]int32{}
	for row, weight := range n.Weights {
		if numbers[weight] == 0 {
			numbers[weight] = int32(len(numbers) + 1)
		}
		if codes[row] = numbers[weight]; len(numbers) > mostArcs {
			return
		}
	}
	if cells := refine(codes, n.cellOf); cells*(n.Count-1) <= mostArcs {
		n.cellOf, n.cells, n.uniform = codes, make([][]int32, cells), true
	}
}

func (p *Problem) allows(from, to int32) bool {
	return to != from && (!p.Ordered || to == from+1 || to == from-1)
}

// refine splits classes by codes, and counts them. A gap in either gives -1.
func refine(classes, codes []int32) int {
	numbers := map[[2]int32]int32{}
	for row, code := range codes {
		if code < 0 || classes[row] < 0 {
			classes[row] = -1
			continue
		}
		pair := [2]int32{classes[row], code}
		number, found := numbers[pair]
		if !found {
			number = int32(len(numbers))
			numbers[pair] = number
		}
		classes[row] = number
	}
	return len(numbers)
}

func (p *Problem) weight(row int32) float64 {
	if p.Weights == nil {
		return 1
	}
	return p.Weights[row]
}

// queue puts first the rows that do the most, and of those the nearest the border.
func (n *network) queue(a *arc) []int32 {
	if a.queue != nil {
		return a.queue
	}
	type place struct {
		weight, gap float64
		row         int32
	}
	places := make([]place, len(n.cells[a.cell]))
	for i, row := range n.cells[a.cell] {
		if places[i] = (place{gap: n.Gap(row, a.from, a.to), row: row}); !n.Ranked {
			places[i].weight = n.weight(row)
		}
	}
	lot := func(p place) uint64 { return twins.Mix(twins.Mix(n.Seed) + uint64(p.row)) }
	slices.SortFunc(places, func(x, y place) int {
		if order := cmp.Or(cmp.Compare(y.weight, x.weight), cmp.Compare(x.gap, y.gap)); order != 0 {
			return order
		}
		return cmp.Compare(lot(x), lot(y))
	})
	for _, p := range places {
		a.queue = append(a.queue, p.row)
	}
	return a.queue
}

// pick takes so many rows along each arc, but for those that would pass each other.
func (n *network) pick(counts []int) plan {
	picked, taken := make(plan, len(n.arcs)), make([]bool, len(n.Labels))
	for i, count := range counts {
		if back := n.arcs[i].back; back >= 0 {
			count -= counts[back]
		}
		for at := 0; len(picked[i]) < count && at < len(n.cells[n.arcs[i].cell]); at++ {
			if row := n.queue(&n.arcs[i])[at]; !taken[row] {
				picked[i], taken[row] = append(picked[i], row), true
			}
		}
	}
	return picked
}

func (n *network) apply(moves plan) []int32 {
	labels := slices.Clone(n.Labels)
	for i, rows := range moves {
		for _, row := range rows {
			labels[row] = n.arcs[i].to
		}
	}
	return labels
}

func (moves plan) size() (rows int) {
	for _, along := range moves {
		rows += len(along)
	}
	return rows
}

// better returns the smaller of best, which may be nil, and other if that meets the
// target. It first takes back from the ends of other's queues what is not needed.
func (n *network) better(best, other plan) plan {
	labels := n.apply(other)
	var tables []metric.Weighted
	for _, a := range n.Attributes {
		tables = append(tables, metric.Weigh(labels, n.Count, a.Codes, a.Groups, n.Weights))
	}
	// Half the tolerance: rounding here must not pass what the final check fails.
	misses := func(t metric.Weighted) bool { return t.Fairness() < n.Target-cut.Tolerance/2 }
	if slices.ContainsFunc(tables, misses) {
		return best
	}
	shift := func(row, from, to int32) {
		for i, a := range n.Attributes {
			tables[i][from][a.Codes[row]] -= n.weight(row)
			tables[i][to][a.Codes[row]] += n.weight(row)
		}
	}
	other = slices.Clone(other)
	for again := true; again; {
		again = false
		for i, a := range n.arcs {
			for len(other[i]) > 0 {
				last := len(other[i]) - 1
				if shift(other[i][last], a.to, a.from); slices.ContainsFunc(tables, misses) {
					shift(other[i][last], a.from, a.to)
					break
				}
				other[i], again = other[i][:last], true
			}
		}
	}
	if best != nil && best.size() <= other.size() || !n.Meets(n.apply(other)) {
		return best
	}
	return other
}
