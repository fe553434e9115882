package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/save"
)

// resultFlags say what to make of a result, be it new or saved.
type resultFlags struct {
	add, names, listColumns []string
	listOptions             work.ListOptions
	reportOptions           work.ReportOptions
	withData                bool

	// prepare fills in the rest. An output is nil unless it was asked for.
	extras                           []work.Extra
	rows, report, table, save, lists *output
}

func (f *resultFlags) register(set *pflag.FlagSet) {
	set.StringSliceVar(&f.add, "add", nil, "with --out, also write the columns `KIND,...`: "+extraNames())
	set.StringArrayVar(&f.names, "name", nil, "name a cluster, `N=TEXT` (repeatable)")
	set.String("report", "", "write a printable report to this HTML `FILE`")
	set.StringVar(&f.reportOptions.Title, "report-title", "", "head the report with `TEXT`")
	set.IntVar(&f.reportOptions.HideUnder, "report-hide-under", 0, "hide the report's counts of fewer than `N` rows")
	set.BoolVar(&f.reportOptions.Rows, "report-rows", false, "show each cluster's typical rows, or each team's names, in the report")
	set.String("profile-table", "", "write every column by every cluster to this CSV, .tsv or .xlsx `FILE`")
	set.String("save", "", "save the settings and result as a project, in this "+project.Extension+" `FILE`")
	set.BoolVar(&f.withData, "save-data", false, "put the data files in the project too")
}

// listFlags are those that registerLists adds.
const listFlags = "lists lists-title lists-columns"

func (f *resultFlags) registerLists(set *pflag.FlagSet) {
	set.String("lists", "", "write each team's names, and nothing else, to this printable HTML `FILE`")
	set.StringVar(&f.listOptions.Title, "lists-title", "", "head the lists with `TEXT`")
	set.StringArrayVar(&f.listColumns, "lists-columns", nil, "also show the columns `COL,...` in the lists")
}

func extraNames() string {
	var names []string
	for _, extra := range work.Extras() {
		names = append(names, string(extra))
	}
	return strings.Join(names, ", ")
}

// prepare checks the flags and outputs before any long work. It passes over flags that the command lacks.
func (f *resultFlags) prepare(set *pflag.FlagSet, inputs []string) (err error) {
	for needed, idle := range map[string]string{
		"out": "add", "report": "report-title report-hide-under report-rows", "save": "save-data", "lists": "lists-title lists-columns",
	} {
		if !set.Changed(needed) {
			err = cmp.Or(err, refuseIdle(set, "--"+needed, strings.Fields(idle)...))
		}
	}
	for _, name := range f.add {
		extra := work.Extra(strings.ToLower(strings.TrimSpace(name)))
		if f.extras = append(f.extras, extra); !slices.Contains(work.Extras(), extra) {
			return &data.Error{Cause: fmt.Sprintf("--add has no column %q", name), Remedy: "choose from " + extraNames()}
		}
	}
	open := func(flag, extension string) (o *output) {
		if err == nil && set.Changed(flag) {
			o, err = newOutput(set.Lookup(flag).Value.String(), extension, inputs)
		}
		return o
	}
	sheet := func(flag string) *output {
		path, _ := set.GetString(flag) // empty if there is no such flag
		return open(flag, string(rowsFormat(path)))
	}
	f.rows, f.table, f.report, f.save = sheet("out"), sheet("profile-table"), open("report", ".html"), open("save", project.Extension)
	f.lists = open("lists", ".html")
	if err == nil {
		f.listOptions.Columns, err = nameList("--lists-columns", "column", f.listColumns...)
	}
	return cmp.Or(err, refuseShared(f.rows, f.table, f.report, f.save, f.lists))
}

// check refuses what does not suit a result on d. clusters is 0 if that is not yet known.
func (f *resultFlags) check(d *core.Dataset, clusters int) error {
	_, err := f.rename(nil, cmp.Or(clusters, d.Rows))
	if err == nil && f.rows != nil && f.rows.format == work.Workbook {
		err = save.CheckWorkbook(d.Input(), 1+len(f.extras))
	}
	for _, ref := range f.listOptions.Columns {
		_, unknown := d.Find(ref)
		err = cmp.Or(err, unknown)
	}
	return cmp.Or(err, report.Check(f.reportOptions, d.Rows))
}

// sharing lays the typed flags over a project's choices, so that a report which hid counts goes on hiding them.
func (f *resultFlags) sharing(set *pflag.FlagSet, saved work.Sharing) work.Sharing {
	typed := work.Sharing{Extras: f.extras, Report: f.reportOptions}
	if !set.Changed("add") {
		typed.Extras = saved.Extras
	}
	if !set.Changed("report-title") {
		typed.Report.Title = saved.Report.Title
	}
	if !set.Changed("report-hide-under") && !typed.Report.Rows {
		typed.Report.HideUnder = saved.Report.HideUnder
	}
	return typed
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

// conclude delivers work that has just been made.
func (f *resultFlags) conclude(command *cobra.Command, w *workspace.Workspace, made work.Work, asJSON bool) error {
	p, err := w.Project(command.Context(), made, f.save != nil)
	if err != nil {
		return err
	}
	return f.deliver(command, p, w, asJSON)
}

// deliver writes the outputs and prints the result. Only outputs with rows need w.
func (f *resultFlags) deliver(command *cobra.Command, p *project.Project, w *workspace.Workspace, asJSON bool) (err error) {
	ctx := command.Context()
	if p.Names, err = f.rename(p.Names, len(p.Profiles)); err != nil {
		return err
	}
	p.Sharing = f.sharing(command.Flags(), p.Sharing)
	var rows *core.Dataset
	rowNames := data.RowNumbers(p.Kept)
	if w != nil {
		rows, rowNames = w.Data, w.RowNames(p.Spec)
	}
	err = writeAll(ctx,
		pending{f.rows, func(out io.Writer) error { return w.WriteRows(ctx, out, p, f.rows.format) }},
		pending{f.table, func(out io.Writer) error { return workspace.WriteCrosstab(ctx, out, p, f.table.format) }},
		pending{f.report, func(out io.Writer) error { return report.Write(out, p, rows, p.Sharing.Report) }},
		pending{f.save, func(out io.Writer) error { return p.Write(ctx, out, f.withData) }})
	if err != nil {
		return err
	}
	return show(command, asJSON, workspace.ProjectJSON(p), paragraphs(summary(p, rowNames), f.closing(p)))
}

func (f *resultFlags) closing(p *project.Project) (text string) {
	if f.rows != nil {
		text += f.rows.wrote(words.Count(p.InputRows(), "row"))
	}
	if f.table != nil {
		text += f.table.wrote("the table of profiles")
	}
	return cmp.Or(text+f.wroteShared(), "Add --out FILE to save the rows with their clusters, --report FILE for a report,\nor --save FILE for a project.\n")
}

// wroteShared tells of the outputs that every job has.
func (f *resultFlags) wroteShared() (text string) {
	if f.report != nil {
		text += f.report.wrote("the report")
	}
	if f.save != nil && f.withData {
		text += f.save.wrote("the project, with its data,")
	} else if f.save != nil {
		text += f.save.wrote("the project, without its data,")
	}
	return text
}
