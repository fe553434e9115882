package dense

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/fmsc-go/fmsc/core/data"
)

// Orthonormalise makes the columns of x orthonormal in place, each a mix of
// itself and those before it. A column that adds nothing new is drawn afresh
// from rng. x must have at least as many rows as columns.
func Orthonormalise(ctx context.Context, x data.Matrix, rng *rand.Rand) error {
	// A pass loses orthogonality as 1/pivot, so passes repeat until none is small.
	for range 8 {
		gram, err := Cross(ctx, x, x)
		if err != nil {
			return err
		}
		smallestPivot, spent := cholesky(gram)
		err = Transform(ctx, x, invertTransposed(gram))
		if err != nil || smallestPivot > 1e-3 {
			return err
		}
		for _, j := range spent {
			for i := range x.Rows {
				x.Row(i)[j] = 2*rng.Float64() - 1
			}
		}
	}
	return nil
}

// cholesky overwrites the lower triangle of gram with its factor. It returns the
// least share of a column's squared length that the earlier ones leave
// unexplained, and the columns for which that is only rounding.
func cholesky(gram data.Matrix) (smallestPivot float64, spent []int) {
	smallestPivot = 1
	for j := range gram.Rows {
		row := gram.Row(j)
		for k := range j {
			row[k] = (row[k] - Dot(gram.Row(k)[:k], row)) / gram.Row(k)[k]
		}
		pivot := row[j] - Dot(row[:j], row)
		if pivot <= 1e-13*row[j] {
			smallestPivot, spent = 0, append(spent, j)
			row[j] = math.Inf(1) // zeroes the column, and its part in later ones
			continue
		}
		smallestPivot = min(smallestPivot, pivot/row[j])
		row[j] = math.Sqrt(pivot)
	}
	return smallestPivot, spent
}

// invertTransposed returns L⁻ᵀ for the lower triangle L of factor.
func invertTransposed(factor data.Matrix) data.Matrix {
	inverse := data.NewMatrix(factor.Rows, factor.Rows)
	for i := range inverse.Rows {
		row := inverse.Row(i)
		row[i] = 1
		for j := i; j < len(row); j++ {
			row[j] = (row[j] - Dot(factor.Row(j)[i:j], row[i:])) / factor.Row(j)[j]
		}
	}
	return inverse
}

// Span returns orthonormal columns that span those of m, and no more.
func Span(ctx context.Context, m data.Matrix) (data.Matrix, error) {
	stretched, _, squares, err := singular(ctx, m)
	if err != nil {
		return data.Matrix{}, err
	}
	rank := 0
	for rank < len(squares) && squares[rank] > 1e-12*squares[0] {
		rank++
	}
	basis := FirstCols(stretched, rank)
	return basis, Orthonormalise(ctx, basis, FixedRand())
}

// NearestRotation returns the orthogonal R that maximises tr(Rᵀm), for a square m.
func NearestRotation(ctx context.Context, m data.Matrix, rng *rand.Rand) (data.Matrix, error) {
	left, right, _, err := singular(ctx, m)
	if err != nil {
		return data.Matrix{}, err
	}
	if err := Orthonormalise(ctx, left, rng); err != nil {
		return data.Matrix{}, err
	}
	return Product(ctx, left, Transpose(right))
}

// Axes returns the right singular vectors of m as columns, the largest first.
func Axes(ctx context.Context, m data.Matrix) (axes data.Matrix, squares []float64, err error) {
	gram, err := Cross(ctx, m, m)
	if err != nil {
		return data.Matrix{}, nil, err
	}
	Scale(gram.Values, -1)
	squares, axes, err = SymmetricEigen(ctx, gram)
	Scale(squares, -1)
	return axes, squares, err
}

// singular returns UΣ, V and the diagonal of Σ², where m = UΣVᵀ.
func singular(ctx context.Context, m data.Matrix) (stretched, axes data.Matrix, squares []float64, err error) {
	if axes, squares, err = Axes(ctx, m); err == nil {
		stretched, err = Product(ctx, m, axes)
	}
	return stretched, axes, squares, err
}
