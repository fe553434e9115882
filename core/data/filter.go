package data

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Condition is a test that a row must pass to be read.
type Condition struct {
	Column   string   `json:"column"`
	Operator Operator `json:"operator"`
	// Values lists what a cell may or may not hold, or has the one bound of a
	// comparison. An empty value stands for a gap.
	Values []string `json:"values"`
}

// Operator says how a Condition tests a cell.
type Operator string

// The operators. A gap passes no comparison.
const (
	OneOf   Operator = "="
	NoneOf  Operator = "!="
	AtLeast Operator = ">="
	AtMost  Operator = "<="
	Above   Operator = ">"
	Below   Operator = "<"
)

// Compares reports whether o takes one bound.
func (o Operator) Compares() bool { return o == AtLeast || o == AtMost || o == Above || o == Below }

// ParseCondition reads COL=A,B, COL!=A,B, or a comparison such as COL>=X. The
// first operator counts; double quotes shield one in a name, or a comma in a value.
func ParseCondition(text string) (Condition, error) {
	quoted := false
	for at := range len(text) {
		if text[at] == '"' && strings.HasPrefix(text, `"`) {
			quoted = !quoted
		}
		for _, operator := range []Operator{NoneOf, AtLeast, AtMost, OneOf, Above, Below} {
			if values, found := strings.CutPrefix(text[at:], string(operator)); found && !quoted {
				name := strings.TrimSpace(text[:at])
				if strings.HasPrefix(name, `"`) {
					name = splitValues(name)[0]
				}
				c := NewCondition(name, operator, values)
				return c, c.Check()
			}
		}
	}
	return Condition{}, newError(say.BadCondition, text)
}

// NewCondition takes the values as they are typed after the operator.
func NewCondition(column string, operator Operator, values string) Condition {
	if operator.Compares() {
		return Condition{column, operator, []string{strings.TrimSpace(values)}}
	}
	return Condition{column, operator, splitValues(strings.TrimSpace(values))}
}

func splitValues(list string) []string {
	reader := csv.NewReader(strings.NewReader(list))
	reader.LazyQuotes, reader.FieldsPerRecord = true, -1
	lines, _ := reader.ReadAll() // lazy quotes and ragged lines leave it nothing to refuse
	if len(lines) == 0 {
		return []string{""}
	}
	return slices.Concat(lines...)
}

// Check refuses a condition that no data could make sense of.
func (c Condition) Check() error {
	lists := (c.Operator == OneOf || c.Operator == NoneOf) && len(c.Values) > 0
	if c.Column != "" && (lists || c.Operator.Compares() && len(c.Values) == 1 && c.Values[0] != "") {
		return nil
	}
	return newError(say.BadCondition, c.String())
}

// String writes c as ParseCondition reads it.
func (c Condition) String() string {
	quote := func(text, special string) string {
		if strings.ContainsAny(text, special) {
			return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		return text
	}
	values := slices.Clone(c.Values)
	for i := 0; i < len(values) && !c.Operator.Compares(); i++ {
		values[i] = quote(values[i], ",\"\r\n")
	}
	return quote(c.Column, `=<>!"`) + string(c.Operator) + strings.Join(values, ",")
}

// ConditionTexts writes each condition.
func ConditionTexts(conditions []Condition) (texts []string) {
	for _, c := range conditions {
		texts = append(texts, c.String())
	}
	return texts
}
