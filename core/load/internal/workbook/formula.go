package workbook

import "bytes"

// formulas tells results from the zeros that some programs store in their place.
// Those ask for the workbook to be computed on opening, but so do programs that
// keep true results, so zeros are doubted only if no formula has another result.
type formulas struct {
	zeros, results int
	// arrayEnds holds, by column, the last line of an array formula. Only its first cell names it.
	arrayEnds []int
}

func (f *formulas) onlyZeros() bool { return f.zeros > 0 && f.results == 0 }

func (f *formulas) count(result string) {
	if result == "0" {
		f.zeros++
	} else if result != "" {
		f.results++
	}
}

// addArray takes a range such as C2:D9.
func (f *formulas) addArray(span []byte) {
	first, last, _ := bytes.Cut(span, []byte(":"))
	left, _ := reference(first)
	right, bottom := reference(last)
	f.arrayEnds = append(f.arrayEnds, make([]int, max(0, right+1-len(f.arrayEnds)))...)
	for column := left; column <= right; column++ {
		f.arrayEnds[column] = bottom
	}
}

func (f *formulas) inArray(column, line int) bool {
	return column < len(f.arrayEnds) && line <= f.arrayEnds[column]
}
