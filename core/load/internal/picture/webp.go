package picture

import (
	"image"
	"io"

	"golang.org/x/image/webp"
)

// decodeWebP widens a lossy picture's values. They have the range of video, with
// black at 16 and white at 235, but package image takes them to have JPEG's.
func decodeWebP(r io.Reader) (image.Image, error) {
	stored, err := webp.Decode(r)
	planes, _ := stored.(*image.YCbCr)
	if translucent, ok := stored.(*image.NYCbCrA); ok {
		planes = &translucent.YCbCr
	}
	if planes != nil {
		widen(planes.Y, 16, 219, 0)
		widen(planes.Cb, 128, 224, 128)
		widen(planes.Cr, 128, 224, 128)
	}
	return stored, err
}

// widen stretches span values to 255, and moves the value from to the value to.
func widen(plane []byte, from, span, to int) {
	var wide [256]byte
	for v := range wide {
		wide[v] = byte(min(max(((v-from)*255+to*span+span/2)/span, 0), 255))
	}
	for i, v := range plane {
		plane[i] = wide[v]
	}
}
