package table

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

func checkOptions(opts data.FileOptions) error {
	switch {
	case opts.HeaderLine != nil && *opts.HeaderLine < 0:
		return fault.New(say.BadHeaderLine, *opts.HeaderLine)
	case !slices.Contains([]data.Decimal{"", data.DecimalPoint, data.DecimalComma}, opts.Decimal):
		return fault.New(say.BadDecimal, opts.Decimal)
	case !slices.Contains([]data.DateOrder{"", data.DayFirst, data.MonthFirst}, opts.DateOrder):
		return fault.New(say.BadDateOrder, opts.DateOrder)
	}
	for _, name := range slices.Sorted(maps.Keys(opts.Kinds)) {
		if kind := opts.Kinds[name]; !slices.Contains([]data.Kind{"", data.Number, data.Category, data.Date, data.Text, data.Scale, data.Multi, data.Tick, data.Words}, kind) {
			return fault.New(say.BadKind, kind, name)
		}
	}
	return nil
}

// readToChosenHeader skips what lies above the header line that the user
// chose, and returns that line alone; or no rows if there is none.
func (b *builder) readToChosenHeader(next func(*Row) error) ([]Row, error) {
	if b.opts.HeaderLine == nil || *b.opts.HeaderLine == 0 {
		return nil, nil
	}
	line := *b.opts.HeaderLine
	for row := (Row{}); ; b.skipTitle(row) {
		switch err := next(&row); {
		case errors.Is(err, io.EOF), err == nil && row.Line > line:
			return nil, fault.At(fmt.Sprintf("line %d", line), say.HeaderLineUnusable)
		case err != nil:
			return nil, err
		case row.Line == line:
			return []Row{row}, nil
		}
	}
}

// chosenKinds returns the kind that the user chose for each column, or "".
// Case and spacing matter only where they tell two columns apart.
func (b *builder) chosenKinds() []data.Kind {
	kinds := make([]data.Kind, len(b.columns))
	for _, name := range slices.Sorted(maps.Keys(b.opts.Kinds)) {
		i := slices.IndexFunc(b.columns, func(c *data.Column) bool { return c.Name == name })
		if i < 0 {
			i = slices.IndexFunc(b.columns, func(c *data.Column) bool { return data.SameText(c.Name, name) })
		}
		if i >= 0 {
			kinds[i] = b.opts.Kinds[name]
		}
	}
	return kinds
}

// typeAs gives a column the kind that the user chose. Cells that do not fit become gaps.
func (t *typer) typeAs(column *data.Column, kind data.Kind, marks evidence) error {
	switch kind {
	case data.Number:
		if cells := probe(column); !mostly(cells, IsNumber) {
			t.readOtherNumbers(column, cells)
		}
		if column.Kind != kind {
			t.readNumbers(column, marks)
		}
	case data.Date:
		t.readDates(column)
	case data.Text:
		column.Kind, column.Aside = kind, "its kind is set to text"
	default:
		column.Kind = kind
	}
	if err := t.ctx.Err(); err != nil || column.Kind == kind {
		return err
	}
	return fault.At(fmt.Sprintf("column %q", column.Name), say.KindUnfilled, kind)
}

// Choose returns the index of the table that the user chose among a file's
// several, by name or by number from 1. What says what the format calls them.
func Choose(names []string, chosen, what string) (int, error) {
	i := slices.Index(names, chosen)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return data.SameText(name, chosen) })
	}
	if number, err := strconv.Atoi(chosen); i < 0 && err == nil && number <= len(names) {
		i = max(number, 0) - 1
	}
	if i < 0 {
		return 0, fault.New(say.UnknownSheet, what, chosen, names)
	}
	return i, nil
}
