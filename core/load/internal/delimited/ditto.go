package delimited

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// findDittos makes s read a lone quotation mark as a cell, if every line with
// one is then as wide as the rows without. Pairing such marks would merge rows.
func (s *scanner) findDittos(ctx context.Context) []notice.Notice {
	if !s.mayHaveDittos() {
		return nil
	}
	trial := *s
	trial.dittos = true
	var row table.Row
	var others []int
	var width, rows, firstLine int
	for ctx.Err() == nil {
		before := trial.dittosRead
		if err := trial.next(&row); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil
		}
		switch {
		case trial.dittosRead == before:
			if len(others) < sampleRows && !row.Blank() {
				others = append(others, len(row.Cells))
			}
		case rows == 0:
			width, rows, firstLine = len(row.Cells), 1, row.Line
		case len(row.Cells) != width:
			return nil
		default:
			rows++
		}
	}
	// Pairs on every row below the header may be quoted delimiters beside R's row names.
	if usual, count := table.Commonest(others); width < 2 || width != usual || count < 2 && trial.dittosRead == 2*rows {
		return nil
	}
	s.dittos = true
	return []notice.Notice{notice.New(say.DittoMarks, rows, firstLine)}
}

// mayHaveDittos reports whether the text is worth a second pass.
func (s *scanner) mayHaveDittos() bool {
	for at := s.at; ; at++ {
		quote := strings.IndexByte(s.text[at:], '"')
		if quote < 0 {
			return false
		}
		if at += quote; s.startsCell(at) && s.isDitto(at) {
			return true
		}
	}
}

// isDitto reports whether the quotation mark that starts a cell also ends it,
// and the next one does not close a text.
func (s *scanner) isDitto(at int) bool {
	if !s.endsCell(at+1) && !s.endsCell(s.skipSpaces(at+1)) {
		return false
	}
	next := strings.IndexByte(s.text[at+1:], '"')
	return next < 0 || s.startsCell(at+1+next)
}

func (s *scanner) startsCell(at int) bool {
	for at > 0 && s.text[at-1] == ' ' && s.delimiter != ' ' {
		at--
	}
	return at == 0 || s.endsCell(at-1)
}
