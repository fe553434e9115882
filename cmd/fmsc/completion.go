package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/export"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// addCompletions teaches the shell the values of each command's flags.
func addCompletions(root *cobra.Command) {
	completions := flagCompletions()
	for _, command := range root.Commands() {
		for name, complete := range completions {
			if command.Flags().Lookup(name) != nil {
				_ = command.RegisterFlagCompletionFunc(name, complete) // it fails only for an unknown or repeated flag
			}
		}
	}
	root.InitDefaultCompletionCmd()
	if command, _, err := root.Find([]string{"completion"}); err == nil {
		command.Short = "Print a script that completes commands, flags and column names"
		command.Example = `  source <(fmsc completion bash)
  fmsc completion zsh > "${fpath[1]}/_fmsc"
  fmsc completion fish > ~/.config/fish/completions/fmsc.fish`
	}
}

func flagCompletions() map[string]cobra.CompletionFunc {
	var methods, extras []string
	for _, m := range core.Methods() {
		methods = append(methods, cobra.CompletionWithDesc(string(m.Name), m.Title))
	}
	for _, extra := range export.Extras() {
		extras = append(extras, cobra.CompletionWithDesc(string(extra), extra.About()))
	}
	fixed := func(choices []string) choicesFunc { return func(context.Context, []string) []string { return choices } }
	completions := map[string]cobra.CompletionFunc{
		"method": after("", fixed(methods)), "methods": after(",", fixed(methods)), "add": after(",", fixed(extras)),
		"ignore": after(",", columnNames), "describe": after(",", columnNames), "view": after("=,", columnNames),
	}
	for name := range strings.FieldsSeq("protected truth id init labels pool exempt kind") {
		completions[name] = after("", columnNames)
	}
	for name, choices := range map[string]string{
		"clusters": "auto", "preset": "paper", "width": "local median", "scaling": "standard none", "distance": "euclidean cosine",
		"over": "fairness lambda neighbors", "delimiter": "comma semicolon tab pipe space", "decimal": "point comma",
		"date-order": "dmy mdy", "samples-in": "rows columns", "as": "similarity edges",
	} {
		completions[name] = after("", fixed(strings.Fields(choices)))
	}
	return completions
}

type choicesFunc func(ctx context.Context, paths []string) []string

// after completes what follows the last of the separators.
func after(separators string, choices choicesFunc) cobra.CompletionFunc {
	return func(command *cobra.Command, paths []string, typed string) (matches []string, _ cobra.ShellCompDirective) {
		cut := strings.LastIndexAny(typed, separators) + 1
		for _, choice := range choices(command.Context(), paths) {
			if strings.HasPrefix(choice, typed[cut:]) {
				matches = append(matches, typed[:cut]+choice)
			}
		}
		return matches, cobra.ShellCompDirectiveNoFileComp
	}
}

// columnNames reads the files already typed, as far as a key press can wait.
func columnNames(ctx context.Context, paths []string) (names []string) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		d, err := load.FilesSparse(ctx, []load.File{openingLines(diskFile(path, info.Size()))}, data.LoadOptions{})
		if err != nil {
			continue
		}
		for _, column := range d.Columns {
			if !slices.Contains(names, column.Name) && printable(column.Name) == column.Name {
				names = append(names, column.Name)
			}
		}
	}
	return names
}

// openingLines cuts a long text file short, at the end of a line.
func openingLines(file load.File) load.File {
	const enough = 1 << 20
	if file.Size <= enough || !slices.Contains([]string{".csv", ".tsv", ".txt"}, extensionOf(file.Name)) {
		return file
	}
	stream, err := file.Open()
	if err != nil {
		return file
	}
	defer stream.Close()
	head, _ := io.ReadAll(io.LimitReader(stream, enough))
	if end := bytes.LastIndexAny(head, "\r\n"); end > 0 {
		return load.Bytes(file.Name, head[:end])
	}
	return file
}
