package load

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// testOf returns the test of a row. A listed value that no row has is taken
// for a slip, unless the list is proven on earlier rows.
func testOf(c data.Condition, column *data.Column, proven bool) (func(row int) bool, error) {
	if c.Operator.Compares() {
		return comparison(c, column)
	}
	listed, unknown := rowsHolding(column, c.Values)
	if len(unknown) > 0 && len(c.Values) > 1 { // the commas may be one value's, as in $25,000 to $49,999
		if whole, lacking := rowsHolding(column, []string{strings.Join(c.Values, ",")}); lacking == nil {
			listed, unknown = whole, nil
		}
	}
	if len(unknown) > 0 && !proven {
		return nil, fault.New(say.UnknownValue, strings.TrimSpace(unknown[0]), column.Name, column.Levels().Names)
	}
	return func(row int) bool { return listed[row] == (c.Operator == data.OneOf) }, nil
}

// rowsHolding marks the rows that hold any of values, and lists the values that the column does not know.
func rowsHolding(column *data.Column, values []string) (rows []bool, unknown []string) {
	texts, numbers, days := map[string]int{}, map[float64]int{}, map[float64]int{}
	same := make([]int, len(values)) // for each value, the first that means the same
	for i, value := range values {
		same[i] = firstAt(texts, data.FoldText(value), i)
		if number, wholeDay, ok := written(column, value); ok && wholeDay {
			same[i] = firstAt(days, number, same[i])
		} else if ok {
			same[i] = firstAt(numbers, number, same[i])
		}
	}
	rows, met := make([]bool, column.Len()), make([]bool, len(values))
	mark := func(row, value int, found bool) {
		if found {
			rows[row], met[value] = true, true
		}
	}
	for row := range rows {
		i, found := texts[data.FoldText(column.Text(row))]
		if mark(row, same[i], found); found && column.Numeric() && !column.Lacks(row) {
			numbers[column.Numbers[row]] = same[i] // so that yes finds Y too
		}
	}
	if column.Kind == data.Multi { // a row holds each of its choices
		choices := column.Choices()
		for row, chosen := range choices.Of {
			for _, option := range chosen {
				i, found := texts[data.FoldText(choices.Options[option])]
				mark(row, same[i], found)
			}
		}
	}
	gap, wantsGaps := texts[""]
	for row := range rows {
		rows[row] = rows[row] || wantsGaps && column.Lacks(row)
		if column.Numeric() {
			i, found := numbers[column.Numbers[row]]
			mark(row, i, found)
			i, found = days[math.Floor(column.Numbers[row])]
			mark(row, i, found)
		}
	}
	for i, value := range values {
		if !met[same[i]] && (!wantsGaps || same[i] != gap) && placeIn(column.Order, value) < 0 {
			unknown = append(unknown, value)
		}
	}
	return rows, unknown
}

func firstAt[K comparable](first map[K]int, key K, i int) int {
	if _, known := first[key]; !known {
		first[key] = i
	}
	return first[key]
}

func comparison(c data.Condition, column *data.Column) (func(row int) bool, error) {
	if !column.Numeric() {
		return nil, fault.New(say.NoOrderToCompare, column.Name, c.Operator)
	}
	text := c.Values[0]
	bound, wholeDay, ok := written(column, text)
	if column.Kind == data.Scale && placeIn(column.Order, text) >= 0 || !ok {
		bound, ok = asInCells(column, text)
		wholeDay = column.Kind == data.Date && bound == math.Floor(bound)
	}
	if !ok {
		return nil, fault.New(say.BadBound, column.Name, text, boundsOf(column))
	}
	return func(row int) bool {
		value := column.Numbers[row]
		if wholeDay {
			value = math.Floor(value)
		}
		switch {
		case column.Lacks(row):
			return false
		case value == bound:
			return c.Operator == data.AtLeast || c.Operator == data.AtMost
		}
		return (value > bound) == (c.Operator == data.AtLeast || c.Operator == data.Above)
	}, nil
}

func boundsOf(column *data.Column) string {
	switch {
	case column.Kind == data.Date:
		return "a date, as in 2024-03-01"
	case len(column.Order) > 0:
		return "one of " + data.List(column.Order, 12)
	}
	return "a number, as in 2.5"
}

// written reads a plain number, or a date from the year down. A date with no time stands for its whole day.
func written(column *data.Column, text string) (value float64, wholeDay, ok bool) {
	if text = strings.TrimSpace(text); column.Kind != data.Date {
		value, err := strconv.ParseFloat(text, 64)
		return value, false, err == nil && column.Numeric() && !math.IsNaN(value)
	}
	for i, layout := range []string{"2006-1-2", "2006-1-2 15:04", "2006-1-2 15:04:05", "2006-1-2 15:04:05Z07:00"} {
		if t, err := time.Parse(layout, strings.Replace(text, "T", " ", 1)); err == nil {
			return float64(t.Unix()) / (24 * 60 * 60), i == 0, true
		}
	}
	return 0, false, false
}

// asInCells returns the number that a column gives a text, such as $5 or a scale's answer.
func asInCells(column *data.Column, text string) (value float64, ok bool) {
	key, place, first := data.FoldText(text), placeIn(column.Order, text), 1.0
	for row, number := range column.Numbers {
		switch {
		case column.Lacks(row):
		case data.FoldText(column.Text(row)) == key:
			return number, true
		case place >= 0: // an answer that no one gave lies where the others say
			if other := placeIn(column.Order, column.Text(row)); other >= 0 {
				first = number - float64(other)
			}
		}
	}
	return first + float64(place), place >= 0
}

func placeIn(order []string, answer string) int {
	return slices.IndexFunc(order, func(level string) bool { return data.SameText(level, answer) })
}
