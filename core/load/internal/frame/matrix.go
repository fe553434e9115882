package frame

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// matrix describes a view of numbers, stored row after row. If it is Sparse, it is stored
// as the three slices of a data.Sparse, whose rows rise within each column.
type matrix struct {
	Columns int  `json:"columns"`
	Sparse  bool `json:"sparse"`
}

func (m matrix) read(values *body, rows int) (block *data.Block, err error) {
	if m.Columns < 1 {
		return nil, damaged()
	}
	if err := limit.Shape(1, m.Columns); err != nil {
		return nil, err
	}
	block = &data.Block{Matrix: data.Matrix{Rows: rows, Cols: m.Columns}}
	if m.Sparse {
		if block.Sparse, err = m.readSparse(values, rows); err != nil || !slices.ContainsFunc(block.Sparse.Values, math.IsNaN) {
			return block, err
		}
	}
	if err := limit.Shape(rows, m.Columns); err != nil {
		return nil, err
	}
	if m.Sparse { // only a dense matrix can hold a gap
		return &data.Block{Matrix: block.Dense()}, nil
	}
	block.Values, err = values.numbers(rows * m.Columns)
	return block, err
}

func (m matrix) readSparse(values *body, rows int) (*data.Sparse, error) {
	start, err := values.indices(m.Columns + 1)
	if err != nil || start[0] != 0 || !slices.IsSorted(start) {
		return nil, damaged()
	}
	cells := int(start[m.Columns])
	listed, rowErr := values.indices(cells)
	numbers, err := values.numbers(cells)
	if err := cmp.Or(rowErr, err); err != nil {
		return nil, err
	}
	s := &data.Sparse{Start: start, Row: listed, Values: numbers}
	for col := range m.Columns {
		last := int32(-1)
		inColumn, _ := s.Column(col)
		for _, row := range inColumn {
			if row <= last || int(row) >= rows {
				return nil, damaged()
			}
			last = row
		}
	}
	return s, nil
}
