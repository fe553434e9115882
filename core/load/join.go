package load

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

// rowsPerCheck is the work between two looks at the context.
const rowsPerCheck = 1 << 13

// match pairs the rows so far with those of another file, by their IDs.
type match struct {
	ours, theirs *data.Column
	// rows holds their row for each of ours, or -1.
	rows []int
	// missing lists our rows without a partner, unused theirs.
	missing, unused []int
}

func (m *match) complete() bool { return len(m.missing)+len(m.unused) == 0 }

func matchIDs(ctx context.Context, ours, theirs *data.Column) (*match, error) {
	numeric := ours.Numeric() && theirs.Numeric()
	rowOf := make(map[string]int, theirs.Len())
	for row := range theirs.Len() {
		if row%rowsPerCheck == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		key := links.Key(theirs, row, numeric)
		if earlier, repeated := rowOf[key]; repeated {
			return nil, fault.In(theirs.File, fault.At(fmt.Sprintf("column %q", theirs.Name), say.RepeatedID, earlier+1, row+1, key))
		}
		if key != "" {
			rowOf[key] = row
		}
	}
	m := &match{ours: ours, theirs: theirs, rows: make([]int, ours.Len())}
	used := make([]bool, theirs.Len())
	for row := range m.rows {
		if row%rowsPerCheck == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if partner, found := rowOf[links.Key(ours, row, numeric)]; found {
			m.rows[row], used[partner] = partner, true
		} else {
			m.rows[row], m.missing = -1, append(m.missing, row)
		}
	}
	for row := range used {
		if !used[row] {
			m.unused = append(m.unused, row)
		}
	}
	if len(m.missing) == len(m.rows) {
		return nil, fault.In(theirs.File, fault.At(fmt.Sprintf("column %q", theirs.Name), say.NoSharedIDs, theirs.Text(0), ours.File, ours.Text(0)))
	}
	return m, nil
}

// apply reorders part's rows to ours, and drops its copy of the ID.
func (m *match) apply(ctx context.Context, part *data.Dataset) error {
	if len(m.missing) > 0 {
		part.Note(notice.New(say.RowsLacking, len(m.missing), m.ours.File, m.ours.Text(m.missing[0])).In(m.theirs.File))
	}
	if len(m.unused) > 0 {
		part.Note(notice.New(say.RowsUnmatched, len(m.unused), m.theirs.Text(m.unused[0]), m.ours.File).In(m.theirs.File))
	}
	return m.reorder(ctx, part)
}

// reorder is apply without its notices.
func (m *match) reorder(ctx context.Context, part *data.Dataset) error {
	part.Rows, part.Sources[0].MatchedOn = len(m.rows), m.theirs.Name
	part.Columns = slices.DeleteFunc(part.Columns, func(c *data.Column) bool { return c == m.theirs })
	for _, column := range part.Columns {
		if err := ctx.Err(); err != nil {
			return err
		}
		if column.Numbers != nil {
			column.Numbers = m.pickNumbers(data.Matrix{Cols: 1, Values: column.Numbers}).Values
		}
		if column.Cells.Len() > 0 {
			column.Cells = m.pickCells(&column.Cells)
		}
	}
	if err := writeOut(part); err != nil { // only a dense block can mark a missing row
		return err
	}
	for _, block := range part.Blocks {
		block.Matrix = m.pickNumbers(block.Matrix)
		if block.Links != nil {
			block.Links = links.Pick(block.Links, m.rows)
		}
	}
	return nil
}

func (m *match) pickNumbers(from data.Matrix) data.Matrix {
	picked := data.NewMatrix(len(m.rows), from.Cols)
	for row, partner := range m.rows {
		if partner >= 0 {
			copy(picked.Row(row), from.Row(partner))
			continue
		}
		for col := range picked.Cols {
			picked.Row(row)[col] = math.NaN()
		}
	}
	return picked
}

func (m *match) pickCells(from *data.Cells) (picked data.Cells) {
	for _, partner := range m.rows {
		if partner >= 0 {
			picked.Append(from.At(partner))
		} else {
			picked.Append("")
		}
	}
	return picked
}
