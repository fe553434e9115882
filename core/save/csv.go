// Package save writes a Dataset's rows out again, with columns added.
package save

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/unique"
)

// CSV writes a header and the rows of d in order, with their cells as typed
// and the extra columns after them. It keeps the dialect of the first file of
// delimited text. A name already in use gets a suffix, as in cluster_2, and
// text that a spreadsheet would run as a formula gets a leading apostrophe.
// Blocks are not written.
func CSV(ctx context.Context, w io.Writer, d *data.Dataset, extra ...*data.Column) error {
	dialect, decimalComma := dialectOf(d)
	return delimit(ctx, w, d, extra, dialect, decimalComma)
}

// TSV is CSV with tabs for the delimiter.
func TSV(ctx context.Context, w io.Writer, d *data.Dataset, extra ...*data.Column) error {
	dialect, decimalComma := dialectOf(d)
	dialect.Delimiter, dialect.SepLine = "\t", false
	return delimit(ctx, w, d, extra, dialect, decimalComma)
}

func delimit(ctx context.Context, w io.Writer, d *data.Dataset, extra []*data.Column, dialect data.Dialect, decimalComma bool) error {
	columns, names, err := tableOf(d, extra)
	if err != nil {
		return err
	}
	encoded, dialect := encode(watched{ctx, w}, dialect, columns)
	out := &rowWriter{Writer: bufio.NewWriterSize(encoded, 64<<10), dialect: dialect}
	out.start()
	out.row(names)
	cells := make([]string, len(columns))
	for row := range d.Rows {
		for i, column := range columns {
			cells[i] = column.Text(row)
			if decimalComma && column.Cells.Len() == 0 {
				cells[i] = strings.Replace(cells[i], ".", ",", 1)
			}
		}
		if out.row(cells); failed(out.Writer) {
			break
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return encoded.Close()
}

// watched is a writer that fails once its context has ended.
type watched struct {
	ctx context.Context
	w   io.Writer
}

func (w watched) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.w.Write(p)
}

// failed reports whether out keeps an error for Flush.
func failed(out *bufio.Writer) bool {
	_, err := out.Write(nil)
	return err != nil
}

// tableOf returns the columns to write and their names.
func tableOf(d *data.Dataset, extra []*data.Column) ([]*data.Column, []string, error) {
	for _, column := range extra {
		if column.Len() != d.Rows {
			return nil, nil, fmt.Errorf("save: column %q has %d rows, want %d", column.Name, column.Len(), d.Rows)
		}
	}
	columns := slices.Concat(d.Columns, extra)
	return columns, headerOf(columns, len(d.Columns)), nil
}

// headerOf names the columns, of which the first inputs came from files. An
// added name must differ in more than case, which spreadsheets ignore.
func headerOf(columns []*data.Column, inputs int) []string {
	names := make([]string, len(columns))
	taken, folded := unique.Names{}, map[string]bool{}
	for i, column := range columns {
		if i < inputs && taken[column.Name] == 0 {
			names[i] = taken.Take(column.Name)
			folded[strings.ToLower(names[i])] = true
		}
	}
	for i, column := range columns {
		if names[i] != "" {
			continue
		}
		for names[i] = taken.Take(column.Name); folded[strings.ToLower(names[i])]; {
			names[i] = taken.Take(column.Name)
		}
		folded[strings.ToLower(names[i])] = true
	}
	return names
}

func dialectOf(d *data.Dataset) (dialect data.Dialect, decimalComma bool) {
	for _, source := range d.Sources {
		if source.Dialect != nil {
			return *source.Dialect, source.Layout != nil && source.Layout.DecimalComma
		}
	}
	// Without a byte-order mark, Excel garbles whatever is not ASCII.
	marked := slices.ContainsFunc(d.Sources, func(s data.Source) bool { return slices.Contains([]string{"XLSX", "ODS", "SPSS"}, s.Format) }) && anyText(d.Columns, exceedsASCII)
	return data.Dialect{Encoding: data.UTF8, BOM: marked, Delimiter: ",", Newline: "\n"}, false
}

// rowWriter writes delimited rows. Its Writer keeps any error for Flush.
type rowWriter struct {
	*bufio.Writer
	dialect data.Dialect
}

func (w *rowWriter) put(text string) { _, _ = w.WriteString(text) }

func (w *rowWriter) start() {
	if w.dialect.BOM {
		w.put("\ufeff")
	}
	if w.dialect.SepLine {
		w.put("sep=" + w.dialect.Delimiter + w.dialect.Newline)
	}
}

func (w *rowWriter) row(cells []string) {
	for i, cell := range cells {
		if i > 0 {
			w.put(w.dialect.Delimiter)
		}
		if isPlainNumber(cell) && !strings.Contains(cell, w.dialect.Delimiter) {
			w.put(cell)
			continue
		}
		cell = defuse(cell)
		vanishes := cell == "" && (w.dialect.Delimiter == " " || len(cells) == 1)
		if vanishes || strings.ContainsAny(cell, "\"\r\n\t") || strings.Contains(cell, w.dialect.Delimiter) {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		w.put(cell)
	}
	w.put(w.dialect.Newline)
}
