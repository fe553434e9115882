package judge

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
	"github.com/fmsc-go/fmsc/core/internal/space"
)

// ViewWeights returns weights that sum to 1. They are equal, except that a useless
// view is muted: one that agrees with no other, and either has no structure of
// its own or is outnumbered by views that agree.
func ViewWeights(ctx context.Context, s *space.Space) ([]float64, error) {
	weights := slices.Repeat([]float64{1}, len(s.Views))
	if len(weights) == 1 {
		return weights, nil
	}
	agrees, err := agreeing(ctx, s)
	if err != nil {
		return nil, err
	}
	outnumbered := 2*len(slices.DeleteFunc(slices.Clone(agrees), func(agrees bool) bool { return !agrees })) > len(agrees)
	var total float64
	for v := range weights {
		useful := agrees[v] || s.Links[v] != nil && !outnumbered
		if !useful && !outnumbered {
			if useful, err = hasStructure(ctx, s.Only(v)); err != nil {
				return nil, err
			}
		}
		if !useful {
			weights[v] = feature.Muted
		}
		total += weights[v]
	}
	dense.Scale(weights, 1/total)
	return weights, nil
}

// agreeing marks the views whose linked rows are alike in another view, and
// those other views.
func agreeing(ctx context.Context, s *space.Space) ([]bool, error) {
	sample := s.Sample(dense.Sample(s.Rows(), sampleRows, dense.FixedRand()))
	graphs, err := sample.Graphs(ctx, space.GraphSpec{Neighbors: neighbors, Local: true})
	if err != nil {
		return nil, err
	}
	agrees := make([]bool, len(s.Views))
	for other := range agrees {
		few, all := sample.Framed(other), data.Matrix{}
		for v := 0; v < len(agrees) && ctx.Err() == nil; v++ {
			if v == other || agrees[v] && agrees[other] {
				continue
			}
			links, points := graphs.Affinities[v], few
			if s.Links[v] != nil { // of which a sample would keep hardly any
				if all.Rows == 0 {
					all = s.Framed(other)
				}
				links, points = s.Links[v], all
			}
			if linksAlike(links, points) {
				agrees[v], agrees[other] = true, true
			}
		}
	}
	return agrees, ctx.Err()
}

// linksAlike reports whether linked rows lie on the same side of the centre more
// than chance would have it. The points are centred, with a spread of 1.
func linksAlike(links *graph.Sparse, points data.Matrix) bool {
	const faintest, errors = 0.01, 4.5 // a correlation, and its standard errors
	var sum, squares, count float64
	for _, row := range dense.Sample(points.Rows, sampleRows, dense.FixedRand()) {
		to, _ := links.Row(int(row))
		var product float64
		for _, other := range to {
			product += dense.Dot(points.Row(int(row)), points.Row(int(other))) / float64(len(to))
		}
		if len(to) > 0 {
			sum, squares, count = sum+product, squares+product*product, count+1
		}
	}
	return sum > faintest*count && sum*sum > errors*errors*(squares-sum*sum/count)
}

func hasStructure(ctx context.Context, view *space.Space) (bool, error) {
	sample := NewSample(view.Sample(dense.Sample(view.Rows(), sampleRows, dense.FixedRand())))
	for clusters := 2; clusters <= min(4, sample.points.Rows); clusters++ {
		labels, err := kmeans.Cluster(ctx, sample.points, clusters, restarts, dense.FixedRand())
		if err != nil {
			return false, err
		}
		leak, err := sample.Leak(ctx, labels, clusters)
		if err != nil || leak < GapLeak {
			return true, err
		}
	}
	return sample.Related(ctx, 4)
}
