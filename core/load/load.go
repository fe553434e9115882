// Package load turns the bytes of data files into a Dataset. It tells formats
// by their content, never touches the disk, and records what it guessed in the
// Dataset's Sources and Notices.
package load

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/unique"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/notice"
)

// File is a named source of bytes.
type File = data.File

// Bytes returns a File that holds content.
func Bytes(name string, content []byte) File {
	return Section(name, bytes.NewReader(content), int64(len(content)))
}

// Section returns a File that holds the first size bytes of content.
func Section(name string, content io.ReaderAt, size int64) File {
	return File{Name: name, Size: size, Open: func() (io.ReadCloser, error) {
		return section{io.NewSectionReader(content, 0, size)}, nil
	}}
}

type section struct{ *io.SectionReader }

func (section) Close() error { return nil }

// Options says how to read files.
type Options = data.LoadOptions

// Files reads files and lines up their rows with those of the first: on the
// key that opts names or the values show, and in order if nothing speaks against
// that. It keeps the rows that pass opts.Where. An archive stands for
// its members, named as in "clips.zip/a.mp3". Recordings or pictures are a row
// each, and tables are matched to them by file name. Input that the user can
// mend gives a *data.Error.
func Files(ctx context.Context, files []File, opts Options) (*data.Dataset, error) {
	d, err := FilesSparse(ctx, files, opts)
	if err == nil {
		err = writeOut(d)
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

// writeOut makes the sparse blocks dense.
func writeOut(d *data.Dataset) error {
	values := countValues(d)
	for _, block := range d.Blocks {
		if block.Sparse == nil {
			continue
		}
		values += block.Rows*block.Cols - len(block.Sparse.Values)
		if err := limit.Values(values); err != nil {
			return inFile(block.File, err)
		}
		block.Matrix, block.Sparse = block.Dense(), nil
	}
	return nil
}

// FilesSparse is Files, but a matrix that was saved sparse stays so, in
// Block.Sparse. The engine takes either form.
func FilesSparse(ctx context.Context, files []File, opts Options) (*data.Dataset, error) {
	if len(files) == 0 {
		return nil, fault.New(say.NoFiles)
	}
	found := &intake{}
	for _, file := range distinctlyNamed(files) {
		if err := found.add(ctx, file, 0); err != nil {
			return nil, err
		}
	}
	parts, err := found.readTables(ctx, opts)
	if err != nil {
		return nil, err
	}
	var d *data.Dataset
	switch {
	case len(found.media) > 0:
		d, err = found.combineWithMedia(ctx, parts, opts)
	case len(parts) > 0:
		d, err = combine(ctx, parts, opts)
	default:
		err = found.nothingToRead(files[0].Name)
	}
	if err != nil {
		return nil, err
	}
	d.Note(leftOut(found.passed)...)
	return filter(ctx, d, opts)
}

// distinctlyNamed returns a copy of files in which no two share a name.
func distinctlyNamed(files []File) []File {
	files, names := slices.Clone(files), unique.Names{}
	for i := range files {
		files[i].Name = names.Take(files[i].Name)
	}
	return files
}

// withContent opens a file for read, and shows it the first bytes.
func withContent(ctx context.Context, file File, read func(content *bufio.Reader, head []byte) error) error {
	if err := limit.Bytes(file.Size); err != nil {
		return err
	}
	stream, err := file.Open()
	if err != nil {
		return err
	}
	defer func() { _ = stream.Close() }() // nothing was written, so nothing can be lost
	content := bufio.NewReaderSize(limit.Reader(ctx, stream), 32<<10)
	head, err := content.Peek(sniffBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	return read(content, head)
}

func countValues(d *data.Dataset) int {
	values := d.Rows * len(d.Columns)
	for _, block := range d.Blocks {
		if values += len(block.Values); block.Sparse != nil {
			values += len(block.Sparse.Values)
		}
	}
	return values
}

// nameParts fills in the file's name, which readers do not know.
func nameParts(d *data.Dataset, file string) {
	d.Sources[0].Name, d.Sources[0].Rows = file, d.Rows
	d.Sources[0].As = cmp.Or(d.Sources[0].As, data.AsFeatures)
	for _, column := range d.Columns {
		column.File = file
	}
	for _, block := range d.Blocks {
		block.File, block.Name = file, cmp.Or(block.Name, stem(file))
	}
	for i, n := range d.Notes {
		d.Notes[i] = n.In(file)
	}
	d.Notices = notice.Texts(d.Notes)
}

func inFile(file string, err error) error {
	if problem, ok := errors.AsType[*data.Error](err); ok {
		return fault.In(file, problem)
	}
	return fmt.Errorf("reading %s: %w", file, err)
}
