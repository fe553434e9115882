package workspace

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// longestID is the most characters by which a row is called.
const longestID = 40

// RowNames calls rows by their ID where there is one, and else by their number in the input.
type RowNames struct {
	id   *data.Column // of the whole input
	kept *data.Selection
}

// RowNumbers names rows without their data.
func RowNumbers(kept *data.Selection) RowNames { return RowNames{kept: kept} }

// RowNames takes the ID that spec names, or else the first column that was set aside and tells the rows apart.
func (w *Workspace) RowNames(spec core.Spec) RowNames {
	input, kept := w.Data.Input(), w.Data.Kept
	if id, err := input.Find(spec.ID); spec.ID != "" && err == nil {
		return RowNames{id, kept}
	}
	for _, c := range input.Columns {
		if c.Aside != "" && c.Kind != data.Date && c.Aside != data.WeightAside && c.Aside != data.LikelyWeightAside && identifies(c) {
			return RowNames{c, kept}
		}
	}
	return RowNumbers(kept)
}

// identifies judges a column by its first cells, which must be short, filled and distinct.
func identifies(c *data.Column) bool {
	const judged = 2000
	seen := map[string]bool{}
	for row := range min(c.Len(), judged) {
		cell := c.Text(row)
		if seen[cell] || data.IsGap(cell) || utf8.RuneCountInString(cell) > 2*longestID {
			return false
		}
		seen[cell] = true
	}
	return true
}

// Of names one of the kept rows, counted from 0.
func (n RowNames) Of(row int) string {
	if row = n.kept.InputRow(row); n.id == nil {
		return words.Row(row)
	}
	switch cell := []rune(strings.TrimSpace(n.id.Text(row))); {
	case data.IsGap(string(cell)) || string(cell) == strconv.Itoa(row+1):
		return words.Row(row)
	case len(cell) > longestID:
		return "…" + string(cell[len(cell)-longestID:]) // a path differs at its end
	case n.id.Numeric(): // which could pass for a row's number
		return n.id.Name + " " + string(cell)
	default:
		return string(cell)
	}
}

// Find returns the input's rows, counted from 0, that have an ID.
func (n RowNames) Find(id string) (rows []int) {
	for row := 0; n.id != nil && row < n.id.Len(); row++ {
		if data.SameText(n.id.Text(row), id) {
			rows = append(rows, row)
		}
	}
	return rows
}
