package chance

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// Table counts labels in cells: sets of rows that no comparison tells apart.
// Shuffling the labels then takes time by cells, and not by rows.
type Table struct {
	Labels int
	Cells  []Cell
}

// Cell holds the rows of one kind.
type Cell struct {
	// Row is one of them.
	Row int
	all Tally
	// rows and weights are by label.
	rows    []int
	weights []float64
	// each holds the rows' own weights, if the cell is dealt row by row.
	each []float64
}

// NewTable counts the rows that have a label and a weight above 0. Rows with the
// same codes in every key share a cell. weights is nil if all are 1.
func NewTable(labels []int32, count int, keys [][]int32, weights []float64) *Table {
	cellOf, cells := make([]int32, len(labels)), 1
	for _, key := range keys {
		width := int(slices.Max(key)) + 2
		finer := make([]int32, cells*width)
		cells = 0
		for row, code := range key {
			at := &finer[int(cellOf[row])*width+int(code)+1]
			if *at == 0 {
				cells++
				*at = int32(cells)
			}
			cellOf[row] = *at - 1
		}
	}
	t := &Table{Labels: count, Cells: make([]Cell, cells)}
	for i := range t.Cells {
		t.Cells[i].rows, t.Cells[i].weights = make([]int, count), make([]float64, count)
	}
	for row, label := range labels {
		weight, c := 1.0, &t.Cells[cellOf[row]]
		if weights != nil {
			weight = weights[row]
		}
		if c.Row = row; label >= 0 && weight > 0 {
			c.all.Add(weight, false)
			c.rows[label]++
			if c.weights[label] += weight; weights != nil {
				c.each = append(c.each, weight)
			}
		}
	}
	t.Cells = slices.DeleteFunc(t.Cells, func(c Cell) bool { return c.all.Rows == 0 })
	slices.SortStableFunc(t.Cells, func(a, b Cell) int { return cmp.Compare(a.all.Rows, b.all.Rows) })
	budget := 20_000 // rows; in larger cells a sum of weights is as good as normal
	for i := range t.Cells {
		if budget -= t.Cells[i].all.Rows; budget < 0 {
			t.Cells[i].each = nil
		}
	}
	return t
}

// Count adds a cell to a tally, with the rows that have a label as hits.
func (c *Cell) Count(t *Tally, label int) {
	t.Rows, t.Weight, t.Squares = t.Rows+c.all.Rows, t.Weight+c.all.Weight, t.Squares+c.all.Squares
	t.Hits, t.HitWeight = t.Hits+c.rows[label], t.HitWeight+c.weights[label]
}

// Null is the largest gap that each of many shuffles of the labels gave, rising.
type Null []float64

// P is the chance of a gap so large somewhere, if the labels were dealt by lot.
func (n Null) P(gap float64) float64 {
	below, _ := slices.BinarySearch(n, math.Abs(gap)-1e-9)
	return float64(len(n)-below+1) / float64(len(n)+1)
}

// Shuffle deals the labels out afresh so many times, and notes what largest makes of each deal.
func (t *Table) Shuffle(ctx context.Context, rng *rand.Rand, times int, largest func(*Table) float64) (Null, error) {
	dealt, totals := &Table{t.Labels, slices.Clone(t.Cells)}, make([]int, t.Labels)
	rows := 0
	for i, c := range t.Cells {
		dealt.Cells[i].rows, dealt.Cells[i].weights = make([]int, t.Labels), make([]float64, t.Labels)
		for label, count := range c.rows {
			totals[label], rows = totals[label]+count, rows+count
		}
	}
	null := make(Null, times)
	for i := range null {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		u := urn{slices.Clone(totals), rows, rng}
		for c := range dealt.Cells {
			u.deal(&dealt.Cells[c])
		}
		null[i] = largest(dealt)
	}
	slices.Sort(null)
	return null, nil
}
