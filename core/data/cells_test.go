package data_test

import (
	"strconv"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

func TestCellsKeepTheirTextsHoweverStored(t *testing.T) {
	const rows = 2000
	for name, cell := range map[string]func(row int) string{
		"few":             func(row int) string { return []string{"Agree", "", "agree "}[row%3] },
		"blank":           func(int) string { return "" },
		"all different":   strconv.Itoa,
		"many only later": func(row int) string { return strconv.Itoa(max(row, rows/2)) },
		"many just after": func(row int) string { return strconv.Itoa(row / 8) },
	} {
		var cells data.Cells
		for row := range rows {
			if cells.Append(cell(row)); cells.Len() != row+1 {
				t.Fatalf("%s: %d cells after %d", name, cells.Len(), row+1)
			}
		}
		for row := range rows {
			if got := cells.At(row); got != cell(row) {
				t.Fatalf("%s: cell %d is %q, not %q", name, row, got, cell(row))
			}
		}
	}
}

func TestRepeatedAnswersTakeAboutAByteEach(t *testing.T) {
	const rows = 10_000
	c := &data.Column{Kind: data.Category}
	for row := range rows {
		c.Cells.Append([]string{"Strongly agree", "Neither agree nor disagree"}[row%2])
	}
	if got := (&data.Dataset{Rows: rows, Columns: []*data.Column{c}}).Bytes(); got < rows || got > 2*rows {
		t.Errorf("%d cells take %d bytes", rows, got)
	}
}
