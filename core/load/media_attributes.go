package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/notice"
)

// mostFigures is how many pictures beside a folder's tables may be mere illustrations.
const mostFigures = 9

// combineWithMedia makes a row of each recording or picture, and adds the
// tables as their attributes.
func (in *intake) combineWithMedia(ctx context.Context, parts []*data.Dataset, opts Options) (*data.Dataset, error) {
	id := opts.ID
	names := make([]string, len(in.media))
	for i, file := range in.media {
		names[i] = file.Name
	}
	index := newFileIndex(names)
	naming := map[*data.Dataset]*data.Column{}
	for _, part := range parts {
		if column := index.namingColumn(ctx, part, cmp.Or(opts.For(part.Sources[0].Name).Key, id), len(names)); column != nil {
			naming[part] = column
		}
	}
	if len(naming) == 0 && in.onlyFigures(parts) {
		for _, name := range names {
			in.passed = append(in.passed, failure{name, fault.New(say.MediaBesideTables)})
		}
		return combine(ctx, parts, opts)
	}
	// Tables are judged first, since decoding takes long.
	var named, keyed []*data.Dataset
	hasID := slices.ContainsFunc(parts, func(p *data.Dataset) bool {
		return naming[p] != nil && findID(p, id) != nil && findID(p, id) != naming[p]
	})
	for _, part := range parts {
		switch {
		case naming[part] != nil:
			named = append(named, part)
		case hasID && findID(part, id) != nil, len(naming) > 0 && opts.Files[part.Sources[0].Name].Key != "":
			keyed = append(keyed, part)
		default:
			file := in.tables[slices.IndexFunc(in.tables, func(t tableFile) bool { return t.Name == part.Sources[0].Name })].File
			if err := in.pass(file, fault.New(say.NoFileNames, withoutSharedFolder(names)[0])); err != nil {
				return nil, err
			}
		}
	}
	all, err := readMedia(ctx, in.media)
	if err != nil {
		return nil, err
	}
	for i, part := range named {
		if err := addAttributes(ctx, all, part, naming[part], index, names, i == 0); err != nil {
			return nil, err
		}
	}
	return combine(ctx, append([]*data.Dataset{all}, keyed...), opts)
}

// onlyFigures reports whether the media are a few files that came with a folder of longer tables.
func (in *intake) onlyFigures(parts []*data.Dataset) bool {
	return len(in.media) <= mostFigures && !slices.ContainsFunc(in.media, func(f File) bool { return !f.InFolder }) &&
		slices.ContainsFunc(parts, func(p *data.Dataset) bool { return p.Rows > len(in.media) })
}

// namingColumn returns the ID if it names any of the files, or else the column
// that names the most, if that is half of the files or of the rows.
func (x *fileIndex) namingColumn(ctx context.Context, table *data.Dataset, id string, files int) (best *data.Column) {
	count := func(column *data.Column) int {
		named := map[int]bool{}
		vague := 0
		for row := 0; row < column.Len() && (row%rowsPerCheck != 0 || ctx.Err() == nil); row++ {
			if file, _ := x.find(column.Text(row)); file == severalFiles {
				vague++
			} else if file != noFile {
				named[file] = true
			}
		}
		return 2*len(named) + min(vague, files)
	}
	if column := findID(table, id); column != nil && count(column) > 0 {
		return column
	}
	most := min(files, table.Rows) - 1
	// Numbers come last: a row number would otherwise name 1.png, 2.png and so on.
	for _, numeric := range []bool{false, true} {
		for _, column := range table.Columns {
			if column.Numeric() != numeric || numeric && !x.numbered {
				continue
			}
			// On a tie, a.png is more surely a file's name than a.
			if n := count(column); n > most || n == most && best != nil && isMedia(column.Text(0), nil) && !isMedia(best.Text(0), nil) {
				best, most = column, n
			}
		}
		if best != nil {
			break
		}
	}
	return best
}

// rowsOf returns the row that names each file. Of rows that name one file, the
// one that gives more of its path wins.
func (x *fileIndex) rowsOf(ctx context.Context, column *data.Column, names []string) (map[string]int, error) {
	rowOf, depthOf, place := map[string]int{}, map[int]int{}, fmt.Sprintf("column %q", column.Name)
	for row := range column.Len() {
		if row%rowsPerCheck == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		switch file, depth := x.find(column.Text(row)); {
		case file == noFile || depth < depthOf[file]:
		case file == severalFiles:
			return nil, fault.In(column.File, fault.At(place, say.AmbiguousFileName, column.Text(row)))
		case depth == depthOf[file]:
			return nil, fault.In(column.File, fault.At(place, say.FileNamedTwice, rowOf[names[file]]+1, row+1, names[file]))
		default:
			rowOf[names[file]], depthOf[file] = row, depth
		}
	}
	return rowOf, nil
}

// addAttributes joins a table to the batch. The first table lends the batch's
// column of file names its heading and spelling.
func addAttributes(ctx context.Context, all, part *data.Dataset, column *data.Column, index *fileIndex, names []string, first bool) error {
	if err := limit.Values(countValues(all) + countValues(part)/part.Rows*all.Rows); err != nil {
		return err
	}
	rowOf, err := index.rowsOf(ctx, column, names)
	if err != nil {
		return err
	}
	ours := all.Columns[0]
	m := &match{ours: ours, theirs: column, rows: make([]int, all.Rows)}
	var spelt data.Cells
	var lacking, spare []string
	used := make([]bool, part.Rows)
	for i, file := range all.Media.Files {
		if row, found := rowOf[file]; found {
			m.rows[i], used[row] = row, true
			spelt.Append(column.Text(row))
		} else {
			m.missing = append(m.missing, i)
			m.rows[i], lacking = -1, append(lacking, ours.Text(i))
			spelt.Append(ours.Text(i))
		}
	}
	for row := range used {
		if !used[row] {
			spare = append(spare, column.Text(row))
		}
	}
	note := func(code string, args ...any) {
		part.Note(notice.New(code, args...).In(column.File))
	}
	if column.Numeric() {
		note(say.NumbersAsFileNames, column.Name, ours.File)
	}
	if len(lacking) > 0 {
		note(say.FilesWithoutRow, len(lacking), ours.File, lacking)
	}
	if len(spare) > 0 {
		note(say.RowsWithoutFile, len(spare), spare)
	}
	if first {
		ours.Name, ours.Cells = column.Name, spelt
	}
	if err := m.reorder(ctx, part); err != nil {
		return err
	}
	absorb(all, part)
	return nil
}
