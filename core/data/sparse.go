package data

import "slices"

// Sparse holds the cells of a matrix that are not 0, column after column.
// Column j's are at Start[j] up to Start[j+1], and no cell is listed twice.
type Sparse struct {
	Start  []int32
	Row    []int32
	Values []float64
}

// Column returns the rows and values of a column's cells.
func (s *Sparse) Column(col int) (rows []int32, values []float64) {
	lo, hi := s.Start[col], s.Start[col+1]
	return s.Row[lo:hi], s.Values[lo:hi]
}

// Dense returns the block's matrix, with every cell written out if it is sparse.
func (b *Block) Dense() Matrix {
	if b.Sparse == nil {
		return b.Matrix
	}
	m := NewMatrix(b.Rows, b.Cols)
	for col := range b.Cols {
		rows, values := b.Sparse.Column(col)
		for e, row := range rows {
			m.Row(int(row))[col] = values[e]
		}
	}
	return m
}

// Column returns a column's values for the given rows, which must rise.
func (b *Block) Column(col int, rows []int32) []float64 {
	picked := make([]float64, len(rows))
	if b.Sparse == nil {
		for i, row := range rows {
			picked[i] = b.Row(int(row))[col]
		}
		return picked
	}
	listed, values := b.Sparse.Column(col)
	for e, row := range listed {
		if i, found := slices.BinarySearch(rows, row); found {
			picked[i] = values[e]
		}
	}
	return picked
}
