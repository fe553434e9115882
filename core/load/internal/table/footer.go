package table

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// maxFooterRows is the most rows of totals and notes below the data.
const maxFooterRows = 8

var (
	totalLabel = regexp.MustCompile(`(?i)^((grand |sub)?totals?|totale|totaal|sum|summe|gesamt|average|avg|mean)( \(.*\))?:?$`)
	noteStart  = regexp.MustCompile(`(?i)^(#|\*|©|\x60{3}|\(?\d+ (rows?|records?)|(source|notes?|generated|exported|printed|end of|total)\b)`)
)

// withoutFooter returns a table's last rows less the totals and notes at their end.
func (b *builder) withoutFooter(rows []Row) []Row {
	end := len(rows)
	for b.hints.Names == nil && end > 1 && len(b.columns) > 1 && (b.isTotal(rows[end-1], rows[:end-1]) || b.isNote(rows[end-1], rows[:end-1])) {
		end--
	}
	for _, row := range rows[end:] {
		b.note(say.FooterLeftOut, row.Line, row.excerpt())
	}
	b.layout.FooterRows = len(rows) - end
	return rows[:end]
}

// isTotal reports whether a row opens with a word such as "Total" that no row above has there.
func (b *builder) isTotal(row Row, above []Row) bool {
	i := slices.IndexFunc(row.Cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
	label := row.cell(i)
	if i >= len(b.columns) || !totalLabel.MatchString(label) {
		return false
	}
	for r := range b.lines {
		if b.columns[i].Cells.At(r) == row.Cells[i] {
			return false
		}
	}
	return !slices.ContainsFunc(above, func(o Row) bool { return o.cell(i) == label })
}

// noteBareTotal points out a last row that has no label but sums those above.
func (b *builder) noteBareTotal() {
	last, sums := len(b.lines)-1, 0
	for _, column := range b.columns {
		if column.Kind != data.Number || math.IsNaN(column.Numbers[last]) {
			continue
		}
		sum, terms := 0.0, 0
		for _, v := range column.Numbers[:last] {
			if v != 0 && !math.IsNaN(v) {
				sum += v
				terms++
			}
		}
		if terms > 3 && sum != 0 && math.Abs(column.Numbers[last]/sum-1) < 1e-4 {
			sums++
		} else if column.Aside == "" {
			sums--
		}
	}
	if sums > 0 && b.hints.Names == nil {
		b.note(say.TotalKept, b.lines[last])
	}
}

// isNote reports whether a row is a remark and not a short row of data.
func (b *builder) isNote(row Row, above []Row) bool {
	text := row.cell(0)
	if b.hints.NoGaps && len(row.Cells) != len(b.columns) {
		return noteStart.MatchString(strings.Join(row.Cells, " "))
	}
	if row.extent() > max(1, len(b.columns)/3) || isValue(text) {
		return false
	}
	apart := row.Line > above[len(above)-1].Line+1
	prose := strings.Contains(text, " ") && row.extent() == 1
	return noteStart.MatchString(text) || prose && (apart || isValue(above[0].cell(0)))
}
