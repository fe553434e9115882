// Package frame reads the typed columns and matrices that a program, such as the
// Python package, hands over. docs/formats.md describes the format. It is not API.
package frame

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"io"
	"math"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

const (
	magic  = "\x93FMSC frame\n"
	format = 1
	name   = "Data frame"
)

// header is the line after the magic. The columns' values follow it in order, and then the matrix's.
type header struct {
	Format  int      `json:"format"`
	Rows    int      `json:"rows"`
	Columns []column `json:"columns"`
	Matrix  *matrix  `json:"matrix"`
}

// Matches reports whether a file that starts with head is a frame.
func Matches(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }

// Read reads a frame of about size bytes. Every row is kept, even one with no values.
func Read(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	whole, err := limit.ReadAll(content, size)
	if err != nil {
		return nil, err
	}
	line, rest, _ := bytes.Cut(bytes.TrimPrefix(whole, []byte(magic)), []byte("\n"))
	var h header
	if err := json.Unmarshal(line, &h); err != nil || h.Format != format || h.Rows < 0 {
		return nil, damaged()
	}
	if h.Rows == 0 || len(h.Columns) == 0 && h.Matrix == nil {
		return nil, fault.New(say.NoRows)
	}
	if err := limit.Shape(h.Rows, len(h.Columns)); err != nil {
		return nil, err
	}
	values := &body{rest}
	d, err := h.readColumns(ctx, values, opts)
	if err != nil {
		return nil, err
	}
	if h.Matrix != nil {
		block, err := h.Matrix.read(values, h.Rows)
		if err != nil {
			return nil, err
		}
		d.Blocks = []*data.Block{block}
	}
	if len(values.rest) > 0 {
		return nil, damaged()
	}
	return d, ctx.Err()
}

func (h header) readColumns(ctx context.Context, values *body, opts data.FileOptions) (*data.Dataset, error) {
	if len(h.Columns) == 0 {
		return &data.Dataset{Rows: h.Rows, Sources: []data.Source{{Format: name}}}, nil
	}
	columns := make([]*data.Column, len(h.Columns))
	for i, c := range h.Columns {
		columns[i] = &data.Column{Name: c.Name, Literal: true}
	}
	declared, err := table.Declare(columns, opts)
	if err != nil {
		return nil, err
	}
	for i, c := range h.Columns {
		if err := cmp.Or(ctx.Err(), c.fill(columns[i], values, h.Rows, declared.Chosen[i])); err != nil {
			return nil, err
		}
	}
	return declared.Dataset(ctx, name)
}

func damaged() error { return fault.New(say.FrameDamaged) }

// body is the little-endian values that are yet to be read.
type body struct{ rest []byte }

func take[T any](b *body, count, width int, decode func([]byte) T) ([]T, error) {
	if count < 0 || count > len(b.rest)/width {
		return nil, damaged()
	}
	values := make([]T, count)
	for i := range values {
		values[i] = decode(b.rest[i*width:])
	}
	b.rest = b.rest[count*width:]
	return values, nil
}

// numbers makes gaps of infinities.
func (b *body) numbers(count int) ([]float64, error) {
	return take(b, count, 8, func(bits []byte) float64 {
		if value := math.Float64frombits(binary.LittleEndian.Uint64(bits)); !math.IsInf(value, 0) {
			return value
		}
		return math.NaN()
	})
}

func (b *body) indices(count int) ([]int32, error) {
	return take(b, count, 4, func(bits []byte) int32 { return int32(binary.LittleEndian.Uint32(bits)) })
}
