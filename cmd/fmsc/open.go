package main

import (
	"bytes"
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

type openFlags struct {
	result resultFlags
	json   bool
}

func openCommand() *cobra.Command {
	var flags openFlags
	command := &cobra.Command{
		Use:   "open PROJECT [FILE...]",
		Short: "Show, export or report a saved project",
		Long: `Show a saved clustering, audit or set of teams, without running it again. To write
rows from a project that was saved without its data, give the same data files
after it.`,
		Example: `  fmsc open pupils.fmsc
  fmsc open pupils.fmsc --name '1=Keen readers' --report report.html --report-hide-under 5
  fmsc open pupils.fmsc pupils.csv --out clustered.xlsx --add name,moved`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.String("out", "", "write the rows, with a cluster or team column, to this CSV, .tsv or .xlsx `FILE`")
	set.BoolVar(&flags.json, "json", false, "print the whole result as JSON in place of the summary")
	flags.result.register(set)
	flags.result.registerLists(set)
	return command
}

func (f *openFlags) run(command *cobra.Command, paths []string) error {
	ctx := command.Context()
	if len(paths) == 0 {
		return &data.Error{Cause: "no project was given", Remedy: "name one that --save or the page wrote, as in pupils" + project.Extension}
	}
	if err := f.result.prepare(command.Flags(), paths); err != nil {
		return err
	}
	saved, closeFile, err := openProject(ctx, paths[0])
	if err != nil {
		return err
	}
	defer closeFile()
	unfit := listFlags
	if saved.Audit != nil {
		unfit += " out name profile-table report-rows"
	} else if saved.Teams != nil {
		unfit = "add name profile-table"
	}
	if err := refuseUnfit(command, paths[0], saved, unfit); err != nil {
		return err
	}
	if len(paths) > 1 {
		files, err := inputFiles(ctx, paths[1:])
		if err != nil {
			return err
		}
		if err := saved.Attach(ctx, files); err != nil {
			return err
		}
	}
	needsRows := f.result.rows != nil || f.result.listOptions.Columns != nil || f.result.reportOptions.Rows && saved.Clustering != nil
	if saved.Inputs == nil && (needsRows || f.result.withData) {
		return &data.Error{File: paths[0], Cause: "the project was saved without its data", Remedy: "name its data after it: " + data.List(saved.DataNames(), 5)}
	}
	if saved.Audit != nil {
		return f.result.deliverAudit(command, saved.Audit, f.json)
	}
	var p workspace.AnyProject = saved.Clustering
	if saved.Teams != nil {
		p = saved.Teams
	}
	var w *workspace.Workspace
	if needsRows {
		if w, err = workspace.Reopen(ctx, p, core.Options{}); err != nil {
			return err
		}
	}
	if saved.Teams != nil {
		return f.result.deliverTeams(command, saved.Teams, w, f.json)
	}
	return f.result.deliver(command, saved.Clustering, w, f.json)
}

// refuseUnfit refuses those of the named flags that were typed, as they are for another kind of project.
func refuseUnfit(command *cobra.Command, path string, saved *project.Saved, names string) error {
	for name := range strings.FieldsSeq(names) {
		if command.Flags().Changed(name) {
			return &data.Error{File: path, Cause: "this project " + saved.Kind() + ", and --" + name + " is for another kind", Remedy: "drop --" + name}
		}
	}
	return nil
}

// readProject is openProject for work that needs clusters.
func readProject(ctx context.Context, path string) (*project.Project, func(), error) {
	saved, closeFile, err := openProject(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	p, err := saved.Clusters(path)
	if err != nil {
		closeFile()
		return nil, nil, err
	}
	return p, closeFile, nil
}

// openProject keeps the file open, as the project's data is read from it.
func openProject(ctx context.Context, path string) (p *project.Saved, closeFile func(), err error) {
	if path == standardStream {
		content, err := readStandardInput(ctx)
		if err == nil {
			p, err = project.Open(ctx, standardInputName, bytes.NewReader(content), int64(len(content)))
		}
		return p, func() {}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, unreadable(path, err)
	}
	closeFile = func() { _ = file.Close() } // nothing was written, so nothing can be lost
	info, err := file.Stat()
	if err == nil {
		p, err = project.Open(ctx, path, file, info.Size())
	}
	if err != nil {
		closeFile()
		return nil, nil, err
	}
	return p, closeFile, nil
}
