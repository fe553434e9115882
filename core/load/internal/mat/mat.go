// Package mat reads MATLAB's MAT files, as save writes them with -v4, -v6 and
// -v7. It is not API.
package mat

import (
	"bufio"
	"context"
	"encoding/binary"
	"io"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/variable"
)

// The header is a description, an offset, a version and a byte-order mark.
const (
	headerBytes = 128
	versionAt   = 124
	version5    = 0x0100
	versionHDF5 = 0x0200
)

func readHeader(head []byte) (order binary.ByteOrder, version uint16) {
	if len(head) < headerBytes {
		return nil, 0
	}
	switch string(head[versionAt+2 : headerBytes]) {
	case "IM":
		order = binary.LittleEndian
	case "MI":
		order = binary.BigEndian
	default:
		return nil, 0
	}
	return order, order.Uint16(head[versionAt:])
}

// Matches reports whether a file that starts with head is a MAT file.
func Matches(head []byte) bool {
	_, version := readHeader(head)
	return version == version5 || version == versionHDF5 || isLevel4(head)
}

// Read reads a file that Matches, of about size bytes. Matrices become blocks
// and vectors become columns.
func Read(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	buffered := bufio.NewReader(content)
	head, _ := buffered.Peek(headerBytes) // a level 4 file may be shorter
	order, version := readHeader(head)
	if version == versionHDF5 {
		return nil, fault.New(say.MATHdf5)
	}
	whole, err := limit.ReadAll(buffered, size)
	if err != nil {
		return nil, err
	}
	file := variable.File{Format: "MAT v4"}
	if version == version5 {
		file, err = readLevel5(ctx, whole[headerBytes:], order)
	} else {
		err = readLevel4(ctx, whole, &file)
	}
	if err != nil {
		return nil, err
	}
	return file.Dataset(ctx, opts)
}

func readLevel5(ctx context.Context, body []byte, order binary.ByteOrder) (variable.File, error) {
	p := &parser{ctx: ctx, order: order}
	if err := p.variables(body); err != nil {
		return variable.File{}, err
	}
	file := variable.File{Format: "MAT v5", Unread: p.unread}
	for _, a := range p.arrays {
		file.Arrays = append(file.Arrays, a.variable())
	}
	return file, nil
}

var errDamaged = fault.New(say.MATDamaged)
