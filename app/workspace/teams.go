package workspace

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/teams"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/save"
)

const teamColumn = "team"

// TeamsProject describes teams of the data, for a report or to be saved. If people
// were moved by hand, the caller sets Dealt.
func (w *Workspace) TeamsProject(t *core.Teams) *project.Teams {
	return project.NewTeams(w.job(t.Spec.Spec), t)
}

// MoveInTeams describes a run's teams once some people, by their rows in the input, are in other teams.
func (w *Workspace) MoveInTeams(run *core.Teams, moves []core.Pin) (*project.Teams, error) {
	if len(moves) == 0 {
		return w.TeamsProject(run), nil
	}
	labels := slices.Clone(run.Labels)
	for _, move := range moves {
		row, kept := w.Data.Kept.KeptRow(move.Row)
		problem := &data.Error{Cause: fmt.Sprintf("row %d cannot be moved to team %d", move.Row+1, move.Cluster)}
		switch rows := w.Data.Input().Rows; {
		case move.Row < 0 || move.Row >= rows:
			problem.Remedy = fmt.Sprintf("choose a row from 1 to %d", rows)
		case !kept:
			problem.Cause, problem.Remedy = problem.Cause+", as the filter leaves it out", "choose another row, or change the filter"
		case move.Cluster < 1 || int(move.Cluster) > len(run.Names):
			problem.Remedy = fmt.Sprintf("choose a team from 1 to %d", len(run.Names))
		default:
			labels[row] = move.Cluster
			continue
		}
		return nil, problem
	}
	moved, err := w.ScoreTeams(run.Spec, labels, true)
	if err != nil {
		return nil, err
	}
	moved.Placed = run.Placed
	p := w.TeamsProject(moved)
	p.Dealt = run.Labels
	return p, nil
}

// AddToTeams places the people whom earlier teams lack, by those teams' settings and any
// further rules. A column that is new, such as that of an exported sheet, is not evened out.
func (w *Workspace) AddToTeams(ctx context.Context, earlier *core.Teams, rules []core.Rule) (*core.Teams, error) {
	spec := earlier.Spec
	spec.Keep, spec.Spec.ID = "", w.Options.ID
	spec.Spec.Rules = slices.Concat(spec.Spec.Rules, rules)
	spec.Spec.Ignore = slices.Clone(spec.Spec.Ignore)
	for _, column := range w.PlanTeams(spec).Columns {
		evened := slices.ContainsFunc(earlier.Columns, func(c core.TeamColumn) bool { return data.SameText(c.Name, column.Ref) })
		if column.Role == core.RoleFeature && !evened && len(spec.Spec.Views) == 0 {
			spec.Spec.Ignore = append(spec.Spec.Ignore, column.Ref)
		}
	}
	return w.ExtendTeams(ctx, spec, earlier)
}

// WriteTeams writes the input rows with their teams. A workbook also gets a sheet of
// names by team, and one of the teams' figures.
func (w *Workspace) WriteTeams(ctx context.Context, out io.Writer, t *core.Teams, format work.Format) error {
	rows := save.Sheet{Name: data.RowsSheet, Data: w.Data.Input()}
	if at := w.columnOfTeams(t); at >= 0 {
		rows.Data = new(*rows.Data)
		rows.Data.Columns = slices.Clone(rows.Data.Columns)
		rows.Data.Columns[at] = w.filled(rows.Data.Columns[at], t)
	} else {
		rows.Extra = []*data.Column{w.filled(texts(teamColumn, rows.Data.Rows, func(int) string { return "" }), t)}
	}
	if format != work.Workbook {
		return writeTable(ctx, out, format, rows.Data, rows.Extra...)
	}
	return save.Sheets(ctx, out, save.Sheet{Name: "Teams", Data: teams.NamesSheet(t)}, rows, save.Sheet{Name: "Evenness", Data: teams.EvennessSheet(t)})
}

// columnOfTeams finds the input's column that is to be filled, or returns -1. That is the
// one kept, or one that is called team or ignored, and gives people no teams but theirs.
func (w *Workspace) columnOfTeams(t *core.Teams) int {
	for i, ref := range slices.Concat([]string{t.Spec.Keep, teamColumn}, t.Spec.Spec.Ignore) {
		column, err := w.Data.Find(ref)
		if ref == "" || err != nil {
			continue
		}
		var agrees, differs bool
		for row, label := range t.Labels {
			if cell := column.Text(row); namesTeam(cell, t, label) {
				agrees = true
			} else if !data.IsGap(cell) {
				differs = true
			}
		}
		if kept, called := i == 0, i == 1; kept || !differs && (agrees || called) {
			return slices.Index(w.Data.Columns, column)
		}
	}
	return -1
}

func namesTeam(cell string, t *core.Teams, label int32) bool {
	return data.SameText(cell, t.Names[label-1]) || strings.TrimSpace(cell) == teamCell(t, label)
}

// teamCell is a team's name, or its number if it has no name of its own.
func teamCell(t *core.Teams, label int32) string {
	name, number := t.Names[label-1], strconv.Itoa(int(label))
	if name == "Team "+number {
		return number
	}
	return name
}

// filled returns a column of the input with each person's team. Cells that name it already, and
// those of rows that the filter left out, stay as typed.
func (w *Workspace) filled(old *data.Column, t *core.Teams) *data.Column {
	column := &data.Column{Name: old.Name, File: old.File, Kind: data.Number}
	for input, label := range w.Data.Kept.Spread(t.Labels) {
		cell := old.Text(input)
		if label > 0 && !namesTeam(cell, t, label) {
			cell = teamCell(t, label)
		}
		number, err := strconv.Atoi(cell)
		if err != nil && cell != "" {
			column.Kind = data.Category
		}
		column.Cells.Append(cell)
		column.Numbers = append(column.Numbers, float64(number))
	}
	return column
}

// TeamsJSON is the form that --json prints and the bindings return. Its rows are the input's:
// one that the filter left out has the label 0 and no name.
type TeamsJSON struct {
	*core.Teams
	FilterJSON
}

// TeamsJSONOf describes a project's teams.
func TeamsJSONOf(p *project.Teams) TeamsJSON {
	t := *p.Teams
	if kept := p.Kept; kept != nil {
		t.Rows, t.Labels, t.People, t.IDs = kept.Of, kept.Spread(t.Labels), spreadTexts(t.People, kept), spreadTexts(t.IDs, kept)
		t.Unmet, t.Placed, t.Broken = work.InputRows(t.Unmet, kept), work.InputRows(t.Placed, kept), work.InputBroken(t.Broken, kept)
	}
	return TeamsJSON{&t, FilterJSON{p.Teams.Rows, p.Options.Where}}
}

func spreadTexts(texts []string, kept *data.Selection) []string {
	if texts == nil {
		return nil
	}
	all := make([]string, kept.Of)
	for row, text := range texts {
		all[kept.InputRow(row)] = text
	}
	return all
}
