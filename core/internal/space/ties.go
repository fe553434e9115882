package space

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// PointNeighbors returns the k nearest among the distinct rows, which Twins numbers.
func (s *Space) PointNeighbors(ctx context.Context, k int) (neighbor.Lists, error) {
	return s.find(ctx, searchKey{distinct: true}, k)
}

// Tied reports whether some feature of the first view repeats its values so often
// that the graph breaks along them, whether or not the rows have real gaps.
func (s *Space) Tied(ctx context.Context, k int) (bool, error) {
	const (
		commonest, alikeLinks = 0.1, 0.5
		faint                 = 0.02 // of the widest feature's variance
	)
	lists, err := s.PointNeighbors(ctx, k)
	if err != nil {
		return false, err
	}
	view, first := s.Views[0], s.viewCopies(0).FirstRows()
	alike, points := make([]float64, view.Cols), dense.Sample(len(first), frameRows, dense.FixedRand())
	for _, p := range points {
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		for _, q := range lists.Index[int(p)*lists.K : int(p+1)*lists.K] {
			for j, v := range view.Row(int(first[q])) {
				if v == view.Row(int(first[p]))[j] {
					alike[j]++
				}
			}
		}
	}
	sample := dense.Pick(view, dense.Sample(view.Rows, frameRows, dense.FixedRand()))
	squares, columns := dense.Centre(sample), dense.Transpose(sample)
	loudest := slices.Max(squares)
	for j, square := range squares {
		if square > faint*loudest &&
			(alike[j] > alikeLinks*float64(len(points)*lists.K) || float64(longestRun(columns.Row(j))) > max(2, commonest*float64(sample.Rows))) {
			return true, nil
		}
	}
	return false, nil
}

// longestRun sorts the values, and returns how often the commonest occurs.
func longestRun(values []float64) (longest int) {
	dense.Sort(values)
	for start, i := 0, 0; i < len(values); i++ {
		if values[i] != values[start] {
			start = i
		}
		longest = max(longest, i-start+1)
	}
	return longest
}
