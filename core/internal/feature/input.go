package feature

import (
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// Input is a column or a block, under the name by which a spec refers to it.
type Input struct {
	Ref    string
	Column *data.Column
	Block  *data.Block
}

// IsGraph reports whether the input is a ready graph.
func (in Input) IsGraph() bool { return in.Block != nil && in.Block.Links != nil }

// IsNumbers reports whether the input is a matrix or a numeric column.
func (in Input) IsNumbers() bool {
	return in.Block != nil && !in.IsGraph() || in.Column != nil && in.Column.Numeric()
}

// FeatureName names a column of a block.
func (in Input) FeatureName(col int) string {
	if col < len(in.Block.Features) {
		return in.Block.Features[col]
	}
	return fmt.Sprintf("%s column %d", in.Ref, col+1)
}

// HasGap reports whether a row lacks any of the input's values.
func (in Input) HasGap(row int) bool {
	if in.Block != nil {
		return in.Block.Sparse == nil && slices.ContainsFunc(in.Block.Row(row), isGap)
	}
	return in.Column.Lacks(row)
}

func (in Input) rowsWithGaps(rows int) (count int) {
	for row := 0; row < rows && !in.IsGraph(); row++ {
		if in.HasGap(row) {
			count++
		}
	}
	return count
}

// width counts the features of an input of numbers.
func (in Input) width() int {
	if in.Block == nil {
		return 1
	}
	return in.Block.Cols
}

func (in Input) matrix() data.Matrix {
	if in.Block == nil {
		return data.Matrix{Rows: len(in.Column.Numbers), Cols: 1, Values: in.Column.Numbers}
	}
	return in.Block.Dense()
}

func (in Input) numbers() []strided {
	m := in.matrix()
	columns := make([]strided, m.Cols)
	for j := range columns {
		columns[j] = strided{values: m.Values[j:], count: m.Rows, step: m.Cols}
	}
	return columns
}

// eachCell visits the numbers that are neither 0 nor gaps, and reports whether
// visit returned true for all.
func (in Input) eachCell(visit func(row, col int, v float64) bool) bool {
	if in.Block != nil && in.Block.Sparse != nil {
		for col := range in.Block.Cols {
			rows, values := in.Block.Sparse.Column(col)
			for e, v := range values {
				if v != 0 && !visit(int(rows[e]), col, v) {
					return false
				}
			}
		}
		return true
	}
	m := in.matrix()
	for row := range m.Rows {
		for col, v := range m.Row(row) {
			if v != 0 && !isGap(v) && !visit(row, col, v) {
				return false
			}
		}
	}
	return true
}
