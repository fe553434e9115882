package ods

import (
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/load/internal/markup"
)

// farAway is past every limit. Places stop there, so that no sum of repeats overflows.
const farAway = 1 << 30

// row is a row that holds something, and the rows below that repeat it.
type row struct {
	line, repeats int64 // line is from 1
	hidden        bool
	cells         []cell // only those that hold something
}

// cell is a cell, and those to its right that repeat it.
type cell struct {
	column, repeats int64 // column is from 0
	// height is the number of rows merged.
	height int64
	text   string
	number bool
}

// rowReader reads the rows of sheets.
type rowReader struct {
	// decimalComma is true if numbers are to be written as the user's texts write them.
	decimalComma bool
	// uncomputed counts formulas saved without a result.
	uncomputed int
	// spaces counts those that text:s stood for, towards the limit.
	spaces int64
	text   []byte // reused from cell to cell
}

// readRows visits the rows of the sheet just started. Empty ones cost nothing, however often repeated.
func (r *rowReader) readRows(s *markup.Scanner, visit func(*row) error) error {
	current := row{line: 1}
	for depth := s.Depth; s.Inside(depth); {
		switch {
		case s.Kind != markup.Start, s.Is("table-row-group"), s.Is("table-header-rows"), s.Is("table-rows"):
		case s.Is("table-row"):
			err := r.readRow(s, &current)
			if err == nil && len(current.cells) > 0 {
				err = visit(&current)
			}
			if err != nil {
				return err
			}
			current.line = min(current.line+current.repeats, farAway)
		default: // a drawing may hold a table of its own
			s.Skip()
		}
	}
	return nil
}

func (r *rowReader) readRow(s *markup.Scanner, into *row) error {
	visibility := s.Attribute("visibility")
	into.hidden, into.cells = visibility != "" && visibility != "visible", into.cells[:0]
	if into.repeats = count(s.Attribute("number-rows-repeated")); into.repeats == 0 {
		return errCount()
	}
	var column int64
	for depth := s.Depth; s.Child(depth); {
		if !s.Is("table-cell") && !s.Is("covered-table-cell") {
			continue
		}
		c, err := r.readCell(s)
		if err != nil {
			return err
		}
		if c.column = column; strings.TrimSpace(c.text) != "" {
			if err := checkWidth(column + c.repeats); err != nil {
				return err
			}
			into.cells = append(into.cells, c)
		}
		column = min(column+c.repeats, farAway)
	}
	return nil
}

// count reads a number of repeats, which is 1 if absent. It returns 0 for nonsense.
func count(text string) int64 {
	if text == "" {
		return 1
	}
	n, _ := strconv.ParseUint(strings.TrimSpace(text), 10, 64) // the largest, if out of range
	return int64(min(n, farAway))
}

func errCount() error { return damaged("a count of rows or columns is no number above 0") }
