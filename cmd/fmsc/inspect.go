package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// inspection is what --json prints.
type inspection struct {
	Format   int               `json:"format"`
	Rows     int               `json:"rows"`
	Files    []inspectedFile   `json:"files"`
	Columns  []inspectedColumn `json:"columns"`
	Matrices []inspectedMatrix `json:"matrices"`
	Views    []core.View       `json:"views"`
	Warnings []string          `json:"warnings"`
	Notices  []notice.Notice   `json:"notices"`
	Problem  *data.Error       `json:"problem"`
	workspace.FilterJSON
}

type inspectedFile struct {
	data.Source
	// Flags holds each guess as the flag that overrides it would take it.
	Flags map[string]string `json:"flags"`
}

type inspectedColumn struct {
	core.ColumnPlan
	File string `json:"file"`
	Gaps int    `json:"gaps"`
	// Range is the least and the greatest number or date.
	Range []float64 `json:"range,omitempty"`
	// Examples are the first different cells, as typed.
	Examples []string `json:"examples"`
}

type inspectedMatrix struct {
	Name    string `json:"name"`
	File    string `json:"file"`
	Columns int    `json:"columns"`
	// Graph is true for ready similarities, which have no columns.
	Graph bool `json:"graph"`
}

type inspectFlags struct{ jobFlags }

func inspectCommand() *cobra.Command {
	var flags inspectFlags
	command := &cobra.Command{
		Use:   "inspect FILE...",
		Short: "Show how files are read, and what each column would be used for",
		Long: `Show how files are read: each guess, each column's kind and role, and the flags
that override them. The other commands take the same flags.`,
		Example: `  fmsc inspect people.csv
  fmsc inspect people.xlsx --sheet 2024 --header-line 3 --kind postcode=category
  fmsc inspect marks.csv pupils.csv --id pupil --protected sex --decimal marks.csv:comma`,
		RunE: flags.run,
	}
	flags.register(command.Flags(), "", only("protected truth weight ignore describe view scaling distance derive"))
	return command
}

func (f *inspectFlags) run(command *cobra.Command, paths []string) error {
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	j.spec.AutoClusters = true // so that the plan asks for no number
	found := inspect(j.Data, j.Plan(j.spec))
	found.FilterJSON = j.FilterJSON()
	err = show(command, f.json, found, found.text())
	if err == nil && found.Problem != nil {
		return found.Problem
	}
	return err
}

func inspect(d *core.Dataset, plan *core.Plan) inspection {
	found := inspection{
		Format: 1, Rows: d.Input().Rows, Columns: []inspectedColumn{}, Matrices: []inspectedMatrix{},
		Views: plan.Views, Warnings: plan.Warnings, Notices: plan.Notices, Problem: plan.Problem,
	}
	for _, source := range d.Sources {
		file := inspectedFile{Source: source, Flags: map[string]string{}}
		for _, g := range setting.Guesses {
			if value := g.Spelling(g.Found(source)); value != "" {
				file.Flags[g.Flag] = value
			}
		}
		found.Files = append(found.Files, file)
	}
	for i, column := range plan.Columns {
		found.Columns = append(found.Columns, inspectColumn(d.Columns[i], column))
	}
	for _, block := range d.Blocks {
		found.Matrices = append(found.Matrices, inspectedMatrix{Name: block.Name, File: block.File, Columns: block.Cols, Graph: block.Links != nil})
	}
	return found
}

func inspectColumn(c *data.Column, plan core.ColumnPlan) inspectedColumn {
	found := inspectedColumn{ColumnPlan: plan, File: c.File, Examples: []string{}}
	low, high := math.Inf(1), math.Inf(-1)
	for row := range c.Len() {
		if c.Lacks(row) {
			found.Gaps++
			continue
		}
		if c.Numeric() {
			low, high = min(low, c.Numbers[row]), max(high, c.Numbers[row])
		}
		if len(found.Examples) < min(3, plan.Distinct) && !slices.Contains(found.Examples, c.Text(row)) {
			found.Examples = append(found.Examples, c.Text(row))
		}
	}
	if low <= high {
		found.Range = []float64{low, high}
	}
	return found
}

func (found inspection) text() string {
	var parts []string
	for _, file := range found.Files {
		parts = append(parts, file.text(found.Rows))
	}
	return paragraphs(append(parts, found.columnsText(), found.viewsText(), notices(found.Warnings), found.advice())...)
}

