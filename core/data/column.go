package data

import (
	"math"
	"strconv"
	"strings"
)

// Kind says how a column's cells are understood.
type Kind string

// The kinds of column.
const (
	Number   Kind = "number"
	Category Kind = "category"
	Date     Kind = "date"  // Numbers holds days since 1970
	Text     Kind = "text"  // names, codes and prose: nearly every cell differs
	Scale    Kind = "scale" // ordered answers: Numbers holds their places, and Order their words
	Multi    Kind = "multi" // several choices in one cell; see Column.Choices
	Tick     Kind = "tick"  // one box of a question: Numbers holds 1 or 0, or NaN if the question was skipped
	Words    Kind = "words" // free text, compared by its words
)

// Column is one named value per row.
type Column struct {
	Name string
	File string
	Kind Kind
	// Numbers holds the values of a Numeric column, NaN for a gap.
	Numbers []float64
	// Cells holds the cells as typed. It is empty if the source had no text.
	Cells Cells
	// Aside, unless empty, says why the column is a feature only when a view
	// names it. It completes "left out because …", as in "it numbers the rows".
	Aside string
	// Label is the question's text, if the file has one beside the Name.
	Label string
	// Order lists a Scale's answers from low to high.
	Order []string
	// NoAnswer lists the cells, such as -99 or "Don't know", that count as gaps in this column.
	NoAnswer []string
	// Question is shared by the Tick columns of one question, whose options are their Labels.
	Question string
	// Separator stands between the choices in a Multi cell.
	Separator string
	// Literal is true if a program stated the values and the gaps, so that neither a
	// cell such as "NA" nor a number such as -99 is taken for a gap.
	Literal bool
}

// The reasons for setting a column aside that a caller may offer to act on.
const (
	// WeightAside is for a column that its file declares to be the sampling weight.
	WeightAside       = "it is the file's sampling weight"
	LikelyWeightAside = "it looks like a sampling weight; give it that role to use it as one"
	FreeTextAside     = "it holds free text; set its kind to words to compare the rows by that"
)

// NumberColumn makes a column of values, with NaN for gaps.
func NumberColumn(name string, values []float64) *Column {
	return &Column{Name: name, Kind: Number, Numbers: values}
}

// CategoryColumn makes a column of category names, with "" for gaps.
func CategoryColumn(name string, values []string) *Column {
	c := &Column{Name: name, Kind: Category}
	for _, v := range values {
		c.Cells.Append(v)
	}
	return c
}

// Len returns the number of rows.
func (c *Column) Len() int { return max(c.Cells.Len(), len(c.Numbers)) }

// Numeric reports whether Numbers holds the column's values.
func (c *Column) Numeric() bool {
	return c.Kind == Number || c.Kind == Date || c.Kind == Scale || c.Kind == Tick
}

// Text returns a row's cell as typed, or else its number in the shortest form.
func (c *Column) Text(row int) string {
	if c.Cells.Len() > 0 {
		return c.Cells.At(row)
	}
	if math.IsNaN(c.Numbers[row]) {
		return ""
	}
	return strconv.FormatFloat(c.Numbers[row], 'f', -1, 64)
}

// Lacks reports whether a row has no value: a gap, or a cell that means no answer.
func (c *Column) Lacks(row int) bool {
	if c.Numeric() {
		return math.IsNaN(c.Numbers[row]) || math.IsInf(c.Numbers[row], 0)
	}
	return c.MeansNothing(c.Text(row))
}

// IsProse reports whether a column that is not read as Words holds many different sentences.
func (c *Column) IsProse() bool {
	const sample, fewestWords, fewestTexts = 400, 4, 20
	texts, words := map[string]bool{}, 0
	for row := 0; (c.Kind == Text || c.Kind == Category) && row < c.Len(); row += c.Len()/sample + 1 {
		if text := c.Text(row); !texts[text] && !c.Lacks(row) {
			texts[text], words = true, words+len(strings.Fields(text))
		}
	}
	return len(texts) >= fewestTexts && words >= fewestWords*len(texts)
}

// MeansNothing reports whether a cell is a gap, or among the NoAnswer.
func (c *Column) MeansNothing(cell string) bool {
	if c.Literal {
		return strings.TrimSpace(cell) == "" || ContainsText(c.NoAnswer, cell)
	}
	return IsGap(cell) || ContainsText(c.NoAnswer, cell)
}

// IsGap reports whether a cell's text stands for a missing value.
func IsGap(cell string) bool {
	cell = strings.TrimSpace(cell)
	if len(cell) > len("#getting_data") {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "na", "n/a", "n.a.", "<na>", "?", "null", "nan", `\n`, "-", "--", "–", "—", ".",
		"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!":
		return true
	}
	return false
}
