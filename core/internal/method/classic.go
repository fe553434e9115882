package method

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
)

// PaperNeighbors is the k of the FMSC paper and of the methods it compares.
const PaperNeighbors = 5

func (r *Runner) withPaperNeighbors(settings Settings) Settings {
	settings.Neighbors = cmp.Or(settings.Neighbors, min(PaperNeighbors, r.Space.Rows()-1))
	return settings
}

// spectral is FMSC's start on its own.
func spectral(ctx context.Context, r *Runner, settings Settings, _ Fairness) (*Fit, error) {
	settings = r.withPaperNeighbors(settings)
	labels, err := r.spectralStart(ctx, settings)
	if err != nil {
		return nil, err
	}
	graphs, err := r.Space.Graphs(ctx, settings.graphSpec())
	if err != nil {
		return nil, err
	}
	model := cut.Model{Terms: terms(graphs.Laplacians, equalWeights(len(graphs.Laplacians)))}
	return r.newFit(slices.Clone(labels), settings, cut.New(model, labels, settings.Clusters).Objective()), nil
}

func kMeans(ctx context.Context, r *Runner, settings Settings, _ Fairness) (*Fit, error) {
	r.Enter(Solving)
	joined := r.Space.Joined()
	points := joined.Views[0]
	var labels []int32
	var err error
	if settings.Start != nil {
		means, _ := dense.Means(points, *settings.Start, settings.Clusters)
		labels, err = kmeans.From(ctx, points, means)
	} else {
		labels, err = kmeans.Cluster(ctx, points, settings.Clusters, kmeans.Restarts, settings.Rand())
	}
	if err != nil {
		return nil, err
	}
	fit := r.newFit(labels, settings, kmeans.Spread(points, labels, settings.Clusters))
	fit.Round = joined
	return fit, nil
}

// Given takes the settings' start as the result, so that any grouping can be scored.
func Given(_ context.Context, r *Runner, settings Settings, _ Fairness) (*Fit, error) {
	return r.newFit(*settings.Start, settings), nil
}
