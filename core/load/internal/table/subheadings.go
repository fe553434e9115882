package table

import (
	"slices"
	"strings"
)

// withSubheadings joins the two header rows of a SurveyMonkey export: questions that
// span the blanks to their right, above their options, with nothing below the ID.
func withSubheadings(sample []Row) (names Row, ok bool) {
	if len(sample) < 3 || sample[0].cell(0) == "" || sample[1].cell(0) != "" || slices.ContainsFunc(sample[2:], func(r Row) bool { return r.cell(0) == "" }) {
		return Row{}, false
	}
	upper, lower := sample[0], sample[1]
	names = Row{Line: lower.Line, Cells: make([]string, max(len(upper.Cells), len(lower.Cells)))}
	question := ""
	for i := range max(upper.extent(), lower.extent()) {
		option := lower.cell(i)
		if upper.cell(i) != "" {
			question = upper.cell(i)
		} else if ok = true; option == "" {
			return Row{}, false
		}
		whole := option == "Response" || option == "Open-Ended Response"
		if names.Cells[i], ok = question, ok || whole; option != "" && !whole {
			names.Cells[i] = strings.TrimRight(question, ":") + " - " + option
		}
	}
	return names, ok
}
