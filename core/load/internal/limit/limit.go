// Package limit states how much input the loaders accept. It is not API.
package limit

import (
	"bytes"
	"context"
	"io"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// The most that is accepted.
const (
	MaxBytes   = 1 << 30 // of one file, and of its content once unpacked
	MaxRows    = 5_000_000
	MaxColumns = 100_000
	MaxValues  = 150_000_000 // rows × columns, over all files
	MaxFiles   = 200_000     // in all folders and archives
)

// Bytes refuses a file that is too long.
func Bytes(n int64) error {
	if n <= MaxBytes {
		return nil
	}
	return tooMany(MaxBytes>>30, "GiB of data")
}

// Files refuses too many files.
func Files(n int) error {
	if n <= MaxFiles {
		return nil
	}
	return fault.New(say.TooManyFiles, MaxFiles)
}

// Values refuses too many cells.
func Values(n int) error { return values(int64(n)) }

func values(n int64) error {
	if n <= MaxValues {
		return nil
	}
	return tooMany(MaxValues/1_000_000, "million values")
}

// Shape refuses a table that is too long, too wide or too large.
func Shape(rows, columns int) error {
	switch {
	case rows > MaxRows:
		return tooMany(MaxRows/1_000_000, "million rows")
	case columns > MaxColumns:
		return tooMany(MaxColumns, "columns")
	}
	return values(int64(rows) * int64(columns))
}

func tooMany(most int, what string) error {
	return fault.New(say.TooMuchData, most, what)
}

// ReadAll reads content of about size bytes without growing its buffer.
func ReadAll(content io.Reader, size int64) ([]byte, error) {
	whole := bytes.NewBuffer(make([]byte, 0, min(max(size, 0), MaxBytes)+bytes.MinRead))
	_, err := whole.ReadFrom(content)
	return whole.Bytes(), err
}

// Reader reads from r until ctx ends or more than MaxBytes have come.
func Reader(ctx context.Context, r io.Reader) io.Reader { return &reader{ctx: ctx, source: r} }

type reader struct {
	ctx    context.Context
	source io.Reader
	read   int64
}

func (r *reader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if err := Bytes(r.read); err != nil {
		return 0, err
	}
	n, err := r.source.Read(p[:min(len(p), 1<<20)])
	r.read += int64(n)
	return n, err
}
