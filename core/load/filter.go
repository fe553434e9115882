package load

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/pick"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

// filter returns the rows of whole that pass every condition.
func filter(ctx context.Context, whole *data.Dataset, opts Options) (*data.Dataset, error) {
	if len(opts.Where) == 0 {
		return whole, nil
	}
	kept, rows, texts := &data.Selection{Of: whole.Rows}, inOrder(whole.Rows), data.ConditionTexts(opts.Where)
	for _, c := range opts.Where {
		if err := c.Check(); err != nil {
			return nil, err
		}
		column, err := whole.Find(c.Column)
		if err != nil {
			return nil, err
		}
		passes, err := testOf(c, column, opts.Earlier != nil)
		if err != nil {
			return nil, inFile(column.File, err)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rows = slices.DeleteFunc(rows, func(row int) bool { return !passes(row) })
		kept.ByName = kept.ByName || column.Aside != "" || column.Kind == data.Text || column.Kind == data.Words || column == findID(whole, opts.ID)
	}
	if len(rows) == 0 {
		return nil, fault.In(whole.Sources[0].Name, fault.New(say.NoRowKept, texts))
	}
	for _, row := range rows {
		kept.Rows = append(kept.Rows, int32(row))
	}
	d, err := subset(ctx, whole, rows, kept)
	if err == nil {
		d.Note(notice.New(say.RowsFiltered, texts, d.Rows, whole.Rows))
	}
	return d, err
}

func inOrder(n int) []int {
	rows := make([]int, n)
	for row := range rows {
		rows[row] = row
	}
	return rows
}

// subset copies some rows of whole.
func subset(ctx context.Context, whole *data.Dataset, rows []int, kept *data.Selection) (*data.Dataset, error) {
	d := *whole
	d.Rows, d.Whole, d.Kept, d.Columns, d.Blocks = len(rows), whole, kept, nil, nil
	d.Notes, d.Notices = slices.Clone(d.Notes), slices.Clone(d.Notices)
	for _, column := range whole.Columns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c := *column
		pick.Column(&c, rows)
		d.Columns = append(d.Columns, &c)
	}
	for _, block := range whole.Blocks {
		b := *block
		if b.Sparse != nil {
			b.Rows, b.Sparse = len(rows), pick.Sparse(block, rows)
		} else if b.Matrix = pick.Numbers(b.Matrix, rows); b.Links != nil {
			b.Links = links.Pick(b.Links, rows)
		}
		d.Blocks = append(d.Blocks, &b)
	}
	if whole.Media != nil {
		d.Media = &data.Media{Kind: whole.Media.Kind}
		for _, row := range rows {
			d.Media.Files = append(d.Media.Files, whole.Media.Files[row])
		}
	}
	return &d, ctx.Err()
}
