// Package picture decodes pictures and describes each by a few views. It is not API.
package picture

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// MaxPixels is the most that one picture may have.
const MaxPixels = 120_000_000

// maxHeaderBytes bounds the metadata that may come before a picture's size.
const maxHeaderBytes = 32 << 20

// Extensions lists the endings of pictures' names, readable or not.
func Extensions() []string {
	return []string{".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".webp", ".heic", ".heif", ".avif", ".tif", ".tiff", ".bmp"}
}

// format has nil functions if it is known but not decoded.
type format struct {
	name      string
	at        int
	signature string
	config    func(io.Reader) (image.Config, error)
	decode    decoder
}

type decoder func(context.Context, io.Reader) (image.Image, error)

// streaming adapts a decoder that works only while it reads, and so ends with its reader.
func streaming(decode func(io.Reader) (image.Image, error)) decoder {
	return func(_ context.Context, r io.Reader) (image.Image, error) { return decode(r) }
}

func formatOf(head []byte) (format, bool) {
	for _, f := range []format{
		{"PNG", 0, "\x89PNG", png.DecodeConfig, streaming(png.Decode)},
		{"JPEG", 0, "\xff\xd8\xff", jpeg.DecodeConfig, decodeJPEG},
		{"GIF", 0, "GIF87a", gif.DecodeConfig, streaming(gif.Decode)},
		{"GIF", 0, "GIF89a", gif.DecodeConfig, streaming(gif.Decode)},
		{"WebP", 8, "WEBPVP8", webp.DecodeConfig, streaming(decodeWebP)},
		{name: "HEIC", at: 4, signature: "ftyphei"},
		{name: "HEIC", at: 4, signature: "ftypmif1"},
		{name: "AVIF", at: 4, signature: "ftypavi"},
		{name: "TIFF", signature: "II*\x00"},
		{name: "TIFF", signature: "MM\x00*"},
	} {
		if bytes.HasPrefix(head[min(f.at, len(head)):], []byte(f.signature)) {
			return f, true
		}
	}
	return format{}, false
}

// Matches reports whether head starts a picture, readable or not.
func Matches(head []byte) bool {
	_, known := formatOf(head)
	return known
}

// decode returns a picture as stored, and how to turn it upright.
func decode(ctx context.Context, content *bufio.Reader) (image.Image, orientation, error) {
	head, _ := content.Peek(16) // a short file matches no format
	f, known := formatOf(head)
	if !known {
		return nil, 0, fault.New(say.NoPicture)
	}
	if f.decode == nil {
		return nil, 0, fault.New(say.ForeignPicture, f.name)
	}
	damaged := func(err error) error {
		if _, named := errors.AsType[*data.Error](err); named || ctx.Err() != nil {
			return err
		}
		return fault.New(say.PictureDamaged, f.name, err)
	}
	var header bytes.Buffer
	ahead := io.TeeReader(io.LimitReader(content, maxHeaderBytes), &header)
	config, err := f.config(ahead)
	if err != nil {
		return nil, 0, damaged(err)
	}
	if int64(config.Width)*int64(config.Height) > MaxPixels {
		return nil, 0, fault.New(say.PictureTooLarge, config.Width, config.Height, MaxPixels/1_000_000)
	}
	turn := jpegOrientation(header.Bytes())
	if f.name == "PNG" {
		turn = pngOrientation(io.MultiReader(bytes.NewReader(header.Bytes()), ahead))
	}
	stored, err := f.decode(ctx, io.MultiReader(&header, content))
	if err == nil && stored.Bounds().Empty() {
		err = errors.New("it has no pixels")
	}
	if err != nil {
		return nil, 0, damaged(err)
	}
	return stored, turn, nil
}
