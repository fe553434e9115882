package method

import (
	"context"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
)

// roundLabels is k-means on the space's one view.
func (r *Runner) roundLabels(ctx context.Context, settings Settings) ([]int32, error) {
	const manyFeatures = 128
	points := r.Space.Tamed()
	switch {
	case settings.Start != nil:
		means, _ := dense.Means(points, *settings.Start, settings.Clusters)
		return kmeans.From(ctx, points, means)
	case settings.Clusters < ManyClusters && points.Cols > manyFeatures:
		// The restarts compete on the main components, which hold the means.
		components, err := r.CompactFeatures(ctx, settings)
		if err != nil {
			return nil, err
		}
		start, err := kmeans.Cluster(ctx, components, settings.Clusters, kmeans.Restarts, settings.Rand())
		if err != nil {
			return nil, err
		}
		settings.Start = &start
		return r.roundLabels(ctx, settings)
	case settings.Clusters < ManyClusters:
		return kmeans.Cluster(ctx, points, settings.Clusters, kmeans.Restarts, settings.Rand())
	}
	start, err := kmeans.Bisect(ctx, points, settings.Clusters, settings.Rand())
	if err != nil {
		return nil, err
	}
	graphs, err := r.Space.Graphs(ctx, settings.graphSpec())
	if err != nil {
		return nil, err
	}
	// The graph weighs next to nothing. It tells each row which few clusters to try.
	model := r.compactModel()
	model.Terms = []graph.Term{{Matrix: graphs.Laplacians[0], Weight: 1e-12}}
	solver := cut.New(model, start, settings.Clusters)
	_, err = solver.Descend(ctx)
	return solver.Labels(), err
}

// compactModel's objective is the share of the variance that the clusters leave.
func (r *Runner) compactModel() cut.Model {
	return cut.Model{Compactness: 1 / r.Space.Spread(), Features: r.Space.Tamed()}
}

// roundFit returns k-means' labels as a fit, once any fairness term has moved them.
func (r *Runner) roundFit(ctx context.Context, settings Settings, fairness Fairness, labels []int32) (*Fit, error) {
	if fairness.Lambda == 0 {
		left := kmeans.Spread(r.Space.Tamed(), labels, settings.Clusters) / r.Space.Spread()
		return &Fit{Labels: labels, Trace: []float64{left}, Settings: settings, Round: r.Space}, nil
	}
	model := r.compactModel()
	model.Lambda, model.Attributes = fairness.Lambda, fairness.Attributes
	solver := cut.New(model, labels, settings.Clusters)
	trace, err := solver.Trace(ctx)
	return &Fit{Labels: solver.Labels(), Trace: trace, Settings: settings}, err
}
