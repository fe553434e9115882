package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// loadFlags are the flags that say how to read the input files.
type loadFlags struct {
	id      string
	guesses guessFlags
	// complete, unless nil, adds to the options that the flags give.
	complete func(data.LoadOptions) data.LoadOptions
}

// loaded is data, and what it was read from.
type loaded struct {
	paths   []string
	files   []load.File
	options data.LoadOptions
	data    *data.Dataset
}

func (f *loadFlags) register(set *pflag.FlagSet) {
	set.StringVar(&f.id, "id", "", "identify rows, and join files, by column `COL`")
	f.guesses.register(set)
}

func (f *loadFlags) read(ctx context.Context, paths []string) (*loaded, error) {
	if len(paths) == 0 {
		return nil, &data.Error{Cause: "no data file was given", Remedy: "name one or more, as in people.csv"}
	}
	for _, path := range paths {
		if extensionOf(path) == project.Extension { // the loaders would take it for any zip archive
			return nil, &data.Error{File: path, Cause: "this is a project, not data", Remedy: "use fmsc open, or give it to --spec to reuse its settings"}
		}
	}
	files, err := inputFiles(ctx, paths)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	opts, err := f.guesses.options(names)
	if err != nil {
		return nil, err
	}
	if opts.ID = f.id; f.complete != nil {
		opts = f.complete(opts)
	}
	d, err := load.FilesSparse(ctx, files, opts)
	if err != nil {
		return nil, err
	}
	return &loaded{paths, files, opts, d}, f.guesses.checkUsed(d, opts, names)
}
