package ods

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/archive"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/markup"
)

// Manifest is the member that makes a zip archive an OpenDocument file.
const Manifest = "META-INF/manifest.xml"

// Book is a spreadsheet, whose sheets all lie in one member.
type Book struct{ content archive.Member }

func damaged(what string) error { return fault.New(say.ODSDamaged, what) }

// Open finds the spreadsheet in an OpenDocument file, or says what else the file is.
func Open(members []archive.Member) (*Book, error) {
	find := func(name string) int {
		return slices.IndexFunc(members, func(m archive.Member) bool { return m.Name == name })
	}
	// Damage to these two is no reason to refuse the sheets.
	startOf := func(name string) []byte {
		i := find(name)
		if i < 0 {
			return nil
		}
		stream, err := members[i].Open()
		if err != nil {
			return nil
		}
		defer func() { _ = stream.Close() }() // only read
		head, _ := io.ReadAll(io.LimitReader(stream, 1<<20))
		return head
	}
	kind, content := startOf("mimetype"), find("content.xml")
	switch {
	case len(kind) > 0 && !bytes.Contains(kind, []byte("opendocument.spreadsheet")):
		return nil, fault.New(say.ODSOtherKind)
	case bytes.Contains(startOf(Manifest), []byte("encryption-data")):
		return nil, fault.New(say.ODSLocked)
	case content < 0:
		return nil, damaged("it lacks content.xml")
	}
	return &Book{members[content]}, nil
}

// errEnough ends a walk early.
var errEnough = errors.New("enough")

// walk calls visit at the start of each sheet.
func (b *Book) walk(ctx context.Context, visit func(s *markup.Scanner, hidden bool) error) error {
	stream, err := b.content.Open()
	if err != nil {
		return damaged("content.xml is unreadable")
	}
	defer func() { _ = stream.Close() }() // only read
	s := markup.NewScanner(limit.Reader(ctx, stream))
	hidden := map[string]bool{} // the styles of hidden sheets
	var style string
	for err == nil && s.Next() {
		switch {
		case s.Is("style"):
			style = s.Attribute("name")
		case s.Is("table-properties") && s.Attribute("display") == "false":
			hidden[style] = true
		case s.Is("body"):
			if s.Child(s.Depth) && !s.Is("spreadsheet") {
				return fault.New(say.ODSOtherKind)
			}
			for depth := s.Depth; err == nil && s.Child(depth); {
				if s.Is("table") {
					err = visit(s, hidden[s.Attribute("style-name")])
				}
			}
		}
	}
	switch stopped := s.Err(); {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(stopped, bufio.ErrTooLong):
		return fault.New(say.TooMuchData, markup.MaxToken>>20, "MiB in one piece of XML")
	case stopped != nil, err == nil && s.Depth != 0:
		return damaged("content.xml is unreadable")
	case errors.Is(err, errEnough):
		return nil
	}
	return err
}
