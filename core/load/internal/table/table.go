// Package table turns rows of text cells, from any format, into typed columns:
// it finds the header, leaves out titles and totals, and reads numbers and
// dates. It is not API.
package table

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
	"github.com/fmsc-go/fmsc/core/notice"
)

const (
	// The layout is guessed from this many rows, or fewer if they hold this many cells.
	sampleRows  = 200
	sampleCells = 40_000
	// cellsPerCheck is the work between two looks at the context.
	cellsPerCheck = 1 << 14
)

// Row is one row of a file.
type Row struct {
	Line  int // from 1
	Cells []string
	// Unended is true of a last line that has no line ending.
	Unended bool
}

// Blank reports whether no cell holds anything.
func (r Row) Blank() bool { return r.extent() == 0 }

// extent counts the cells up to the last that holds anything.
func (r Row) extent() int {
	n := len(r.Cells)
	for n > 0 && strings.TrimSpace(r.Cells[n-1]) == "" {
		n--
	}
	return n
}

// filled counts the cells that hold anything.
func (r Row) filled() int {
	n := 0
	for i := range r.Cells {
		if r.cell(i) != "" {
			n++
		}
	}
	return n
}

// cell returns cell i without surrounding spaces, or "" past the row's end.
func (r Row) cell(i int) string {
	if i >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[i])
}

// Hints is what a format knows about its cells.
type Hints struct {
	// CommaLikely is true if 1,234 is more likely a fraction than a thousand.
	CommaLikely bool
	// NoGaps is true if the format cannot hold an empty cell, so that the cells
	// of a short row cannot be matched to columns.
	NoGaps bool
	// Fractions tells, by column, if the format stored any fraction there as a
	// number and not as text. Those come with a decimal point.
	Fractions []bool
	// Names, unless nil, names the columns. Every row is then a record of data.
	Names []string
}

// builder collects the rows of one table.
type builder struct {
	hints   Hints
	opts    data.FileOptions
	header  Row
	layout  data.Layout
	columns []*data.Column
	stored  map[*data.Column]bool // Hints.Fractions
	lines   []int32               // of each row
	notices []notice.Notice

	short, repeated, titles tally
	firstTitle              string
}

// tally counts rows of one kind and remembers the line of the first.
type tally struct{ count, firstLine int }

func (t *tally) add(line int) {
	if t.count++; t.count == 1 {
		t.firstLine = line
	}
}

func (t tally) phrase() notice.Notice {
	if t.count == 1 {
		return notice.New(say.OneLine, t.firstLine)
	}
	return notice.New(say.SomeLines, t.count, t.firstLine)
}

// Read builds a Dataset from the rows that next yields until it returns io.EOF.
// Next may reuse the Cells of the row it is given.
func Read(ctx context.Context, next func(*Row) error, hints Hints, opts data.FileOptions) (*data.Dataset, error) {
	if err := checkOptions(opts); err != nil {
		return nil, err
	}
	b := &builder{hints: hints, opts: opts, stored: map[*data.Column]bool{}}
	if err := b.readRows(watched(ctx, next, hints.Names != nil)); err != nil {
		return nil, err
	}
	if len(b.lines) == 0 {
		return nil, fault.New(say.NoRows)
	}
	b.nameColumns()
	b.noteRepairs()
	if err := b.typeColumns(ctx); err != nil {
		return nil, err
	}
	b.noteBareTotal()
	layout := b.layout // a pointer into b would keep the whole file's text alive
	layout.FirstLine = int(b.lines[0])
	d := &data.Dataset{Rows: len(b.lines), Columns: b.columns, Sources: []data.Source{{Layout: &layout, Recognised: layout.Subheadings}}}
	d.Note(b.notices...)
	return d, nil
}

func (b *builder) readRows(next func(*Row) error) error {
	if b.hints.Names != nil {
		b.header.Cells = b.hints.Names
		b.addColumns(len(b.hints.Names))
		return b.readBody(nil, next)
	}
	sample, err := b.readToChosenHeader(next)
	if err != nil {
		return err
	}
	if sample, err = readSample(sample, next); err != nil {
		return err
	}
	if len(sample) == 0 {
		return fault.New(say.EmptyFile)
	}
	return b.readBody(b.readHeader(sample), next)
}

