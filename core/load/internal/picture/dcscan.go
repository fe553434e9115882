package picture

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// appendLumaDC adds to a grey file the luma of a progressive scan of several
// components. Such a scan holds only DC coefficients (ITU-T T.81, G.1.2.1).
func (l *layout) appendLumaDC(file []byte, scan segment) ([]byte, error) {
	progress := scan.body[len(scan.body)-3:]
	refines := progress[2]>>4 != 0
	values, ok := l.readLumaDC(scan, refines)
	if !ok || progress[1] != 0 {
		return nil, errRareRestarts
	}
	const codeBits = 5 // each size is its own code
	var w bitWriter
	last := int32(0)
	for _, value := range values {
		if refines {
			w.put(value, 1)
			continue
		}
		step := value - last
		size := bits.Len32(uint32(max(step, -step)))
		if last = value; step < 0 {
			step--
		}
		w.put(int32(size), codeBits)
		w.put(step, size)
	}
	w.put(-1, -w.count&7)
	table := make([]byte, 17)
	for size := range byte(17) {
		table[codeBits]++
		table = append(table, size)
	}
	for _, s := range []segment{
		{marker: huffmanTables, body: table},
		{marker: restartInterval, body: []byte{0, 0}},
		{marker: startOfScan, body: slices.Concat([]byte{1, scan.body[1], 0}, progress), coded: w.coded},
		// Later scans expect the file's own interval and table.
		{marker: restartInterval, body: binary.BigEndian.AppendUint16(nil, uint16(l.interval))},
		{marker: huffmanTables, body: l.dcTables[0]},
	} {
		file = s.appendTo(file)
	}
	return file, nil
}

// readLumaDC returns a value for each block of luma, row after row: its
// coefficient, or one more bit of it if the scan refines.
func (l *layout) readLumaDC(scan segment, refines bool) (values []int32, ok bool) {
	luma := l.components[0]
	columns, rows := (l.width+7)/8, (l.height+7)/8
	unitsAcross, unitsDown := (columns+luma.across-1)/luma.across, (rows+luma.down-1)/luma.down
	values = make([]int32, columns*rows)
	r, last := bitReader{coded: scan.coded}, int32(0)
	for unit := 0; unit < unitsAcross*unitsDown && !r.failed; unit++ {
		if l.interval > 0 && unit > 0 && unit%l.interval == 0 {
			r.restart()
			last = 0
		}
		for member := range slices.Chunk(scan.body[1:len(scan.body)-3], 2) {
			c := slices.IndexFunc(l.components, func(c component) bool { return c.id == member[0] })
			if c < 0 {
				return nil, false
			}
			for block := range l.components[c].across * l.components[c].down {
				var value int32
				if refines {
					value = r.take(1)
				} else if value = r.step(l.dcTables[member[1]>>4&3]); c == 0 {
					value += last
					last = value
				}
				x, y := unit%unitsAcross*luma.across+block%luma.across, unit/unitsAcross*luma.down+block/luma.across
				if c == 0 && x < columns && y < rows {
					values[y*columns+x] = value
				}
			}
		}
	}
	return values, !r.failed
}

// bitReader reads coded data, in which a zero follows each byte 0xff.
type bitReader struct {
	coded  []byte
	used   int // bits of the first byte
	failed bool
}

func (r *bitReader) take(count int) (value int32) {
	for range count {
		if len(r.coded) == 0 {
			r.failed = true
			return 0
		}
		value = value<<1 | int32(r.coded[0]>>(7-r.used)&1)
		if r.used = (r.used + 1) % 8; r.used > 0 {
			continue
		}
		if r.coded[0] == 0xff && len(r.coded) > 1 {
			r.coded = r.coded[1:]
		}
		r.coded = r.coded[1:]
	}
	return value
}

// restart moves past the next restart marker.
func (r *bitReader) restart() {
	for len(r.coded) > 1 && (r.coded[0] != 0xff || !isRestart(r.coded[1])) {
		r.coded = r.coded[1:]
	}
	r.coded, r.used = r.coded[min(2, len(r.coded)):], 0
}

// step reads the difference from the coefficient before: the code of its size, then its bits.
func (r *bitReader) step(table []byte) int32 {
	code, symbol := 0, 17 // code counts from the first of its length
	for length := 1; length <= 16 && table != nil; length++ {
		code = code<<1 | int(r.take(1))
		if count := int(table[length]); code >= count {
			code, symbol = code-count, symbol+count
			continue
		}
		size := int(table[symbol+code] & 15)
		value := r.take(size)
		if value < 1<<size>>1 {
			value -= 1<<size - 1
		}
		return value
	}
	r.failed = true
	return 0
}

type bitWriter struct {
	coded   []byte
	pending byte
	count   int // of all bits
}

func (w *bitWriter) put(value int32, count int) {
	for bit := count - 1; bit >= 0; bit-- {
		w.pending = w.pending<<1 | byte(value>>bit&1)
		if w.count++; w.count%8 > 0 {
			continue
		}
		if w.coded = append(w.coded, w.pending); w.pending == 0xff {
			w.coded = append(w.coded, 0)
		}
	}
}
