// Package arff reads Weka's attribute-relation files. It is not API.
package arff

import (
	"bytes"
	"context"
	"io"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/delimited"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// MaxPreamble is the most bytes of comments that may come before @relation.
const MaxPreamble = 1 << 20

const relation = "@relation"

// Matches reports whether a file that starts with head is ARFF.
func Matches(head []byte) bool {
	rest := afterComments(head)
	return len(rest) > len(relation) && bytes.EqualFold(rest[:len(relation)], []byte(relation)) && bytes.ContainsAny(rest[len(relation):][:1], " \t\r\n'\"")
}

// Undecided reports whether head has too little besides comments for Matches to go by.
func Undecided(head []byte) bool {
	rest := afterComments(head)
	return len(rest) <= len(relation) && bytes.EqualFold(rest, []byte(relation[:len(rest)])) && bytes.Contains(head, []byte("%"))
}

func afterComments(head []byte) []byte {
	head = bytes.ReplaceAll(head, []byte{0}, nil) // as ASCII, if it is UTF-16
	for _, mark := range []string{"\ufeff", "\xff\xfe", "\xfe\xff"} {
		head = bytes.TrimPrefix(head, []byte(mark))
	}
	for {
		if head = bytes.TrimLeft(head, " \t\r\n"); len(head) == 0 || head[0] != '%' {
			return head
		}
		end := bytes.IndexAny(head, "\r\n")
		if end < 0 {
			return nil
		}
		head = head[end:]
	}
}

// Read reads an ARFF file of about size bytes, with a column for each attribute.
func Read(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	decoded, err := delimited.Decode(ctx, content, size, opts.Encoding)
	if err != nil {
		return nil, err
	}
	p := &parser{ctx: ctx, lines: lines{rest: decoded.Text}}
	if err := p.readHeader(); err != nil {
		return nil, err
	}
	if err := p.readRows(); err != nil {
		return nil, err
	}
	declared, err := table.Declare(p.columns(), opts)
	if err != nil {
		return nil, err
	}
	d, err := declared.Dataset(ctx, "ARFF")
	if err != nil {
		return nil, err
	}
	for _, column := range d.Columns {
		column.Order = nil // the order in which values are declared means nothing
	}
	d.Note(decoded.Notices...)
	return d, nil
}
