package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/core/data"
)

// everyFile is the value of a bare --row-order.
const everyFile = "all"

// rowFlags say how files are joined, and which rows are kept.
type rowFlags struct{ ids, keys, inOrder, where []string }

func (f *rowFlags) register(set *pflag.FlagSet) {
	set.StringArrayVar(&f.ids, "id", nil, "identify rows, and join files, by column `COL`")
	set.StringArrayVar(&f.keys, "key", nil, "join a file on a column of its own, `FILE:COL` (repeatable)")
	set.StringArrayVar(&f.inOrder, "row-order", nil, "pair the files' rows in order, whatever their values say; or only those of `FILE`")
	set.Lookup("row-order").NoOptDefVal = everyFile
	set.StringArrayVar(&f.where, "where", nil, "keep the rows that pass a `TEST`: COL=A,B, COL!=A,B, COL>=X, COL<X and so on (repeatable)")
}

// overlay lays the typed flags over saved options, for the files that have the given names.
func (f *rowFlags) overlay(opts data.LoadOptions, files []string) (data.LoadOptions, error) {
	keys := slices.Clone(f.keys)
	for _, id := range f.ids {
		// Rows have one ID, so several, each with its file, are the keys.
		if named, _ := cutFile(id, files); named != nil && len(f.ids) > 1 {
			keys = append(keys, id)
		} else if id != "" {
			opts.ID = id
		}
	}
	opts.Files = maps.Clone(opts.Files)
	if len(f.ids)+len(keys)+len(f.inOrder) > 0 {
		opts.Key, opts.RowOrder = "", slices.Contains(f.inOrder, everyFile)
		for file, own := range opts.Files {
			own.Key, own.RowOrder = "", false
			opts.Files[file] = own
		}
	}
	for _, text := range keys {
		named, column := cutFile(text, files)
		if named == nil || column == "" {
			return opts, &data.Error{Cause: fmt.Sprintf("--key %q is not FILE:COL", text), Remedy: "put a colon and a column after one of the files " + data.List(files, 10)}
		}
		changeFiles(opts, named, func(own *data.FileOptions) { own.Key = column })
	}
	for _, text := range f.inOrder {
		named, _ := cutFile(text+":", files)
		if named == nil && text != everyFile {
			return opts, &data.Error{Cause: fmt.Sprintf("--row-order names %q, which is none of the files", text), Remedy: "choose from " + data.List(files, 10)}
		}
		changeFiles(opts, named, func(own *data.FileOptions) { own.RowOrder = true })
	}
	if len(f.where) > 0 {
		opts.Where = []data.Condition{} // not nil, so that --where '' lifts a saved filter
	}
	for _, text := range f.where {
		if text == "" {
			continue
		}
		c, err := data.ParseCondition(text)
		if err != nil {
			return opts, err
		}
		opts.Where = append(opts.Where, c)
	}
	return opts, nil
}

func changeFiles(opts data.LoadOptions, files []string, change func(*data.FileOptions)) {
	for _, file := range files {
		own := opts.Files[file]
		change(&own)
		opts.Files[file] = own
	}
}
