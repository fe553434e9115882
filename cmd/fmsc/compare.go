package main

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/sheet"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

type compareFlags struct {
	jobFlags
	fairness fairnessFlags
	methods  []string
	contest  core.Contest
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
	set.StringArrayVar(&flags.methods, "methods", nil, "run the methods `NAME,...` (default: all of "+methodNames()+")")
	set.StringArrayVar(&flags.contest.Labels, "labels", nil, "also score the grouping in column `COL` (repeatable)")
	set.IntVar(&flags.contest.Seeds, "seeds", 3, "run each method with `N` seeds")
	flags.fairness.register(set)
	flags.registerExcept(set, "the scores", "method")
	return command
}

func methodNames() string {
	var names []string
	for _, m := range core.Methods() {
		names = append(names, string(m.Name))
	}
	return strings.Join(names, ", ")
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
	f.fairness.apply(&j.spec)
	// VFC's λ has a scale of its own, so --lambda is VFC's only if no other method takes it.
	if j.spec.Lambda != nil && !f.anyMethod(func(m core.MethodInfo) bool { return m.Lambda && m.Name != "vfc" }) {
		j.spec.Method = "vfc"
	}
	comparison, err := j.engine.Compare(command.Context(), j.spec, f.contest)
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
	return f.deliver(command, j, func(w io.Writer) error { return sheet.Comparison(command.Context(), w, comparison) }, comparison, text)
}

func (f *compareFlags) anyMethod(takes func(core.MethodInfo) bool) bool {
	return slices.ContainsFunc(core.Methods(), func(m core.MethodInfo) bool {
		return takes(m) && (len(f.contest.Methods) == 0 || slices.Contains(f.contest.Methods, m.Name))
	})
}

// check refuses a setting that none of the methods takes.
func (f *compareFlags) check(set *pflag.FlagSet) error {
	for _, setting := range []struct {
		flags []string
		takes func(core.MethodInfo) bool
	}{
		{[]string{"fairness", "min-size", "max-size", "equal-sizes", "init"}, func(m core.MethodInfo) bool { return m.Limits }},
		{[]string{"lambda"}, func(m core.MethodInfo) bool { return m.Lambda }},
		{[]string{"neighbors"}, func(m core.MethodInfo) bool { return m.Neighbors }},
		{[]string{"width"}, func(m core.MethodInfo) bool { return m.Width }},
		{[]string{"compactness"}, func(m core.MethodInfo) bool { return m.Compactness }},
	} {
		if i := slices.IndexFunc(setting.flags, set.Changed); i >= 0 && !f.anyMethod(setting.takes) {
			return &data.Error{Cause: "none of the methods takes --" + setting.flags[i], Remedy: "drop it, or add a method that does to --methods"}
		}
	}
	return refuseZero(set, "seeds")
}
