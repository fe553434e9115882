package space

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
)

// Principal returns the rows on their first principal components, at most rank
// of them, scaled so that the first column has length 1. Each view counts with
// the same total variance.
func (s *Space) Principal(ctx context.Context, rank int) (data.Matrix, error) {
	return s.principal.Get(rank, func() (data.Matrix, error) {
		sample := dense.Sample(s.Rows(), 4000, dense.FixedRand())
		frames, parts := make([]frame, len(s.Views)), make([]data.Matrix, len(s.Views))
		err := parallel.For(ctx, len(s.Views), math.MaxInt, func(v, _ int) {
			parts[v] = dense.Pick(s.Views[v], sample)
			frames[v] = fitFrame(parts[v])
			for i := range sample {
				frames[v].apply(parts[v].Row(i), parts[v].Row(i))
			}
		})
		if err != nil {
			return data.Matrix{}, err
		}
		axes, err := principalAxes(ctx, dense.Join(parts), rank)
		if err != nil {
			return data.Matrix{}, err
		}
		scores := data.NewMatrix(s.Rows(), axes.Cols)
		err = parallel.For(ctx, s.Rows(), len(axes.Values)/2, func(lo, hi int) {
			const batchRows = 32
			points := data.NewMatrix(batchRows, axes.Rows)
			for ; lo < hi; lo += batchRows {
				batch := dense.Rows(points, 0, min(batchRows, hi-lo))
				for i := range batch.Rows {
					rest := batch.Row(i)
					for v, view := range s.Views {
						frames[v].apply(rest, view.Row(lo+i))
						rest = rest[view.Cols:]
					}
				}
				dense.SetProduct(ctx, dense.Rows(scores, lo, lo+batch.Rows), batch, axes)
			}
		})
		if longest := slices.Max(dense.Centre(scores)); longest > 0 {
			dense.Scale(scores.Values, 1/math.Sqrt(longest))
		}
		return scores, err
	})
}

// spread returns about how far a view's rows lie from their centre, outliers aside.
func (s *Space) spread(view int) float64 {
	sample := dense.Sample(s.Rows(), frameRows, dense.FixedRand())
	return 1 / (fitFrame(dense.Pick(s.Views[view], sample)).scale * math.Sqrt(float64(len(sample))))
}

// frameRows is the sample that describes a view.
const frameRows = 1000

// frame centres and scales one view, and draws far outliers in to a radius so
// that they do not become a component of their own.
type frame struct {
	centre        []float64
	radius, scale float64
}

func fitFrame(sample data.Matrix) frame {
	f := frame{centre: make([]float64, sample.Cols), radius: math.Inf(1), scale: 1}
	norms := make([]float64, sample.Rows)
	// The second pass finds the centre and radius without the first one's outliers.
	for range 2 {
		var count float64
		clear(f.centre)
		for i, norm := range norms {
			if norm <= f.radius {
				dense.AddScaled(f.centre, 1, sample.Row(i))
				count++
			}
		}
		dense.Scale(f.centre, 1/count)
		for i := range norms {
			norms[i] = math.Sqrt(dense.Distance2(sample.Row(i), f.centre))
		}
		if usual := nthLargest(norms, max(1, len(norms)/100)); usual > 0 {
			f.radius = 4 * usual
		}
	}
	var squares float64
	for _, norm := range norms {
		squares += min(norm, f.radius) * min(norm, f.radius)
	}
	if squares > 0 {
		f.scale = 1 / math.Sqrt(squares)
	}
	return f
}

// nthLargest counts from 0. For a small n it is far quicker than a sort.
func nthLargest(values []float64, n int) float64 {
	top := slices.Sorted(slices.Values(values[:n+1]))
	for _, v := range values[n+1:] {
		if v > top[0] {
			at, _ := slices.BinarySearch(top, v)
			copy(top, top[1:at])
			top[at-1] = v
		}
	}
	return top[0]
}

func (f frame) apply(dst, row []float64) {
	scale := f.scale
	if norm := math.Sqrt(dense.Distance2(row, f.centre)); norm > f.radius {
		scale *= f.radius / norm
	}
	for j, v := range row {
		dst[j] = (v - f.centre[j]) * scale
	}
}

// principalAxes returns the leading axes as columns, by a few rounds of subspace
// iteration on the centred sample.
func principalAxes(ctx context.Context, sample data.Matrix, rank int) (data.Matrix, error) {
	const rounds = 3
	rng := dense.FixedRand()
	basis := dense.Random(sample.Cols, min(rank+4, sample.Cols), rng)
	for round := 0; ; round++ {
		if err := dense.Orthonormalise(ctx, basis, rng); err != nil {
			return data.Matrix{}, err
		}
		scores, err := dense.Product(ctx, sample, basis)
		if err != nil {
			return data.Matrix{}, err
		}
		if round == rounds || basis.Cols == sample.Cols {
			return rotateToAxes(ctx, basis, scores, min(rank, basis.Cols))
		}
		if basis, err = dense.Cross(ctx, sample, scores); err != nil {
			return data.Matrix{}, err
		}
	}
}

func rotateToAxes(ctx context.Context, basis, scores data.Matrix, rank int) (data.Matrix, error) {
	rotation, _, err := dense.Axes(ctx, scores)
	if err != nil {
		return data.Matrix{}, err
	}
	return dense.Product(ctx, basis, dense.FirstCols(rotation, rank))
}
