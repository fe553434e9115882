package main

import (
	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core/data"
)

type scoreFlags struct{ jobFlags }

func scoreCommand() *cobra.Command {
	var flags scoreFlags
	command := &cobra.Command{
		Use:     "score FILE... --labels COL",
		Short:   "Score a grouping that the data already has",
		Long:    "Score an existing grouping, such as today's class lists or another program's output.",
		Example: "  fmsc score pupils.csv --labels class --protected sex",
		RunE:    flags.run,
	}
	set := command.Flags()
	flags.result = &resultFlags{}
	flags.register(set, "the rows, with a cluster column,", except(ruleFlagNames+
		" clusters fairness measure-only lambda init method min-size max-size equal-sizes neighbors width compactness"))
	set.StringVar(&flags.saved.spec.Init, "labels", "", "score the grouping in column `COL` (required)")
	return command
}

func (f *scoreFlags) run(command *cobra.Command, paths []string) error {
	if f.saved.spec.Init == "" {
		return &data.Error{Cause: "the column to score is missing", Remedy: "write, say, --labels class"}
	}
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	j.spec = j.spec.Scoring(j.spec.Init)
	result, err := j.Cluster(command.Context(), j.spec, nil)
	if j.progress.clear(); err != nil {
		return err
	}
	return f.result.conclude(command, j.Workspace, work.Work{Spec: j.spec, Result: result}, f.json)
}
