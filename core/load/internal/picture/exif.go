package picture

import (
	"bytes"
	"encoding/binary"
	"io"
)

// orientation is the value of the Exif tag, 1 to 8.
type orientation int

const upright orientation = 1

const exifMark = "Exif\x00\x00"

// transposed reports whether stored rows are shown as columns.
func (o orientation) transposed() bool { return o >= 5 }

// place returns where the stored pixel x, y of a w × h picture is shown.
func (o orientation) place(x, y, w, h int) (int, int) {
	if o == 2 || o == 3 || o == 7 || o == 8 {
		x = w - 1 - x
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		y = h - 1 - y
	}
	if o.transposed() {
		return y, x
	}
	return x, y
}

// jpegOrientation finds the orientation in the segments that start a JPEG file.
// Anything else counts as upright.
func jpegOrientation(head []byte) orientation {
	for s := range segments(head) {
		if tiff, isExif := bytes.CutPrefix(s.body, []byte(exifMark)); isExif && s.marker == app1 {
			return exifOrientation(tiff)
		}
	}
	return upright
}

// pngOrientation reads a PNG file up to its pixels. Like browsers, it heeds no tag after them.
func pngOrientation(file io.Reader) orientation {
	const signatureBytes, checksumBytes = 8, 4
	var head [8]byte
	for skip := int64(signatureBytes); ; {
		_, _ = io.CopyN(io.Discard, file, skip) // the next read fails too
		if _, err := io.ReadFull(file, head[:]); err != nil || string(head[4:]) == "IDAT" {
			return upright
		}
		size := int64(binary.BigEndian.Uint32(head[:]))
		if string(head[4:]) == "eXIf" {
			tiff, _ := io.ReadAll(io.LimitReader(file, size)) // decoding reports a file cut short
			return exifOrientation(bytes.TrimPrefix(tiff, []byte(exifMark)))
		}
		skip = size + checksumBytes
	}
}

func exifOrientation(tiff []byte) orientation {
	const orientationTag, entryBytes = 0x0112, 12
	if len(tiff) < 8 {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return upright
	}
	entries := tiff[start+2:]
	for range min(int(order.Uint16(tiff[start:])), len(entries)/entryBytes) {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 1 && value <= 8 {
			return orientation(value)
		}
		entries = entries[entryBytes:]
	}
	return upright
}
