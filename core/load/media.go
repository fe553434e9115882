package load

import (
	"bufio"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/audio"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/picture"
)

// maxThumbnail bounds a thumbnail's longer side, in pixels.
const maxThumbnail = 1024

// Thumbnail returns a picture upright, as a JPEG whose longer side is at most
// size pixels, and never over 1,024.
func Thumbnail(ctx context.Context, file File, size int) (jpeg []byte, err error) {
	err = withMedia(ctx, file, func(content *bufio.Reader, _ []byte) (err error) {
		jpeg, err = picture.Thumbnail(ctx, content, min(max(size, 1), maxThumbnail))
		return err
	})
	if err != nil {
		return nil, inFile(file.Name, err)
	}
	return jpeg, nil
}

// isMedia reports whether a file belongs in a batch of recordings or pictures.
// Its name is enough, so that a broken file stays with its batch.
func isMedia(name string, head []byte) bool { return mediaKind(name, head) != "" }

func mediaKind(name string, head []byte) data.MediaKind {
	switch extension := strings.ToLower(path.Ext(name)); {
	case picture.Matches(head):
		return data.Picture
	case audio.Matches(head), slices.Contains(audio.Extensions(), extension):
		return data.Recording
	case slices.Contains(picture.Extensions(), extension):
		return data.Picture
	}
	return ""
}

// withMedia opens a file for read. Decoders can panic on damaged input, which
// must cost only that file.
func withMedia(ctx context.Context, file File, read func(content *bufio.Reader, head []byte) error) (err error) {
	if limit.Bytes(file.Size) != nil {
		return fault.New(say.MediaTooLarge, limit.MaxBytes>>30)
	}
	defer func() {
		if recover() != nil {
			err = fault.New(say.MediaDamaged)
		}
	}()
	return withContent(ctx, file, func(content *bufio.Reader, head []byte) error {
		if len(head) == 0 {
			return fault.New(say.MediaEmpty)
		}
		return read(content, head)
	})
}
