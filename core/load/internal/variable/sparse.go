package variable

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// sparse returns a sparse array's cells, with its samples along the first
// dimension or the last. It returns nil if a cell is not finite, since only a
// dense matrix can hold a gap.
func (a *Array) sparse(ctx context.Context, rows, cols int, alongFirst bool) (*data.Sparse, error) {
	each := func(visit func(row, col int, value float64)) {
		count := 0
		a.Entries(func(i, j int, value float64) bool {
			if !alongFirst {
				i, j = j, i
			}
			visit(i, j, value)
			count++
			return count%valuesPerCheck != 0 || ctx.Err() == nil
		})
	}
	next := make([]int32, cols+1)
	each(func(_, col int, _ float64) { next[col+1]++ })
	for col := range cols {
		next[col+1] += next[col]
	}
	if err := cmp.Or(ctx.Err(), limit.Values(int(next[cols]))); err != nil {
		return nil, err
	}
	s := &data.Sparse{Start: slices.Clone(next), Row: make([]int32, next[cols]), Values: make([]float64, next[cols])}
	each(func(row, col int, value float64) {
		s.Row[next[col]], s.Values[next[col]] = int32(row), value
		next[col]++
	})
	if sumRepeats(s, rows); slices.ContainsFunc(s.Values, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }) {
		return nil, ctx.Err()
	}
	return s, ctx.Err()
}

// sumRepeats merges the cells that are listed twice, as sparse formats mean their sum.
func sumRepeats(s *data.Sparse, rows int) {
	place, kept := slices.Repeat([]int32{-1}, rows), int32(0)
	for col := range len(s.Start) - 1 {
		listed, values := s.Column(col)
		s.Start[col] = kept
		for e, row := range listed {
			if place[row] >= s.Start[col] {
				s.Values[place[row]] += values[e]
				continue
			}
			place[row], s.Row[kept], s.Values[kept] = kept, row, values[e]
			kept++
		}
	}
	s.Start[len(s.Start)-1], s.Row, s.Values = kept, s.Row[:kept], s.Values[:kept]
}
