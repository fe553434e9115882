package frame

import (
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/spell"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// column describes one value for each row: a float64 for a Number or a Date, and
// for a Text, Category or Scale an int32 that indexes Levels, or is -1 for a gap.
type column struct {
	Name   string    `json:"name"`
	Kind   data.Kind `json:"kind"`
	Levels []string  `json:"levels"`
}

// fill reads the column's values into to. chosen is the kind that the user wants instead, if any.
func (c column) fill(to *data.Column, values *body, rows int, chosen data.Kind) (err error) {
	switch c.Kind {
	case data.Number, data.Date:
		err = c.fillNumbers(to, values, rows, chosen)
	case data.Text, data.Category, data.Scale:
		err = c.fillTexts(to, values, rows)
	default:
		err = damaged()
	}
	if err == nil && (chosen == data.Number || chosen == data.Date) && isEmpty(to) { // as a few new rows may well be
		to.Kind, to.Order, to.Numbers = chosen, nil, slices.Repeat([]float64{math.NaN()}, rows)
	}
	return err
}

func isEmpty(c *data.Column) bool {
	for row := range c.Len() {
		if !c.Lacks(row) {
			return false
		}
	}
	return true
}

func (c column) fillNumbers(to *data.Column, values *body, rows int, chosen data.Kind) (err error) {
	if to.Numbers, err = values.numbers(rows); err != nil {
		return err
	}
	// Spelling numbers out is slow, and only reading them as another kind needs it.
	if to.Kind = c.Kind; c.Kind == data.Number && (chosen == "" || chosen == data.Number) {
		return nil
	}
	for row, value := range to.Numbers {
		switch {
		case math.IsNaN(value):
			to.Cells.Append("")
		case c.Kind == data.Date:
			to.Cells.Append(spell.Date(value))
			to.Numbers[row] = value / spell.SecondsPerDay
		default:
			to.Cells.Append(spell.Number(value))
		}
	}
	return nil
}

func (c column) fillTexts(to *data.Column, values *body, rows int) error {
	codes, err := values.indices(rows)
	if err != nil {
		return err
	}
	var cellBytes int64 // a long level in every row makes far more text than the file holds
	for _, code := range codes {
		if code < -1 || int(code) >= len(c.Levels) {
			return damaged()
		}
		cell, place := "", math.NaN()
		if code >= 0 {
			cell, place = c.Levels[code], float64(code+1)
		}
		cellBytes += int64(len(cell))
		if err := limit.Bytes(cellBytes); err != nil {
			return err
		}
		if to.Cells.Append(cell); c.Kind == data.Scale {
			to.Numbers = append(to.Numbers, place)
		}
	}
	neitherYesNorNo := func(level string) bool { return strings.TrimSpace(level) != "" && !table.IsYesNo(level) }
	switch {
	case c.Kind == data.Scale:
		to.Kind, to.Order = data.Scale, c.Levels
	case !slices.ContainsFunc(c.Levels, neitherYesNorNo): // left to package table, which counts them as 1 and 0
	case c.Kind == data.Category:
		to.Kind, to.Order = data.Category, c.Levels
	default:
		to.Kind = data.Category
	}
	return nil
}
