package service

import (
	"bytes"
	"context"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// addPerson writes every row of the input as it was typed, and then the newcomer's. It reads
// that back, and objects to cells that would change how the others are read or called.
func (s *Service) addPerson(ctx context.Context, n job.Newcomer) (*job.LongerList, error) {
	input := s.held.Data.Input()
	content, err := withRow(input, n.Cells)
	if err != nil {
		return nil, err
	}
	file := load.Bytes("list.csv", content)
	longer, err := workspace.Open(ctx, workspace.Input{Files: []load.File{file}, Options: n.Options}, core.Options{})
	if err != nil {
		return nil, err
	}
	return &job.LongerList{Document: job.Document{Content: content}, Novel: novelCells(input, n.Cells), Problem: s.unfitNewcomer(n, longer)}, nil
}

// novelCells finds what may be slips, such as F in a column of Boy and Girl.
func novelCells(input *data.Dataset, cells map[string]string) (novel []string) {
	const few = 12
	refs := input.Refs()
	for _, c := range input.Columns {
		if cell := strings.TrimSpace(cells[refs[c]]); c.Kind == data.Category && c.Aside == "" && !c.MeansNothing(cell) {
			if known := c.Levels().Names; len(known) <= few && !data.ContainsText(known, cell) {
				novel = append(novel, c.Name+" “"+cell+"”")
			}
		}
	}
	return novel
}

func withRow(input *data.Dataset, cells map[string]string) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff") // or Excel takes it for another encoding
	table, refs := csv.NewWriter(out), input.Refs()
	if layout := input.Sources[0].Layout; layout != nil && layout.DecimalComma {
		table.Comma = ';'
	}
	write := func(cell func(*data.Column) string) {
		record := make([]string, len(input.Columns))
		for i, c := range input.Columns {
			record[i] = cell(c)
		}
		_ = table.Write(record) // Error reports it
	}
	write(func(c *data.Column) string { return c.Name })
	for row := range input.Rows {
		write(func(c *data.Column) string { return c.Text(row) })
	}
	write(func(c *data.Column) string { return strings.TrimSpace(cells[refs[c]]) })
	table.Flush()
	return out.Bytes(), table.Error()
}

func (s *Service) unfitNewcomer(n job.Newcomer, longer *workspace.Workspace) *data.Error {
	was, is, spec := s.held.Data.Input(), longer.Data.Input(), core.Spec{ID: n.Options.ID}
	before, after, refs := s.held.RowNames(spec), longer.RowNames(spec), was.Refs()
	typed := func(c *data.Column) string { return strings.TrimSpace(n.Cells[refs[c]]) }
	switch {
	case len(before.Columns()) > 0 && !slices.ContainsFunc(before.Columns(), func(c *data.Column) bool { return typed(c) != "" }):
		return &data.Error{Cause: "the newcomer has no name yet", Remedy: "enter one"}
	case is.Rows != was.Rows+1 || len(is.Columns) != len(was.Columns):
		return &data.Error{Cause: "that does not make a row of this list", Remedy: "fill in more of it, or add the person to your file and choose that"}
	case longer.Data.Rows == s.held.Data.Rows:
		return &data.Error{Cause: "the filter would leave this person out", Remedy: "enter values that it keeps, or remove it"}
	}
	for i, c := range was.Columns {
		now, cell := is.Columns[i], typed(c)
		if c.Numeric() && cell != "" && (now.Kind != c.Kind || now.Lacks(was.Rows) && !now.MeansNothing(cell)) {
			return &data.Error{Cause: "“" + cell + "” is not like the other values of " + c.Name, Remedy: "enter one such as “" + c.Text(0) + "”, or leave it empty"}
		}
	}
	for row := range was.Rows {
		if name := before.InputName(row); name != after.InputName(row) {
			return &data.Error{Cause: "the newcomer could not be told from " + name, Remedy: "add an initial to the name, or give an ID that no one else has"}
		}
	}
	n.Teams.Teams, n.Teams.Spec.Sizes = max(n.Teams.Teams, len(n.Teams.Spec.Sizes)), nil // they were for one fewer
	for _, doubt := range longer.PlanTeams(n.Teams).Doubts {
		if slices.ContainsFunc(n.Teams.Spec.Rules, func(r core.Rule) bool { return strings.Contains(n.Cells[r.Column], doubt.Typed) }) {
			return &data.Error{Cause: doubt.Problem.Cause, Remedy: doubt.Problem.Remedy}
		}
	}
	return nil
}
