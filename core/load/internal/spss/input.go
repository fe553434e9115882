package spss

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

var errCut = fault.New(say.SPSSCut)

func damaged(what string) error { return fault.New(say.SPSSDamaged, what) }

// input reads the fields of records. After its first error it yields zeros.
type input struct {
	source *bufio.Reader
	order  binary.ByteOrder
	err    error
}

// within returns an input for the content of one record.
func (in *input) within(content []byte) *input {
	return &input{source: bufio.NewReader(bytes.NewReader(content)), order: in.order}
}

func (in *input) fail(err error) {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCut
	}
	if in.err == nil {
		in.err = err
	}
}

// more reports whether there is anything left to read.
func (in *input) more() bool {
	_, err := in.source.Peek(1)
	return in.err == nil && err == nil
}

// fixed reads a field of a size that the format sets.
func (in *input) fixed(n int) []byte {
	field := make([]byte, n)
	if in.err == nil {
		_, err := io.ReadFull(in.source, field)
		in.fail(err)
	}
	return field
}

// stated reads a field of a size that the file states, so memory grows only as its bytes arrive.
func (in *input) stated(n int64) []byte {
	if n >= 0 && n <= 256 {
		return in.fixed(int(n))
	}
	var field bytes.Buffer
	in.copy(&field, n)
	return field.Bytes()
}

func (in *input) skip(n int64) { in.copy(io.Discard, n) }

func (in *input) copy(to io.Writer, n int64) {
	if n < 0 || n > limit.MaxBytes {
		in.fail(damaged("a record has an impossible length"))
	}
	if in.err == nil {
		_, err := io.CopyN(to, in.source, n)
		in.fail(err)
	}
}

func (in *input) int() int { return int(int32(in.order.Uint32(in.fixed(4)))) }

func (in *input) long() int64 { return int64(in.order.Uint64(in.fixed(8))) }

// count reads a number that cannot be negative.
func (in *input) count() int {
	n := in.int()
	if n < 0 {
		in.fail(damaged("a record has an impossible length"))
	}
	return max(n, 0)
}

// counted reads a text that follows its length.
func (in *input) counted() []byte { return in.stated(int64(in.count())) }

func (in *input) float(field []byte) float64 { return math.Float64frombits(in.order.Uint64(field)) }
