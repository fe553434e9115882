package feature

import (
	"math"
	"slices"
)

// Recognise returns the scaling that suits the inputs: Counts for many features
// that are never negative and mostly 0, Shares for rows that are histograms, and
// otherwise Balanced.
func Recognise(rows int, inputs []Input) Scaling {
	const fewestCounts, fewestShares, fullest = 50, 8, 0.25
	width := 0
	for _, input := range inputs {
		if input.IsWords() {
			return Counts
		}
		if !input.IsNumbers() || input.isTick() {
			return Balanced
		}
		width += input.width()
	}
	if width < fewestShares {
		return Balanced
	}
	sums, filled := make([]float64, rows), 0
	for _, input := range inputs {
		if !input.eachCell(func(row, _ int, v float64) bool {
			sums[row] += v
			filled++
			return v > 0
		}) {
			return Balanced
		}
	}
	switch {
	case width >= fewestCounts && float64(filled) < fullest*float64(rows)*float64(width):
		return Counts
	case nearlyEqual(sums) && !slices.ContainsFunc(inputs, func(in Input) bool { return in.Block != nil && in.Block.Standardise }):
		return Shares
	}
	return Balanced
}

// nearlyEqual allows for shares that were rounded when saved. Empty rows do not count.
func nearlyEqual(sums []float64) bool {
	sums = slices.DeleteFunc(sums, func(sum float64) bool { return sum == 0 })
	return len(sums) > 0 && !math.IsInf(slices.Max(sums), 0) && slices.Max(sums) < 1.05*slices.Min(sums)
}
