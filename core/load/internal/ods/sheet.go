package ods

import (
	"cmp"
	"context"

	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// cellsPerCheck is the work between two looks at the context.
const cellsPerCheck = 1 << 14

// sheet writes out repeated and merged cells.
type sheet struct {
	ctx  context.Context
	grid table.Grid
	// merges holds, by column, the cells that reach down into later rows.
	merges           map[int]merge
	rows, hiddenRows int
	bytes            int64
	work             int
}

type merge struct {
	cell
	lastLine int64
}

func checkWidth(columns int64) error { return limit.Shape(1, int(min(columns, farAway))) }

func (s *sheet) add(r *row) error {
	if err := s.reserve(r); err != nil {
		return err
	}
	for line := r.line; line < r.line+r.repeats; line++ {
		if err := s.addLine(r, line); err != nil {
			return err
		}
	}
	return nil
}

// reserve refuses repeats that would pass a limit, before any is written out.
func (s *sheet) reserve(r *row) error {
	var width, bytes int64
	for _, c := range r.cells {
		width, bytes = width+c.repeats, bytes+c.repeats*int64(len(c.text))
	}
	if r.line == farAway {
		return limit.Shape(farAway, 1)
	}
	if s.rows += int(r.repeats); r.hidden {
		s.hiddenRows += int(r.repeats)
	}
	if err := cmp.Or(limit.Shape(s.rows, int(width)), limit.Bytes(bytes)); err != nil {
		return err
	}
	s.bytes += bytes * r.repeats
	return limit.Bytes(s.bytes)
}

func (s *sheet) addLine(r *row, line int64) error {
	if err := s.grid.StartRow(int(line)); err != nil {
		return err
	}
	for column, m := range s.merges {
		if m.lastLine < line {
			delete(s.merges, column)
		} else if err := s.set(column, m.cell); err != nil { // a cell of the row's own overwrites it
			return err
		}
	}
	for _, c := range r.cells {
		for column := int(c.column); column < int(c.column+c.repeats); column++ {
			if err := s.set(column, c); err != nil {
				return err
			}
			if c.height > 1 {
				s.merges[column] = merge{cell: c, lastLine: line + c.height - 1}
			}
		}
	}
	return nil
}

func (s *sheet) set(column int, c cell) error {
	if s.work++; s.work%cellsPerCheck == 0 && s.ctx.Err() != nil {
		return s.ctx.Err()
	}
	return s.grid.Set(column, c.text, c.number)
}
