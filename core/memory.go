package core

import (
	"cmp"

	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/method"
)

// memory estimates the most bytes that a job holds at once.
func (e *Engine) memory(j *job) int64 {
	const (
		usualNeighbors = 10
		// Bytes per row and neighbour: a graph and its Laplacian have some 1.6 entries
		// of 20 bytes, and a search holds candidates, lists and weights.
		graphBytes, searchBytes = 32, 30
		// Bytes per row: the solver's copies, labels and scores.
		solverBytes = 200
		// Bytes per row and eigenvector, in all the eigensolver's blocks.
		eigenBytes = 64
	)
	var width, widest int
	for v, inputs := range j.inputs {
		view := 0
		for _, input := range inputs {
			view += e.widthOf(input)
		}
		if j.spec.Views[v].Scaling == ScalingCounts {
			view = 3 * feature.MaxTopics // with what finding them takes
		}
		width, widest = width+view, max(widest, view)
	}
	links := cmp.Or(j.spec.Neighbors, usualNeighbors)
	graphs := len(j.inputs) * links * graphBytes
	passing := 4*widest + links*searchBytes
	if len(j.inputs) > 1 { // their blend, with its graph, and the copies that it is joined from
		graphs += 8*width + links*graphBytes
		passing = max(passing, 8*width)
	}
	if !j.method.Default || j.spec.Exact || e.data.Rows <= ExactRows {
		// Without short cuts, the views are also joined or their graphs summed.
		passing = max(passing, 8*width+graphs)
		if j.spec.Clusters < method.ManyClusters || !j.method.Limits {
			passing += eigenBytes * (j.spec.Clusters + 4)
		}
	}
	if len(j.rules) > 0 { // blocks and their ledger, and a cost in each cluster by row and by block
		passing = max(passing, 250+8*j.spec.Clusters)
	}
	return e.data.Bytes() + int64(e.data.Rows)*int64(8*width+graphs+passing+solverBytes)
}

// widthOf returns about how many features an input becomes.
func (e *Engine) widthOf(input feature.Input) int {
	switch {
	case input.Block != nil:
		return input.Block.Cols
	case input.Column.Numeric() || input.IsWords():
		return 1
	}
	return e.distinctIn(input.Column)
}
