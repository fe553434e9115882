package service

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	previewRows  = 5
	previewRunes = 40
)

func (s *Service) describe(ctx context.Context, request job.DescribeRequest) (job.Description, error) {
	d := s.held.Data
	preview := job.Preview{Rows: d.Rows, Sources: d.Sources, Kept: d.Kept}
	if d.Media != nil {
		preview.Media = d.Media.Kind
	}
	head := func(cell func(row int) string) []string {
		cells := make([]string, min(d.Rows, previewRows))
		for row := range cells {
			cells[row] = cut(cell(row))
		}
		return cells
	}
	refs, guessed := d.Refs(), map[string]bool{}
	for _, source := range d.Sources {
		guessed[source.Name] = source.As == data.AsFeatures && source.Transposed == nil
	}
	for _, c := range d.Columns {
		preview.Columns = append(preview.Columns, job.Column{
			Ref: refs[c], Name: c.Name, File: c.File, Fixed: !guessed[c.File],
			Aside: c.Aside != "" || c.Kind == data.Text, YesNo: isYesNo(c), Cells: head(c.Text), Prose: c.IsProse(), Label: label(c),
		})
	}
	for _, b := range d.Blocks {
		cells := head(func(row int) string { return firstValue(b, row) })
		preview.Columns = append(preview.Columns, job.Column{Ref: b.Name, Name: b.Name, File: b.File, Block: true, Width: b.Cols, Cells: cells})
	}
	described := job.Description{Preview: preview, Refs: newRefs(request, preview.Columns)}
	described.Spec = fit(request.Spec, described.Refs)
	described.SamePeople = s.hasMostOf(request.People, described.Spec)
	var err error
	described.Plan, err = s.plan(ctx, described.Spec)
	return described, err
}

func (s *Service) hasMostOf(people []string, spec core.Spec) bool {
	roster, found := s.held.RowNames(spec), 0
	for _, person := range people {
		if !strings.HasPrefix(person, "Row ") && roster.Find(person) != nil {
			found++
		}
	}
	return 2*found >= len(people)
}

func label(c *data.Column) string {
	if c.Kind == data.Tick && strings.Contains(c.Name, c.Label) {
		return ""
	}
	return c.Label
}

func (s *Service) answers(_ context.Context, ref string) ([]string, error) {
	c, err := s.held.Data.Find(ref)
	if err != nil {
		return nil, err
	}
	answers := c.Order
	if c.Kind != data.Scale {
		answers = c.Levels().Names
	}
	if answers = slices.Concat(answers, c.NoAnswer); len(answers) > core.MaxGroups || c.Kind == data.Multi || c.Kind == data.Tick {
		return nil, nil
	}
	return answers, nil
}

func isYesNo(c *data.Column) bool {
	row := slices.IndexFunc(c.Numbers, func(v float64) bool { return !math.IsNaN(v) })
	return row >= 0 && c.Kind == data.Number && (c.Numbers[row] == 0 || c.Numbers[row] == 1) && !strings.ContainsFunc(c.Text(row), unicode.IsDigit)
}

func firstValue(b *data.Block, row int) string {
	if b.Cols > 0 {
		if value := b.Column(0, []int32{int32(row)})[0]; !math.IsNaN(value) {
			return strconv.FormatFloat(value, 'g', 4, 64) + " …"
		}
	}
	return "…"
}

func cut(text string) string {
	if runes := []rune(text); len(runes) > previewRunes {
		return string(runes[:previewRunes-1]) + "…"
	}
	return text
}
