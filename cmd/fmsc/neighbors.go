package main

import (
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const overNeighbors = "neighbors"

func (f *sweepFlags) sweepNeighbors(command *cobra.Command, paths []string, values []float64) error {
	if command.Flags().Changed("neighbors") {
		return &data.Error{Cause: "--neighbors would fix the setting that is swept", Remedy: "list the numbers to try in --values"}
	}
	var neighbors []int
	for _, value := range values {
		if value != math.Trunc(value) || value < 1 || value > core.MaxNeighbors {
			return &data.Error{
				Cause:  fmt.Sprintf("%g is no number of neighbours", value),
				Remedy: fmt.Sprintf("give whole numbers from 1 to %d, as in --values 5,10,20", core.MaxNeighbors),
			}
		}
		neighbors = append(neighbors, int(value))
	}
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	sweep, err := j.SweepNeighbors(command.Context(), j.spec, neighbors, f.repeats)
	j.progress.clear()
	if err != nil {
		return err
	}
	grid, key := words.NeighborGrid(sweep)
	for i := range sweep.Points {
		if words.EverMissed(&sweep.Points[i].Summary) {
			grid[i+1][0] += " (missed)"
		}
	}
	text := paragraphs(table(grid), wrap(key, ""), scoresClosing(overNeighbors, f.out))
	return f.deliver(command, j, func(w io.Writer) error { return workspace.WriteNeighbors(command.Context(), w, sweep) }, sweep, text)
}
