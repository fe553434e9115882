package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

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
	result  resultFlags
	rules   ruleFlags
	json    bool
}

// assignTeamFlags are those that a project of clusters does not take.
const assignTeamFlags = teamOutputFlags + " " + listFlags + " rules rule"

func assignCommand() *cobra.Command {
	var flags assignFlags
	command := &cobra.Command{
		Use:   "assign PROJECT FILE...",
		Short: "Place new rows in a saved project's clusters or teams",
		Long: `Place each new row in the nearest cluster of a saved project, with the saved
preprocessing. Columns are matched by name. The old rows never move, and their
data is not needed.

For a project of teams, give the whole list with the late arrivals added to it.
They are placed so as to keep the teams alike, and no one else moves.`,
		Example: `  fmsc assign pupils.fmsc newcomers.csv --out placed.csv
  fmsc assign pupils.fmsc newcomers.csv --hold-target --json
  fmsc assign classes.fmsc pupils-updated.csv --lists classes.html --save classes-2.fmsc`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.BoolVar(&flags.options.HoldTarget, "hold-target", false, "place the rows so that old and new together meet the project's fairness target and size limits")
	set.String("out", "", "write the new rows with their clusters and names, or all rows with their teams, to this CSV, .tsv or .xlsx `FILE`")
	set.BoolVar(&flags.json, "json", false, "print the whole result as JSON in place of the summary")
	only(teamOutputFlags).from(set, flags.result.register)
	flags.result.registerLists(set)
	flags.rules.registerLines(set)
	for name := range strings.FieldsSeq(assignTeamFlags) {
		set.Lookup(name).Usage = "for teams, " + set.Lookup(name).Usage
	}
	flags.load.register(set)
	return command
}

func (f *assignFlags) run(command *cobra.Command, paths []string) (err error) {
	ctx := command.Context()
	if len(paths) < 2 {
		return &data.Error{Cause: "a project and a file of new rows are needed", Remedy: "write, say, fmsc assign pupils.fmsc newcomers.csv"}
	}
	if err := f.result.prepare(command.Flags(), slices.Concat(paths, f.rules.files())); err != nil {
		return err
	}
	saved, closeFile, err := openProject(ctx, paths[0])
	if err != nil {
		return err
	}
	defer closeFile()
	if saved.Teams != nil {
		if err := refuseUnfit(command, paths[0], saved, "hold-target"); err != nil {
			return err
		}
		return f.addToTeams(command, saved.Teams, paths[1:])
	}
	p, err := saved.Clusters(paths[0])
	if err := cmp.Or(err, refuseUnfit(command, paths[0], saved, assignTeamFlags)); err != nil {
		return err
	}
	return f.place(command, p, paths[1:])
}

// addToTeams places the people on an updated list who have no team.
func (f *assignFlags) addToTeams(command *cobra.Command, earlier *project.Teams, paths []string) error {
	ctx := command.Context()
	in, err := f.load.input(ctx, paths, optionsFor(paths, &earlier.Origin, earlier.Teams.Spec.Spec.ID))
	if err != nil {
		return err
	}
	in.Options.Recognise = earlier.Options.Recognise
	w, err := workspace.Open(ctx, in, core.Options{})
	if err != nil {
		return err
	}
	rules, err := f.rules.read(ctx, w.Data)
	if err := cmp.Or(err, f.load.guesses.checkUsed(w.Data, in), f.result.check(w.Data, 0)); err != nil {
		return err
	}
	teams, err := w.AddToTeams(ctx, earlier.Teams, rules)
	if err != nil {
		return err
	}
	p := w.TeamsProject(teams)
	p.Report = earlier.Report
	return cmp.Or(f.result.deliverTeams(command, p, w, f.json), brokenError(teams.Broken))
}

func (f *assignFlags) place(command *cobra.Command, p *project.Project, paths []string) error {
	ctx, out := command.Context(), f.result.rows
	in, err := f.load.input(ctx, paths, data.LoadOptions{})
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
