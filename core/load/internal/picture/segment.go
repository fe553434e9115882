package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// The markers of JPEG (ITU-T T.81, table B.1).
const (
	baselineFrame    = 0xc0
	progressiveFrame = 0xc2
	huffmanTables    = 0xc4
	endOfImage       = 0xd9
	startOfScan      = 0xda
	restartInterval  = 0xdd
	app1             = 0xe1
)

const startOfImage = "\xff\xd8"

// segment is a part of a JPEG file. Only a scan has coded data after its body.
type segment struct {
	marker      byte
	body, coded []byte
}

func (s segment) appendTo(file []byte) []byte {
	file = binary.BigEndian.AppendUint16(append(file, 0xff, s.marker), uint16(2+len(s.body)))
	return append(append(file, s.body...), s.coded...)
}

// segments yields the segments of a JPEG file, up to its end or a fault.
func segments(file []byte) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		b, isJPEG := bytes.CutPrefix(file, []byte(startOfImage))
		for isJPEG && len(b) >= 2 && b[0] == 0xff {
			if b[1] == 0xff { // padding
				b = b[1:]
				continue
			}
			if b[1] == endOfImage {
				yield(segment{marker: endOfImage})
				return
			}
			if len(b) < 4 {
				return
			}
			end := 2 + int(binary.BigEndian.Uint16(b[2:]))
			if end < 4 || end > len(b) {
				return
			}
			s := segment{marker: b[1], body: b[4:end]}
			if b = b[end:]; s.marker == startOfScan {
				s.coded = b[:codedLength(b)]
			}
			if b = b[len(s.coded):]; !yield(s) {
				return
			}
		}
	}
}

func isRestart(marker byte) bool { return marker&^7 == 0xd0 }

func codedLength(b []byte) int {
	for at := range len(b) - 1 {
		if next := b[at+1]; b[at] == 0xff && next != 0 && next != 0xff && !isRestart(next) {
			return at
		}
	}
	return len(b)
}
