package spss

import (
	"encoding/binary"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// The types of record.
const (
	variableRecord  = 2
	labelsRecord    = 3
	labelledRecord  = 4
	documentRecord  = 6
	extensionRecord = 7
	lastRecord      = 999
)

const (
	// slotBytes is the unit of a case: one number, or part of a string.
	slotBytes = 8
	// maxLabels is over all variables, as a few bytes can give one long list to thousands of them.
	maxLabels = 2_000_000
)

type header struct {
	compression int
	weightSlot  int // from 1; 0 if there is none
	cases       int // 0 or less if unknown
	bias        float64
}

// variable is an entry of the dictionary. Its texts are still in the file's encoding.
type variable struct {
	name, label []byte
	// width is 0 for a number. Parts lists where a case holds the value; only a very long string has several.
	width int
	parts []span
	// format and digits are the type and width of the print format.
	format, digits int
	// ordered is true if the measure is ordinal or scale.
	ordered, weight bool
	labels          []valueLabel
	// missing lists the user-missing values, beside a range of two if there is one.
	missing, missingRange [][]byte

	column *data.Column
}

type span struct{ start, length int }

type valueLabel struct{ value, label []byte }

func (f *file) readDictionary() error {
	in := f.in
	for f.readHeader(); in.err == nil; {
		switch in.int() {
		case variableRecord:
			f.readVariable()
		case labelsRecord:
			f.readLabels()
		case documentRecord:
			in.skip(80 * int64(in.count()))
		case extensionRecord:
			f.readExtension()
		case lastRecord:
			if in.skip(4); in.err != nil {
				return in.err
			}
			return f.finishDictionary()
		default:
			in.fail(damaged("its dictionary has a record of an unknown type"))
		}
	}
	return in.err
}

func (f *file) readHeader() {
	in := f.in
	in.skip(4 + 60) // the signature and the program's name
	// The layout code is 2 or 3, and so tells the byte order.
	layout := in.fixed(4)
	if in.order = binary.LittleEndian; layout[0] == 0 {
		in.order = binary.BigEndian
	}
	if code := in.order.Uint32(layout); code != 2 && code != 3 {
		in.fail(damaged("its header is unreadable"))
	}
	in.skip(4) // the slots of a case, which some programs get wrong
	f.header = header{compression: in.int(), weightSlot: in.int(), cases: in.int(), bias: in.float(in.fixed(8))}
	in.skip(9 + 8 + 64 + 3) // date, time, label and padding
	if f.compression < uncompressed || f.compression > deflated {
		in.fail(damaged("its header is unreadable"))
	}
}

func (f *file) readVariable() {
	in := f.in
	width, labelled, missing, format := in.int(), in.int(), in.int(), in.int()
	in.skip(4) // the write format
	v := &variable{name: unpadded(in.fixed(8)), width: width, format: format >> 16 & 0xff, digits: format >> 8 & 0xff}
	continues := width == -1
	if width < -1 || width > 255 || labelled&^1 != 0 || missing < -3 || missing == -1 || missing > 3 || continues != f.inString() {
		in.fail(damaged("the description of a variable is unreadable"))
		return
	}
	if labelled == 1 {
		v.label = in.counted()
		in.skip(int64(-len(v.label) & 3))
	}
	for range max(missing, -missing) {
		v.missing = append(v.missing, in.fixed(slotBytes))
	}
	if missing < 0 {
		v.missingRange, v.missing = v.missing[:2], v.missing[2:]
	}
	if continues {
		f.slots = append(f.slots, nil)
		return
	}
	v.parts = []span{{start: slotBytes * len(f.slots), length: width}}
	f.slots, f.variables = append(f.slots, v), append(f.variables, v)
	v.weight = len(f.slots) == f.weightSlot && width == 0
	in.fail(limit.Shape(1, len(f.variables)))
}

// inString reports whether the latest variable needs more slots than it has.
func (f *file) inString() bool {
	if len(f.variables) == 0 {
		return false
	}
	last := f.variables[len(f.variables)-1].parts[0]
	return last.start+last.length > slotBytes*len(f.slots)
}

func (f *file) readLabels() {
	in := f.in
	var labels []valueLabel
	for n := in.count(); n > 0 && in.err == nil; n-- {
		value, length := in.fixed(slotBytes), int(in.fixed(1)[0])
		labels = append(labels, valueLabel{value, in.fixed(length)})
		in.skip(int64(-(length + 1) & 7))
		in.fail(checkLabels(int64(len(labels))))
	}
	if in.int() != labelledRecord {
		in.fail(damaged("value labels belong to no variable"))
	}
	n := in.count()
	in.fail(checkLabels(int64(n) * int64(len(labels))))
	for ; n > 0 && in.err == nil; n-- {
		if slot := in.int(); slot < 1 || slot > len(f.slots) || f.slots[slot-1] == nil {
			in.fail(damaged("value labels belong to no variable"))
		} else {
			in.fail(f.addLabels(f.slots[slot-1], labels))
		}
	}
}

func (f *file) addLabels(v *variable, labels []valueLabel) error {
	if f.labels += int64(len(labels)); len(v.labels) == 0 {
		v.labels = slices.Clip(labels) // shared with other variables
	} else {
		v.labels = append(v.labels, labels...)
	}
	return checkLabels(f.labels)
}

func checkLabels(n int64) error {
	if n > maxLabels {
		return fault.New(say.SPSSTooManyLabels, maxLabels/1_000_000)
	}
	return nil
}

func (f *file) finishDictionary() error {
	if len(f.variables) == 0 {
		return fault.New(say.EmptyFile)
	}
	if f.inString() {
		return damaged("the description of a variable is unreadable")
	}
	if err := f.applyExtensions(); err != nil {
		return err
	}
	return limit.Shape(max(f.cases, 1), len(f.variables))
}
