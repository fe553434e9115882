package load

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// Survey says what options could be set for files that Files has refused. It
// lists their tables and matrices, each read on its own, and the names of the
// columns that could be the ID. A Source that cannot be read has only its Name.
func Survey(ctx context.Context, files []File, opts Options) (sources []data.Source, ids []string, err error) {
	found := &intake{}
	for _, file := range distinctlyNamed(files) {
		_ = found.add(ctx, file, 0) // no option mends a file that is refused here
	}
	// An ID is in two tables, or else names the recordings or pictures.
	needed := 2
	if len(found.media) > 0 {
		needed = 1
	}
	if len(found.tables) == 1 && len(found.media) == 0 { // it is the one that failed
		return []data.Source{{Name: found.tables[0].Name}}, nil, ctx.Err()
	}
	uses := map[string]int{}
	for _, table := range found.tables {
		parts, err := (&intake{tables: []tableFile{table}}).readTables(ctx, opts)
		if err != nil {
			sources = append(sources, data.Source{Name: table.Name})
			continue
		}
		parts[0].Sources[0].Columns = keyChoices(parts[0])
		sources = append(sources, parts[0].Sources...)
		for _, column := range parts[0].Columns {
			if uses[column.Name]++; uses[column.Name] == needed {
				ids = append(ids, column.Name)
			}
		}
	}
	return sources, ids, ctx.Err()
}

// keyChoices names a file's columns; of a wide one, only those most like a key.
func keyChoices(d *data.Dataset) (names []string) {
	const most = 200
	columns := d.Columns
	if len(columns) > most {
		ranks := map[*data.Column]int{}
		for _, c := range columns {
			ranks[c] = keyRank(c)
		}
		columns = slices.SortedStableFunc(slices.Values(columns), func(a, b *data.Column) int { return ranks[a] - ranks[b] })[:most]
	}
	for _, c := range columns {
		names = append(names, c.Name)
	}
	return names
}
