package mat

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/load/internal/variable"
)

// array is numbers or texts, stored column after column.
type array struct {
	name string
	dims []int // those above 1
	rows int   // the first dimension, even if it is 1
	size int
	// view is true for a vector that shares a cell with matrices.
	view bool

	values element
	sparse *sparse
	texts  []string
	// digits holds values in full, if they were gathered from long integers.
	digits []string
}

// sparse places values: each has a row, and each column a first value.
type sparse struct {
	rows, starts element
	columns      int
}

func (a *array) isMatrix() bool { return len(a.dims) > 1 }

// gather returns the arrays in a's entries. Where each is one text or one
// number, or empty, they are merged into a itself.
func (a *array) gather(entries [][]*array) []*array {
	all := slices.Concat(entries...)
	compound := slices.ContainsFunc(entries, func(e []*array) bool { return len(e) > 1 || len(e) == 1 && (e[0].size > 1 || e[0].sparse != nil) })
	hasText := slices.ContainsFunc(all, func(e *array) bool { return e.texts != nil })
	if compound || len(all) == 0 || hasText && a.isMatrix() {
		return all
	}
	hasLong := slices.ContainsFunc(all, func(e *array) bool { return e.values.isLong() })
	a.values = element{kind: miDouble, order: binary.LittleEndian}
	for _, entry := range entries {
		value, text := math.NaN(), ""
		if len(entry) == 1 && entry[0].texts != nil {
			text = entry[0].texts[0]
		} else if len(entry) == 1 {
			value, text = entry[0].values.at(0), entry[0].values.text(0)
		}
		if hasText {
			a.texts = append(a.texts, text)
			continue
		}
		a.values.bytes = binary.LittleEndian.AppendUint64(a.values.bytes, math.Float64bits(value))
		if hasLong {
			a.digits = append(a.digits, text)
		}
	}
	return []*array{a}
}

// variable returns a in the form that all array formats share.
func (a *array) variable() *variable.Array {
	v := &variable.Array{Name: a.name, Shape: a.dims, View: a.view, Texts: a.texts}
	switch {
	case a.sparse != nil:
		v.Shape, v.Entries = []int{a.rows, a.sparse.columns}, a.entries
	case a.digits != nil:
		v.At, v.Digits = a.values.at, func(i int) string { return a.digits[i] }
	case a.values.isLong():
		v.At, v.Digits = a.values.at, a.values.text
	case a.texts == nil:
		v.At = a.values.at
	}
	return v
}

func (a *array) entries(visit func(i, j int, value float64) bool) {
	for column := range a.sparse.columns {
		for i, end := a.sparse.starts.index(column), a.sparse.starts.index(column+1); i < end; i++ {
			if !visit(a.sparse.rows.index(i), column, a.values.at(i)) {
				return
			}
		}
	}
}
