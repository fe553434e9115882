package records

import (
	"fmt"
	"strconv"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/unique"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// spreads reports whether an object may be spread into columns, each of which
// repeats its name. One that is too deep or too long-named stays text.
func spreads(name string, nesting int) bool { return nesting < 4 && len(name) <= 1000 }

// flattener turns records into the rows of a grid.
type flattener struct {
	*parser
	grid    table.Grid
	rows    int
	names   []string
	columns map[string]int
	lastRow []int // by column: the last row that set it
	// parents holds the names under which some record has an object or a list of numbers.
	parents map[string]bool
	// positional is true if rows are arrays, of which the first may be a header.
	positional bool
	// rowNames, unless nil, holds the keys that fill the first column, which is named id.
	rowNames []member
	id       string
	notices  []notice.Notice
}

func (f *flattener) note(code string, args ...any) {
	f.notices = append(f.notices, notice.New(code, args...))
}

// nameRows gives the rows to come a column of their keys, unless those only count from 0.
func (f *flattener) nameRows(rows []member, taken unique.Names) {
	for i, row := range rows {
		if row.key != strconv.Itoa(i) {
			f.rowNames, f.id = rows, taken.Take("id")
			return
		}
	}
}

func (f *flattener) startRow() error {
	f.rows++
	if err := f.grid.StartRow(f.rows); err != nil || f.rows > len(f.rowNames) {
		return err
	}
	return f.set(f.id, f.rowNames[f.rows-1].key, false)
}

// record adds the value under the cursor as a row.
func (f *flattener) record(string) error {
	opening := f.peek()
	if f.rows == 0 {
		f.positional = opening == '['
	}
	if f.positional != (opening == '[') {
		return fault.At(fmt.Sprintf("record %d", f.rows+1), say.MixedRecords)
	}
	if err := f.startRow(); err != nil {
		return err
	}
	switch {
	case f.positional:
		column := -1
		return f.each(func(string) error {
			quoted := f.peek() == '"'
			text, err := f.cell()
			if column++; err != nil {
				return err
			}
			return f.grid.Set(column, text, !quoted)
		})
	case opening == '{':
		return f.fields()
	}
	return f.field("value", 0)
}

func (f *flattener) fields() error {
	return f.each(func(key string) error { return f.field(key, 0) })
}

// field adds the value under the cursor to the row. An object gives a column
// for each key, as in address.city, and a list of numbers one for each place.
func (f *flattener) field(name string, nesting int) error {
	outer, inner := f.opening(f.at)
	numbers := inner == '-' || inner-'0' <= 9 || inner == 'n' || inner == 'N' || inner == ']'
	if spreads(name, nesting) && (outer == '{' || numbers) {
		f.parents[name] = true
		place := 0
		return f.each(func(key string) error {
			if place++; numbers {
				key = strconv.Itoa(place)
			}
			return f.field(name+"."+key, nesting+1)
		})
	}
	text, err := f.cell()
	if err != nil {
		return err
	}
	return f.set(name, text, outer != '"')
}

func (f *flattener) set(name, text string, number bool) error {
	column, known := f.columns[name]
	if !known {
		column = len(f.names)
		if err := limit.Shape(1, column+1); err != nil {
			return err
		}
		f.columns[name], f.names, f.lastRow = column, append(f.names, name), append(f.lastRow, 0)
	}
	if f.lastRow[column] == f.rows {
		return fault.At(fmt.Sprintf("record %d", f.rows), say.RepeatedKey, name)
	}
	f.lastRow[column] = f.rows
	if text == "" {
		return nil
	}
	return f.grid.Set(column, text, number)
}

// header returns the names of the grid's columns. A key that is always null
// makes an empty column, unless it only stood for a missing object.
func (f *flattener) header() ([]string, error) {
	names := []string{}
	for column, name := range f.names {
		if !f.grid.Uses(column) {
			if f.parents[name] {
				continue
			}
			if err := f.grid.Set(column, "", false); err != nil {
				return nil, err
			}
		}
		names = append(names, name)
	}
	return names, nil
}
