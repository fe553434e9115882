package spss

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
)

// The subtypes of extension record that bear on values.
const (
	machineInfo       = 3
	displaySettings   = 11
	longNames         = 13
	veryLongStrings   = 14
	encodingName      = 20
	longStringLabels  = 21
	longStringMissing = 22
)

// readExtension keeps a record for later, since each may depend on any other.
func (f *file) readExtension() {
	in := f.in
	subtype, length := in.int(), int64(in.count())*int64(in.count())
	switch subtype {
	case machineInfo, displaySettings, longNames, veryLongStrings, encodingName:
		f.extensions[subtype] = in.stated(length)
	case longStringLabels, longStringMissing: // some programs write one for each variable
		f.extensions[subtype] = append(f.extensions[subtype], in.stated(length)...)
	default:
		in.skip(length)
	}
}

func (f *file) applyExtensions() error {
	f.applyMeasures()
	if err := f.joinSegments(); err != nil {
		return err
	}
	long, byName := pairs(f.extensions[longNames]), map[string]*variable{}
	for _, v := range f.variables {
		byName[nameKey(v.name)] = v
	}
	for _, v := range f.variables {
		if name := long[nameKey(v.name)]; len(name) > 0 {
			v.name = name
		}
		byName[nameKey(v.name)] = v
	}
	err := cmp.Or(f.applyStringLabels(byName), f.applyStringMissing(byName))
	if errors.Is(err, errCut) { // only the record is
		return damaged("the labels or missing values of a long string are unreadable")
	}
	return err
}

// applyMeasures reads two or three numbers for each variable, of which the first is its measure.
func (f *file) applyMeasures() {
	const ordinal, scale = 2, 3
	settings := f.extensions[displaySettings]
	step := len(settings) / len(f.variables)
	if step != 2*4 && step != 3*4 || step*len(f.variables) != len(settings) {
		return
	}
	for i, v := range f.variables {
		measure := f.in.order.Uint32(settings[i*step:])
		v.ordered = measure == ordinal || measure == scale
	}
}

// joinSegments makes one variable of those that hold a string of over 255 bytes.
func (f *file) joinSegments() error {
	// There is a segment for every 252 bytes, though each but the last holds 255.
	const counted, held = 252, 255
	widths := pairs(f.extensions[veryLongStrings])
	var joined []*variable
	for rest := f.variables; len(rest) > 0; {
		v, segments := rest[0], 1
		if stated, ok := widths[nameKey(v.name)]; ok && v.width == held {
			width, err := strconv.ParseUint(string(stated), 10, 16)
			if segments = (int(width) + counted - 1) / counted; err != nil || width < held || segments > len(rest) {
				return damaged("a very long string lacks some of its parts")
			}
			for _, segment := range rest[1:segments] {
				if segment.width == 0 {
					return damaged("a very long string lacks some of its parts")
				}
				v.parts = append(v.parts, segment.parts...)
			}
			v.width = int(width)
		}
		joined, rest = append(joined, v), rest[segments:]
	}
	f.variables = joined
	return nil
}

func (f *file) applyStringLabels(byName map[string]*variable) error {
	in := f.in.within(f.extensions[longStringLabels])
	for in.more() {
		v := byName[nameKey(in.counted())]
		in.skip(4) // the width
		var labels []valueLabel
		for n := in.count(); n > 0 && in.err == nil; n-- {
			labels = append(labels, valueLabel{value: in.counted(), label: in.counted()})
			in.fail(checkLabels(int64(len(labels))))
		}
		if v != nil && v.width > 0 {
			in.fail(f.addLabels(v, labels))
		}
		in.fail(f.ctx.Err())
	}
	return in.err
}

func (f *file) applyStringMissing(byName map[string]*variable) error {
	in := f.in.within(f.extensions[longStringMissing])
	for in.more() {
		v := byName[nameKey(in.counted())]
		n, length := int(in.fixed(1)[0]), in.count()
		var missing [][]byte
		for i := range n {
			// SPSS states the length once, and older PSPP before each value.
			if next, err := in.source.Peek(4); i > 0 && err == nil && int(in.order.Uint32(next)) == length {
				in.skip(4)
			}
			missing = append(missing, in.stated(int64(length)))
		}
		if v != nil && v.width > 0 {
			v.missing = missing
		}
		in.fail(f.ctx.Err())
	}
	return in.err
}

// pairs reads a list such as "A=x<tab>B=y".
func pairs(list []byte) map[string][]byte {
	values := map[string][]byte{}
	for pair := range bytes.SplitSeq(list, []byte("\t")) {
		if name, value, ok := bytes.Cut(pair, []byte("=")); ok {
			values[nameKey(name)] = unpadded(value)
		}
	}
	return values
}

// nameKey folds only ASCII letters, as a short name may end in half a character.
func nameKey(name []byte) string {
	key := bytes.Clone(unpadded(name))
	for i, b := range key {
		if 'a' <= b && b <= 'z' {
			key[i] -= 'a' - 'A'
		}
	}
	return string(key)
}
