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

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/work"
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
	fixed := func(choices ...setting.Choice) choicesFunc {
		return func(context.Context, []string) (words []string) {
			for _, c := range choices {
				words = append(words, cobra.CompletionWithDesc(c.Spelling(), c.Name))
			}
			return words
		}
	}
	var extras []setting.Choice
	for _, extra := range work.Extras() {
		extras = append(extras, setting.Choice{Value: string(extra), Name: extra.About()})
	}
	completions := map[string]cobra.CompletionFunc{
		"methods": after(",", fixed(setting.Find("method").Choices...)), "add": after(",", fixed(extras...)), "view": after("=,", columnNames),
		"clusters": after("", fixed(setting.Choice{Value: "auto"})),
		"over":     after("", fixed(setting.Choice{Value: "fairness"}, setting.Choice{Value: "lambda"}, setting.Choice{Value: overNeighbors})),
	}
	for name := range strings.FieldsSeq("protected labels pool exempt kind levels missing where keep together apart never-alone fixed wishes") {
		completions[name] = after("", columnNames)
	}
	for name := range strings.FieldsSeq("columns important lists-columns") {
		completions[name] = after(",", columnNames)
	}
	for _, s := range setting.All {
		switch {
		case s.Columns && s.Kind() == setting.Names:
			completions[s.FlagName()] = after(",", columnNames)
		case s.Columns:
			completions[s.FlagName()] = after("", columnNames)
		case s.Choices != nil:
			completions[s.FlagName()] = after("", fixed(s.Choices...))
		}
	}
	for _, g := range setting.Guesses {
		completions[g.Flag] = after("", fixed(g.Choices...))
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
