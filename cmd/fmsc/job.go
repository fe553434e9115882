package main

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

// jobFlags are the flags of every command that clusters.
type jobFlags struct {
	spec  specFlags
	load  loadFlags
	out   string
	json  bool
	plain bool
	// result is nil unless the command gives one result. --out then holds the input rows.
	result *resultFlags
	// sheets lets --out be a .tsv or .xlsx file too, without a result.
	sheets bool
	// specPath names the file of saved settings, if any.
	specPath string
	// saved is what the flags are laid over.
	saved savedSpec
}

// job is a command's data and settings, ready to run.
type job struct {
	*workspace.Workspace
	spec     core.Spec
	out      *output // nil without --out, or if resultFlags see to it
	progress *progress
}

// flagChoice says by name which of the flags for settings and results a command takes.
type flagChoice func(name string) bool

// only and except take names with spaces between them.
func only(names string) flagChoice {
	return func(name string) bool { return slices.Contains(strings.Fields(names), name) }
}

func except(names string) flagChoice { return func(name string) bool { return !only(names)(name) } }

// from adds to set the chosen flags among those that register declares.
func (wanted flagChoice) from(set *pflag.FlagSet, register func(*pflag.FlagSet)) {
	var all pflag.FlagSet
	register(&all)
	all.VisitAll(func(flag *pflag.Flag) {
		if wanted(flag.Name) {
			set.AddFlag(flag)
		}
	})
}

// register adds the wanted flags, those for reading, and --json. It takes a phrase
// for what --out writes, which is empty if the command has no such flag.
func (f *jobFlags) register(set *pflag.FlagSet, written string, wanted flagChoice) {
	set.SortFlags = false
	wanted.from(set, f.spec.register)
	f.load.register(set)
	set.BoolVar(&f.plain, "plain", false, "guess no scales, choices, tick boxes, codes for no answer or survey records; --preset paper implies it")
	formats := "CSV"
	if f.result != nil || f.sheets {
		formats = "CSV, .tsv or .xlsx"
	}
	if written != "" {
		set.StringVar(&f.out, "out", "", "write "+written+" to this "+formats+" `FILE`")
	}
	set.BoolVar(&f.json, "json", false, "print the whole result as JSON in place of the summary")
	if f.result != nil {
		wanted.from(set, f.result.register)
	}
}

// recognises follows --plain, or else a project's way of reading, or else the preset.
func (f *jobFlags) recognises(set *pflag.FlagSet, spec core.Spec) bool {
	switch {
	case set.Changed("plain"):
		return !f.plain
	case f.saved.project != nil && !set.Changed("preset"):
		return f.saved.project.Options.Recognise
	}
	return spec.Preset != core.PresetPaper
}

// open checks the flags and the output, and only then reads the files.
func (f *jobFlags) open(command *cobra.Command, paths []string) (j *job, err error) {
	ctx := command.Context()
	j = &job{spec: f.saved.spec, progress: newProgress(command.ErrOrStderr())}
	if err := f.spec.overlay(command.Flags(), &j.spec); err != nil {
		return nil, err
	}
	inputs := slices.Concat(paths, f.spec.rules.files(), []string{f.specPath})
	if f.result != nil {
		err = f.result.prepare(command.Flags(), inputs)
	} else if command.Flags().Changed("out") && f.sheets {
		j.out, err = newOutput(f.out, string(rowsFormat(f.out)), inputs)
	} else if command.Flags().Changed("out") {
		j.out, err = newOutput(f.out, ".csv", inputs)
	}
	if err != nil {
		return nil, err
	}
	defer j.progress.clear()
	j.progress.show("Reading the files", 0)
	in, err := f.load.input(ctx, paths, f.saved.options(paths))
	if in.Options.Recognise = f.recognises(command.Flags(), j.spec); err == nil {
		j.Workspace, err = workspace.Open(ctx, in, core.Options{Progress: j.progress.report})
	}
	if err == nil {
		err = f.load.guesses.checkUsed(j.Data, in)
	}
	if err == nil && f.result != nil {
		err = f.result.check(j.Data, j.spec.Clusters)
	}
	if err != nil {
		return nil, err
	}
	j.spec.ID = in.Options.ID
	return j, f.spec.complete(ctx, j.Workspace, &j.spec)
}

// deliver writes the output file, if any, and prints the result or its summary.
func (f *jobFlags) deliver(command *cobra.Command, j *job, file func(io.Writer) error, result any, summary string) error {
	if err := writeAll(command.Context(), pending{j.out, file}); err != nil {
		return err
	}
	return show(command, f.json, result, summary)
}

// show prints a result as JSON, or else its summary.
func show(command *cobra.Command, asJSON bool, result any, summary string) error {
	if asJSON {
		return json.NewEncoder(command.OutOrStdout()).Encode(result)
	}
	_, err := io.WriteString(command.OutOrStdout(), summary)
	return err
}
