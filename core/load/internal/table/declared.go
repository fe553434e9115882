package table

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Declared is a table whose format states the names and types of its columns.
type Declared struct {
	// Chosen holds the kind that the user chose for each column, or "".
	Chosen []data.Kind
	named  *builder
}

// Declare makes the columns' names distinct, and looks up the user's choices.
func Declare(columns []*data.Column, opts data.FileOptions) (*Declared, error) {
	if err := checkOptions(opts); err != nil {
		return nil, err
	}
	b := &builder{opts: opts, columns: columns}
	for _, column := range columns {
		name := column.Name
		if strings.TrimSpace(name) == "" {
			name = "unnamed" // or it could be dropped as a margin
		}
		b.header.Cells, column.Name = append(b.header.Cells, name), ""
	}
	b.nameColumns()
	return &Declared{Chosen: b.chosenKinds(), named: b}, nil
}

// Dataset finishes the columns, whose Cells must be filled by now. One without a
// Kind is guessed as in any table; the others keep theirs, unless the user chose another.
func (t *Declared) Dataset(ctx context.Context, format string) (*data.Dataset, error) {
	columns := t.named.columns
	if len(columns) == 0 || columns[0].Len() == 0 {
		return nil, fault.New(say.NoRows)
	}
	d := &data.Dataset{Rows: columns[0].Len(), Columns: columns, Sources: []data.Source{{Format: format}}}
	d.Note(t.named.notices...)
	var open []*data.Column
	var names []string
	opts := t.named.opts
	opts.Kinds = map[string]data.Kind{}
	for i, column := range columns {
		switch chosen := t.Chosen[i]; {
		case column.Kind == "" || chosen != "" && chosen != column.Kind:
			open, names = append(open, column), append(names, column.Name)
			opts.Kinds[column.Name] = chosen
		case chosen != "":
			column.Aside = ""
		case column.Aside == "":
			setDeclaredAside(column, i == 0)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if len(open) == 0 {
		return d, nil
	}
	typed, err := Read(ctx, answersOf(open), Hints{Names: names}, opts)
	if err != nil {
		return nil, err
	}
	for i, column := range typed.Columns {
		open[i].Kind, open[i].Numbers, open[i].Aside = column.Kind, column.Numbers, column.Aside
	}
	d.Note(typed.Notes...)
	return d, nil
}

// setDeclaredAside is setAside, but categories that recur are answers, however
// wordy they are and whatever the column is called.
func setDeclaredAside(column *data.Column, first bool) {
	setAside(column, first, false)
	if column.Kind != data.Text {
		return
	}
	if half := column.Len() / 2; len(column.Order) > 0 && distinctUpTo(half+1, column.Len(), column.Cells.At) <= half {
		column.Kind, column.Aside = data.Category, ""
	} else {
		column.Order = nil
	}
}

// answersOf yields the columns' rows with gaps for NoAnswer, which must not sway a guess.
func answersOf(columns []*data.Column) func(*Row) error {
	unanswered := make([]map[string]bool, len(columns))
	for i, column := range columns {
		unanswered[i] = map[string]bool{}
		for _, cell := range column.NoAnswer {
			unanswered[i][cell] = true
		}
	}
	at := 0
	return func(row *Row) error {
		if at == columns[0].Len() {
			return io.EOF
		}
		row.Line, row.Cells = at+1, slices.Grow(row.Cells[:0], len(columns))
		for i, column := range columns {
			cell := column.Cells.At(at)
			if unanswered[i][cell] {
				cell = ""
			}
			row.Cells = append(row.Cells, cell)
		}
		at++
		return nil
	}
}
