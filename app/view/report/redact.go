package report

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var (
	// Notices quote cells, IDs and lines as Go quotes strings.
	quotation = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	// A word that starts with a digit, unlike G3 or UTF-8.
	figure = regexp.MustCompile(`(?:^|[ (])\d(?:[\d,.]*\d)?`)
)

const blank = "…"

// redacted returns the result with what its notices may not tell taken out.
func (d *document) redacted() *core.Result {
	r := *d.Result
	r.Alerts, r.Warnings = nil, nil
	rowNames := strings.NewReplacer()
	if d.Media != "" && d.rows == nil {
		var pairs []string
		for _, name := range d.FileNames() {
			pairs = append(pairs, name, blank)
		}
		rowNames = strings.NewReplacer(pairs...)
	}
	for i, text := range d.Result.Warnings {
		if lead, _, _ := strings.Cut(text, ":"); d.floor > 0 && lead == "A cluster misdescribes a group" {
			// Which group, where and how many would each narrow down a hidden count.
			if text = lead + ": most of its rows there were moved, and are unlike the rest."; slices.Contains(r.Alerts, text) {
				continue
			}
		}
		text = d.withoutCounts(d.withoutCells(rowNames.Replace(text)))
		if i == 0 && words.Missed(r.TargetMet) && d.hidesAfter() {
			text = "Some group’s share of some cluster is further from its overall share than the target allows."
		}
		if r.Warnings = append(r.Warnings, text); i < len(d.Result.Alerts) {
			r.Alerts = append(r.Alerts, text)
		}
	}
	if d.floor > 0 {
		r.TruthFairness = nil // it is one class's count of one group, in disguise
	}
	return &r
}

func (d *document) withoutCells(text string) string {
	if d.rows != nil {
		return text
	}
	return quotation.ReplaceAllStringFunc(text, func(quoted string) string {
		name, _ := strconv.Unquote(quoted)
		if slices.ContainsFunc(d.Columns, func(c core.ColumnPlan) bool { return c.Ref == name || strings.HasSuffix(c.Ref, ":"+name) }) ||
			slices.ContainsFunc(d.Sources, func(s data.Source) bool { return slices.Contains(s.Sheets, name) }) {
			return quoted
		}
		return `"` + blank + `"`
	})
}

// withoutCounts blanks small whole numbers, and all of them once groups are
// pooled, when one part of a pool would give the other away.
func (d *document) withoutCounts(text string) string {
	pooled := slices.ContainsFunc(d.breakdowns, func(b breakdown) bool { return b.pooledGroups })
	var kept strings.Builder
	from := 0
	for _, at := range figure.FindAllStringIndex(text, -1) {
		digits := strings.TrimLeft(text[at[0]:at[1]], " (")
		before, after := text[:at[1]-len(digits)], text[at[1]:]
		n, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
		isName := strings.HasSuffix(before, "cluster ") || strings.HasPrefix(after, " would be")
		if err == nil && !isName && (pooled || d.floor.splits(n, d.Result.Rows)) {
			kept.WriteString(before[from:] + blank)
			from = at[1]
		}
	}
	return kept.String() + text[from:]
}
