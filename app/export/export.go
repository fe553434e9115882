// Package export makes the columns that are added to the user's rows. Package
// save renames any whose name the data already uses. It is not part of the
// library API.
package export

import (
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Extra is a column that an export may have besides the cluster's number.
type Extra string

// The extras, by the names that the command line gives them.
const (
	Name     Extra = "name"
	Baseline Extra = "baseline"
	Moved    Extra = "moved"
	Misfit   Extra = "misfit"
	Filled   Extra = "filled"
)

// Extras lists them all, in the order they are written.
func Extras() []Extra { return []Extra{Name, Baseline, Moved, Misfit, Filled} }

// About says what the column holds.
func (e Extra) About() string {
	return map[Extra]string{
		Name:     "The cluster’s name",
		Baseline: "The cluster without fairness",
		Moved:    "Whether fairness or you moved the row",
		Misfit:   "Whether the row is a misfit, far from its cluster",
		Filled:   "The columns in which a gap was filled",
	}[e]
}

// Columns returns the cluster column and the wanted extras. engine holds r's
// data, and names, needed only for Name, has one for each cluster. A result
// without fairness is its own baseline.
func Columns(engine *core.Engine, r *core.Result, names []string, wanted []Extra) []*data.Column {
	baseline := r.Labels
	if r.Baseline != nil {
		baseline = r.Baseline.Labels
	}
	columns := []*data.Column{Clusters(r.Labels)}
	for _, extra := range Extras() {
		if !slices.Contains(wanted, extra) {
			continue
		}
		switch extra {
		case Name:
			columns = append(columns, Names(r.Labels, names))
		case Baseline:
			columns = append(columns, numbers("baseline_cluster", baseline))
		case Moved:
			columns = append(columns, texts("moved", r.Rows, func(row int) string { return strconv.FormatBool(baseline[row] != r.Labels[row]) }))
		case Misfit:
			columns = append(columns, texts("misfit", r.Rows, func(row int) string { return strconv.FormatBool(r.IsMisfit(row)) }))
		case Filled:
			columns = append(columns, engine.FilledCells(r.Spec, "filled_cells"))
		}
	}
	return columns
}

// Placed returns the columns of new rows, with their nearest clusters if any went elsewhere.
func Placed(a *core.Assignment, names []string) []*data.Column {
	columns := []*data.Column{Clusters(a.Labels), Names(a.Labels, names)}
	if a.Nearest != nil {
		columns = append(columns, numbers("nearest_cluster", a.Nearest))
	}
	return columns
}

// Clusters returns the column of cluster numbers.
func Clusters(labels []int32) *data.Column { return numbers("cluster", labels) }

// Names returns the column of cluster names.
func Names(labels []int32, names []string) *data.Column {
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
