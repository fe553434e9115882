package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/export"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// resultFlags say what to make of a result, be it new or saved.
type resultFlags struct {
	add, names           []string
	reportPath, savePath string
	reportOptions        report.Options
	withData             bool

	// prepare fills in the rest. An output is nil unless it was asked for.
	extras             []export.Extra
	rows, report, save *output
}

// resultJSON is what --json prints.
type resultJSON struct {
	*core.Result
	Profiles  []core.Profile  `json:"profiles"`
	Stability *core.Stability `json:"stability,omitempty"`
}

func (f *resultFlags) register(set *pflag.FlagSet) {
	set.StringSliceVar(&f.add, "add", nil, "with --out, also write the columns `KIND,...`: "+extraNames())
	set.StringArrayVar(&f.names, "name", nil, "name a cluster, `N=TEXT` (repeatable)")
	set.StringVar(&f.reportPath, "report", "", "write a printable report to this HTML `FILE`")
	set.StringVar(&f.reportOptions.Title, "report-title", "", "head the report with `TEXT`")
	set.IntVar(&f.reportOptions.HideUnder, "report-hide-under", 0, "hide the report's counts of fewer than `N` rows")
	set.BoolVar(&f.reportOptions.Rows, "report-rows", false, "show each cluster's typical rows in the report")
	set.StringVar(&f.savePath, "save", "", "save the settings and result as a project, in this "+project.Extension+" `FILE`")
	set.BoolVar(&f.withData, "save-data", false, "put the data files in the project too")
}

func extraNames() string {
	var names []string
	for _, extra := range export.Extras() {
		names = append(names, string(extra))
	}
	return strings.Join(names, ", ")
}

// prepare checks the flags and outputs before any long work. The caller has defined --out.
func (f *resultFlags) prepare(set *pflag.FlagSet, inputs []string) (err error) {
	for needed, idle := range map[string]string{"out": "add", "report": "report-title report-hide-under report-rows", "save": "save-data"} {
		if !set.Changed(needed) {
			err = cmp.Or(err, refuseIdle(set, "--"+needed, strings.Fields(idle)...))
		}
	}
	for _, name := range f.add {
		extra := export.Extra(strings.ToLower(strings.TrimSpace(name)))
		if f.extras = append(f.extras, extra); !slices.Contains(export.Extras(), extra) {
			return &data.Error{Cause: fmt.Sprintf("--add has no column %q", name), Remedy: "choose from " + extraNames()}
		}
	}
	open := func(flag, extension string) (o *output) {
		if err == nil && set.Changed(flag) {
			o, err = newOutput(set.Lookup(flag).Value.String(), extension, inputs)
		}
		return o
	}
	f.rows, f.report, f.save = open("out", rowsExtension(set.Lookup("out").Value.String())), open("report", ".html"), open("save", project.Extension)
	return cmp.Or(err, refuseShared(f.rows, f.report, f.save))
}

// check refuses what does not suit a result of the given size. clusters is 0 if that is not yet known.
func (f *resultFlags) check(rows, clusters int) error {
	_, err := f.rename(nil, cmp.Or(clusters, rows))
	return cmp.Or(err, f.reportOptions.Check(rows))
}

// rename applies --name to the names so far. An empty name restores the suggestion.
func (f *resultFlags) rename(names []string, clusters int) ([]string, error) {
	for _, text := range f.names {
		number, name, found := strings.Cut(text, "=")
		cluster, err := strconv.Atoi(strings.TrimSpace(number))
		switch {
		case !found || err != nil:
			return nil, &data.Error{Cause: fmt.Sprintf("--name %q has no cluster number", text), Remedy: "write N=TEXT, as in --name '1=Keen readers'"}
		case cluster < 1 || cluster > clusters:
			return nil, &data.Error{Cause: fmt.Sprintf("there is no cluster %d to name", cluster), Remedy: fmt.Sprintf("choose from 1 to %d", clusters)}
		case utf8.RuneCountInString(name) > profile.MaxName:
			return nil, &data.Error{Cause: fmt.Sprintf("the name of cluster %d is too long", cluster), Remedy: fmt.Sprintf("keep to %d characters", profile.MaxName)}
		}
		names = append(names, make([]string, max(cluster-len(names), 0))...)
		names[cluster-1] = strings.TrimSpace(name)
	}
	return names, nil
}

// project makes a project of a job's run, once the rows that --move names have moved.
func (f *resultFlags) project(ctx context.Context, j *job, run *core.Result, moves []core.Pin) (*project.Project, error) {
	r, moved, err := j.move(ctx, run, moves)
	if err != nil {
		return nil, err
	}
	p, err := project.New(ctx, project.Job{Inputs: j.files, Options: j.options, Data: j.data, Engine: j.engine, Spec: j.spec}, r)
	if err != nil {
		return nil, err
	}
	if p.Moves = moved; !slices.Equal(j.paths, p.FileNames()) {
		p.Paths = j.paths
	}
	if f.save != nil {
		err = p.AddModel(ctx, j.engine)
	}
	return p, err
}

// deliver writes the outputs and prints the result. Only outputs with rows need d and its engine.
func (f *resultFlags) deliver(command *cobra.Command, p *project.Project, d *core.Dataset, engine *core.Engine, asJSON bool) (err error) {
	if p.Names, err = f.rename(p.Names, len(p.Profiles)); err != nil {
		return err
	}
	names := profile.Names(p.Profiles, p.Names)
	if err := f.write(command.Context(), p, d, engine, names); err != nil {
		return err
	}
	if !asJSON {
		_, err = io.WriteString(command.OutOrStdout(), paragraphs(summary(p), f.closing(p)))
		return err
	}
	profiles := slices.Clone(p.Profiles)
	for i, name := range names {
		profiles[i].Name = name
	}
	return json.NewEncoder(command.OutOrStdout()).Encode(resultJSON{p.Result, profiles, p.Stability})
}

func (f *resultFlags) write(ctx context.Context, p *project.Project, d *core.Dataset, engine *core.Engine, names []string) error {
	return writeAll(ctx,
		pending{f.rows, func(w io.Writer) error {
			return f.rows.writeRows(ctx, w, d, export.Columns(engine, p.Result, names, f.extras)...)
		}},
		pending{f.report, func(w io.Writer) error { return report.Write(w, p, d, f.reportOptions) }},
		pending{f.save, func(w io.Writer) error { return p.Write(ctx, w, f.withData) }})
}

func (f *resultFlags) closing(p *project.Project) (text string) {
	if f.rows != nil {
		text += f.rows.wrote(words.Count(p.Result.Rows, "row"))
	}
	if f.report != nil {
		text += f.report.wrote("the report")
	}
	if f.save != nil && f.withData {
		text += f.save.wrote("the project, with its data,")
	} else if f.save != nil {
		text += f.save.wrote("the project, without its data,")
	}
	return cmp.Or(text, "Add --out FILE to save the rows with their clusters, --report FILE for a report,\nor --save FILE for a project.\n")
}
