//go:build !js

package main

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/load"
	"github.com/fmsc-go/fmsc/core/save"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

// workload is a job that the page, the command line and the peer can all do.
type workload struct {
	name             string
	files            []string
	clusters         int
	protected, truth string
	// rounds is how many runs each figure is the best or the median of.
	rounds int
}

// realWorkloads lists the jobs on the data sets in folder. The last has 30,000 rows.
func realWorkloads(folder string) []workload {
	return []workload{
		{"scene15", []string{filepath.Join(folder, "multiview", "scene15.mat")}, 15, "g", "y", 5},
		{"har79", []string{filepath.Join(folder, "tables", "har79.csv")}, 6, "subject", "activity", 5},
		{"credit", []string{filepath.Join(folder, "tables", "UCI_Credit_Card.csv")}, 5, "SEX", "default.payment.next.month", 5},
	}
}

// simulatedWorkload writes ten round clusters as two CSV files, one for each view.
// Every cluster is 70% one group, so a target of 0.8 moves a tenth of the rows.
func simulatedWorkload(ctx context.Context, dir string, rows, columns, rounds int) (workload, error) {
	w := workload{fmt.Sprintf("%d × %d simulated", rows, columns), nil, 10, simulate.Group, simulate.Class, rounds}
	// The clusters lie equally far apart whatever the number of columns.
	all := simulate.Blobs(rows, columns, w.clusters, math.Sqrt(80/float64(columns)), 1)
	for view, part := range []*core.Dataset{{Rows: rows, Columns: all.Columns[:columns/2]}, {Rows: rows, Columns: all.Columns[columns/2:]}} {
		path := filepath.Join(dir, fmt.Sprintf("simulated-%d-%d-%d.csv", rows, columns, view+1))
		if err := writeTable(ctx, path, part); err != nil {
			return w, err
		}
		w.files = append(w.files, path)
	}
	return w, nil
}

// writeTable writes simulated values with three decimals, to which it rounds them.
func writeTable(ctx context.Context, path string, d *core.Dataset) error {
	for _, column := range d.Columns {
		for row, value := range column.Numbers {
			column.Numbers[row] = math.Round(1000*value) / 1000
		}
	}
	var table bytes.Buffer
	if err := save.CSV(ctx, &table, d); err != nil {
		return err
	}
	return os.WriteFile(path, table.Bytes(), 0o600)
}

// joined returns the features that FMSC uses, all views side by side and row after row.
func (w workload) joined(ctx context.Context) (values []float64, columns int, err error) {
	var files []load.File
	for _, path := range w.files {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, 0, err
		}
		files = append(files, load.Bytes(path, content))
	}
	d, err := load.Files(ctx, files, load.Options{})
	if err != nil {
		return nil, 0, err
	}
	plan := core.NewEngine(d, core.Options{}).Plan(core.Spec{Clusters: w.clusters, Protected: []core.Attribute{{Column: w.protected}}, Truth: w.truth})
	for i, column := range plan.Columns {
		if column.Role == core.RoleFeature && !d.Columns[i].Numeric() {
			return nil, 0, fmt.Errorf("the peer cannot use %s, which is not a number", column.Ref)
		}
	}
	for row := range d.Rows {
		for _, block := range d.Blocks {
			values = append(values, block.Row(row)...)
		}
		for i, column := range plan.Columns {
			if column.Role == core.RoleFeature {
				values = append(values, d.Columns[i].Numbers[row])
			}
		}
	}
	return slices.Clip(values), len(values) / d.Rows, nil
}
