package load

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/archive"
	"github.com/fmsc-go/fmsc/core/load/internal/arff"
	"github.com/fmsc-go/fmsc/core/load/internal/delimited"
	"github.com/fmsc-go/fmsc/core/load/internal/frame"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/load/internal/mat"
	"github.com/fmsc-go/fmsc/core/load/internal/npy"
	"github.com/fmsc-go/fmsc/core/load/internal/ods"
	"github.com/fmsc-go/fmsc/core/load/internal/records"
	"github.com/fmsc-go/fmsc/core/load/internal/spss"
	"github.com/fmsc-go/fmsc/core/load/internal/workbook"
)

// sniffBytes is how much of a file's start decides its format.
const sniffBytes = 1024

// A reader reads one file into a Dataset with one Source. Size may be 0 or wrong.
type reader func(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error)

const saveAsCSV = "save the table as CSV and open that"

// foreignFormats are known but not read.
var foreignFormats = []struct {
	matches      func(head []byte) bool
	what, remedy string
}{
	{startsWith("%PDF-"), "a PDF document", "export the table as CSV from the program that made it"},
	{startsWith("\xd0\xcf\x11\xe0"), "an old or password-protected Office file, such as .xls", "save it as .xlsx without a password, or as CSV"},
	{startsWith("\xfd7zXZ", "7z\xbc\xaf", "Rar!\x1a", "BZh91AY", "\x28\xb5\x2f\xfd"), "an archive other than zip or gzip", "unpack it first"},
	{func(head []byte) bool { return startsWith("ustar\x00", "ustar  \x00")(head[min(257, len(head)):]) }, "a tar archive", "unpack it first"},
	{startsWith("\x89HDF"), "an HDF5 file", "save its arrays as .npz, or " + saveAsCSV},
	{startsWith("PAR1\x15"), "a Parquet file", saveAsCSV},
	{startsWith("SQLite format 3\x00"), "an SQLite database", saveAsCSV},
	{startsWith("<stata_dta>", "RDX2\n", "RDX3\n", "X\n\x00\x00\x00"), "a Stata or R data file", "save it as an SPSS .sav file, or " + saveAsCSV},
	{startsWith("\x1c\x00\x00\x00\x00\x00\x00\x00ENCRYPTED"), "a password-protected SPSS file", "save it as .sav without a password"},
	{func(head []byte) bool { return startsWith("ASCII SPSS PORT FILE")(head[min(40, len(head)):]) }, "an SPSS portable file", "save it as .sav"},
	{textStartsWith("<?xml", "<!doctype", "<html", "<table"), "a web page or XML file", saveAsCSV},
	{textStartsWith(`{\rtf`), "a rich-text document", "save it as plain text"},
	{startsWith("\xff\xfe\x00\x00", "\x00\x00\xfe\xff"), "UTF-32 text", "save it as UTF-8"},
	{textStartsWith("%%matrixmarket"), "in the Matrix Market format", "save the matrix with scipy.sparse.save_npz, or as a MAT file"},
	{textStartsWith("# created by octave"), "in Octave's text format", "save it again with save('-v7', 'data.mat')"},
}

// readerFor returns the reader of a file that is no archive, recording or
// picture, or else says what the file is.
func readerFor(name string, head []byte) (reader, error) {
	for _, format := range foreignFormats {
		if format.matches(head) {
			return nil, foreign(format.what, format.remedy)
		}
	}
	switch {
	case mat.Matches(head):
		return mat.Read, nil
	case npy.Matches(head):
		return func(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
			return npy.Read(ctx, stem(name), content, size, opts)
		}, nil
	case frame.Matches(head):
		return frame.Read, nil
	case spss.Matches(head):
		return tabular(spss.Read), nil
	case arff.Matches(head):
		return tabular(arff.Read), nil
	case arff.Undecided(head) && delimited.Matches(head):
		return tabular(readCommented), nil
	case records.Matches(head):
		return tabular(records.Read), nil
	case delimited.Matches(head):
		return tabular(delimited.Read), nil
	}
	return nil, foreign("binary data of an unknown kind", "choose a CSV, .xlsx, .ods, SPSS, ARFF, JSON, NumPy or MAT file, or recordings or pictures")
}

// readCommented reads text whose start is all comments, as that of ARFF often is.
func readCommented(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	buffered := bufio.NewReaderSize(content, arff.MaxPreamble)
	head, err := buffered.Peek(arff.MaxPreamble)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if arff.Matches(head) {
		return arff.Read(ctx, buffered, size, opts)
	}
	return delimited.Read(ctx, buffered, size, opts)
}

// zipReader returns the reader of a format that is stored as a zip archive, or
// nil for a plain archive.
func zipReader(name string, members []archive.Member) (reader, error) {
	holds := func(names ...string) bool {
		return slices.ContainsFunc(members, func(m archive.Member) bool { return slices.Contains(names, m.Name) })
	}
	switch {
	case holds("xl/workbook.xml", "[Content_Types].xml"):
		return tabular(workbook.Read), nil
	case holds(ods.Manifest):
		book, err := ods.Open(members)
		if err != nil {
			return nil, err
		}
		return tabular(func(ctx context.Context, _ io.Reader, _ int64, opts data.FileOptions) (*data.Dataset, error) {
			return book.Read(ctx, opts)
		}), nil
	case holds("Index/Document.iwa"):
		return nil, foreign("a Numbers document", "export it as .xlsx or CSV")
	case npy.IsBundle(members):
		return func(ctx context.Context, _ io.Reader, _ int64, opts data.FileOptions) (*data.Dataset, error) {
			return npy.ReadBundle(ctx, stem(name), members, opts)
		}, nil
	}
	return nil, nil
}

// tabular lets the table that read yields be a graph, or have its samples in columns.
func tabular(read reader) reader {
	return func(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
		table, err := read(ctx, content, size, opts)
		switch {
		case err != nil:
			return nil, err
		case opts.Transpose != nil && *opts.Transpose && (opts.As == "" || opts.As == data.AsFeatures):
			return transposed(table)
		case opts.As == data.AsFeatures:
			return table, nil
		}
		graph, err := links.FromTable(ctx, table, opts.As)
		return cmp.Or(graph, table), err
	}
}

func startsWith(signatures ...string) func([]byte) bool {
	return func(head []byte) bool {
		for _, signature := range signatures {
			if bytes.HasPrefix(head, []byte(signature)) {
				return true
			}
		}
		return false
	}
}

func textStartsWith(openings ...string) func([]byte) bool {
	return func(head []byte) bool {
		return startsWith(openings...)(bytes.ToLower(bytes.TrimLeft(head, "\ufeff \t\r\n")))
	}
}

func foreign(what, remedy string) error {
	return fault.New(say.ForeignFormat, what, remedy)
}
