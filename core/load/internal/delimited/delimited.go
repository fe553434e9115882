// Package delimited reads CSV and its relatives. It is not API.
package delimited

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// badLines are the errors that blame one line.
var badLines = []string{say.RaggedRow, say.UnclosedQuote, say.CutInRow, say.CutInQuote}

// Read reads delimited text of about size bytes, guessing what opts leaves open.
func Read(ctx context.Context, content io.Reader, size int64, opts data.FileOptions) (*data.Dataset, error) {
	delimiter, err := delimiterNamed(opts.Delimiter)
	if err != nil {
		return nil, err
	}
	decoded, err := Decode(ctx, content, size, opts.Encoding)
	if err != nil {
		return nil, err
	}
	if delimiter == 0 {
		unwrap(&decoded)
	}
	rows := guessDialect(decoded.Text, delimiter, decoded.Dialect)
	decoded.Notices = append(decoded.Notices, rows.findDittos(ctx)...)
	d, err := table.Read(ctx, rows.next, table.Hints{CommaLikely: rows.delimiter == ';', NoGaps: rows.delimiter == ' '}, opts)
	// Mending the first bad line is no use if most lines are bad.
	if problem, ok := errors.AsType[*data.Error](err); ok && slices.Contains(badLines, problem.Code) &&
		delimiter == 0 && opts.HeaderLine == nil && isRagged(sample(decoded.Text, rows.delimiter)) {
		return nil, fault.New(say.NoTable)
	}
	if err != nil {
		return nil, err
	}
	d.Sources[0].Format, d.Sources[0].Dialect = "CSV", decoded.Dialect
	d.Note(decoded.Notices...)
	return d, nil
}
