package load

import (
	"math"

	"github.com/fmsc-go/fmsc/core/data"
)

// pickColumn gives a column new cells: those of rows, with a gap for -1.
func pickColumn(c *data.Column, rows []int) {
	if c.Numbers != nil {
		c.Numbers = pickNumbers(data.Matrix{Cols: 1, Values: c.Numbers}, rows).Values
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

func pickNumbers(from data.Matrix, rows []int) data.Matrix {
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