func (f inspectedFile) text(inputRows int) string {
	text := wrap(fmt.Sprintf("%s: %s, %s", f.Name, f.Format, words.Count(f.Rows, "row")), "  ")
	var rows [][]string
	for _, g := range setting.Guesses {
		if value, ok := f.Flags[g.Flag]; ok {
			rows = append(rows, []string{"  --" + g.Flag, value})
		}
	}
	if len(f.Sheets) > 1 {
		rows[0][1] += " (of " + data.List(f.Sheets, 10) + ")"
	}
	if f.MatchedOn != "" {
		rows = append(rows, []string{"  --key", fmt.Sprintf("%s, which matched %s of %s", f.MatchedOn, words.Int(f.Matched), words.Count(inputRows, "row"))})
	}
	return text + list(rows)
}

// listedColumns is the most columns listed for reading, besides those with a role to check.
const listedColumns = 200

func (found inspection) columnsText() string {
	if len(found.Columns) == 0 {
		return ""
	}
	rows, more := [][]string{{"Column", "Kind", "Role", "Gaps", "Values"}}, ""
	for i, c := range found.Columns {
		if i < listedColumns || c.Role != core.RoleFeature {
			rows = append(rows, []string{c.Ref, string(c.Kind), strings.ReplaceAll(string(c.Role), "-", " "), words.Int(c.Gaps), c.values()})
		}
	}
	if hidden := len(found.Columns) + 1 - len(rows); hidden > 0 {
		more = "… and " + words.Count(hidden, "more feature") + ", which --json lists.\n"
	}
	return list(rows) + more
}

// values shows numbers and dates as they were understood, so that a misreading stands out.
func (c inspectedColumn) values() string {
	if c.Levels != nil {
		return strings.Join(c.Levels, " < ")
	}
	if c.Range == nil {
		text := []rune(strings.Join(c.Examples, ", "))
		if most := 36; len(text) > most {
			return string(text[:most]) + "…"
		} else if c.Distinct > len(c.Examples) {
			return string(text) + ", …"
		}
		return string(text)
	}
	show := func(value float64) string {
		if c.Kind == data.Date {
			return time.Unix(int64(value*24*60*60), 0).UTC().Format(time.DateOnly)
		}
		return strconv.FormatFloat(value, 'g', 10, 64)
	}
	return show(c.Range[0]) + " to " + show(c.Range[1])
}

func (found inspection) viewsText() string {
	if len(found.Views) == 0 {
		return ""
	}
	rows := [][]string{{"View", "Holds", "Scaling", "Distance"}}
	for _, view := range found.Views {
		row := []string{view.Name, words.Count(len(view.Columns), "column"), string(view.Scaling), string(view.Distance)}
		i := slices.IndexFunc(found.Matrices, func(m inspectedMatrix) bool {
			return len(view.Columns) == 1 && (view.Columns[0] == m.Name || view.Columns[0] == m.File+":"+m.Name)
		})
		if i >= 0 && found.Matrices[i].Graph {
			row = []string{view.Name, "a ready graph"}
		} else if i >= 0 {
			row[1] = "a matrix of " + words.Count(found.Matrices[i].Columns, "column")
		}
		rows = append(rows, row)
	}
	return list(rows)
}

func (found inspection) advice() string {
	rows := [][]string{{"  a guess", "its flag above, with VALUE or FILE:VALUE"}}
	if len(found.Columns) > 0 {
		rows = append(rows,
			[]string{"  a kind", "--kind COL=number, category, date, text, scale, multi, tick or words"},
			[]string{"  answers", "--levels COL=LOW,...,HIGH; --missing COL=V,...; --plain"},
			[]string{"  a role", "--protected, --truth, --weight, --id, --describe or --ignore COL"})
	}
	if !slices.ContainsFunc(found.Files, func(f inspectedFile) bool { return len(f.Flags) > 0 }) {
		rows = rows[1:]
	}
	if len(found.Files) > 1 {
		rows = append(rows, []string{"  a join", "--key FILE:COL, or --row-order"})
	}
	rows = append(rows, []string{"  a view", "--view NAME=COL,...; --scaling or --distance VIEW:KIND"})
	return "To change, here or in any other command\n" + list(rows)
}
