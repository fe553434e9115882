package spss

import (
	"bufio"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// The compressions. The last deflates the bytecodes.
const (
	uncompressed = iota
	bytecoded
	deflated
)

// The bytecodes that are no small number.
const (
	padCode     = 0
	endCode     = 252
	literalCode = 253
	spacesCode  = 254
	missingCode = 255
)

const systemMissing = -math.MaxFloat64

// caseReader returns a function that fills in the next case. Like io.ReadFull,
// it gives io.EOF between cases and io.ErrUnexpectedEOF within one.
func (f *file) caseReader() func(row []byte) error {
	source := f.in.source
	switch f.compression {
	case uncompressed:
		return func(row []byte) error {
			_, err := io.ReadFull(source, row)
			return err
		}
	case deflated:
		const headerBytes = 3 * 8
		start, trailer := f.in.long(), f.in.long()
		if f.in.skip(8); start < 0 || trailer < start || trailer-start < headerBytes {
			f.in.fail(errDeflated)
		}
		packed := &io.LimitedReader{R: source, N: trailer - start - headerBytes}
		source = bufio.NewReader(limit.Reader(f.ctx, &blocks{section: packed, packed: bufio.NewReader(packed)}))
	}
	numeric := make([]bool, len(f.slots))
	for i, v := range f.slots {
		numeric[i] = v != nil && v.width == 0
	}
	return (&bytecodes{source: source, order: f.in.order, bias: f.bias, numeric: numeric}).read
}

// bytecodes expands groups of eight codes, each followed by the values that have no code.
type bytecodes struct {
	source  io.Reader
	order   binary.ByteOrder
	bias    float64
	numeric []bool // by slot
	group   [8]byte
	pending []byte
}

func (b *bytecodes) read(row []byte) error {
	for i, numeric := range b.numeric {
		code, err := b.next()
		if err != nil {
			return unexpectedIf(i > 0, err)
		}
		switch slot := row[i*slotBytes:][:slotBytes]; {
		case code == literalCode:
			if _, err := io.ReadFull(b.source, slot); err != nil {
				return unexpectedIf(true, err)
			}
		case code == spacesCode && numeric:
			return damaged("its cases do not match its variables")
		case !numeric: // a number here stands for zero bytes, which are padding too
			copy(slot, "        ")
		case code == missingCode:
			b.order.PutUint64(slot, math.Float64bits(systemMissing))
		default:
			b.order.PutUint64(slot, math.Float64bits(float64(code)-b.bias))
		}
	}
	return nil
}

func (b *bytecodes) next() (byte, error) {
	for {
		if len(b.pending) == 0 {
			if _, err := io.ReadFull(b.source, b.group[:]); err != nil {
				return 0, err
			}
			b.pending = b.group[:]
		}
		code := b.pending[0]
		if code == endCode {
			return 0, io.EOF
		}
		if b.pending = b.pending[1:]; code != padCode {
			return code, nil
		}
	}
}

func unexpectedIf(within bool, err error) error {
	if within && errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

var errDeflated = damaged("its compressed data is unreadable")

// blocks joins the zlib streams of a .zsav file. Each marks its own end, so the
// index after them is not needed.
type blocks struct {
	section *io.LimitedReader
	packed  *bufio.Reader // of section; zlib reads no further in it than it must
	block   io.Reader
	open    bool
}

func (b *blocks) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil {
		if !b.open {
			if _, err := b.packed.Peek(1); err != nil {
				return 0, unexpectedIf(b.section.N > 0, err)
			}
			if err = b.start(); err != nil {
				break
			}
		}
		if n, err = b.block.Read(p); errors.Is(err, io.EOF) {
			b.open, err = false, nil
		}
	}
	if err != nil && (b.section.N == 0 || !errors.Is(err, io.ErrUnexpectedEOF)) {
		err = errDeflated
	}
	return n, err
}

func (b *blocks) start() (err error) {
	if used, ok := b.block.(zlib.Resetter); ok {
		err = used.Reset(b.packed, nil)
	} else {
		b.block, err = zlib.NewReader(b.packed)
	}
	b.open = err == nil
	return err
}
