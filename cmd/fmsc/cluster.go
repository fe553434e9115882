package main

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

type clusterFlags struct {
	jobFlags
	pins, moves []string
	stability   bool
	repeats     core.Repeats
}

func clusterCommand() *cobra.Command { return new(clusterFlags).command() }

func (f *clusterFlags) command() *cobra.Command {
	command := &cobra.Command{
		Use:   "cluster FILE... --clusters N",
		Short: "Cluster the rows of one or more files",
		Long: `Cluster the rows of one or more files, keeping each protected group's share of
every cluster close to its share of all rows.`,
		Example: `  fmsc cluster people.csv --clusters 4 --protected sex --out clustered.csv
  fmsc cluster people.csv --clusters auto --protected sex --protected age:25,60 --fairness 0.9
  fmsc cluster pupils.csv --clusters 4 --view marks=maths,art --view habits=homework,absences
  fmsc cluster views.mat --clusters 5 --protected g --truth y --preset paper --lambda 10 --json
  fmsc cluster people.csv --clusters 4 --protected sex --report report.html --save people.fmsc
  cat people.csv | fmsc cluster - --clusters 4 --protected sex --out -
  fmsc cluster next-month.csv --spec people.fmsc --out clustered.xlsx --add name,moved`,
		RunE: f.run,
	}
	set := command.Flags()
	set.BoolVar(&f.stability, "stability", false, "also say how much the clusters change with the seed and with the rows")
	registerRepeats(set, &f.repeats, "--stability", 5, 10)
	set.StringSliceVar(&f.pins, "pin", nil, "hold rows, by ID or counted from 1, in clusters: `ROW=N,...`")
	set.StringSliceVar(&f.moves, "move", nil, "move rows after the run, and no others with them: `ROW=N,...`")
	set.StringVar(&f.specPath, "spec", "", "take the settings not given here from a project or JSON `FILE`")
	f.result = &resultFlags{}
	f.register(set, "the rows, with a cluster column,", except(""))
	return command
}

func (f *clusterFlags) run(command *cobra.Command, paths []string) error {
	ctx := command.Context()
	if err := checkRepeats(command.Flags(), f.stability, "--stability"); err != nil {
		return err
	}
	j, err := f.job(command, paths)
	if err != nil {
		return err
	}
	made, err := f.work(ctx, j, command.ErrOrStderr())
	if j.progress.clear(); err != nil {
		return err
	}
	if err := f.result.conclude(command, j.Workspace, made, f.json); err != nil {
		return err
	}
	result := made.Result
	if words.Missed(result.TargetMet) {
		return fmt.Errorf("%w: the clusters score %s, against a target of %s", errTargetMissed,
			words.Decimal(math.Floor(1000*result.Metrics.Fairness)/1000), words.Setting(*result.Spec.Fairness))
	}
	if words.Missed(result.SizesMet) && len(result.Broken) == 0 {
		return errSizesBroken
	}
	return brokenError(result.Broken)
}

// job is open with the flags that only this command has.
func (f *clusterFlags) job(command *cobra.Command, paths []string) (j *job, err error) {
	if command.Flags().Changed("spec") {
		if f.saved, err = readSavedSpec(command.Context(), f.specPath); err != nil {
			return nil, err
		}
	}
	if j, err = f.open(command, paths); err != nil {
		return nil, err
	}
	if len(f.pins) == 0 {
		f.saved.dropStrayPins(command.Context(), j)
	} else if j.spec.Pins, err = parsePins("--pin", "cluster", f.pins, j.RowNames(j.spec)); err != nil {
		return nil, err
	}
	j.spec.Pins, err = j.KeptPins(j.spec.Pins, j.spec.Clusters)
	return j, err
}

// work runs the job, and warns of an impossible target before the run.
func (f *clusterFlags) work(ctx context.Context, j *job, stderr io.Writer) (made work.Work, err error) {
	moves, err := parsePins("--move", "cluster", f.moves, j.RowNames(j.spec))
	if err == nil {
		moves, err = j.KeptPins(moves, j.spec.Clusters)
	}
	if err != nil {
		return made, err
	}
	var settled core.Spec
	advise := func(heading string, o *core.Obstacle) {
		j.progress.clear()
		fmt.Fprint(stderr, obstacleText(heading, o.Remedies, settled))
	}
	run, err := j.Cluster(ctx, j.spec, func(spec core.Spec, plan *core.Plan) {
		if settled = spec; plan.Obstacle != nil && plan.Obstacle.Impossible {
			advise(plan.Obstacle.Reason, plan.Obstacle)
		}
	})
	if err != nil {
		return made, err
	}
	if o := run.Obstacle; o != nil && !o.Impossible && len(o.Remedies) > 0 {
		advise("To make the target easier to meet:", o)
	}
	if made, err = j.Move(ctx, j.spec, run, moves); err == nil && f.stability {
		made.Stability, err = j.Stability(ctx, settled, f.repeats)
	}
	return made, err
}
