package method

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/space"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// fsc is the ratio cut of a graph with weights exp(−d/t), t being the mean
// distance between neighbours.
func fsc(ctx context.Context, r *Runner, settings Settings, _ Fairness) (*Fit, error) {
	k := r.Space.Rows() / settings.Clusters / 2
	return r.solveLocally(ctx, settings, k, func(lists neighbor.Lists) cut.Model {
		var mean float64
		for _, d2 := range lists.Dist2 {
			mean += math.Sqrt(d2) / float64(len(lists.Dist2))
		}
		links := space.Link(lists, func(_, entry int) float64 {
			return dense.Exp(-math.Sqrt(lists.Dist2[entry]) / max(mean, math.SmallestNonzeroFloat64))
		}, graph.Union)
		return cut.Model{Terms: []graph.Term{{Matrix: links.Laplacian(), Weight: 1}}}
	})
}

// lkm is k-means in its pairwise form, with every distance between rows that are
// not neighbours taken to be the largest between rows that are.
func lkm(ctx context.Context, r *Runner, settings Settings, _ Fairness) (*Fit, error) {
	return r.solveLocally(ctx, settings, r.Space.Rows()/settings.Clusters-1, localDistances)
}

// ksums is lkm without the division by cluster size.
func ksums(ctx context.Context, r *Runner, settings Settings, _ Fairness) (*Fit, error) {
	return r.solveLocally(ctx, settings, r.Space.Rows()/settings.Clusters-1, func(lists neighbor.Lists) cut.Model {
		model := localDistances(lists)
		model.Undivided = true
		return model
	})
}

func localDistances(lists neighbor.Lists) cut.Model {
	farthest := slices.Max(lists.Dist2)
	savings := space.Link(lists, func(_, entry int) float64 { return farthest - lists.Dist2[entry] }, graph.Union)
	return cut.Model{Terms: []graph.Term{{Matrix: savings, Weight: -1}}, Background: farthest}
}

// solveLocally minimises a model of the joined views' neighbours by row moves
// alone. Unless the settings say, it takes k neighbours, held to 5…14: fewer
// break clusters up, and more blur them.
func (r *Runner) solveLocally(ctx context.Context, settings Settings, k int, model func(neighbor.Lists) cut.Model) (*Fit, error) {
	if settings.Neighbors == 0 {
		settings.Neighbors = min(max(k, 5), 14, r.Space.Rows()-1)
	}
	lists, err := r.Space.Joined().Neighbors(ctx, 0, settings.Neighbors)
	if err != nil {
		return nil, err
	}
	r.Enter(Solving)
	objective := model(lists)
	solver := cut.New(objective, r.plainStart(settings), settings.Clusters)
	trace, err := solver.Trace(ctx)
	if err != nil {
		return nil, err
	}
	fit := r.newFit(solver.Labels(), settings, trace...)
	fit.Links = objective.Terms[0].Matrix
	return fit, nil
}

// plainStart returns the settings' own start, or else clusters of equal size
// drawn at random.
func (r *Runner) plainStart(settings Settings) []int32 {
	if settings.Start != nil {
		return *settings.Start
	}
	labels := make([]int32, r.Space.Rows())
	for i, row := range settings.Rand().Perm(len(labels)) {
		labels[row] = int32(i % settings.Clusters)
	}
	return labels
}
