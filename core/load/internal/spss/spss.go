// Package spss reads SPSS system files, .sav and .zsav, as the appendix "System
// File Format" of the PSPP Developers Guide describes them. It is not API.
package spss

import (
	"bufio"
	"bytes"
	"context"
	"io"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Matches reports whether a file that starts with head is a system file.
func Matches(head []byte) bool {
	return bytes.HasPrefix(head, []byte("$FL2@(#)")) || bytes.HasPrefix(head, []byte("$FL3@(#)"))
}

// file is a system file as far as it has been read.
type file struct {
	ctx context.Context
	in  *input
	header
	variables []*variable
	// slots holds the variable that starts at each 8 bytes of a case, or nil.
	slots []*variable
	// extensions holds the content of the extension records that matter, by subtype.
	extensions map[int][]byte
	text       *decoder
	// labels and cellBytes count towards the limits.
	labels    int64
	cellBytes int64
	notices   []notice.Notice
}

// Read reads a system file, with a column for each variable.
func Read(ctx context.Context, content io.Reader, _ int64, opts data.FileOptions) (*data.Dataset, error) {
	f := &file{ctx: ctx, in: &input{source: bufio.NewReader(content)}, extensions: map[int][]byte{}}
	err := f.readDictionary()
	if err != nil {
		return nil, err
	}
	if f.text, err = f.newDecoder(opts.Encoding); err != nil {
		return nil, err
	}
	columns := make([]*data.Column, len(f.variables))
	for i, v := range f.variables {
		v.column = &data.Column{Name: f.text.decode(v.name), Label: f.text.label(v.label)}
		columns[i] = v.column
	}
	declared, err := table.Declare(columns, opts)
	if err != nil {
		return nil, err
	}
	if err := f.readCases(); err != nil {
		return nil, err
	}
	for i, v := range f.variables {
		if err := f.fill(v, declared.Chosen[i]); err != nil {
			return nil, err
		}
	}
	if f.text.err != nil {
		return nil, f.text.err
	}
	d, err := declared.Dataset(ctx, "SPSS")
	if err != nil {
		return nil, err
	}
	if d.Note(f.notices...); f.text.guessed {
		d.Note(notice.New(say.NotUTF8))
	}
	return d, nil
}
