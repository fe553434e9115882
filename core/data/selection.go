package data

import "slices"

// Selection says which rows of the input a filter kept. Rows count from 0. A
// nil Selection keeps every row.
type Selection struct {
	// Of is the number of rows in the input.
	Of int `json:"of"`
	// Rows holds each kept row's place in the input, rising.
	Rows []int32 `json:"rows"`
	// ByName is true if a condition lists IDs, names or the like, and so tells of single rows.
	ByName bool `json:"by_name,omitempty"`
}

// InputRow returns a kept row's place in the input.
func (s *Selection) InputRow(row int) int {
	if s == nil {
		return row
	}
	return int(s.Rows[row])
}

// KeptRow returns an input row's place among those kept, if it is one.
func (s *Selection) KeptRow(input int) (row int, kept bool) {
	if s == nil {
		return input, true
	}
	return slices.BinarySearchFunc(s.Rows, input, func(row int32, input int) int { return int(row) - input })
}

// Spread returns a label for each input row: that of a kept row, or else 0.
func (s *Selection) Spread(labels []int32) []int32 {
	if s == nil || labels == nil {
		return labels
	}
	spread := make([]int32, s.Of)
	for row, label := range labels {
		spread[s.Rows[row]] = label
	}
	return spread
}

// Equal reports whether two selections keep the same rows.
func (s *Selection) Equal(other *Selection) bool {
	if s == nil || other == nil {
		return s == other
	}
	return s.Of == other.Of && slices.Equal(s.Rows, other.Rows)
}

// Input returns the rows before any filter.
func (d *Dataset) Input() *Dataset {
	if d.Whole != nil {
		return d.Whole
	}
	return d
}
