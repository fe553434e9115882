// Package workbook reads .xlsx files. It streams the few parts that hold values
// itself, since excelize would add 2 MB to the page's download. It is not API.
package workbook

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// probeCells is how far sheets are read to compare their sizes.
const probeCells = 5000

// Read reads one sheet of a workbook of about size bytes.
func Read(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	b, err := readBook(ctx, content, size)
	if err != nil {
		return nil, err
	}
	b.decimalComma = opts.Decimal == data.DecimalComma
	chosen, err := b.choose(opts.Sheet)
	if err != nil {
		return nil, err
	}
	d, err := b.readTable(chosen, opts)
	if err != nil {
		if problem, ok := errors.AsType[*data.Error](err); ok {
			problem.Place = strings.TrimSuffix(fmt.Sprintf("sheet %q, %s", chosen.name, problem.Place), ", ")
		}
		return nil, err
	}
	source := &d.Sources[0]
	source.Format, source.Sheet, source.Sheets = "XLSX", chosen.name, b.sheetNames()
	if len(b.sheets) > 1 && opts.Sheet == "" {
		d.Notes = slices.Insert(d.Notes, 0, notice.New(say.SheetChosen, chosen.name, source.Sheets))
		d.Notices = notice.Texts(d.Notes)
	}
	return d, nil
}

func readBook(ctx context.Context, content io.Reader, size int64) (*book, error) {
	packed, err := limit.ReadAll(content, size)
	if err != nil {
		return nil, err
	}
	return openBook(ctx, packed)
}

// Rows yields the cells of the sheet with a name, or else of the likeliest, and seeks no table in them.
func Rows(ctx context.Context, content io.Reader, size int64, name string) (func(*table.Row) error, error) {
	b, err := readBook(ctx, content, size)
	if err != nil {
		return nil, err
	}
	if !data.ContainsText(b.sheetNames(), name) {
		name = ""
	}
	chosen, err := b.choose(name)
	if err != nil {
		return nil, err
	}
	cells, err := b.readSheet(chosen, 0)
	if err != nil {
		return nil, err
	}
	return cells.grid.Rows(nil), nil
}

func (b *book) readTable(s sheet, opts data.FileOptions) (*data.Dataset, error) {
	cells, err := b.readSheet(s, 0)
	if err != nil {
		return nil, err
	}
	if cells.grid.Cells() == 0 {
		return nil, fault.New(say.EmptySheet)
	}
	d, err := table.Read(b.ctx, cells.grid.Rows(cells.mergeFiller()), cells.grid.Hints(), opts)
	if err != nil {
		return nil, err
	}
	d.Note(cells.notices(d.Columns)...)
	return d, nil
}

func (b *book) sheetNames() []string {
	names := make([]string, len(b.sheets))
	for i, s := range b.sheets {
		names[i] = s.name
	}
	return names
}

// choose returns the sheet with a name or number, or else the likeliest.
func (b *book) choose(name string) (sheet, error) {
	if name == "" {
		return b.likeliest()
	}
	i, err := table.Choose(b.sheetNames(), name, "sheet")
	if err != nil {
		return sheet{}, err
	}
	return b.sheets[i], nil
}

// likeliest returns data.RowsSheet, or else the first visible sheet that is more than
// half as full as the fullest, which passes over covers, notes and summaries.
func (b *book) likeliest() (sheet, error) {
	if len(b.sheets) == 1 {
		return b.sheets[0], nil
	}
	if i := slices.Index(b.sheetNames(), data.RowsSheet); i >= 0 && !b.sheets[i].hidden {
		return b.sheets[i], nil
	}
	counts := make([]int, len(b.sheets))
	for i, s := range b.sheets {
		if s.hidden {
			continue
		}
		cells, err := b.readSheet(s, probeCells)
		if err != nil {
			return sheet{}, err
		}
		if counts[i] = cells.grid.Cells(); counts[i] >= probeCells {
			break
		}
	}
	most := slices.Max(counts)
	return b.sheets[max(0, slices.IndexFunc(counts, func(n int) bool { return 2*n > most }))], nil
}
