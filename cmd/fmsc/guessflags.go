package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core/data"
)

// guessFlags override guesses: for every file, or as FILE:VALUE for one.
type guessFlags struct {
	values  [][]string // by guess
	columns [][]string // by column flag
}

func (f *guessFlags) register(set *pflag.FlagSet) {
	f.values = make([][]string, len(setting.Guesses))
	for i, g := range setting.Guesses {
		set.StringArrayVar(&f.values[i], g.Flag, nil, g.Usage+" (FILE:… for one file)")
	}
	f.columns = make([][]string, len(columnFlags))
	for i, c := range columnFlags {
		set.StringArrayVar(&f.columns[i], c.name, nil, c.usage)
	}
}

// overlay returns saved options with the overrides for the files that have the given names.
// A typed flag replaces what was saved of it, for every file.
func (f *guessFlags) overlay(saved data.LoadOptions, files []string) (data.LoadOptions, error) {
	kept := func(o data.FileOptions) data.FileOptions {
		for i, g := range setting.Guesses {
			if len(f.values[i]) > 0 {
				g.Set(&o, "")
			}
		}
		for i, c := range columnFlags {
			if len(f.columns[i]) > 0 {
				c.clear(&o)
			}
		}
		return o
	}
	opts := data.LoadOptions{ID: saved.ID, Recognise: saved.Recognise, FileOptions: kept(saved.FileOptions), Files: map[string]data.FileOptions{}}
	for file, own := range saved.Files {
		opts.Files[file] = kept(own)
	}
	apply := func(flag, text string, set func(*data.FileOptions, string) string) error {
		named, value := cutFile(text, files)
		takes := "a value"
		if value != "" && len(named) == 0 {
			takes = set(&opts.FileOptions, value)
		}
		for _, file := range named {
			if own := opts.Files[file]; value != "" {
				takes = set(&own, value)
				opts.Files[file] = own
			}
		}
		if takes == "" {
			return nil
		}
		if len(named) == 0 && strings.Contains(text, ":") {
			takes += "; before a colon, one of the files " + data.List(files, 10)
		}
		return &data.Error{Cause: fmt.Sprintf("--%s cannot be %q", flag, text), Remedy: "give " + takes}
	}
	for i, g := range setting.Guesses {
		for _, text := range f.values[i] {
			if err := apply(g.Flag, text, g.Set); err != nil {
				return opts, err
			}
		}
	}
	for i, c := range columnFlags {
		set := func(o *data.FileOptions, text string) string {
			column, value := c.cut(text)
			return c.set(o, column, value)
		}
		for _, text := range f.columns[i] {
			if err := apply(c.name, text, set); err != nil {
				return opts, err
			}
		}
	}
	return opts, nil
}

// cutFile splits FILE:REST, where FILE is the path or the last name of some of
// the files, or a path into one that is an archive.
func cutFile(text string, files []string) (named []string, rest string) {
	for _, nameOf := range []func(string) string{filepath.Clean, filepath.Base} {
		for at := range len(text) {
			for _, file := range files {
				if at > 0 && text[at] == ':' && filepath.Clean(text[:at]) == nameOf(file) {
					named = append(named, file)
				}
			}
			if named != nil {
				return named, text[at+1:]
			}
		}
	}
	for _, file := range files {
		inside, ok := strings.CutPrefix(text, file+"/")
		if member, rest, found := strings.Cut(inside, ":"); ok && found {
			return []string{file + "/" + member}, rest
		}
	}
	return nil, text
}

// within reports whether a loaded file is the named one, or came out of it.
func within(file, named string) bool { return file == named || strings.HasPrefix(file, named+"/") }

// checkUsed refuses a flag for a file or a column that is not there, which the loaders pass over.
func (f *guessFlags) checkUsed(d *data.Dataset, in workspace.Input) error {
	files := namesOf(in.Files)
	var sources []string
	for _, source := range d.Sources {
		sources = append(sources, source.Name)
	}
	for _, text := range slices.Concat(slices.Concat(f.values, f.columns)...) {
		scope, _ := cutFile(text, files)
		for _, named := range scope {
			if !slices.ContainsFunc(sources, func(file string) bool { return within(file, named) }) {
				return &data.Error{Cause: fmt.Sprintf("a flag names %q, which was not read", named), Remedy: "choose from " + data.List(sources, 10)}
			}
		}
	}
	for i, flag := range columnFlags {
		for _, text := range f.columns[i] {
			named, rest := cutFile(text, files)
			if name, _ := flag.cut(rest); name != "" && !slices.ContainsFunc(d.Columns, func(c *data.Column) bool {
				return data.SameText(c.Name, name) && (named == nil || slices.ContainsFunc(named, func(file string) bool { return within(c.File, file) }))
			}) {
				_, err := d.Find(strings.TrimSuffix(text, rest) + name)
				return err
			}
		}
	}
	return nil
}
