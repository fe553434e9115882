package main

import (
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

type compareFlags struct {
	jobFlags
	methods []string
	contest core.Contest
}

func compareCommand() *cobra.Command {
	var flags compareFlags
	command := &cobra.Command{
		Use:   "compare FILE... --clusters N",
		Short: "Set methods and existing groupings side by side",
		Long:  "Run several methods on the same data, each with those of the settings that it takes.\n\nMethods:\n" + methodList(),
		Example: `  fmsc compare people.csv --clusters 4 --protected sex
  fmsc compare pupils.csv --clusters 4 --protected sex --methods fmsc,kmeans --labels class --out scores.csv`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.StringArrayVar(&flags.methods, "methods", nil, "run the methods `NAME,...` (default: all of "+setting.MethodNames()+")")
	set.StringArrayVar(&flags.contest.Labels, "labels", nil, "also score the grouping in column `COL` (repeatable)")
	set.IntVar(&flags.contest.Seeds, "seeds", 3, "run each method with `N` seeds")
	flags.register(set, "the scores", except("method"))
	return command
}

func methodList() string {
	var rows [][]string
	for _, m := range core.Methods() {
		rows = append(rows, []string{string(m.Name), m.About})
	}
	return indented(list(rows))
}

func (f *compareFlags) run(command *cobra.Command, paths []string) error {
	names, err := nameList("--methods", "method", f.methods...)
	if err != nil {
		return err
	}
	for _, name := range names {
		f.contest.Methods = append(f.contest.Methods, core.Method(name))
	}
	if err := f.check(command.Flags()); err != nil {
		return err
	}
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	// A λ on a scale of its own is that method's only if no other takes one.
	if takers := f.methodsThat(setting.Lambda); j.spec.Lambda != nil && len(takers) == 1 && takers[0].OwnLambda {
		j.spec.Method = takers[0].Name
	}
	comparison, err := j.Compare(command.Context(), j.spec, f.contest)
	j.progress.clear()
	if err != nil {
		return err
	}
	entries, problems := words.Ran(comparison)
	if len(entries) == 0 {
		return comparison.Entries[0].Problem
	}
	grid, key := words.ComparisonGrid(entries)
	for i, e := range entries {
		if e.Spec.Method != core.MethodGiven {
			grid[i+1][0] = string(e.Spec.Method) // as --method takes it
		}
	}
	text := paragraphs(table(grid), wrap(key, ""), glossary(grid[0]), notices(append(problems, comparison.Warnings...)), scoresClosing("method", f.out))
	return f.deliver(command, j, func(w io.Writer) error { return workspace.WriteComparison(command.Context(), w, comparison) }, comparison, text)
}

// methodsThat lists the contest's methods that take a setting.
func (f *compareFlags) methodsThat(take *setting.Setting) []core.MethodInfo {
	return slices.DeleteFunc(core.Methods(), func(m core.MethodInfo) bool {
		return !take.TakenBy(m) || len(f.contest.Methods) > 0 && !slices.Contains(f.contest.Methods, m.Name)
	})
}

// check refuses a setting that none of the methods takes.
func (f *compareFlags) check(set *pflag.FlagSet) error {
	known := len(f.methodsThat(setting.Clusters)) > 0 // or else the engine says that there is no such method
	for _, s := range setting.All {
		if known && set.Changed(s.FlagName()) && len(f.methodsThat(s)) == 0 {
			return &data.Error{Cause: "none of the methods takes --" + s.FlagName(), Remedy: "drop it, or add a method that does to --methods"}
		}
	}
	return refuseZero(set, "seeds")
}
