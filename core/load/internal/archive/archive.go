// Package archive lists the members of zip and gzip files, each of which can
// then be opened alone. It is not API.
package archive

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// Member is a named source of bytes.
type Member struct {
	Name string
	Size int64
	Open func() (io.ReadCloser, error)
}

var (
	errDamaged = fault.New(say.ArchiveDamaged)
	// ErrTooLarge refuses an archive for what it would unpack to.
	ErrTooLarge = fault.New(say.ArchiveTooLarge, limit.MaxBytes>>30)
)

// IsZip reports whether a file that starts with head is a zip archive.
func IsZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// IsGzip reports whether a file that starts with head is gzipped.
func IsGzip(head []byte) bool { return bytes.HasPrefix(head, []byte("\x1f\x8b")) }

// Zip lists the files in a zip archive, in its order. It unpacks nothing, and no
// member yields more than its Size.
func Zip(ctx context.Context, file Member) ([]Member, error) {
	content, size, err := randomAccess(ctx, file)
	if err != nil {
		return nil, err
	}
	// Names are never used as paths, so none is insecure.
	directory, err := zip.NewReader(content, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errDamaged
	}
	var members []Member
	var total uint64
	for _, entry := range directory.File {
		name := entryName(entry)
		if strings.HasSuffix(name, "/") || !entry.Mode().IsRegular() {
			continue
		}
		const encrypted = 1
		if entry.Flags&encrypted != 0 || entry.Method != zip.Store && entry.Method != zip.Deflate {
			return nil, fault.New(say.ArchiveLocked)
		}
		if total += min(entry.UncompressedSize64, limit.MaxBytes+1); total > limit.MaxBytes {
			return nil, ErrTooLarge
		}
		members = append(members, Member{Name: path.Clean("/" + name)[1:], Size: int64(entry.UncompressedSize64), Open: func() (io.ReadCloser, error) {
			unpacked, err := entry.Open()
			if err != nil {
				return nil, errDamaged
			}
			return unpacker{unpacked, unpacked}, nil
		}})
	}
	return members, limit.Files(len(members))
}

// Gzip returns the content of a gzipped file, under the same name. The size that
// the file states wraps at 4 GiB, so it is measured by a pass that keeps nothing.
func Gzip(ctx context.Context, file Member) (Member, error) {
	member := Member{Name: file.Name, Open: func() (io.ReadCloser, error) {
		packed, err := file.Open()
		if err != nil {
			return nil, err
		}
		unpacked, err := gzip.NewReader(packed)
		if err != nil {
			_ = packed.Close() // it was only read
			return nil, errDamaged
		}
		return unpacker{unpacked, packed}, nil
	}}
	if statesTooMuch(ctx, file) {
		return member, fault.New(say.GzipTooLarge, limit.MaxBytes>>30)
	}
	content, err := member.Open()
	if err != nil {
		return member, err
	}
	defer func() { _ = content.Close() }() // it was only read
	member.Size, err = io.Copy(io.Discard, limit.Reader(ctx, content))
	if member.Size > limit.MaxBytes {
		err = ErrTooLarge
	}
	return member, err
}

// statesTooMuch reports whether a gzip file ends in a size that is both past
// the limit and possible.
func statesTooMuch(ctx context.Context, file Member) bool {
	const maxInflation = 1032
	if file.Size*maxInflation <= limit.MaxBytes {
		return false
	}
	content, size, err := randomAccess(ctx, file)
	if err != nil {
		return false
	}
	var stated uint32
	err = binary.Read(io.NewSectionReader(content, size-4, 4), binary.LittleEndian, &stated)
	return err == nil && stated > limit.MaxBytes && int64(stated) <= size*maxInflation
}

// unpacker reports faults in packed data in the user's terms.
type unpacker struct {
	content io.Reader
	io.Closer
}

func (u unpacker) Read(p []byte) (int, error) {
	n, err := u.content.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errDamaged
	}
	return n, err
}
