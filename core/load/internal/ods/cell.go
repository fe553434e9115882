package ods

import (
	"bytes"
	"cmp"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/markup"
)

const maxCellBytes = 1 << 20

// readCell reads the cell just started.
func (r *rowReader) readCell(s *markup.Scanner) (c cell, err error) {
	c.repeats, c.height = 1, 1
	var v stored
	var formula, failed bool
	for name, value := range s.Attributes() {
		switch string(name) {
		case "number-columns-repeated":
			c.repeats = count(string(value))
		case "number-rows-spanned":
			c.height = count(string(value))
		case "formula":
			formula = true
		case "value-type": // LibreOffice adds one of its own, which alone tells an error
			failed = failed || string(value) == "error"
			v.kind = cmp.Or(v.kind, string(value))
		case "value":
			v.number = string(value)
		case "date-value":
			v.date = string(value)
		case "time-value":
			v.time = string(value)
		case "boolean-value":
			v.truth = string(value)
		case "string-value":
			v.text = markup.Unescape(value)
		}
	}
	if c.repeats == 0 {
		return c, errCount()
	}
	shown, paragraphs, err := r.readShown(s)
	if formula && v.kind == "" && paragraphs == 0 {
		r.uncomputed++
	}
	if failed { // the text may be one such as Err:502, which is not known for a gap
		c.text = "#N/A"
		if len(shown) > 0 && shown[0] == '#' {
			c.text = string(shown)
		}
		return c, err
	}
	c.text, c.number = v.cell(shown, r.decimalComma)
	return c, err
}

// readShown joins the paragraphs of a cell, less its comments and drawings.
func (r *rowReader) readShown(s *markup.Scanner) (text []byte, paragraphs int, err error) {
	r.text = r.text[:0]
	for depth := s.Depth; err == nil && s.Inside(depth); {
		switch {
		case s.Kind != markup.Start, s.Is("list"), s.Is("list-item"):
		case s.Is("p"), s.Is("h"):
			if paragraphs++; paragraphs > 1 {
				r.text = append(r.text, '\n')
			}
			err = r.readParagraph(s)
		default:
			s.Skip()
		}
	}
	return r.text, paragraphs, err
}

// readParagraph collapses white space, since the spaces that count are written as elements.
func (r *rowReader) readParagraph(s *markup.Scanner) error {
	from, spaced := len(r.text), false
	flush := func() {
		if spaced && len(r.text) > from {
			r.text = append(r.text, ' ')
		}
		spaced = false
	}
	for depth := s.Depth; len(r.text) <= maxCellBytes && s.Inside(depth); {
		switch {
		case s.Kind == markup.Characters:
			for _, b := range []byte(s.Text()) {
				if b == ' ' || b == '\t' || b == '\n' || b == '\r' {
					spaced = true
				} else {
					flush()
					r.text = append(r.text, b)
				}
			}
		case s.Is("s"):
			n := min(count(s.Attribute("c")), maxCellBytes+1)
			flush()
			r.text, r.spaces = append(r.text, bytes.Repeat([]byte(" "), int(n))...), r.spaces+n
		case s.Is("tab"):
			flush()
			r.text = append(r.text, '\t')
		case s.Is("line-break"):
			flush()
			r.text = append(r.text, '\n')
		case s.Is("annotation"), s.Is("note"), s.Is("ruby-text"), s.Is("frame"):
			s.Skip()
		}
	}
	if len(r.text) > maxCellBytes {
		return fault.New(say.TooMuchData, maxCellBytes>>20, "MiB of text in one cell")
	}
	return limit.Bytes(r.spaces)
}
