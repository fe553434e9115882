package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

type sweepFlags struct {
	jobFlags
	over, values string
	repeats      core.Repeats // for a sweep over neighbours only
}

func sweepCommand() *cobra.Command {
	var flags sweepFlags
	command := &cobra.Command{
		Use:   "sweep FILE... --clusters N",
		Short: "Show what each level of fairness, or number of neighbours, gives",
		Long:  "Cluster at several fairness targets, weights λ or numbers of neighbours, and list the scores of each run.",
		Example: `  fmsc sweep people.csv --clusters 4 --protected sex --values 0.7,0.8,0.9
  fmsc sweep views.mat --clusters 5 --protected g --truth y --preset paper --over lambda --out sweep.csv
  fmsc sweep people.csv --clusters 4 --over neighbors`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.StringVar(&flags.over, "over", "", "vary the `SETTING`: fairness (default), lambda (default where no target applies) or neighbors")
	set.StringVar(&flags.values, "values", "", "try the values `X,...` (default: 0 to 0.99, powers of ten for λ, or 3 to 30 neighbours)")
	registerRepeats(set, &flags.repeats, "--over neighbors", 3, 3)
	flags.register(set, "the scores", except(""))
	return command
}

func (f *sweepFlags) run(command *cobra.Command, paths []string) error {
	values, numeric := numberList(f.values)
	if !numeric && command.Flags().Changed("values") {
		return &data.Error{Cause: fmt.Sprintf("--values %q are not numbers", f.values), Remedy: "write them as in --values 0.7,0.8,0.9"}
	}
	if err := checkRepeats(command.Flags(), f.over == overNeighbors, "--over neighbors"); err != nil {
		return err
	}
	if f.over == overNeighbors {
		return f.sweepNeighbors(command, paths, values)
	}
	if f.over != "" && core.Axis(f.over).Values() == nil {
		return &data.Error{Cause: fmt.Sprintf("%q cannot be swept", f.over), Remedy: "sweep fairness, lambda or neighbors"}
	}
	if err := refuseIdle(command.Flags(), "--over neighbors", "fairness", "lambda"); err != nil {
		return err
	}
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	axis, method := core.AxisFairness, j.spec.Method.Info()
	if method.Title != "" && !method.Limits && !method.Lambda {
		return &data.Error{
			Cause:  "the method " + string(method.Name) + " has no fairness to sweep",
			Remedy: "choose another, or see how fair it is with fmsc compare",
		}
	}
	if f.over != "" {
		axis = core.Axis(f.over)
	} else if j.spec.Preset == core.PresetPaper || method.Lambda && !method.Limits {
		axis = core.AxisLambda
	}
	sweep, err := j.Sweep(command.Context(), j.spec, axis, values)
	j.progress.clear()
	if err != nil {
		return err
	}
	return f.deliver(command, j, func(w io.Writer) error { return workspace.WriteSweep(command.Context(), w, sweep) }, sweep, sweepSummary(sweep, f.out))
}

func sweepSummary(s *core.Sweep, written string) string {
	grid := words.SweepGrid(s)
	for i, p := range s.Points {
		if words.Missed(p.TargetMet) {
			grid[i+1][0] += " (missed)"
		}
	}
	opening := fmt.Sprintf("%s in %s.\n", words.Count(s.Rows, "row"), words.Count(s.Spec.Clusters, "cluster"))
	return paragraphs(opening, table(grid), glossary(grid[0]), notices(s.Warnings), scoresClosing(string(s.Axis), written))
}

// glossary explains the scores among a table's headings.
func glossary(headings []string) (text string) {
	for _, name := range headings {
		if meaning := words.Meaning(name); meaning != "" {
			text += wrap(name+": "+meaning, "  ")
		}
	}
	return text
}

// scoresClosing ends a table of runs that differ in the named flag.
func scoresClosing(flag, written string) string {
	closing := "For a run's clusters, use fmsc cluster with --" + flag + " and its value.\n"
	if written != "" {
		closing += "Wrote the scores to " + printable(written) + ".\n"
	}
	return closing
}
