package mat

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math"
	"strconv"

	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/variable"
)

// The types of data element.
const (
	miInt8       = 1
	miUint8      = 2
	miInt16      = 3
	miUint16     = 4
	miInt32      = 5
	miUint32     = 6
	miSingle     = 7
	miDouble     = 9
	miInt64      = 12
	miUint64     = 13
	miMatrix     = 14
	miCompressed = 15
	miUTF8       = 16
	miUTF16      = 17
	miUTF32      = 18
)

const (
	tagBytes = 8
	// maxInflation is the most that DEFLATE can expand its input.
	maxInflation = 1032
)

// element is a typed run of bytes.
type element struct {
	kind  uint32
	bytes []byte
	order binary.ByteOrder
}

// width returns the bytes in one number, or 0 if the element holds none.
func (e element) width() int {
	switch e.kind {
	case miInt8, miUint8, miUTF8:
		return 1
	case miInt16, miUint16, miUTF16:
		return 2
	case miInt32, miUint32, miSingle, miUTF32:
		return 4
	case miDouble, miInt64, miUint64:
		return 8
	}
	return 0
}

func (e element) len() int {
	if e.width() == 0 {
		return 0
	}
	return len(e.bytes) / e.width()
}

func (e element) at(i int) float64 {
	switch e.kind {
	case miDouble:
		return math.Float64frombits(e.order.Uint64(e.bytes[8*i:]))
	case miSingle:
		return float64(math.Float32frombits(e.order.Uint32(e.bytes[4*i:])))
	case miInt8:
		return float64(int8(e.bytes[i]))
	case miInt16:
		return float64(int16(e.order.Uint16(e.bytes[2*i:])))
	case miUint16, miUTF16:
		return float64(e.order.Uint16(e.bytes[2*i:]))
	case miInt32:
		return float64(int32(e.order.Uint32(e.bytes[4*i:])))
	case miUint32, miUTF32:
		return float64(e.order.Uint32(e.bytes[4*i:]))
	case miInt64:
		return float64(int64(e.order.Uint64(e.bytes[8*i:])))
	case miUint64:
		return float64(e.order.Uint64(e.bytes[8*i:]))
	}
	return float64(e.bytes[i])
}

// isLong reports whether the numbers are integers that at may round.
func (e element) isLong() bool { return e.kind == miInt64 || e.kind == miUint64 }

// text writes number i in full.
func (e element) text(i int) string {
	if e.isLong() {
		return variable.Digits(e.order.Uint64(e.bytes[8*i:]), e.kind == miInt64)
	}
	return strconv.FormatFloat(e.at(i), 'f', -1, 64)
}

// index returns number i as a size or position, or -1 if it cannot be one.
func (e element) index(i int) int {
	if i < e.len() {
		if v := e.at(i); v >= 0 && v <= math.MaxInt32 {
			return int(v)
		}
	}
	return -1
}

// stream is a run of elements. Past a fault it yields empty ones and sets damaged.
type stream struct {
	rest    []byte
	order   binary.ByteOrder
	damaged bool
}

func (s *stream) next() element {
	if len(s.rest) < tagBytes {
		s.rest, s.damaged = nil, true
		return element{}
	}
	kind, size, start := s.order.Uint32(s.rest), int64(s.order.Uint32(s.rest[4:])), int64(tagBytes)
	if kind>>16 != 0 { // a small element shares its eight bytes with its tag
		kind, size, start = kind&0xffff, int64(kind>>16), 4
	}
	end := start + size
	if end > int64(len(s.rest)) {
		s.rest, s.damaged = nil, true
		return element{}
	}
	e := element{kind: kind, bytes: s.rest[start:end], order: s.order}
	if kind != miCompressed {
		end = (end + 7) &^ 7
	}
	s.rest = s.rest[min(max(end, tagBytes), int64(len(s.rest))):]
	return e
}

// inflate unpacks the one element in a compressed one.
func (p *parser) inflate(packed element) (element, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(packed.bytes))
	if err != nil {
		return element{}, errDamaged
	}
	content := limit.Reader(p.ctx, unpacker)
	var tag [tagBytes]byte
	if _, err := io.ReadFull(content, tag[:]); err != nil {
		return element{}, cmp.Or(p.ctx.Err(), error(errDamaged))
	}
	size := int64(p.order.Uint32(tag[4:]))
	if size > maxInflation*int64(len(packed.bytes)) {
		return element{}, errDamaged
	}
	p.unpacked += size
	if err := limit.Bytes(p.unpacked); err != nil {
		return element{}, err
	}
	e := element{kind: p.order.Uint32(tag[:]), bytes: make([]byte, size), order: p.order}
	if _, err = io.ReadFull(content, e.bytes); err == nil {
		_, err = io.Copy(io.Discard, content) // the checksum comes last
	}
	if err != nil {
		return element{}, cmp.Or(p.ctx.Err(), error(errDamaged))
	}
	return e, nil
}
