package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

var errRareRestarts = errors.New("its scans have restart markers that cannot be followed")

// decodeJPEG works around package jpeg, which miscounts the blocks between
// restart markers in a scan of luma alone if chroma is subsampled. It counts
// rightly in a grey picture, so the luma is then decoded as one.
func decodeJPEG(ctx context.Context, r io.Reader) (image.Image, error) {
	var file bytes.Buffer
	stored, err := jpeg.Decode(io.TeeReader(r, &file))
	if err == nil || !restartsInLuma(file.Bytes()) {
		return stored, err
	}
	if _, err := file.ReadFrom(r); err != nil {
		return nil, err
	}
	files, err := splitLuma(file.Bytes())
	if err != nil {
		return nil, err
	}
	var parts [2]image.Image
	for i, part := range files {
		if parts[i], err = jpeg.Decode(limit.Reader(ctx, bytes.NewReader(part))); err != nil {
			return nil, err
		}
	}
	luma, isGrey := parts[0].(*image.Gray)
	colour, hasLuma := parts[1].(*image.YCbCr)
	if !isGrey || !hasLuma {
		return nil, errRareRestarts
	}
	colour.Y, colour.YStride = luma.Pix, luma.Stride
	return colour, nil
}

// layout is what the segments so far say about the next scan.
type layout struct {
	width, height int
	components    []component // luma first
	interval      int         // units between restart markers, or 0
	// dcTables holds each table as stored: its number, 16 counts, and its symbols.
	dcTables [4][]byte
}

// component has across × down blocks in each unit of a scan of several.
type component struct {
	id           byte
	across, down int
}

func (s segment) isFrame() bool {
	return s.marker >= baselineFrame && s.marker <= progressiveFrame && len(s.body) == 6+3*3
}

func (l *layout) update(s segment) {
	switch b := s.body; {
	case s.isFrame() && l.components == nil:
		l.height, l.width = int(binary.BigEndian.Uint16(b[1:])), int(binary.BigEndian.Uint16(b[3:]))
		for c := range slices.Chunk(b[6:], 3) {
			l.components = append(l.components, component{id: c[0], across: max(1, int(c[1]>>4)), down: max(1, int(c[1]&15))})
		}
	case s.marker == restartInterval && len(b) == 2:
		l.interval = int(binary.BigEndian.Uint16(b))
	case s.marker == huffmanTables:
		for len(b) > 16 {
			end := 17
			for _, count := range b[1:17] {
				end += int(count)
			}
			if int(b[0]) < len(l.dcTables) && end <= len(b) {
				l.dcTables[b[0]] = b[:end]
			}
			b = b[min(end, len(b)):]
		}
	}
}

// withLuma returns the number of components in a scan that holds luma, or else 0.
func (l *layout) withLuma(s segment) int {
	if b := s.body; s.marker == startOfScan && l.components != nil && len(b) >= 6 && len(b) == 4+2*int(b[0]) && b[1] == l.components[0].id {
		return int(b[0])
	}
	return 0
}

func restartsInLuma(file []byte) bool {
	var l layout
	for s := range segments(file) {
		if l.update(s); l.withLuma(s) == 1 && l.interval > 0 && l.components[0].across*l.components[0].down > 1 {
			return true
		}
	}
	return false
}

// splitLuma returns a grey JPEG file of the luma, and one without the scans of luma alone.
func splitLuma(file []byte) (files [2][]byte, err error) {
	var l layout
	luma, rest := []byte(startOfImage), []byte(startOfImage)
	for s := range segments(file) {
		l.update(s)
		switch count := l.withLuma(s); {
		case s.marker == endOfImage:
			return [2][]byte{append(luma, 0xff, s.marker), append(rest, 0xff, s.marker)}, nil
		case count == 1:
			luma = s.appendTo(luma)
			continue
		case count > 1:
			if luma, err = l.appendLumaDC(luma, s); err != nil {
				return files, err
			}
		case s.isFrame():
			luma = segment{marker: s.marker, body: slices.Concat(s.body[:5], []byte{1, s.body[6], 0x11, s.body[8]})}.appendTo(luma)
		case s.marker != startOfScan:
			luma = s.appendTo(luma)
		}
		rest = s.appendTo(rest)
	}
	return files, io.ErrUnexpectedEOF
}
