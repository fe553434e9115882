package load

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/load/internal/archive"
	"github.com/fmsc-go/fmsc/core/load/internal/delimited"
	"github.com/fmsc-go/fmsc/core/load/internal/ods"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/load/internal/workbook"
)

// Text returns the lines of a file that need be no table, such as a list of rules: text in any
// encoding that Files takes, or a spreadsheet with tabs between its cells. Of several sheets
// it takes the one with the given name, or else the likeliest.
func Text(ctx context.Context, file File, sheet string) (text string, err error) {
	err = withContent(ctx, file, func(content *bufio.Reader, head []byte) error {
		const remedy = "save it as plain text, CSV or .xlsx"
		for _, format := range foreignFormats {
			if format.matches(head) {
				return foreign(format.what, remedy)
			}
		}
		switch {
		case archive.IsZip(head):
			next, err := sheetRows(ctx, file, content, sheet)
			if err == nil && next == nil {
				err = foreign("a document or archive, and no spreadsheet", remedy)
			}
			if err == nil {
				text, err = joinRows(next)
			}
			return err
		case !delimited.Matches(head):
			return foreign("binary data of an unknown kind", remedy)
		}
		decoded, err := delimited.Decode(ctx, content, file.Size, "")
		text = decoded.Text
		return err
	})
	if err != nil {
		return "", inFile(file.Name, err)
	}
	return text, nil
}

// sheetRows returns nil for a zip archive that is no spreadsheet.
func sheetRows(ctx context.Context, file File, content io.Reader, sheet string) (func(*table.Row) error, error) {
	members, err := archive.Zip(ctx, memberOf(file))
	holds := func(name string) bool {
		return slices.ContainsFunc(members, func(m archive.Member) bool { return m.Name == name })
	}
	switch {
	case holds("xl/workbook.xml"):
		return workbook.Rows(ctx, content, file.Size, sheet)
	case holds(ods.Manifest):
		book, err := ods.Open(members)
		if err != nil {
			return nil, err
		}
		return book.Rows(ctx, sheet)
	}
	return nil, err
}

// joinRows keeps each row on the line that has its number.
func joinRows(next func(*table.Row) error) (string, error) {
	var text strings.Builder
	oneLine := strings.NewReplacer("\n", "\t", "\r", "\t")
	for line := 1; ; {
		var row table.Row
		if err := next(&row); errors.Is(err, io.EOF) {
			return text.String(), nil
		} else if err != nil {
			return "", err
		}
		text.WriteString(strings.Repeat("\n", max(row.Line-line, 0)) + oneLine.Replace(strings.Join(row.Cells, "\t")))
		line = row.Line
	}
}
