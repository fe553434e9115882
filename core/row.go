package core

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// RowReport explains one row's place in a result.
type RowReport struct {
	Cluster int32 `json:"cluster"`
	// Baseline is its cluster without fairness; another number means it moved.
	Baseline int32 `json:"baseline"`
	// RunnerUp is the other cluster whose nearest rows are closest; 0 if none.
	RunnerUp int32 `json:"runner_up"`
	// Neighbors lists, by view, its nearest rows (from 0), nearest first.
	Neighbors [][]int32 `json:"neighbors"`
}

// Row explains a row, counted from 0.
func (e *Engine) Row(ctx context.Context, r *Result, row int) (*RowReport, error) {
	_, p, err := e.reopen(ctx, r)
	if err != nil {
		return nil, err
	}
	if row < 0 || row >= r.Rows {
		return nil, fault.New(say.UnknownRow, row+1, r.Rows)
	}
	report := &RowReport{Cluster: r.Labels[row], Baseline: r.Labels[row]}
	if r.Baseline != nil {
		report.Baseline = r.Baseline.Labels[row]
	}
	overall, distances, together := make([]float64, r.Rows), make([]float64, r.Rows), make([]int32, r.Rows)
	for v, scale := range p.runner.Space.Scales(r.ViewWeights) {
		view := p.views[v]
		for other := range distances {
			distances[other] = dense.Distance2(view.Row(row), view.Row(other))
		}
		dense.AddScaled(overall, scale*scale, distances)
		distances[row] = math.Inf(1)
		nearest := slices.DeleteFunc(nearestRows(together, 1, distances)[0], func(other int32) bool { return int(other) == row })
		report.Neighbors = append(report.Neighbors, nearest)
	}
	least := math.Inf(1)
	for label, rows := range nearestRows(r.Labels, len(r.Sizes)+1, overall) {
		var mean float64
		for _, other := range rows {
			mean += math.Sqrt(overall[other]) / float64(len(rows))
		}
		if len(rows) > 0 && int32(label) != report.Cluster && mean < least {
			report.RunnerUp, least = int32(label), mean
		}
	}
	return report, ctx.Err()
}

// FilledCells returns a column that names, for each row, the features in which a
// gap was filled.
func (e *Engine) FilledCells(spec Spec, name string) *data.Column {
	filled, seen := make([][]string, e.data.Rows), map[feature.Input]bool{}
	for _, input := range slices.Concat(e.resolve(spec).inputs...) {
		if seen[input] {
			continue
		}
		seen[input] = true
		for row := range filled {
			if input.HasGap(row) {
				filled[row] = append(filled[row], input.Ref)
			}
		}
	}
	column := data.CategoryColumn(name, nil)
	for _, names := range filled {
		column.Cells.Append(strings.Join(names, "; "))
	}
	return column
}
