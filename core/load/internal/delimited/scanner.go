package delimited

import (
	"fmt"
	"io"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// scanner splits text into rows. Unlike encoding/csv it takes lone CRs, runs
// of spaces and stray quotes, and its cells share the text's memory.
type scanner struct {
	text      string
	delimiter byte
	at        int
	line      int // lines before at
	// dittos is true if a lone quotation mark is a cell, not the start of one.
	dittos     bool
	dittosRead int
}

// next reads a row into row, or returns io.EOF.
func (s *scanner) next(row *table.Row) error {
	if s.at >= len(s.text) {
		return io.EOF
	}
	row.Line, row.Cells = s.line+1, row.Cells[:0]
	for {
		if s.delimiter == ' ' {
			if s.at = s.skipSpaces(s.at); s.endsLine(s.at) {
				break
			}
		}
		cell, err := s.cell()
		if err != nil {
			return err
		}
		if row.Cells = append(row.Cells, cell); len(row.Cells) > limit.MaxColumns {
			return limit.Shape(1, len(row.Cells))
		}
		if s.endsLine(s.at) {
			break
		}
		s.at++
	}
	row.Unended = s.at >= len(s.text)
	for s.at < len(s.text) && strings.HasPrefix(s.text[s.at:], "\r\r\n") { // CRLF written in text mode
		s.at++
	}
	if strings.HasPrefix(s.text[s.at:], "\r\n") {
		s.at++
	}
	s.at++
	s.line++
	return nil
}

func (s *scanner) cell() (string, error) {
	if open := s.skipSpaces(s.at); open < len(s.text) && s.text[open] == '"' {
		if s.dittos && s.isDitto(open) {
			s.dittosRead++
			return s.plain(), nil
		}
		cell, ok, err := s.quoted(open + 1)
		if !ok {
			cell, ok = s.escaped(open + 1)
		}
		if ok {
			return cell, nil
		}
		if err != nil {
			return "", err
		}
	}
	return s.plain(), nil
}

// plain reads a cell as it stands.
func (s *scanner) plain() string {
	start, end := s.at, s.at
	for !s.endsCell(end) {
		end++
	}
	s.at = end
	return s.text[start:end]
}

// quoted reads a cell whose text begins at start. It declines one such as
// `"Big" Joe`, where the quotes are part of the text.
func (s *scanner) quoted(start int) (cell string, ok bool, err error) {
	end := start
	for {
		quote := strings.IndexByte(s.text[end:], '"')
		if quote < 0 && !s.endsLine(len(s.text)-1) {
			return "", false, fault.At(fmt.Sprintf("line %d", s.line+1), say.CutInQuote)
		} else if quote < 0 {
			return "", false, s.unclosed()
		}
		end += quote
		if !strings.HasPrefix(s.text[end:], `""`) {
			break
		}
		end += 2
	}
	cell = s.text[start:end]
	after := end + 1
	if s.delimiter != ' ' {
		after = s.skipSpaces(after)
	}
	breaks := max(strings.Count(cell, "\n"), strings.Count(cell, "\r"))
	if !s.endsCell(after) {
		if breaks > 0 {
			return "", false, s.unclosed()
		}
		return "", false, nil
	}
	s.at = after
	s.line += breaks
	return strings.ReplaceAll(cell, `""`, `"`), true, nil
}

var unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// escaped reads a quoted cell on one line that has \" for a quotation mark, as
// Spark and MySQL write it.
func (s *scanner) escaped(start int) (cell string, ok bool) {
	for end := start; !s.endsLine(end); end++ {
		switch {
		case s.text[end] == '\\' && !s.endsLine(end+1):
			end++
		case s.text[end] != '"':
		case s.endsCell(end + 1):
			s.at = end + 1
			return unescaper.Replace(s.text[start:end]), true
		default:
			return "", false
		}
	}
	return "", false
}

func (s *scanner) unclosed() error {
	return fault.At(fmt.Sprintf("line %d", s.line+1), say.UnclosedQuote)
}

func (s *scanner) skipSpaces(at int) int {
	for at < len(s.text) && (s.text[at] == ' ' || s.text[at] == '\t' && s.delimiter == ' ') {
		at++
	}
	return at
}

func (s *scanner) endsLine(at int) bool {
	return at >= len(s.text) || s.text[at] == '\n' || s.text[at] == '\r'
}

func (s *scanner) endsCell(at int) bool {
	if at >= len(s.text) {
		return true
	}
	b := s.text[at]
	return b == s.delimiter || b <= '\r' && (b == '\n' || b == '\r' || b == '\t' && s.delimiter == ' ')
}
