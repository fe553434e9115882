package spss

import (
	"cmp"
	"errors"
	"io"
	"math"

	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/notice"
)

// slotsPerCheck is the work between two looks at the context.
const slotsPerCheck = 1 << 14

// readCases puts the values as stored in the columns' Numbers or Cells.
func (f *file) readCases() error {
	next := f.caseReader()
	row, text := make([]byte, slotBytes*len(f.slots)), []byte{}
	step := slotsPerCheck/len(f.slots) + 1
	for n := 0; f.in.err == nil; n++ {
		err := next(row)
		switch complete := n > 0 && n == f.cases; {
		case complete && err == nil:
			f.notices = append(f.notices, notice.New(say.SPSSExtraCases, n))
			return nil
		case errors.Is(err, io.EOF) && n >= f.cases:
			return nil
		case complete && errors.Is(err, io.ErrUnexpectedEOF) && f.compression != deflated: // padding
			return nil
		case err != nil:
			f.in.fail(err)
			continue
		}
		for _, v := range f.variables {
			if v.width == 0 {
				v.column.Numbers = append(v.column.Numbers, f.number(row[v.parts[0].start:]))
				continue
			}
			text = text[:0]
			for _, part := range v.parts {
				text = append(text, row[part.start:][:part.length]...)
			}
			f.keep(&v.column.Cells, f.text.decode(text[:min(len(text), v.width)]))
		}
		if f.in.fail(limit.Shape(n+1, len(f.variables))); n%step == 0 {
			f.in.fail(cmp.Or(f.text.err, f.check()))
		}
	}
	return cmp.Or(f.ctx.Err(), f.in.err)
}

// number reads a stored number, with NaN for a gap.
func (f *file) number(slot []byte) float64 {
	if value := f.in.float(slot); value != systemMissing && !math.IsInf(value, 0) {
		return value
	}
	return math.NaN()
}
