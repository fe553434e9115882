// Package delimited reads CSV and its relatives. It is not API.
package delimited

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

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
	d, err := table.Read(ctx, rows.next, table.Hints{CommaLikely: rows.delimiter == ';', NoGaps: rows.delimiter == ' '}, opts)
	// Mending the first bad line is no use if most lines are bad.
	if problem, ok := errors.AsType[*data.Error](err); ok && strings.HasPrefix(problem.Place, "line") &&
		delimiter == 0 && opts.HeaderLine == nil && isRagged(sample(decoded.Text, rows.delimiter)) {
		problem.Place, problem.Cause = "", "the file does not look like a table, as its lines do not split into the same columns"
		problem.Remedy = "choose the file that holds the rows of data; if this is the one, set its delimiter or header line"
	}
	if err != nil {
		return nil, err
	}
	d.Sources[0].Format, d.Sources[0].Dialect = "CSV", decoded.Dialect
	d.Note(decoded.Notices...)
	return d, nil
}
