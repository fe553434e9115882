package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

type assignFlags struct {
	load    loadFlags
	options core.AssignOptions
	out     string
	json    bool
}

func assignCommand() *cobra.Command {
	var flags assignFlags
	command := &cobra.Command{
		Use:   "assign PROJECT FILE...",
		Short: "Place new rows in a saved project's clusters",
		Long: `Place each new row in the nearest cluster of a saved project, with the saved
preprocessing. Columns are matched by name. The old rows never move, and their
data is not needed.`,
		Example: `  fmsc assign pupils.fmsc newcomers.csv --out placed.csv
  fmsc assign pupils.fmsc newcomers.csv --hold-target --json`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.BoolVar(&flags.options.HoldTarget, "hold-target", false, "place the rows so that old and new together meet the project's fairness target and size limits")
	set.StringVar(&flags.out, "out", "", "write the new rows, with their clusters and names, to this CSV, .tsv or .xlsx `FILE`")
	set.BoolVar(&flags.json, "json", false, "print the whole result as JSON in place of the summary")
	flags.load.register(set)
	return command
}

func (f *assignFlags) run(command *cobra.Command, paths []string) (err error) {
	ctx := command.Context()
	if len(paths) < 2 {
		return &data.Error{Cause: "a project and a file of new rows are needed", Remedy: "write, say, fmsc assign pupils.fmsc newcomers.csv"}
	}
	var out *output
	if command.Flags().Changed("out") {
		if out, err = newOutput(f.out, string(rowsFormat(f.out)), paths); err != nil {
			return err
		}
	}
	p, closeFile, err := readProject(ctx, paths[0])
	if err != nil {
		return err
	}
	defer closeFile()
	in, err := f.load.input(ctx, paths[1:], data.LoadOptions{})
	if err != nil {
		return err
	}
	a, err := workspace.Place(ctx, p, in, f.options)
	if err == nil {
		err = f.load.guesses.checkUsed(a.Data(), in)
	}
	if err == nil {
		err = writeAll(ctx, pending{out, func(w io.Writer) error { return a.WriteRows(ctx, w, out.format) }})
	}
	if err == nil {
		printed := a.JSON()
		err = show(command, f.json, printed, assignmentSummary(p, a.Assignment, a.Names, out, printed.Rows))
	}
	if err == nil && words.Missed(a.TargetMet) {
		return fmt.Errorf("%w over old and new rows together", errTargetMissed)
	}
	if err == nil && f.options.HoldTarget && words.Missed(a.SizesMet) {
		return errSizesBroken
	}
	return err
}

func assignmentSummary(p *project.Project, a *core.Assignment, names []string, out *output, written int) string {
	closing := "Add --out FILE to save the rows with their clusters.\n"
	if out != nil {
		closing = out.wrote(words.Count(written, "row"))
	}
	opening := words.Assignment(a, p.Result)
	if target := p.Model.Target; a.TargetMet == nil && target != nil && a.Fairness != nil && words.Below(*a.Fairness, *target) {
		opening += " Add --hold-target to keep to it."
	}
	return paragraphs(wrap(opening, ""), table(words.AssignmentGrid(a, p.Result, names)), notices(a.Warnings), closing)
}
