package spss

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/delimited"
)

// decoder turns the file's texts into UTF-8.
type decoder struct {
	// upper holds the characters of the bytes from 128 on; nil for UTF-8.
	upper []rune
	// unstated is true if the file names no encoding, so that upper is only for what is not UTF-8.
	unstated bool
	// foreign names an encoding of which only the ASCII can be read.
	foreign string

	guessed bool
	err     error
}

func (f *file) newDecoder(chosen data.Encoding) (*decoder, error) {
	// UTF-16 can only be meant for another file.
	if d, err := decoderOf(f.ctx, chosen); d != nil || err != nil {
		return d, err
	}
	var page string
	if info := f.extensions[machineInfo]; len(info) == 8*4 {
		page = codePage(f.in.order.Uint32(info[7*4:]))
	}
	name := string(unpadded(f.extensions[encodingName]))
	if strings.Contains(strings.ToUpper(name), "ASCII") {
		name = ""
	}
	for _, stated := range []string{name, page} {
		if d, _ := decoderOf(f.ctx, data.Encoding(stated)); d != nil {
			return d, nil
		}
	}
	if stated := cmp.Or(name, page); stated != "" {
		return &decoder{foreign: fmt.Sprintf("%.40s", stated)}, f.ctx.Err()
	}
	d, err := decoderOf(f.ctx, data.Windows1252)
	if err == nil {
		d.unstated = true
	}
	return d, err
}

// decoderOf knows the encodings that delimited text may have. It returns nil for none, or for UTF-16.
func decoderOf(ctx context.Context, name data.Encoding) (*decoder, error) {
	upper := make([]byte, 128)
	for i := range upper {
		upper[i] = byte(128 + i)
	}
	decoded, err := delimited.Decode(ctx, bytes.NewReader(upper), 0, name)
	switch characters := []rune(decoded.Text); {
	case err != nil || name == "":
		return nil, err
	case decoded.Dialect.Encoding == data.UTF8:
		return &decoder{}, nil
	case len(characters) == len(upper):
		return &decoder{upper: characters}, nil
	}
	return nil, nil
}

// codePage names a Windows code page. Old versions wrote 2 or 3, for ASCII, whatever they used.
func codePage(number uint32) string {
	switch {
	case number <= 3, number == 20127:
		return ""
	case number == 65001:
		return string(data.UTF8)
	case number == 10000:
		return "Macintosh"
	case number == 20866:
		return "KOI8-R"
	case number >= 28591 && number <= 28606:
		return fmt.Sprint("ISO-8859-", number-28590)
	case number < 874:
		return fmt.Sprint("IBM Code Page ", number)
	}
	return fmt.Sprint("Windows-", number)
}

func unpadded(text []byte) []byte { return bytes.TrimRight(text, " \x00") }

func (d *decoder) label(raw []byte) string { return strings.TrimSpace(d.decode(raw)) }

func (d *decoder) decode(raw []byte) string {
	raw = unpadded(raw)
	switch {
	case !bytes.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf }), d.unstated && utf8.Valid(raw):
		return string(raw)
	case d.foreign != "":
		if d.err == nil {
			d.err = fault.New(say.SPSSEncoding, d.foreign)
		}
		return ""
	case d.upper == nil:
		return strings.ToValidUTF8(string(wholeCharacters(raw)), "\ufffd")
	}
	d.guessed = d.unstated
	var text strings.Builder
	for _, b := range raw {
		if b < utf8.RuneSelf {
			text.WriteByte(b)
		} else {
			text.WriteRune(d.upper[b-utf8.RuneSelf])
		}
	}
	return text.String()
}

// wholeCharacters drops a last character that the width of its field cut in two.
func wholeCharacters(text []byte) []byte {
	for at := len(text) - 1; at >= max(0, len(text)-utf8.UTFMax); at-- {
		if utf8.RuneStart(text[at]) && !utf8.FullRune(text[at:]) {
			return text[:at]
		}
	}
	return text
}
