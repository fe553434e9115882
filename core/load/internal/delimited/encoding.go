package delimited

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/notice"
)

const byteOrderMark = "\ufeff"

// Matches reports whether a file that starts with head is text.
func Matches(head []byte) bool {
	if guessWidth(head) != data.UTF8 {
		return true
	}
	controls := 0
	for _, b := range bytes.TrimRight(head, "\x00\x1a") {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	return controls*50 <= len(head)
}

// guessWidth tells UTF-16 by its mark, or by the zero byte of its ASCII characters.
func guessWidth(head []byte) data.Encoding {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe")), zeros[1] > len(head)/4 && zeros[0]*20 < zeros[1]:
		return data.UTF16LE
	case bytes.HasPrefix(head, []byte("\xfe\xff")), zeros[0] > len(head)/4 && zeros[1]*20 < zeros[0]:
		return data.UTF16BE
	}
	return data.UTF8
}

// encodingNamed returns the usual name of an encoding, and its table if it
// has one byte a character.
func encodingNamed(name data.Encoding) (data.Encoding, *charmap.Charmap, error) {
	fold := strings.NewReplacer("-", "", "_", "", " ", "", "cp125", "windows125").Replace
	key := fold(strings.ToLower(string(name)))
	switch key {
	case "":
		return "", nil, nil
	case "utf8", "utf8sig", "ascii":
		return data.UTF8, nil, nil
	case "utf16", "utf16le":
		return data.UTF16LE, nil, nil
	case "utf16be":
		return data.UTF16BE, nil, nil
	case "latin1", "iso88591", "ansi":
		key = "windows1252"
	case "macroman":
		key = "macintosh"
	}
	for _, known := range charmap.All {
		if table, ok := known.(*charmap.Charmap); ok && fold(strings.ToLower(table.String())) == key {
			return data.Encoding(strings.ReplaceAll(table.String(), " ", "-")), table, nil
		}
	}
	return "", nil, fault.New(say.UnknownEncoding, name)
}

// Decoded is a file's content as UTF-8.
type Decoded struct {
	Text string
	// Dialect holds the file's encoding.
	Dialect *data.Dialect
	// Notices says so if the encoding is in doubt.
	Notices []notice.Notice
}

// Decode reads content in the chosen encoding, or else guesses it.
func Decode(ctx context.Context, content io.Reader, size int64, chosen data.Encoding) (Decoded, error) {
	chosen, table, err := encodingNamed(chosen)
	if err != nil {
		return Decoded{}, err
	}
	buffered := bufio.NewReader(content)
	head, err := buffered.Peek(1024)
	if err != nil && !errors.Is(err, io.EOF) {
		return Decoded{}, err
	}
	dialect := &data.Dialect{Encoding: cmp.Or(chosen, guessWidth(head))}
	content = buffered
	if dialect.Encoding == data.UTF16LE || dialect.Encoding == data.UTF16BE {
		order := unicode.Endianness(dialect.Encoding == data.UTF16LE)
		content, size = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Reader(content), size/2
	}
	var all strings.Builder
	all.Grow(int(max(size, 0)))
	if _, err := io.Copy(&all, content); err != nil {
		return Decoded{}, err
	}
	text := strings.TrimRight(all.String(), "\x00\x1a") // padding, and DOS's end-of-file mark
	dialect.BOM = strings.HasPrefix(text, byteOrderMark)
	text = strings.TrimLeft(text, byteOrderMark)
	var notices []notice.Notice
	switch {
	case table != nil:
	case utf8.ValidString(text):
		return Decoded{text, dialect, nil}, nil
	case chosen != "":
		return Decoded{strings.ToValidUTF8(text, "\ufffd"), dialect, nil}, nil
	case mostlyUTF8(text):
		notices = []notice.Notice{notice.New(say.PartlyUTF8)}
		return Decoded{mended(text), dialect, notices}, ctx.Err()
	default:
		dialect.Encoding, table = data.Windows1252, charmap.Windows1252
		notices = []notice.Notice{notice.New(say.NotUTF8)}
	}
	dialect.BOM = false
	var converted strings.Builder
	converted.Grow(len(text) + len(text)/16)
	_, err = io.Copy(&converted, limit.Reader(ctx, table.NewDecoder().Reader(strings.NewReader(text))))
	return Decoded{converted.String(), dialect, notices}, err
}

// mostlyUTF8 reports whether text has far more letters of several bytes than
// faulty bytes, which in another encoding hardly happens by chance.
func mostlyUTF8(text string) bool {
	balance := 0
	for _, r := range text {
		if r == utf8.RuneError {
			balance -= 2
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance >= 0
}

// mended reads the bytes that are not UTF-8 as Windows-1252, as after rows from
// two programs were put in one file.
func mended(text string) string {
	var out strings.Builder
	out.Grow(len(text) + len(text)/16)
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\ufffd") {
			r = charmap.Windows1252.DecodeByte(text[at])
		}
		out.WriteRune(r)
	}
	return out.String()
}
