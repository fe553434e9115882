package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/pick"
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
	// keepKey keeps their column beside ours.
	keepKey bool
}

func (m *match) complete() bool { return len(m.missing)+len(m.unused) == 0 }

// matchKeys matches IDs as they are written, or else in their loose spelling if
// that matches more rows, and makes no two IDs of one file alike.
func matchKeys(ctx context.Context, p pair, exact bool) (*match, error) {
	m, err := matchIDs(ctx, p.ours, p.theirs)
	if exact || err == nil && len(m.missing) == 0 || p.ours.Numeric() && p.theirs.Numeric() || blurs(p.ours) || blurs(p.theirs) {
		return m, err
	}
	if loose, _ := matchBy(ctx, p.ours, p.theirs, looseKey); loose != nil && (m == nil || len(loose.missing) < len(m.missing)) {
		return loose, nil
	}
	return m, cmp.Or(ctx.Err(), err)
}

// blurs reports whether two different IDs of a column have one loose spelling.
func blurs(c *data.Column) bool {
	written := make(map[string]string, c.Len())
	for row := range c.Len() {
		loose, exact := looseKey(c, row), links.Key(c, row, c.Numeric())
		if other, seen := written[loose]; seen && other != exact {
			return true
		}
		written[loose] = exact
	}
	return false
}

func matchIDs(ctx context.Context, ours, theirs *data.Column) (*match, error) {
	numeric := ours.Numeric() && theirs.Numeric()
	return matchBy(ctx, ours, theirs, func(c *data.Column, row int) string { return links.Key(c, row, numeric) })
}

func matchBy(ctx context.Context, ours, theirs *data.Column, keyOf func(c *data.Column, row int) string) (*match, error) {
	rowOf := make(map[string]int, theirs.Len())
	for row := range theirs.Len() {
		if row%rowsPerCheck == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		key := keyOf(theirs, row)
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
		if partner, found := rowOf[keyOf(ours, row)]; found {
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

// apply reorders part's rows to ours.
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
	part.Sources[0].Matched = len(m.rows) - len(m.missing)
	part.Columns = slices.DeleteFunc(part.Columns, func(c *data.Column) bool { return c == m.theirs && !m.keepKey })
	for _, column := range part.Columns {
		if err := ctx.Err(); err != nil {
			return err
		}
		pick.Column(column, m.rows)
	}
	if err := writeOut(part); err != nil { // only a dense block can mark a missing row
		return err
	}
	for _, block := range part.Blocks {
		block.Matrix = pick.Numbers(block.Matrix, m.rows)
		if block.Links != nil {
			block.Links = links.Pick(block.Links, m.rows)
		}
	}
	return nil
}
