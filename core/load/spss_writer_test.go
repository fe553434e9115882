package load_test

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

const sysmis = -math.MaxFloat64

// savVariable is a variable and its values, which are float64 or string.
type savVariable struct {
	name, label            string
	width, format, measure int
	values                 []any
	labels                 []any // a value, its label, …
	missing                []any
	ranged                 bool // the first two missing values are a range
}

// savFile writes a system file.
type savFile struct {
	order                 binary.ByteOrder
	compression, codePage int
	encoding, weight      string
	// cases, unless 0, replaces the true number.
	cases     int
	variables []savVariable
}

func savOf(variables ...savVariable) savFile {
	return savFile{order: binary.LittleEndian, compression: 1, codePage: 65001, variables: variables}
}

func (f savFile) pack(fields ...any) (packed []byte) {
	for _, field := range fields {
		switch v := field.(type) {
		case int:
			field = int32(v)
		case string:
			field = []byte(v)
		}
		var err error
		packed, err = binary.Append(packed, f.order, field)
		check(err)
	}
	return packed
}

func spacedTo(text string, width int) string { return text + strings.Repeat(" ", width-len(text)) }

func (f savFile) slot(value any) []byte {
	if text, ok := value.(string); ok {
		value = spacedTo(text, 8)
	}
	return f.pack(value)
}

func (v savVariable) segments() (widths []int) {
	left := v.width
	for ; v.width > 255 && left > 252; left -= 252 {
		widths = append(widths, 255)
	}
	return append(widths, left)
}

func (f savFile) String() string {
	var records, labels, display, veryLong, longLabels, longMissing []byte
	var names []string
	slots, weight := 0, 0
	for i, v := range f.variables {
		short := fmt.Sprint("V", i)
		if names = append(names, short+"="+v.name); v.name == f.weight {
			weight = slots + 1
		}
		if v.width > 255 {
			veryLong = fmt.Appendf(veryLong, "%s=%05d\x00\t", short, v.width)
		}
		if v.width > 8 {
			longLabels, longMissing = append(longLabels, f.longLabels(v)...), append(longMissing, f.longMissing(v)...)
			v.missing = nil
		} else if v.labels != nil {
			labels = append(labels, f.shortLabels(v, slots+1)...)
		}
		for _, width := range v.segments() {
			missing := len(v.missing)
			if v.ranged {
				missing = -missing
			}
			records = append(records, f.pack(2, width, 1, missing, cmp.Or(v.format, 5)<<16|5<<8, 0, spacedTo(short, 8), len(v.label), spacedTo(v.label, (len(v.label)+3)&^3))...)
			for _, value := range v.missing {
				records = append(records, f.slot(value)...)
			}
			for slots++; width > 8; width, slots = width-8, slots+1 {
				records = append(records, f.pack(2, -1, 0, 0, 0, 0, spacedTo("", 8))...)
			}
			display, short = append(display, f.pack(v.measure, 8, 0)...), "S"+short
		}
	}
	extension := func(subtype, size int, content []byte) []byte {
		return f.pack(7, subtype, size, len(content)/size, content)
	}
	head := f.pack(fmt.Sprint("$FL", max(2, f.compression+1)), spacedTo("@(#) SPSS DATA FILE", 60), 2, -1, f.compression, weight,
		cmp.Or(f.cases, len(f.variables[0].values)), 100.0, spacedTo("", 84), records, labels, 6, 1, spacedTo("A document", 80),
		extension(3, 4, f.pack(1, 0, 0, -1, 1, 1, 2, f.codePage)), extension(11, 4, display), extension(13, 1, []byte(strings.Join(names, "\t"))),
		extension(14, 1, veryLong), extension(18, 1, []byte("odd")), extension(20, 1, []byte(f.encoding)),
		extension(21, 1, longLabels), extension(22, 1, longMissing), 999, 0)
	return string(f.pack(head, f.body(len(head))))
}

func (f savFile) shortLabels(v savVariable, slot int) []byte {
	record := f.pack(3, len(v.labels)/2)
	for pair := range slices.Chunk(v.labels, 2) {
		label := pair[1].(string)
		record = append(record, f.pack(f.slot(pair[0]), byte(len(label)), spacedTo(label, len(label)|7))...)
	}
	return append(record, f.pack(4, 1, slot)...)
}

func (f savFile) longLabels(v savVariable) []byte {
	record := f.pack(len(v.name), v.name, v.width, len(v.labels)/2)
	for pair := range slices.Chunk(v.labels, 2) {
		record = append(record, f.pack(v.width, spacedTo(pair[0].(string), v.width), len(pair[1].(string)), pair[1])...)
	}
	return record
}

func (f savFile) longMissing(v savVariable) []byte {
	if v.missing == nil {
		return nil
	}
	record := f.pack(len(v.name), v.name, byte(len(v.missing)), 8)
	for _, value := range v.missing {
		record = append(record, f.slot(value)...)
	}
	return record
}

// slotValues lists all cases, with strings cut into pieces of 8 bytes.
func (f savFile) slotValues() (slots []any) {
	for row := range f.variables[0].values {
		for _, v := range f.variables {
			text, ok := v.values[row].(string)
			if !ok {
				slots = append(slots, v.values[row])
				continue
			}
			for _, width := range v.segments() {
				n := min(width, len(text))
				for piece := range slices.Chunk([]byte(spacedTo(text[:n], (width+7)&^7)), 8) {
					slots = append(slots, string(piece))
				}
				text = text[n:]
			}
		}
	}
	return slots
}

func (f savFile) body(offset int) []byte {
	if f.compression == 0 {
		return f.pack(f.slotValues()...)
	}
	var coded []byte
	for group := range slices.Chunk(f.slotValues(), 8) {
		codes := make([]byte, 8)
		var literals []any
		for i, value := range group {
			switch number, ok := value.(float64); {
			case value == "        ":
				codes[i] = 254
			case number == sysmis:
				codes[i] = 255
			case ok && number == math.Trunc(number) && number > -100 && number < 152:
				codes[i] = byte(number + 100)
			default:
				codes[i], literals = 253, append(literals, value)
			}
		}
		coded = append(append(coded, codes...), f.pack(literals...)...)
	}
	if f.compression == 1 {
		return coded
	}
	const blockBytes = 333 // so that blocks end within values
	var blocks bytes.Buffer
	var index []byte
	w, at := zlib.NewWriter(nil), offset
	for block := range slices.Chunk(coded, blockBytes) {
		start := blocks.Len()
		w.Reset(&blocks)
		_, err := w.Write(block)
		check(cmp.Or(err, w.Close()))
		index, at = append(index, f.pack(int64(at), int64(offset+24+start), len(block), blocks.Len()-start)...), at+len(block)
	}
	return f.pack(int64(offset), int64(offset+24+blocks.Len()), int64(24+len(index)), blocks.Bytes(), int64(-100), int64(0), blockBytes, len(index)/24, index)
}
