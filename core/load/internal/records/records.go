// Package records reads tables held in JSON and JSON Lines. It is not API.
package records

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/delimited"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// opening does not match a header such as "[kg],[cm]" or "{id},x".
var opening = regexp.MustCompile(`^(\s|(//|\x60{3}).*\n)*(\{\s*(["}]|/[/*])|\[\s*([\[{\]]|/[/*]|("[^"]*"|[-+.\deE]+|null|true|false)\s*,))`)

// Matches reports whether a file that starts with head is JSON.
func Matches(head []byte) bool {
	narrow := bytes.ReplaceAll(head, []byte{0}, nil) // as ASCII, if it is UTF-16
	for _, mark := range []string{"\ufeff", "\xff\xfe", "\xfe\xff"} {
		narrow = bytes.TrimPrefix(narrow, []byte(mark))
	}
	return opening.Match(narrow)
}

// Read reads the records of a JSON or JSON Lines file of about size bytes.
func Read(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	decoded, err := delimited.Decode(ctx, content, size, opts.Encoding)
	if err != nil {
		return nil, err
	}
	f := &flattener{parser: &parser{ctx: ctx, text: decoded.Text}, columns: map[string]int{}, parents: map[string]bool{}}
	source := data.Source{Format: "JSON"}
	if err := f.readDocument(opts.Sheet, &source); err != nil {
		return nil, err
	}
	if f.grid.Cells() == 0 {
		return nil, fault.New(say.NoRecords)
	}
	var names []string
	if !f.positional {
		if names, err = f.header(); err != nil {
			return nil, err
		}
	}
	hints := f.grid.Hints()
	hints.Names = names
	d, err := table.Read(ctx, f.grid.Rows(nil), hints, opts)
	if err != nil {
		return nil, err
	}
	if first := d.Columns[0]; f.rowNames != nil && first.Aside == "" && opts.Kinds[first.Name] == "" {
		first.Aside = "it names the rows"
	}
	// Keys have no header line, so a layout matters only for what it guessed about texts.
	if layout := d.Sources[0].Layout; f.positional || layout.DecimalComma || layout.DateOrder != "" {
		source.Layout = layout
	}
	d.Sources[0] = source
	d.Notes = slices.Concat(f.notices, d.Notes, decoded.Notices)
	d.Notices = notice.Texts(d.Notes)
	return d, nil
}