// watched wraps next to watch the context and to skip blank rows.
func watched(ctx context.Context, next func(*Row) error, keepBlanks bool) func(*Row) error {
	work := 0
	return func(row *Row) error {
		for {
			if err := next(row); err != nil {
				return err
			}
			if work += len(row.Cells) + 1; work > cellsPerCheck {
				if work = 0; ctx.Err() != nil {
					return ctx.Err()
				}
			}
			if keepBlanks || !row.Blank() {
				return nil
			}
		}
	}
}

func readSample(rows []Row, next func(*Row) error) ([]Row, error) {
	for cells := 0; len(rows) < sampleRows && (cells < sampleCells || len(rows) < 10); {
		var row Row
		if err := next(&row); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		rows = append(rows, row)
		cells += len(row.Cells)
	}
	return rows, nil
}

// readBody adds the pending rows and all that follow. It holds the latest few
// back, since they may prove to be a footer.
func (b *builder) readBody(pending []Row, next func(*Row) error) error {
	for {
		var row Row
		for len(pending) > maxFooterRows {
			row = pending[0]
			if err := b.add(row); err != nil {
				return err
			}
			pending = slices.Delete(pending, 0, 1)
		}
		if err := next(&row); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		pending = append(pending, row)
	}
	for _, row := range b.withoutFooter(pending) {
		if err := b.add(row); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) add(row Row) error {
	if b.layout.HeaderLine > 0 && len(b.columns) > 1 && slices.Equal(row.Cells, b.header.Cells) && !IsNumber(row.cell(1)) {
		b.repeated.add(row.Line)
		return nil
	}
	short := len(row.Cells) < len(b.columns) && (b.layout.HeaderLine == 0 || len(row.Cells) < b.header.extent())
	// Where other rows are short too, that is how the file was written.
	cut := short && row.Unended && b.short.count == 0
	if cut && b.hints.NoGaps {
		return fault.At(fmt.Sprintf("line %d", row.Line), say.CutInRow)
	}
	if width := len(b.columns); len(row.Cells) > width && row.extent() > width || len(row.Cells) < width && b.hints.NoGaps {
		return fault.At(fmt.Sprintf("line %d", row.Line), say.RaggedRow, row.extent(), width)
	}
	if err := limit.Shape(len(b.lines)+1, len(b.columns)); err != nil {
		return err
	}
	if cut {
		b.note(say.FileCut, row.Line)
	} else if short {
		b.short.add(row.Line)
	}
	for i, column := range b.columns {
		if i < len(row.Cells) {
			column.Cells.Append(row.Cells[i])
		} else {
			column.Cells.Append("")
		}
	}
	b.lines = append(b.lines, int32(row.Line))
	return nil
}

func (b *builder) noteRepairs() {
	if b.short.count > 0 {
		b.note(say.ShortRows, b.short.phrase())
	}
	if b.repeated.count > 0 {
		b.note(say.HeaderRepeated, b.repeated.phrase())
	}
}

// place names where a row of the table stands in the file.
func (b *builder) place(row int) notice.Notice {
	if b.hints.Names != nil {
		return notice.New(say.InRecord, b.lines[row])
	}
	return notice.New(say.OnLine, b.lines[row])
}

func (b *builder) note(code string, args ...any) {
	b.notices = append(b.notices, notice.New(code, args...))
}

// Commonest returns the most frequent value, the larger of a tie, and its count.
func Commonest(values []int) (value, count int) {
	counts := map[int]int{}
	for _, v := range values {
		if counts[v]++; counts[v] > count || counts[v] == count && v > value {
			value, count = v, counts[v]
		}
	}
	return value, count
}

// excerpt returns the start of a text for a notice.
func excerpt(text string) string {
	const most = 40
	if text = strings.TrimSpace(text); len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}

func (r Row) excerpt() string { return excerpt(strings.Join(r.Cells[:r.extent()], ", ")) }
