package arff

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

type parser struct {
	ctx context.Context
	lines
	attributes []*attribute
	// weights is nil until a row has a weight.
	weights   []float64
	cellBytes int64
	tokens    []token // reused from row to row
}

// attribute is a column. That of a string has no Kind, which leaves it to be guessed.
type attribute struct {
	data.Column
	nominal map[string]bool
	layouts []string // of a date
}

func (p *parser) place() string { return fmt.Sprintf("line %d", p.number) }

func (p *parser) invalid(what string) error { return fault.At(p.place(), say.ARFFInvalid, what) }

func (p *parser) readHeader() error {
	for {
		line, ok := p.next()
		if !ok {
			return fault.New(say.ARFFCut, "before @data")
		}
		keyword, rest, _ := cutToken(line, blanks+`'"`)
		var err error
		switch strings.ToLower(keyword.text) {
		case relation:
		case "@attribute":
			err = p.readAttribute(rest)
		case "@data":
			if len(p.attributes) == 0 || !atEnd(rest) {
				return p.invalid("@data must follow the attributes, on a line of its own")
			}
			return nil
		default:
			err = p.invalid("expected @attribute or @data")
		}
		if err := cmp.Or(p.ctx.Err(), err, limit.Shape(1, len(p.attributes))); err != nil {
			return err
		}
	}
}

func (p *parser) readAttribute(text string) error {
	name, text, ok := cutToken(text, blanks)
	if !ok {
		return p.invalid(unclosed)
	}
	a := &attribute{Column: data.Column{Name: name.text}}
	p.attributes = append(p.attributes, a)
	if list, ok := strings.CutPrefix(text, "{"); ok {
		return p.readNominal(a, list)
	}
	kind, text, _ := cutToken(text, blanks+"[(") // a range may follow, which Weka ignores
	switch strings.ToLower(kind.text) {
	case "numeric", "real", "integer":
		a.Kind = data.Number
	case "string":
	case "date":
		pattern, _, closed := cutToken(text, "")
		if a.Kind, a.layouts = data.Date, layoutsOf(pattern.text); a.layouts == nil || !closed {
			return fault.At(p.place(), say.ARFFDatePattern, excerpt(text))
		}
	case "relational":
		return fault.At(p.place(), say.ARFFRelational, excerpt(name.text))
	default:
		return p.invalid("an attribute needs a name, and then numeric, string, date or values in braces")
	}
	return nil
}

// readNominal reads the values after an opening brace, which may run over several lines.
func (p *parser) readNominal(a *attribute, text string) error {
	a.Kind, a.nominal = data.Category, map[string]bool{}
	for {
		values, rest, ok := cutList(nil, text, !strings.Contains(text, ","), limit.MaxRows)
		if !ok {
			return p.invalid(unclosed)
		}
		for _, value := range values {
			if !value.isGap() && !a.nominal[value.text] {
				a.nominal[value.text], a.Order = true, append(a.Order, strings.Clone(value.text))
			}
		}
		if err := cmp.Or(p.ctx.Err(), limit.Shape(max(len(values), len(a.Order)), 1)); err != nil || strings.HasPrefix(rest, "}") {
			return err
		}
		if text, ok = p.next(); !ok {
			return fault.New(say.ARFFCut, "before @data")
		}
		if !atEnd(rest) || text[0] == '@' {
			return p.invalid("the list of an attribute's values lacks its closing brace")
		}
	}
}

const unclosed = "a quotation mark is not closed"

func excerpt(text string) string { return fmt.Sprintf("%.40s", text) }
