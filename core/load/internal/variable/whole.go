package variable

import (
	"context"
	"math"
	"strconv"

	"github.com/fmsc-go/fmsc/core/data"
)

// exactUpTo bounds the whole numbers that a float64 tells from their neighbours.
const exactUpTo = 1 << 53

// Digits writes a 64-bit integer in full.
func Digits(bits uint64, signed bool) string {
	if signed {
		return strconv.FormatInt(int64(bits), 10)
	}
	return strconv.FormatUint(bits, 10)
}

// rounds reports whether values, which are a's, may differ from what it stores.
func (a *Array) rounds(values []float64) bool {
	for i := 0; a.Digits != nil && i < len(values); i++ {
		if math.Abs(values[i]) >= exactUpTo {
			return true
		}
	}
	return false
}

// column makes a column of a vector's values. Long integers keep their digits as
// its cells, and are categories if their values would not tell them apart.
func (a *Array) column(ctx context.Context, name string, values []float64) (*data.Column, error) {
	column := data.NumberColumn(name, values)
	if !a.rounds(values) {
		return column, nil
	}
	seen := map[float64]string{}
	for row, value := range values {
		if row%valuesPerCheck == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		digits := a.Digits(row)
		if column.Cells.Append(digits); !column.Numeric() || math.IsNaN(value) {
			continue
		}
		if other, known := seen[value]; known && other != digits {
			column.Kind, column.Numbers = data.Category, nil
		}
		seen[value] = digits
	}
	return column, nil
}
