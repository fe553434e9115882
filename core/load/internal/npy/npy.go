// Package npy reads NumPy's .npy and .npz files, and SciPy's sparse .npz. It
// never unpickles. It is not API.
package npy

import (
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/variable"
)

const magic = "\x93NUMPY"

var errDamaged = fault.New(say.NumpyDamaged)

// The header is a Python dictionary with these three entries.
var (
	typeEntry  = regexp.MustCompile(`['"]descr['"]\s*:\s*(?:['"]([<>|=]?)([a-zA-Z])(\d*)|\[)`)
	orderEntry = regexp.MustCompile(`['"]fortran_order['"]\s*:\s*(True|False)`)
	shapeEntry = regexp.MustCompile(`['"]shape['"]\s*:\s*\(([\d\s,L]*)\)`)
)

// Matches reports whether a file that starts with head is a .npy file.
func Matches(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }

// Read reads a .npy file of about size bytes, and gives its array a name.
func Read(ctx context.Context, name string, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	a, err := readArray(ctx, name, content, size)
	if err != nil {
		return nil, err
	}
	if a == nil {
		return nil, fault.New(say.NumpyObjects)
	}
	return variable.File{Format: "NumPy", Arrays: []*variable.Array{a}}.Dataset(ctx, opts)
}

// readArray returns nil for an array of a type that is not read.
func readArray(ctx context.Context, name string, content io.Reader, size int64) (*variable.Array, error) {
	whole, err := limit.ReadAll(content, size)
	if err != nil {
		return nil, err
	}
	header, body := splitHeader(whole)
	kind, order, shape := typeEntry.FindStringSubmatch(header), orderEntry.FindStringSubmatch(header), shapeEntry.FindStringSubmatch(header)
	if kind == nil || order == nil || shape == nil {
		return nil, errDamaged
	}
	a := &variable.Array{Name: name, RowMajor: order[1] == "False"}
	for text := range strings.FieldsFuncSeq(shape[1], func(r rune) bool { return r < '0' || r > '9' }) {
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			return nil, errDamaged
		}
		a.Shape = append(a.Shape, int(n))
	}
	count := variable.Size(a.Shape)
	if err := limit.Values(count); err != nil {
		return nil, err
	}
	t := newType(kind[1], kind[2], kind[3])
	number := t.number()
	isTexts := t.isText() && t.width > 0 && len(a.Shape) <= 2 && (len(a.Shape) < 2 || min(a.Shape[0], a.Shape[1]) == 1)
	switch {
	case number == nil && !isTexts:
		return nil, nil
	case count > len(body)/t.width:
		return nil, errDamaged
	case isTexts:
		a.Texts, err = t.texts(ctx, body, count)
	default:
		a.At = func(i int) float64 { return number(body[i*t.width:]) }
		if t.width == 8 && t.kind != "f" {
			a.Digits = func(i int) string { return variable.Digits(t.order.Uint64(body[i*t.width:]), t.kind == "i") }
		}
	}
	return a, err
}

// splitHeader returns an empty header if there is no whole one.
func splitHeader(whole []byte) (header string, body []byte) {
	const lengthAt = len(magic) + 2 // past the version
	if !Matches(whole) || len(whole) < lengthAt+4 {
		return "", nil
	}
	start, length := lengthAt+2, int64(binary.LittleEndian.Uint16(whole[lengthAt:]))
	if whole[len(magic)] > 1 {
		start, length = lengthAt+4, int64(binary.LittleEndian.Uint32(whole[lengthAt:]))
	}
	if length > min(int64(len(whole)-start), 1<<20) {
		return "", nil
	}
	return string(whole[start : start+int(length)]), whole[start+int(length):]
}
