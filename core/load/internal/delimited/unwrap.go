package delimited

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// unwrap removes the quotation marks around whole rows. A spreadsheet adds
// them when it opens a file with the wrong delimiter and saves it again.
func unwrap(d *Decoded) {
	if !strings.HasPrefix(d.Text, `"`) {
		return
	}
	rows := sample(d.Text, ',')
	if len(rows) < 2 || slices.ContainsFunc(rows, func(row []string) bool { return len(row) > 1 }) {
		return
	}
	// Two cells could be one column of "Doe, Jo" or "1,5".
	inner := sample(strings.Join(slices.Concat(rows...), "\n"), ',')
	if len(inner) != len(rows) || len(inner[0]) < 3 || slices.ContainsFunc(inner, func(row []string) bool { return len(row) != len(inner[0]) }) {
		return
	}
	var text strings.Builder
	newline := newlineOf(d.Text)
	s, row := scanner{text: d.Text, delimiter: ','}, table.Row{}
	for {
		err := s.next(&row)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return // reading the text as it is names the fault
		}
		text.WriteString(strings.Join(row.Cells, ",") + newline)
	}
	d.Text = text.String()
	d.Notices = append(d.Notices, notice.New(say.RowsUnwrapped))
}
