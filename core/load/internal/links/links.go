// Package links turns similarity matrices, distance matrices and edge lists
// into sparse graphs. It is not API.
package links

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

const (
	// keptOfFull is how many links a row of a full matrix keeps.
	keptOfFull = 15
	// keptOfSparse is the mean number of links per row up to which a sparse
	// matrix is kept whole, and how many a row keeps beyond that.
	keptOfSparse = 64
	// weakest is the least weight, as a share of the greatest.
	weakest = 1e-9
)

// Matrix is a square matrix that relates each of N rows to each other.
type Matrix struct {
	N int
	// At returns a cell, NaN for a gap. It is nil for a sparse matrix.
	At func(i, j int) float64
	// Entries visits a sparse matrix's cells until visit returns false.
	Entries func(visit func(i, j int, value float64) bool)
}

// cell fills a gap from its mirror image, so that one triangle is enough.
func (m Matrix) cell(i, j int) float64 {
	if value := m.At(i, j); finite(value) {
		return value
	}
	return m.At(j, i)
}

func finite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

// each visits the finite cells.
func (m Matrix) each(ctx context.Context, visit func(i, j int, value float64)) error {
	const cellsPerCheck = 1 << 15
	count := 0
	step := func(i, j int, value float64) bool {
		if finite(value) {
			visit(i, j, value)
		}
		count++
		return count%cellsPerCheck != 0 || ctx.Err() == nil
	}
	if m.At == nil {
		m.Entries(step)
		return ctx.Err()
	}
	for i := range m.N {
		for j := range m.N {
			if !step(i, j, m.cell(i, j)) {
				return ctx.Err()
			}
		}
	}
	return ctx.Err()
}

// Graph is a Matrix made ready for clustering.
type Graph struct {
	*graph.Sparse
	// Distances is true if small values were taken to mean "alike".
	Distances bool
	// Remarks are sentences on what was changed or dropped.
	Remarks []notice.Notice
}

// Block returns the graph as a view.
func (g *Graph) Block(name string) *data.Block {
	return &data.Block{Name: name, Matrix: data.Matrix{Rows: g.Rows()}, Links: g.Sparse}
}

// Reading is the option that would have a matrix read as this one was.
func (g *Graph) Reading() data.Reading {
	if g.Distances {
		return data.AsDistance
	}
	return data.AsSimilarity
}

// meaning is what the matrix was taken for.
func (g *Graph) meaning() string {
	if g.Distances {
		return "distances"
	}
	return "similarities"
}

// Read returns the graph of each row's strongest links. Unless as is
// data.AsDistance, the matrix itself shows whether it holds distances.
func Read(ctx context.Context, m Matrix, as data.Reading) (*Graph, error) {
	s, err := surveyOf(ctx, m)
	if err != nil {
		return nil, err
	}
	if s.positive+s.negative == 0 {
		return nil, fault.New(say.NoLinks)
	}
	// Some programs negate distances to make similarities.
	negated := s.positive == 0 && s.full()
	g := &Graph{Distances: negated || as == data.AsDistance || s.full() && s.negative == 0 && !s.diagonal && smallMeansAlike(m)}
	if given := m; !s.symmetric() && m.At != nil {
		m.At = func(i, j int) float64 {
			if g.Distances && !negated {
				return min(given.cell(i, j), given.cell(j, i))
			}
			return max(given.cell(i, j), given.cell(j, i))
		}
		g.Remarks = append(g.Remarks, notice.New(say.Asymmetric))
	}
	if s.negative > 0 && !negated {
		g.Remarks = append(g.Remarks, notice.New(say.NegativeLinks, s.negative))
	}
	most := m.N
	if s.full() {
		most = min(keptOfFull, max(2, m.N/4))
	} else if s.positive > keptOfSparse*m.N {
		most = keptOfSparse
	}
	kept := shortlists{most: most, rows: make([][]link, m.N)}
	err = m.each(ctx, func(i, j int, value float64) {
		if negated {
			value = -value
		}
		switch {
		case i == j || value < 0:
		case g.Distances:
			kept.offer(i, j, -value)
		case value > 0:
			kept.offer(i, j, value)
		}
	})
	if err != nil {
		return nil, err
	}
	if kept.dropped {
		g.Remarks = append(g.Remarks, notice.New(say.StrongestLinks, most))
	}
	if g.Distances {
		kept.weighDistances()
	}
	if g.Sparse = kept.graph(); len(g.To) == 0 {
		return nil, fault.New(say.OnlyNegativeLinks)
	}
	return g, ctx.Err()
}

// Pick returns the graph among the given rows, in their order; -1 stands for a
// row without links. A row picked again is linked to its first copy.
func Pick(g *graph.Sparse, rows []int) *graph.Sparse {
	placeOf := slices.Repeat([]int32{-1}, g.Rows())
	for place, row := range slices.Backward(rows) {
		if row >= 0 {
			placeOf[row] = int32(place)
		}
	}
	return graph.New(len(rows), func(link func(i, j int32, weight float64)) {
		for place, row := range rows {
			if row < 0 {
				continue
			}
			if placeOf[row] != int32(place) {
				link(int32(place), placeOf[row], 1)
				continue
			}
			to, weights := g.Row(row)
			for e, other := range to {
				if placeOf[other] > int32(place) {
					link(int32(place), placeOf[other], weights[e])
				}
			}
		}
	}, graph.Union)
}

// Unlinked counts the rows that have no link.
func Unlinked(g *graph.Sparse) (count int) {
	for row := range g.Rows() {
		if g.Start[row] == g.Start[row+1] {
			count++
		}
	}
	return count
}
