// Package dense is the little dense algebra that decides labels. gonum's amd64
// assembly rounds differently from its WebAssembly code, and a last bit can turn
// a repeated eigenvector any way; these plain loops agree to the bit.
package dense

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// Dot returns the inner product of two vectors of one length.
func Dot(a, b []float64) float64 {
	var s0, s1, s2, s3 float64
	b = b[:len(a)]
	i := 0
	for ; i+4 <= len(a); i += 4 {
		x, y := (*[4]float64)(a[i:]), (*[4]float64)(b[i:])
		s0 += x[0] * y[0]
		s1 += x[1] * y[1]
		s2 += x[2] * y[2]
		s3 += x[3] * y[3]
	}
	for ; i < len(a); i++ {
		s0 += a[i] * b[i]
	}
	return (s0 + s1) + (s2 + s3)
}

// Distance2 returns the squared Euclidean distance.
func Distance2(a, b []float64) float64 {
	var s0, s1 float64
	b = b[:len(a)]
	i := 0
	for ; i+4 <= len(a); i += 4 {
		x, y := (*[4]float64)(a[i:]), (*[4]float64)(b[i:])
		d0, d1, d2, d3 := x[0]-y[0], x[1]-y[1], x[2]-y[2], x[3]-y[3]
		s0 += d0*d0 + d1*d1
		s1 += d2*d2 + d3*d3
	}
	for ; i < len(a); i++ {
		s0 += (a[i] - b[i]) * (a[i] - b[i])
	}
	return s0 + s1
}

// AddScaled adds scale·x to dst.
func AddScaled(dst []float64, scale float64, x []float64) {
	x = x[:len(dst)]
	i := 0
	for ; i+4 <= len(dst); i += 4 { // as a turn of a loop is dear in WebAssembly
		d, s := (*[4]float64)(dst[i:]), (*[4]float64)(x[i:])
		d[0] += scale * s[0]
		d[1] += scale * s[1]
		d[2] += scale * s[2]
		d[3] += scale * s[3]
	}
	for ; i < len(dst); i++ {
		dst[i] += scale * x[i]
	}
}

// Scale multiplies x in place.
func Scale(x []float64, by float64) {
	for i := range x {
		x[i] *= by
	}
}

// Exp returns eˣ with the same bits on every platform, which math.Exp does not.
func Exp(x float64) float64 { return math.Exp2(x * math.Log2E) }

// Transpose returns mᵀ.
func Transpose(m data.Matrix) data.Matrix {
	t := data.NewMatrix(m.Cols, m.Rows)
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			t.Values[j*t.Cols+i] = v
		}
	}
	return t
}

// Clone returns a copy of m.
func Clone(m data.Matrix) data.Matrix {
	m.Values = slices.Clone(m.Values)
	return m
}

// FirstCols returns a copy of m's first columns.
func FirstCols(m data.Matrix, cols int) data.Matrix {
	out := data.NewMatrix(m.Rows, cols)
	for i := range m.Rows {
		copy(out.Row(i), m.Row(i))
	}
	return out
}

// Pick returns a copy of the given rows of m.
func Pick(m data.Matrix, rows []int32) data.Matrix {
	out := data.NewMatrix(len(rows), m.Cols)
	for i, row := range rows {
		copy(out.Row(i), m.Row(int(row)))
	}
	return out
}

// At returns the values at the given places.
func At[T any](values []T, places []int32) []T {
	picked := make([]T, len(places))
	for i, place := range places {
		picked[i] = values[place]
	}
	return picked
}

// Stack returns the matrices one below the other, and which each row came from.
func Stack(parts []data.Matrix) (all data.Matrix, from []int32) {
	all.Cols = parts[0].Cols
	for i, part := range parts {
		all.Rows, all.Values = all.Rows+part.Rows, append(all.Values, part.Values...)
		from = append(from, slices.Repeat([]int32{int32(i)}, part.Rows)...)
	}
	return all, from
}

// Join returns the matrices side by side; one alone is not copied.
func Join(parts []data.Matrix) data.Matrix {
	if len(parts) == 1 {
		return parts[0]
	}
	cols := 0
	for _, part := range parts {
		cols += part.Cols
	}
	out := data.NewMatrix(parts[0].Rows, cols)
	for i := range out.Rows {
		row := out.Row(i)
		for _, part := range parts {
			row = row[copy(row, part.Row(i)):]
		}
	}
	return out
}

// UnitRows scales each row of m to length 1, in place. Rows no longer than
// least become zero.
func UnitRows(m data.Matrix, least float64) {
	for i := range m.Rows {
		if norm := math.Sqrt(Dot(m.Row(i), m.Row(i))); norm > least {
			Scale(m.Row(i), 1/norm)
		} else {
			clear(m.Row(i))
		}
	}
}

// Means returns the mean row of each cluster, and the clusters' sizes.
func Means(m data.Matrix, labels []int32, clusters int) (data.Matrix, []int) {
	means, sizes := data.NewMatrix(clusters, m.Cols), make([]int, clusters)
	for i, s := range labels {
		AddScaled(means.Row(int(s)), 1, m.Row(i))
		sizes[s]++
	}
	for s, size := range sizes {
		Scale(means.Row(s), 1/float64(max(size, 1)))
	}
	return means, sizes
}

// Centre subtracts each column's mean, and returns the columns' sums of squares.
func Centre(m data.Matrix) []float64 {
	mean, _ := Means(m, make([]int32, m.Rows), 1)
	squares := make([]float64, m.Cols)
	for i := range m.Rows {
		row := m.Row(i)
		for j, centre := range mean.Values {
			row[j] -= centre
			squares[j] += row[j] * row[j]
		}
	}
	return squares
}

// Random returns a matrix of uniform values in [−1, 1).
func Random(rows, cols int, rng *rand.Rand) data.Matrix {
	m := data.NewMatrix(rows, cols)
	for i := range m.Values {
		m.Values[i] = 2*rng.Float64() - 1
	}
	return m
}

// FixedRand returns the same stream every time, for choices that no seed should change.
func FixedRand() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// Sizes counts the rows of each cluster.
func Sizes(labels []int32, clusters int) []int {
	sizes := make([]int, clusters)
	for _, s := range labels {
		sizes[s]++
	}
	return sizes
}

// Sample returns size of the numbers below n, or all of them, in rising order.
func Sample(n, size int, rng *rand.Rand) []int32 {
	picked := make([]int32, 0, min(n, size))
	for i := range n {
		if rng.IntN(n-i) < size-len(picked) {
			picked = append(picked, int32(i))
		}
	}
	return picked
}
