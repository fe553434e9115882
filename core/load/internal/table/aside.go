package table

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// manyValues is more than a column of categories usually has.
	manyValues = 50
	// enoughRows is the fewest for which all cells differing is no accident.
	enoughRows = 8
	// judgedRows is how many cells, spread over a column, decide if it identifies rows.
	judgedRows = 5000
)

// Patterns for a column's name, as wordsOf spells it.
var (
	idName     = regexp.MustCompile(`(^| )(id|uuid|guid|identifier|ssn|mrn)$|^id |^(row|user|customer|patient|subject|student|case|record|person|client|employee|order|member|account|sample|[psu])id$`)
	serialName = regexp.MustCompile(`(^| )(no|nr|num|number|key|ref|code)$|^(index|idx|row|rowname|obs|serial|record|case|subject|participant|respondent|patient|customer|account|unnamed 0|)$`)
	resultName = regexp.MustCompile(`^cluster(_\d+)?$`)
	phoneName  = regexp.MustCompile(`^(tele)?phone( number| no)?$`)
	postalName = regexp.MustCompile(`(^| )(zip|plz|(zip|post|postal) ?code)$`)
	personName = regexp.MustCompile(`(^| )(first|last|sur|full|user|file)?name$`)
	proseName  = regexp.MustCompile(`(^| )(comments?|notes?|remarks?|description|feedback)$`)

	wordBreak = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	nonWord   = regexp.MustCompile(`[^\pL\d]+`)
	email     = regexp.MustCompile(`^\s*[^@\s]+@[^@\s]+\.[^@\s]+\s*$`)
)

// wordsOf spells CustomerID and customer_id alike, as "customer id".
func wordsOf(name string) string {
	return strings.ToLower(strings.TrimSpace(nonWord.ReplaceAllString(wordBreak.ReplaceAllString(name, "$1 $2"), " ")))
}

// setAside marks a column that tells rows apart instead of describing them.
func setAside(column *data.Column, first, unnamed bool) {
	name := wordsOf(column.Name)
	if unnamed && (first || ascends(column.Numbers)) {
		name = ""
	}
	switch column.Kind {
	case data.Number:
		column.Aside = numbersAside(column.Numbers, name, first)
	case data.Category:
		if column.Aside = textAside(column, name); column.Aside != "" {
			column.Kind = data.Text
		}
	}
	switch {
	case column.Aside != "":
	case resultName.MatchString(strings.ToLower(column.Name)) && !slices.ContainsFunc(column.Numbers, isFraction):
		column.Aside = "it looks like the result of an earlier clustering"
	case unnamed && isSparse(column):
		column.Aside = "it has no name and is mostly empty, like a note in the margin"
	}
}

// ascends reports whether there are enough numbers, each above the one before,
// to be what is left of row numbers after a filter.
func ascends(numbers []float64) bool {
	for row := 1; row < len(numbers); row++ {
		if !(numbers[row] > numbers[row-1]) {
			return false
		}
	}
	return len(numbers) >= enoughRows
}

func isFraction(v float64) bool { return v != math.Trunc(v) && !math.IsNaN(v) }

// isSparse reports whether a column holds something, but in under a quarter of its rows.
func isSparse(column *data.Column) bool {
	filled := 0
	for row := range column.Len() {
		if column.Cells.At(row) != "" {
			filled++
		}
	}
	return filled > 0 && filled*4 < column.Len()
}

func numbersAside(numbers []float64, name string, first bool) string {
	var judged []float64
	for row := 0; row < len(numbers); row += len(numbers)/judgedRows + 1 {
		if v := numbers[row]; v == math.Trunc(v) {
			judged = append(judged, v)
		} else if !math.IsNaN(v) {
			return ""
		}
	}
	if postalName.MatchString(name) {
		return "it holds postcodes, which measure nothing"
	}
	n := len(judged)
	named := idName.MatchString(name) || serialName.MatchString(name)
	if n > 1 && countsRows(numbers) && (named || n >= enoughRows) {
		return "it numbers the rows"
	}
	if n < 2 || !named && !first && !phoneName.MatchString(name) {
		return ""
	}
	distinct := distinctUpTo(n, n, func(i int) float64 { return judged[i] })
	switch {
	case phoneName.MatchString(name) && distinct > 2 && judged[0] > 99_999:
		return "it holds phone numbers"
	case idName.MatchString(name) && (distinct*2 > n || distinct > manyValues),
		named && distinct*20 >= n*19:
		return "it looks like an ID"
	case distinct == n && n >= 3*enoughRows && spansRows(numbers):
		return "it numbers the rows"
	}
	return ""
}

// countsRows reports whether numbers run up by one from 0 or 1.
func countsRows(numbers []float64) bool {
	for row, v := range numbers {
		if v != numbers[0]+float64(row) {
			return false
		}
	}
	return numbers[0] == 0 || numbers[0] == 1
}

// spansRows reports whether numbers cover just the range that row numbers would.
func spansRows(numbers []float64) bool {
	low, high := numbers[0], numbers[0]
	for _, v := range numbers {
		low, high = min(low, v), max(high, v)
	}
	return (low == 0 || low == 1) && high-low == float64(len(numbers)-1)
}

func textAside(column *data.Column, name string) string {
	var cells []string
	for row := 0; row < column.Len(); row += column.Len()/judgedRows + 1 {
		if cell := column.Cells.At(row); !data.IsGap(cell) {
			cells = append(cells, strings.ToLower(strings.TrimSpace(cell)))
		}
	}
	n := len(cells)
	distinct := distinctUpTo(n, n, func(i int) string { return cells[i] })
	varied := distinct*2 > n || distinct > manyValues
	prose := mostly(cells, func(cell string) bool { return strings.Count(cell, " ") >= 3 })
	switch {
	case distinct < 2:
		return ""
	case mostly(cells, email.MatchString):
		return "it holds e-mail addresses"
	case varied && personName.MatchString(name):
		return data.NamesAside
	case varied && (idName.MatchString(name) || name == ""):
		return "it looks like an ID"
	case proseName.MatchString(name) && (varied || prose), prose && distinct*2 > n && n >= enoughRows:
		return data.FreeTextAside
	case distinct*10 >= n*9 && n >= enoughRows, distinct*2 > n && distinct > manyValues:
		return "most of its cells differ, like names or IDs"
	}
	return ""
}
