package main

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core/data"
)

// loadFlags are the flags that say how to read the input files.
type loadFlags struct {
	rows    rowFlags
	guesses guessFlags
}

func (f *loadFlags) register(set *pflag.FlagSet) {
	f.rows.register(set)
	f.guesses.register(set)
}

// input finds the files at paths, to be read as saved says but for the typed flags.
func (f *loadFlags) input(ctx context.Context, paths []string, saved data.LoadOptions) (in workspace.Input, err error) {
	if len(paths) == 0 {
		return in, &data.Error{Cause: "no data file was given", Remedy: "name one or more, as in people.csv, or give - to read standard input"}
	}
	for _, path := range paths {
		if extensionOf(path) == project.Extension { // the loaders would take it for any zip archive
			return in, &data.Error{File: path, Cause: "this is a project, not data", Remedy: "use fmsc open, or give it to --spec to reuse its settings"}
		}
	}
	if in.Files, err = inputFiles(ctx, paths); err != nil {
		return in, err
	}
	if in.Options, err = f.guesses.overlay(saved, namesOf(in.Files)); err != nil {
		return in, err
	}
	in.Paths, in.Options.Where = paths, saved.Where
	in.Options, err = f.rows.overlay(in.Options, namesOf(in.Files))
	return in, err
}

func namesOf(files []data.File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}
