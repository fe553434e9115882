// Package variable makes a Dataset of the named arrays in a MAT or NumPy file.
// It is not API.
package variable

import (
	"context"
	"math"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
)

// valuesPerCheck is the work between two looks at the context.
const valuesPerCheck = 1 << 16

// Array is numbers or texts. Exactly one of At, Entries and Texts is set.
type Array struct {
	Name  string
	Shape []int
	// RowMajor is true if At's positions run along the last dimension first.
	RowMajor bool
	// View is true for a vector that is features rather than labels.
	View bool

	At func(position int) float64
	// Digits, unless nil, writes in full the 64-bit integers that At may round.
	Digits func(position int) string
	// Entries visits the cells of a sparse matrix until visit returns false.
	Entries func(visit func(i, j int, value float64) bool)
	Texts   []string
}

// Size returns the number of cells in a shape, up to one more than limit.MaxValues.
func Size(shape []int) int {
	size := int64(1)
	for _, n := range shape {
		size = min(size*int64(min(n, math.MaxInt32)), limit.MaxValues+1)
	}
	return int(size)
}

// dims returns the dimensions above 1.
func (a *Array) dims() (dims []int) {
	for _, n := range a.Shape {
		if n > 1 {
			dims = append(dims, n)
		}
	}
	return dims
}

func (a *Array) isMatrix() bool { return len(a.dims()) > 1 }

func (a *Array) ends() (first, last int) {
	dims := a.dims()
	return dims[0], dims[len(dims)-1]
}

// matrix returns the numbers with n rows, taken along the first dimension or
// the last. Infinities become gaps.
func (a *Array) matrix(ctx context.Context, n int, alongFirst bool) (data.Matrix, error) {
	m := data.NewMatrix(n, Size(a.Shape)/n)
	count := 0
	set := func(position int, value float64) bool {
		if alongFirst != a.RowMajor {
			position = position%n*m.Cols + position/n
		}
		// A sparse matrix may list a cell twice, and means the sum.
		if m.Values[position] += value; math.IsInf(m.Values[position], 0) {
			m.Values[position] = math.NaN()
		}
		count++
		return count%valuesPerCheck != 0 || ctx.Err() == nil
	}
	if a.Entries != nil {
		a.Entries(func(i, j int, value float64) bool { return set(j*a.Shape[0]+i, value) })
		return m, ctx.Err()
	}
	for position := range m.Values {
		if !set(position, a.At(position)) {
			break
		}
	}
	return m, ctx.Err()
}

// square returns the array as relations among n rows, if it is n × n.
func (a *Array) square(n int) (m links.Matrix, ok bool) {
	if dims := a.dims(); len(dims) != 2 || dims[0] != n || dims[1] != n {
		return m, false
	}
	m = links.Matrix{N: n, Entries: a.Entries}
	if a.At != nil && a.RowMajor {
		m.At = func(i, j int) float64 { return a.At(i*n + j) }
	} else if a.At != nil {
		m.At = func(i, j int) float64 { return a.At(j*n + i) }
	}
	return m, true
}

// repeats reports whether a vector holds some value twice, as labels do.
func (a *Array) repeats() bool {
	if a.Entries != nil {
		return true
	}
	judged := min(Size(a.Shape), 10_000)
	texts, numbers := map[string]bool{}, map[float64]bool{}
	for i := range judged {
		switch {
		case a.Texts != nil:
			texts[a.Texts[i]] = true
		case a.Digits != nil:
			texts[a.Digits(i)] = true
		default:
			numbers[a.At(i)] = true
		}
	}
	return len(texts)+len(numbers) < judged
}
