package core

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/layout"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/space"
)

// MaxMapRows is the most rows on a Map; more are sampled.
const MaxMapRows = 100_000

// MapOptions says how to draw the rows.
type MapOptions struct {
	// View names the one view to draw; "" draws all together.
	View string `json:"view,omitempty"`
	// PCA projects onto the first two principal components, in place of a layout
	// that keeps neighbours together.
	PCA bool `json:"pca,omitempty"`
}

// Map places rows in the unit square.
type Map struct {
	// Rows lists the rows drawn, from 0: all of them, or a sample with the same
	// share of every cluster and of every group of the first attribute.
	Rows []int32   `json:"rows"`
	X    []float32 `json:"x"`
	Y    []float32 `json:"y"`
}

// Map lays out the rows of a result.
func (e *Engine) Map(ctx context.Context, r *Result, options MapOptions) (*Map, error) {
	j, p, err := e.reopen(ctx, r)
	if err != nil {
		return nil, err
	}
	m := &Map{Rows: j.stratifiedSample(r.Labels, MaxMapRows)}
	points, weights := p.runner.Space.Sample(m.Rows), r.ViewWeights
	if options.View != "" {
		view := slices.IndexFunc(j.spec.Views, func(v View) bool { return v.Name == options.View })
		if view < 0 {
			return nil, fault.New(say.UnknownView, options.View)
		}
		points, weights = points.Only(view), []float64{1}
	}
	start, err := points.Principal(ctx, 2)
	if err != nil {
		return nil, err
	}
	// Two features are a map already, and a layout could only tear it.
	planar := len(points.Views) == 1 && points.Views[0].Cols == 2 && !points.HasLinks()
	if m.X, m.Y = layout.Flat(start); options.PCA || planar || len(weights) == 0 {
		return m, nil
	}
	graphs, err := points.Graphs(ctx, space.GraphSpec{Neighbors: 10, Local: true})
	if err != nil {
		return nil, err
	}
	terms := make([]graph.Term, len(weights))
	for view, weight := range weights {
		terms[view] = graph.Term{Matrix: graphs.Affinities[view], Weight: weight * weight}
	}
	m.X, m.Y, err = layout.Spread(ctx, graph.Sum(terms), start, func(done float64) { e.report(StageMap, done) })
	return m, err
}

func (j *job) stratifiedSample(labels []int32, size int) []int32 {
	rng := j.methodSettings().Rand()
	if len(labels) <= size {
		return dense.Sample(len(labels), size, rng)
	}
	groups := 1
	if len(j.attributes) > 0 {
		groups += j.attributes[0].Groups
	}
	strata := make([][]int32, (j.spec.Clusters+1)*groups)
	for row, label := range labels {
		stratum := int(label) * groups
		if groups > 1 {
			stratum += int(j.attributes[0].Codes[row]) + 1
		}
		strata[stratum] = append(strata[stratum], int32(row))
	}
	var sample []int32
	seen := 0
	for _, rows := range strata {
		seen += len(rows)
		sample = append(sample, dense.At(rows, dense.Sample(len(rows), seen*size/len(labels)-len(sample), rng))...)
	}
	slices.Sort(sample)
	return sample
}
