package project

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// NewRowOptions completes the user's options for reading new rows with what was
// settled about the old, of which a row or two could tell nothing.
func (p *Project) NewRowOptions(options data.LoadOptions) data.LoadOptions {
	options = p.newRowJoins(options)
	if options.Where == nil {
		options.Where = p.Options.Where
	}
	options = p.newRowColumns(options)
	options.ID = cmp.Or(options.ID, p.Options.ID)
	options.Decimal, options.Transpose = cmp.Or(options.Decimal, p.Options.Decimal), cmp.Or(options.Transpose, p.Options.Transpose)
	headed := false
	for _, source := range p.Sources {
		if headed = headed || source.Layout == nil || source.Layout.HeaderLine > 0; source.Layout != nil {
			options.DateOrder = cmp.Or(options.DateOrder, source.Layout.DateOrder)
		}
	}
	if !headed {
		options.HeaderLine = cmp.Or(options.HeaderLine, new(0))
	}
	return options
}

// newRowColumns has columns read as the old were, with no guess of their own, unless the user says how.
func (p *Project) newRowColumns(options data.LoadOptions) data.LoadOptions {
	kinds, levels, missing := map[string]data.Kind{}, map[string][]string{}, map[string][]string{}
	options.Earlier.Questions, options.Earlier.Separators = map[string]string{}, map[string]string{}
	for _, source := range p.Sources {
		maps.Copy(missing, p.Options.For(source.Name).Missing)
	}
	for _, column := range p.Columns {
		name := column.Ref
		for _, source := range p.Sources {
			name = strings.TrimPrefix(strings.TrimPrefix(name, source.Name+":"), baseName(source.Name)+":")
		}
		filtered := slices.ContainsFunc(options.Where, func(c data.Condition) bool { return data.SameText(c.Column, column.Ref) })
		// Any of a question's boxes may show that it was not skipped.
		if !slices.Contains([]core.Role{core.RoleFeature, core.RoleProtected, core.RoleWeight}, column.Role) && !filtered && column.Kind != data.Tick {
			continue
		}
		kinds[name], options.Earlier.Questions[name], options.Earlier.Separators[name] = column.Kind, column.Question, column.Separator
		if column.Levels != nil {
			levels[name] = column.Levels
		}
		if column.NoAnswer != nil {
			missing[name] = slices.Concat(missing[name], column.NoAnswer)
		}
	}
	maps.Copy(kinds, options.Kinds)
	maps.Copy(levels, options.Levels)
	for name, codes := range options.Missing {
		missing[name] = slices.Concat(missing[name], codes)
	}
	options.Subheadings = p.Options.Recognise
	options.Kinds, options.Levels, options.Missing, options.Recognise = kinds, levels, missing, false
	return options
}

// newRowJoins has new files joined as the old were, unless the user says how.
func (p *Project) newRowJoins(options data.LoadOptions) data.LoadOptions {
	options.Earlier = &data.Earlier{}
	chosen := func(o data.FileOptions) bool { return o.Key != "" || o.RowOrder }
	if options.ID != "" || chosen(options.FileOptions) || slices.ContainsFunc(slices.Collect(maps.Values(options.Files)), chosen) {
		return options
	}
	for _, source := range p.Sources {
		// Graphs and media are matched by the names of their rows, whatever the columns are called.
		if source.As != data.AsFeatures {
			return options
		}
	}
	options.Earlier.Sources = p.Sources
	options.RowOrder = slices.ContainsFunc(p.Sources, func(s data.Source) bool { return p.Options.For(s.Name).RowOrder })
	return options
}

// Assign places new rows in the project's clusters.
func (p *Project) Assign(ctx context.Context, rows *core.Dataset, options core.AssignOptions) (*core.Assignment, error) {
	if p.Model == nil {
		return nil, &data.Error{Cause: "the project holds nothing to place new rows by", Remedy: "cluster its data again, and save that"}
	}
	model, spec := *p.Model, p.Result.Spec
	// Format 1 kept the size limits only with the settings.
	model.MinSize, model.MaxSize, model.EqualSizes = spec.MinSize, spec.MaxSize, spec.EqualSizes
	return core.Assign(ctx, &model, p.underOldNames(rows), options)
}

// underOldNames lets new files stand for the old, in order. A matrix is named
// after its file, and so is a column whose name two files use.
func (p *Project) underOldNames(d *core.Dataset) *core.Dataset {
	if len(d.Sources) != len(p.Sources) {
		return d
	}
	old := map[string]string{}
	for i, source := range d.Sources {
		namesake := slices.IndexFunc(p.Sources, func(s data.Source) bool { return baseName(s.Name) == baseName(source.Name) })
		if namesake >= 0 && baseName(p.Sources[i].Name) != baseName(source.Name) {
			i = namesake
		}
		old[source.Name] = p.Sources[i].Name
	}
	stem := func(file string) string { return strings.TrimSuffix(baseName(file), path.Ext(file)) }
	renamed := *d
	renamed.Columns, renamed.Blocks = nil, nil
	for _, column := range d.Columns {
		c := *column
		c.File, renamed.Columns = cmp.Or(old[c.File], c.File), append(renamed.Columns, &c)
	}
	for _, block := range d.Blocks {
		b := *block
		if b.File = cmp.Or(old[b.File], b.File); b.Name == stem(block.File) && !p.usesFeature(b.Name) {
			b.Name = stem(b.File)
		}
		renamed.Blocks = append(renamed.Blocks, &b)
	}
	return &renamed
}

func (p *Project) usesFeature(ref string) bool {
	return slices.ContainsFunc(p.Result.Spec.Views, func(v core.View) bool { return slices.Contains(v.Columns, ref) })
}
