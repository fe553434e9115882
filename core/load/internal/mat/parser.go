package mat

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// The classes of array.
const (
	classCell   = 1
	classStruct = 2
	classObject = 3
	classChar   = 4
	classSparse = 5
	classDouble = 6
	classUint64 = 15
	classOpaque = 17
)

const (
	complexFlag = 0x800
	maxDepth    = 16
)

// parser flattens a file's variables into arrays.
type parser struct {
	ctx      context.Context
	order    binary.ByteOrder
	unpacked int64
	arrays   []*array
	// unread names the variables of a kind that cannot be clustered.
	unread []string
}

func (p *parser) variables(body []byte) error {
	for s := (stream{rest: body, order: p.order}); len(s.rest) > 0; {
		e := s.next()
		if e.kind == miCompressed {
			var err error
			if e, err = p.inflate(e); err != nil {
				return err
			}
		}
		arrays, err := p.variable(e, "", 0)
		if err != nil {
			return err
		}
		p.arrays = append(p.arrays, arrays...)
	}
	return nil
}

// variable returns the arrays in e. Those inside a cell or struct have no name
// of their own, and take the one given.
func (p *parser) variable(e element, name string, depth int) ([]*array, error) {
	if err := p.ctx.Err(); err != nil {
		return nil, err
	}
	if e.kind != miMatrix {
		return nil, errDamaged
	}
	if len(e.bytes) == 0 {
		return nil, nil
	}
	s := &stream{rest: e.bytes, order: p.order}
	flags := s.next().index(0)
	class := flags & 0xff
	var shape element
	if class != classOpaque { // tables, strings and other objects have none
		shape = s.next()
	}
	if own := s.next(); depth == 0 {
		name = strings.ToValidUTF8(string(own.bytes), "?")
	}
	if s.damaged || flags < 0 {
		return nil, errDamaged
	}
	if name == "" { // MATLAB's own store for objects
		return nil, nil
	}
	if class > classUint64 || class == classObject || flags&complexFlag != 0 || depth > maxDepth {
		p.unread = append(p.unread, name)
		return nil, nil
	}
	a, err := newArray(name, shape)
	if err == nil && class != classSparse { // which may be a graph, and then stays sparse
		err = limit.Values(a.size)
	}
	if err != nil || a.size == 0 {
		return nil, err
	}
	switch {
	case class == classCell:
		return p.cells(s, a, depth)
	case class == classStruct:
		return p.fields(s, a, depth)
	case class == classChar:
		err = a.readText(s.next())
	case class == classSparse:
		err = a.readSparse(s, shape)
	case class >= classDouble:
		if a.values = s.next(); a.values.len() != a.size {
			err = errDamaged
		}
	default:
		err = errDamaged
	}
	return []*array{a}, err
}

func newArray(name string, shape element) (*array, error) {
	a := &array{name: name, size: 1}
	for i := range shape.len() {
		n := shape.index(i)
		if n < 0 {
			return nil, errDamaged
		}
		a.size = int(min(int64(a.size)*int64(n), limit.MaxValues+1))
		if n > 1 {
			a.dims = append(a.dims, n)
		}
	}
	if shape.len() < 2 {
		return nil, errDamaged
	}
	a.rows = shape.index(0)
	return a, nil
}

func (p *parser) cells(s *stream, cell *array, depth int) ([]*array, error) {
	entries, err := p.entries(s, cell.size, 1, depth, func(i, _ int) string { return fmt.Sprintf("%s{%d}", cell.name, i+1) })
	if err != nil {
		return nil, err
	}
	arrays := cell.gather(entries[0])
	if slices.ContainsFunc(arrays, (*array).isMatrix) {
		for _, a := range arrays {
			a.view = a.texts == nil
		}
	}
	return arrays, nil
}

func (p *parser) fields(s *stream, record *array, depth int) ([]*array, error) {
	width, packed := s.next().index(0), s.next().bytes
	if s.damaged || width < 0 || width == 0 && len(packed) > 0 {
		return nil, errDamaged
	}
	var names []string
	for padded := range slices.Chunk(packed, max(width, 1)) {
		name, _, _ := bytes.Cut(padded, []byte{0})
		names = append(names, strings.ToValidUTF8(string(name), "?"))
	}
	if len(names) == 0 {
		return nil, nil
	}
	entries, err := p.entries(s, record.size, len(names), depth, func(i, field int) string {
		if record.size == 1 {
			return record.name + "." + names[field]
		}
		return fmt.Sprintf("%s(%d).%s", record.name, i+1, names[field])
	})
	var arrays []*array
	for field := range entries {
		column := *record
		column.name += "." + names[field]
		arrays = append(arrays, column.gather(entries[field])...)
	}
	return arrays, err
}

// entries reads count records of some fields each, and returns their arrays by field and record.
func (p *parser) entries(s *stream, count, fields, depth int, name func(i, field int) string) ([][][]*array, error) {
	if count > len(s.rest)/tagBytes/fields {
		return nil, errDamaged
	}
	if err := limit.Shape(count, fields); err != nil {
		return nil, err
	}
	entries := make([][][]*array, fields)
	for i := range count {
		for field := range fields {
			arrays, err := p.variable(s.next(), name(i, field), depth+1)
			if err != nil {
				return nil, err
			}
			entries[field] = append(entries[field], arrays)
		}
	}
	return entries, nil
}

func (a *array) readSparse(s *stream, shape element) error {
	columns := shape.index(1)
	if err := limit.Shape(max(a.rows, columns), 1); err != nil {
		return err
	}
	a.sparse = &sparse{rows: s.next(), starts: s.next(), columns: columns}
	a.values = s.next()
	count := a.sparse.starts.index(columns)
	if a.values.len() < count && len(a.values.bytes) >= count {
		a.values.kind = miUint8 // MATLAB tags a logical matrix's bytes as doubles
	}
	if s.damaged || shape.len() != 2 || count < 0 || a.values.len() < count {
		return errDamaged
	}
	for column := range columns {
		if start := a.sparse.starts.index(column); start < 0 || start > a.sparse.starts.index(column+1) {
			return errDamaged
		}
	}
	for i := range count {
		if row := a.sparse.rows.index(i); row < 0 || row >= a.rows {
			return errDamaged
		}
	}
	return nil
}
