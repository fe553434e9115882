package workspace

import (
	"context"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/crosstab"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/save"
)

// WriteRows writes the input rows with their clusters, the extras that were
// chosen, and the clusters' names if the user gave any.
func (w *Workspace) WriteRows(ctx context.Context, out io.Writer, p *project.Project, format work.Format) error {
	extras := p.Sharing.Extras
	if slices.ContainsFunc(p.Names, func(name string) bool { return name != "" }) {
		extras = append(slices.Clone(extras), work.ExtraName)
	}
	return w.write(ctx, out, format, w.columns(p.Result, p.ClusterNames(), extras))
}

func (w *Workspace) write(ctx context.Context, out io.Writer, format work.Format, added []*data.Column) error {
	input := w.Data.Input()
	for i, column := range added {
		added[i] = spread(column, w.Data.Kept)
	}
	return writeTable(ctx, out, format, input, added...)
}

// WriteCrosstab writes the table of questions by clusters.
func WriteCrosstab(ctx context.Context, out io.Writer, p *project.Project, format work.Format) error {
	if p.Crosstab == nil {
		return &data.Error{Cause: "the project is from before there was a table of profiles", Remedy: "cluster its data again with --spec"}
	}
	return writeTable(ctx, out, format, crosstab.Sheet(p.Result, p.Crosstab, p.ClusterNames()))
}

func writeTable(ctx context.Context, out io.Writer, format work.Format, input *core.Dataset, added ...*data.Column) error {
	switch format {
	case work.Workbook:
		return save.Workbook(ctx, out, input, added...)
	case work.TSV:
		return save.TSV(ctx, out, input, added...)
	}
	return save.CSV(ctx, out, input, added...)
}

// Placement is new rows in a project's clusters.
type Placement struct {
	*core.Assignment
	Names []string `json:"names"`
	rows  *Workspace
}

// Place reads new rows as the project's old ones were read, and puts them in its clusters.
func Place(ctx context.Context, p *project.Project, in Input, options core.AssignOptions) (*Placement, error) {
	in.Options = p.NewRowOptions(in.Options)
	rows, err := Open(ctx, in, core.Options{})
	if err != nil {
		return nil, err
	}
	a, err := p.Assign(ctx, rows.Data, options)
	return &Placement{a, p.ClusterNames(), rows}, err
}

// Data returns the new rows.
func (p *Placement) Data() *core.Dataset { return p.rows.Data }

// WriteRows writes the new rows, with their nearest clusters if any went elsewhere.
func (p *Placement) WriteRows(ctx context.Context, out io.Writer, format work.Format) error {
	columns := []*data.Column{numbers("cluster", p.Labels), nameColumn(p.Labels, p.Names)}
	if p.Nearest != nil {
		columns = append(columns, numbers("nearest_cluster", p.Nearest))
	}
	return p.rows.write(ctx, out, format, columns)
}
