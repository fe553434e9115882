// Package ods reads OpenDocument spreadsheets. It is not API.
package ods

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/markup"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

const (
	// probeCells is how far sheets are read to compare their sizes.
	probeCells = 5000
	maxSheets  = 10_000
)

// Read reads one sheet.
func (b *Book) Read(ctx context.Context, opts data.FileOptions) (*data.Dataset, error) {
	names, sizes, err := b.survey(ctx)
	if err != nil {
		return nil, err
	}
	chosen := likeliest(names, sizes, data.RowsSheet)
	if opts.Sheet != "" {
		if chosen, err = table.Choose(names, opts.Sheet, "sheet"); err != nil {
			return nil, err
		}
	}
	d, err := b.readTable(ctx, chosen, opts)
	if err != nil {
		if problem, ok := errors.AsType[*data.Error](err); ok {
			problem.Place = strings.TrimSuffix(fmt.Sprintf("sheet %q, %s", names[chosen], problem.Place), ", ")
		}
		return nil, err
	}
	source := &d.Sources[0]
	source.Format, source.Sheet, source.Sheets = "ODS", names[chosen], names
	if len(names) > 1 && opts.Sheet == "" {
		d.Notes = slices.Insert(d.Notes, 0, notice.New(say.SheetChosen, source.Sheet, names))
		d.Notices = notice.Texts(d.Notes)
	}
	return d, nil
}

// likeliest returns the sheet with a name, or else the first that is over half as full
// as the fullest, which passes over covers and summaries.
func likeliest(names []string, sizes []int, name string) int {
	if at := slices.IndexFunc(names, func(other string) bool { return data.SameText(other, name) }); at >= 0 && sizes[at] > 0 {
		return at
	}
	most := slices.Max(sizes)
	return max(0, slices.IndexFunc(sizes, func(n int) bool { return 2*n > most }))
}

// Rows yields the cells of the sheet with a name, or else of the likeliest, and seeks no table in them.
func (b *Book) Rows(ctx context.Context, name string) (func(*table.Row) error, error) {
	names, sizes, err := b.survey(ctx)
	if err != nil {
		return nil, err
	}
	cells, err := b.readSheet(ctx, likeliest(names, sizes, name), &rowReader{})
	return cells.grid.Rows(nil), err
}

// survey lists the sheets, and counts the cells of the visible ones up to probeCells.
func (b *Book) survey(ctx context.Context) (names []string, sizes []int, err error) {
	r := &rowReader{}
	err = b.walk(ctx, func(s *markup.Scanner, hidden bool) error {
		if names = append(names, s.Attribute("name")); len(names) > maxSheets {
			return fault.New(say.TooMuchData, maxSheets, "sheets")
		}
		var size int64
		var err error
		if !hidden {
			err = r.readRows(s, func(r *row) error {
				for _, c := range r.cells {
					size += min(r.repeats, probeCells) * min(c.repeats, probeCells)
				}
				if size >= probeCells {
					return errEnough
				}
				return nil
			})
		}
		sizes = append(sizes, int(min(size, probeCells)))
		if errors.Is(err, errEnough) {
			return nil
		}
		return err
	})
	if err == nil && len(names) == 0 {
		err = fault.New(say.NoSheets)
	}
	return names, sizes, err
}

func (b *Book) readSheet(ctx context.Context, index int, r *rowReader) (*sheet, error) {
	cells := &sheet{ctx: ctx, merges: map[int]merge{}}
	return cells, b.walk(ctx, func(s *markup.Scanner, _ bool) error {
		if index--; index >= 0 {
			return nil
		}
		if err := r.readRows(s, cells.add); err != nil {
			return err
		}
		return errEnough
	})
}

func (b *Book) readTable(ctx context.Context, index int, opts data.FileOptions) (*data.Dataset, error) {
	r := &rowReader{decimalComma: opts.Decimal == data.DecimalComma}
	cells, err := b.readSheet(ctx, index, r)
	if err != nil {
		return nil, err
	}
	if cells.grid.Cells() == 0 {
		return nil, fault.New(say.EmptySheet)
	}
	d, err := table.Read(ctx, cells.grid.Rows(nil), cells.grid.Hints(), opts)
	if err != nil {
		return nil, err
	}
	if r.uncomputed > 0 {
		d.Note(notice.New(say.FormulasUncomputed, r.uncomputed))
	}
	if cells.hiddenRows > 0 {
		d.Note(notice.New(say.HiddenRows, cells.hiddenRows))
	}
	return d, nil
}
