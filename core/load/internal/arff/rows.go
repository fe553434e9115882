package arff

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/spell"
)

// cellsPerCheck is the work between two looks at the context.
const cellsPerCheck = 1 << 14

func (p *parser) readRows() error {
	rows, err := p.countRows()
	if err != nil {
		return err
	}
	step := cellsPerCheck/len(p.attributes) + 1
	for row := range rows {
		if row%step == 0 && p.ctx.Err() != nil {
			return p.ctx.Err()
		}
		line, _ := p.next()
		read := p.readDense
		if line[0] == '{' {
			read = p.readSparse
		}
		rest, err := read(line)
		if err == nil {
			err = p.readWeight(rest, row, rows)
		}
		if err := cmp.Or(err, limit.Bytes(p.cellBytes)); err != nil {
			return err
		}
	}
	return nil
}

// countRows refuses too large a table before any of it is built, as a sparse
// row of two bytes stands for a value of every attribute.
func (p *parser) countRows() (rows int, err error) {
	for ahead := p.lines; err == nil; {
		if _, ok := ahead.next(); !ok {
			break
		}
		rows++
		if err = limit.Shape(rows, len(p.attributes)); rows%cellsPerCheck == 0 {
			err = cmp.Or(err, p.ctx.Err())
		}
	}
	return rows, err
}

// unfinished reports whether the line in hand is the last, and lacks its line ending.
func (p *parser) unfinished() bool { return p.rest == "" && !p.ended }

func (p *parser) readDense(line string) (rest string, err error) {
	var ok bool
	width := len(p.attributes)
	// Weka parts values at blanks too, but other programs leave blanks in values unquoted.
	if p.tokens, rest, ok = cutList(p.tokens[:0], line, false, width); len(p.tokens) != width {
		if spaced, after, closed := cutList(nil, line, true, width); len(spaced) == width {
			p.tokens, rest, ok = spaced, after, closed
		}
	}
	switch {
	case (!ok || len(p.tokens) < width) && p.unfinished():
		return "", fault.At(p.place(), say.ARFFCut, "in the middle of a row")
	case !ok:
		return "", p.invalid(unclosed)
	case len(p.tokens) < width:
		return "", p.invalid("the row has fewer values than there are attributes")
	case len(p.tokens) > width:
		return "", p.invalid("the row has more values than there are attributes")
	}
	for i, a := range p.attributes {
		if err := p.add(a, p.tokens[i]); err != nil {
			return "", err
		}
	}
	return rest, nil
}

// readSparse reads a row such as {1 x, 3 y}.
func (p *parser) readSparse(line string) (rest string, err error) {
	p.tokens, rest, _ = cutList(p.tokens[:0], line[1:], true, 2*len(p.attributes))
	rest, closed := strings.CutPrefix(rest, "}")
	if !closed && p.unfinished() {
		return "", fault.At(p.place(), say.ARFFCut, "in the middle of a row")
	}
	pairs := p.tokens
	for i := 0; i < len(p.attributes) && err == nil; i++ {
		if len(pairs) >= 2 && isIndex(pairs[0].text, i) {
			err, pairs = p.add(p.attributes[i], pairs[1]), pairs[2:]
		} else {
			p.addZero(p.attributes[i])
		}
	}
	if err == nil && (!closed || len(pairs) > 0) {
		err = p.invalid("a sparse row needs braces around pairs of an attribute's number, rising from 0, and a value")
	}
	return rest, err
}

func isIndex(text string, i int) bool {
	n, err := strconv.Atoi(text)
	return err == nil && n == i
}

// readWeight reads what follows a row's values: nothing, or a weight such as {2.5}.
func (p *parser) readWeight(text string, row, rows int) error {
	if text = strings.TrimLeft(text, separators); atEnd(text) {
		return nil
	}
	inside, rest, closed := strings.Cut(text[1:], "}")
	weight, err := strconv.ParseFloat(strings.Trim(inside, blanks), 64)
	if text[0] != '{' || !closed || err != nil || !(weight >= 0 && weight <= math.MaxFloat64) || !atEnd(strings.TrimLeft(rest, separators)) {
		return p.invalid("only a weight, such as {2.5}, may follow a row's values")
	}
	if p.weights == nil {
		p.weights = slices.Repeat([]float64{1}, rows)
	}
	p.weights[row] = weight
	return nil
}

func (p *parser) add(a *attribute, t token) error {
	cell, value, wanted := t.text, math.NaN(), ""
	switch {
	case t.isGap():
		cell = ""
	case a.Kind == data.Number:
		number, err := strconv.ParseFloat(cell, 64)
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			wanted = "a number"
		} else if !math.IsInf(number, 0) {
			value = number
		}
	case a.Kind == data.Date:
		seconds, ok := parseDate(a.layouts, cell)
		if cell, value = spell.Date(seconds), seconds/spell.SecondsPerDay; !ok {
			wanted = "a date in the declared pattern"
		}
	case a.Kind == data.Category && !a.nominal[cell]:
		wanted = "among the declared values"
	}
	if wanted != "" {
		return fault.At(p.place(), say.ARFFValue, excerpt(t.text), excerpt(a.Name), wanted)
	}
	p.keep(a, cell, value)
	return nil
}

// addZero adds what a sparse row leaves out: 0, or the first value declared.
func (p *parser) addZero(a *attribute) {
	var cell string
	switch {
	case a.Kind == data.Number:
		cell = "0"
	case a.Kind == data.Date:
		cell = spell.Date(0)
	case len(a.Order) > 0:
		cell = a.Order[0]
	}
	p.keep(a, cell, 0)
}

func (p *parser) keep(a *attribute, cell string, value float64) {
	if a.Cells.Append(cell); a.Numeric() {
		a.Numbers = append(a.Numbers, value)
	}
	p.cellBytes += int64(len(cell))
}

// columns returns the attributes, and the rows' weights if any has one.
func (p *parser) columns() (columns []*data.Column) {
	for _, a := range p.attributes {
		columns = append(columns, new(a.Column)) // a pointer into a would keep the file's text alive
	}
	if p.weights == nil {
		return columns
	}
	weights := &data.Column{Name: "weight", Kind: data.Number, Numbers: p.weights, Aside: data.WeightAside}
	for _, weight := range p.weights {
		weights.Cells.Append(spell.Number(weight))
	}
	return append(columns, weights)
}
