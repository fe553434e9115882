package workspace

import (
	"math"
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// columns returns the cluster column and the wanted extras. Package save renames
// any whose name the data already uses. A result without fairness is its own baseline.
func (w *Workspace) columns(r *core.Result, names []string, wanted []work.Extra) []*data.Column {
	baseline := r.Labels
	if r.Baseline != nil {
		baseline = r.Baseline.Labels
	}
	columns := []*data.Column{numbers("cluster", r.Labels)}
	for _, extra := range work.Extras() {
		if !slices.Contains(wanted, extra) {
			continue
		}
		switch extra {
		case work.ExtraName:
			columns = append(columns, nameColumn(r.Labels, names))
		case work.ExtraBaseline:
			columns = append(columns, numbers("baseline_cluster", baseline))
		case work.ExtraMoved:
			columns = append(columns, texts("moved", r.Rows, func(row int) string { return strconv.FormatBool(baseline[row] != r.Labels[row]) }))
		case work.ExtraMisfit:
			columns = append(columns, texts("misfit", r.Rows, func(row int) string { return strconv.FormatBool(r.IsMisfit(row)) }))
		case work.ExtraFilled:
			columns = append(columns, w.FilledCells(r.Spec, "filled_cells"))
		}
	}
	return columns
}

func nameColumn(labels []int32, names []string) *data.Column {
	return texts("cluster_name", len(labels), func(row int) string { return names[labels[row]-1] })
}

func numbers(name string, labels []int32) *data.Column {
	values := make([]float64, len(labels))
	for row, label := range labels {
		values[row] = float64(label)
	}
	return data.NumberColumn(name, values)
}

func texts(name string, rows int, text func(row int) string) *data.Column {
	column := data.CategoryColumn(name, nil)
	for row := range rows {
		column.Cells.Append(text(row))
	}
	return column
}

// spread gives a column an empty cell for each row that a filter left out.
func spread(column *data.Column, kept *data.Selection) *data.Column {
	if kept == nil {
		return column
	}
	if column.Cells.Len() == 0 {
		values := slices.Repeat([]float64{math.NaN()}, kept.Of)
		for row, value := range column.Numbers {
			values[kept.InputRow(row)] = value
		}
		return data.NumberColumn(column.Name, values)
	}
	return texts(column.Name, kept.Of, func(input int) string {
		if row, found := kept.KeptRow(input); found {
			return column.Text(row)
		}
		return ""
	})
}
