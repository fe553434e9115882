package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

type clusterFlags struct {
	jobFlags
	fairness    fairnessFlags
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
  fmsc cluster next-month.csv --spec people.fmsc --out clustered.xlsx --add name,moved`,
		RunE: f.run,
	}
	set := command.Flags()
	f.fairness.register(set)
	set.BoolVar(&f.stability, "stability", false, "also say how much the clusters change with the seed and with the rows")
	registerRepeats(set, &f.repeats, "--stability", 5, 10)
	set.StringSliceVar(&f.pins, "pin", nil, "hold rows, counted from 1, in clusters: `ROW=N,...`")
	set.StringSliceVar(&f.moves, "move", nil, "move rows after the run, and no others with them: `ROW=N,...`")
	set.StringVar(&f.specPath, "spec", "", "take the settings not given here from a project or JSON `FILE`")
	f.result = &resultFlags{}
	f.register(set, "the rows, with a cluster column,")
	return command
}

func (f *clusterFlags) run(command *cobra.Command, paths []string) error {
	ctx := command.Context()
	if err := checkRepeats(command.Flags(), f.stability, "--stability"); err != nil {
		return err
	}
	moves, err := parsePins("--move", f.moves)
	if err != nil {
		return err
	}
	j, err := f.job(command, paths)
	if err != nil {
		return err
	}
	result, err := j.cluster(ctx, command.ErrOrStderr())
	var stability *core.Stability
	if err == nil && f.stability {
		spec := j.spec
		spec.Clusters, spec.AutoClusters = result.Spec.Clusters, false
		stability, err = j.engine.Stability(ctx, spec, f.repeats)
	}
	var p *project.Project
	if err == nil {
		p, err = f.result.project(ctx, j, result, moves)
	}
	if j.progress.clear(); err != nil {
		return err
	}
	p.Stability, result = stability, p.Result
	if err := f.result.deliver(command, p, j.data, j.engine, f.json); err != nil {
		return err
	}
	if words.Missed(result.TargetMet) {
		return fmt.Errorf("%w: the clusters score %s, against a target of %s", errTargetMissed,
			words.Decimal(math.Floor(1000*result.Metrics.Fairness)/1000), words.Setting(*result.Spec.Fairness))
	}
	if words.Missed(result.SizesMet) {
		return errSizesBroken
	}
	return nil
}

// job is open with the flags that only this command has.
func (f *clusterFlags) job(command *cobra.Command, paths []string) (j *job, err error) {
	var saved savedSpec
	if command.Flags().Changed("spec") {
		if saved, err = readSavedSpec(command.Context(), f.specPath); err == nil {
			err = saved.fill(command.Flags(), paths)
		}
		if err != nil {
			return nil, err
		}
	}
	pins, err := parsePins("--pin", f.pins)
	if err != nil {
		return nil, err
	}
	if j, err = f.open(command, paths); err != nil {
		return nil, err
	}
	f.fairness.apply(&j.spec)
	j.spec.Pins = pins
	saved.dropStrayPins(command.Context(), j)
	return j, nil
}

// cluster settles the number of clusters first, so as to warn of an impossible target before the run.
func (j *job) cluster(ctx context.Context, stderr io.Writer) (result *core.Result, err error) {
	spec, start := j.spec, time.Now()
	var suggestion *core.Suggestion
	if spec.AutoClusters {
		if suggestion, err = j.engine.Suggest(ctx, spec); err != nil {
			return nil, err
		}
		spec.Clusters, spec.AutoClusters = suggestion.Clusters, false
	}
	if obstacle := j.engine.Plan(spec).Obstacle; obstacle != nil && obstacle.Impossible {
		j.progress.clear()
		fmt.Fprint(stderr, obstacleText(obstacle.Reason, obstacle.Remedies, spec))
	}
	if result, err = j.engine.Run(ctx, spec); err != nil {
		return nil, err
	}
	if o := result.Obstacle; o != nil && !o.Impossible && len(o.Remedies) > 0 {
		j.progress.clear()
		fmt.Fprint(stderr, obstacleText("To make the target easier to meet:", o.Remedies, spec))
	}
	result.Suggestion, result.Timings["total"] = suggestion, time.Since(start).Seconds()
	return result, nil
}
