package delimited

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

const (
	// delimiters lists the candidates; the earlier wins a tie.
	delimiters = "\t;,| "
	// The guess looks at this many rows, or fewer if they hold this many cells.
	sampleRows  = 100
	sampleCells = 20_000
)

var sepLine = regexp.MustCompile(`^"?(?i:sep)=([\t -~])"?[,;\t ]*(\r\n|\r|\n)`)

// delimiterNamed returns the delimiter that the user chose, or 0 for none.
func delimiterNamed(name string) (byte, error) {
	names := map[string]byte{"": 0, "tab": '\t', `\t`: '\t', "space": ' ', "comma": ',', "semicolon": ';', "pipe": '|'}
	if delimiter, ok := names[strings.ToLower(name)]; ok {
		return delimiter, nil
	}
	if len(name) == 1 && name[0] <= '~' && !strings.ContainsAny(name, "\"\r\n\x00") {
		return name[0], nil
	}
	return 0, fault.New(say.BadDelimiter, name)
}

// guessDialect fills in the rest of dialect and returns a scanner for text. A
// nonzero chosen is the delimiter.
func guessDialect(text string, chosen byte, dialect *data.Dialect) *scanner {
	dialect.Newline = newlineOf(text)
	if declared := sepLine.FindStringSubmatch(text[:min(len(text), 1024)]); declared != nil {
		chosen = cmp.Or(chosen, declared[1][0])
		dialect.Delimiter, dialect.SepLine = string(chosen), true
		return &scanner{text: text, delimiter: chosen, at: len(declared[0]), line: 1}
	}
	if chosen == 0 {
		chosen = guessDelimiter(text)
	}
	dialect.Delimiter = string(chosen)
	return &scanner{text: text, delimiter: chosen}
}

func newlineOf(text string) string {
	switch end := strings.IndexAny(text, "\r\n"); {
	case end < 0 || text[end] == '\n':
		return "\n"
	case strings.HasPrefix(strings.TrimLeft(text[end:], "\r"), "\n"):
		return "\r\n"
	}
	return "\r"
}

func guessDelimiter(text string) byte {
	best, bestFit := byte(','), 0.0
	for _, delimiter := range []byte(delimiters) {
		if fit := fitOf(text, delimiter); fit > bestFit {
			best, bestFit = delimiter, fit
		}
	}
	if bestFit == 0 && isColumnOfDecimals(sample(text, ',')) {
		best = ';'
	}
	return best
}

// sample returns the first rows that are not blank, up to any fault.
func sample(text string, delimiter byte) [][]string {
	s := scanner{text: text, delimiter: delimiter}
	var rows [][]string
	for cells := 0; len(rows) < sampleRows && (cells < sampleCells || len(rows) < 5); {
		var row table.Row
		if s.next(&row) != nil {
			break
		}
		if !row.Blank() {
			rows = append(rows, row.Cells)
		}
		cells += len(row.Cells)
	}
	return rows
}

// fitOf scores from 0 to 1 how well a delimiter splits text into even rows of clean cells.
func fitOf(text string, delimiter byte) float64 {
	rows := sample(text, delimiter)
	widths := make([]int, len(rows))
	var split, cells, unsplit, numbers float64
	for i, row := range rows {
		widths[i] = len(row)
		if len(row) > 1 {
			split++
		}
		for _, cell := range row {
			cells++
			if table.IsNumber(cell) {
				numbers++
			} else if strings.ContainsAny(cell, "\t;,|\"") {
				unsplit++
			}
		}
	}
	width, even := table.Commonest(widths)
	if width < 2 && split*3 <= float64(len(rows)) || delimiter == ',' && isColumnOfDecimals(rows) {
		return 0
	}
	fit := (float64(even) + split) / float64(2*len(rows)) * (1 - unsplit/cells/2)
	if widths[0] != width {
		fit *= 0.85
	}
	// Spaces and bars also occur inside the cells of a single column.
	if delimiter == ' ' || delimiter == '|' {
		if widths[0] == 1 && numbers <= 0.2*cells || numbers == 0 && even < len(rows) {
			return 0
		}
		fit *= 0.9
	}
	return fit
}

// isRagged reports whether there are enough rows to judge, and no width that half of them share.
func isRagged(rows [][]string) bool {
	widths := make([]int, len(rows))
	for i, row := range rows {
		widths[i] = len(row)
	}
	_, even := table.Commonest(widths)
	return len(rows) >= 5 && even*2 < len(rows)
}

// isColumnOfDecimals reports whether rows split at commas are really one name
// above numbers such as 1,5.
func isColumnOfDecimals(rows [][]string) bool {
	if len(rows) < 2 || len(rows[0]) != 1 {
		return false
	}
	split := false
	for _, row := range rows[1:] {
		if cell := strings.Join(row, ","); !table.IsNumber(cell) && !data.IsGap(cell) {
			return false
		}
		split = split || len(row) > 1
	}
	return split
}
