// Package pick copies some rows of columns and blocks.
package pick

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// Column gives a column new cells: those of rows, with a gap for -1.
func Column(c *data.Column, rows []int) {
	if c.Numbers != nil {
		c.Numbers = Numbers(data.Matrix{Cols: 1, Values: c.Numbers}, rows).Values
	}
	if c.Cells.Len() == 0 {
		return
	}
	var picked data.Cells
	for _, row := range rows {
		if row >= 0 {
			picked.Append(c.Cells.At(row))
		} else {
			picked.Append("")
		}
	}
	c.Cells = picked
}

// Numbers returns some rows of a matrix, with gaps for -1.
func Numbers(from data.Matrix, rows []int) data.Matrix {
	picked := data.NewMatrix(len(rows), from.Cols)
	for place, row := range rows {
		if row >= 0 {
			copy(picked.Row(place), from.Row(row))
			continue
		}
		for col := range picked.Cols {
			picked.Row(place)[col] = math.NaN()
		}
	}
	return picked
}

// Sparse returns some rows of a sparse block, which must rise.
func Sparse(b *data.Block, rows []int) *data.Sparse {
	placeOf := slices.Repeat([]int32{-1}, b.Rows)
	for place, row := range rows {
		placeOf[row] = int32(place)
	}
	picked := &data.Sparse{Start: []int32{0}}
	for col := range b.Cols {
		listed, values := b.Sparse.Column(col)
		for e, row := range listed {
			if placeOf[row] >= 0 {
				picked.Row, picked.Values = append(picked.Row, placeOf[row]), append(picked.Values, values[e])
			}
		}
		picked.Start = append(picked.Start, int32(len(picked.Row)))
	}
	return picked
}
