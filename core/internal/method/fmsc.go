package method

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
)

// maxRounds bounds the alternation; under ten rounds is usual.
const maxRounds = 50

// ManyClusters is where eigenvectors, at O(nc²), stop being worth their time:
// clusters so small form just as well from a random start.
const ManyClusters = 100

func (s Settings) startsSpectrally() bool { return s.Start == nil && s.Clusters < ManyClusters }

// FMSC minimises Σ_s y_sᵀ(Σ_i α_i² L_i + λPPᵀ)y_s / n_s from a spectral start,
// alternating row moves with the view weights α. With its compactness left open,
// it follows the default recipe instead.
func FMSC(ctx context.Context, r *Runner, settings Settings, fairness Fairness) (*Fit, error) {
	if settings.Compactness == Choose {
		return r.byRecipe(ctx, settings, fairness)
	}
	if settings.Neighbors == 0 {
		settings.Neighbors = r.neighborsUpTo(usualNeighbors, settings.Clusters)
		if settings.Compactness > 0 && r.Space.Rows() >= 1000 { // β then holds the clusters together
			settings.Neighbors = min(settings.Neighbors, PaperNeighbors)
		}
	}
	start, weights := r.plainStart(settings), equalWeights(len(r.Space.Views))
	var err error
	if sample := r.sampler(settings); sample != nil {
		start, weights, err = r.startFromSample(ctx, sample, settings)
	} else if settings.startsSpectrally() {
		start, err = r.spectralStart(ctx, settings)
	}
	if err != nil {
		return nil, err
	}
	return r.alternate(ctx, settings, fairness, start, weights)
}

func (r *Runner) alternate(ctx context.Context, settings Settings, fairness Fairness, start []int32, weights []float64) (*Fit, error) {
	graphs, err := r.Space.Graphs(ctx, settings.graphSpec())
	if err != nil {
		return nil, err
	}
	r.Enter(Solving)
	model := cut.Model{Terms: terms(graphs.Laplacians, squares(weights)), Lambda: fairness.Lambda, Attributes: fairness.Attributes}
	if settings.Compactness > 0 {
		if model.Features, err = r.CompactFeatures(ctx, settings); err != nil {
			return nil, err
		}
		// At equal weights Σ α_i² L_i is the mean Laplacian over v; β shrinks in step.
		model.Compactness = settings.Compactness / float64(len(weights))
	}
	if fairness.Lambda == 0 && r.joinsTwins(settings) && settings.startsSpectrally() {
		model.Pinned = r.Space.HasTwin()
	}
	solver := cut.New(model, start, settings.Clusters)
	trace := []float64{solver.Objective()}
	descend, few := solver.Descend, 0
	if r.Space.Approximate() {
		descend, few = solver.Settle, len(start)/cut.Creep
	}
	for round := range maxRounds {
		moves, err := descend(ctx)
		if err != nil {
			return nil, err
		}
		if moves <= few && round > 0 {
			break
		}
		if len(weights) > 1 {
			weights = viewWeights(graphs.Laplacians, solver.Labels(), solver.Sizes())
			model.Terms = terms(graphs.Laplacians, squares(weights))
			solver.SetModel(model)
		}
		trace = append(trace, solver.Objective())
		if len(weights) == 1 {
			break
		}
	}
	return &Fit{Labels: solver.Labels(), Weights: weights, Trace: trace, Settings: settings, Links: graphs.Affinities[slices.Index(weights, slices.Max(weights))]}, nil
}

// viewWeights returns α_i ∝ 1/e_i, where e_i is view i's cut.
func viewWeights(laplacians []*graph.Sparse, labels []int32, sizes []int) []float64 {
	costs := make([]float64, len(laplacians))
	for i, l := range laplacians {
		for s, within := range l.Within(labels, len(sizes)) {
			costs[i] += within / float64(sizes[s])
		}
	}
	return inverseShares(costs)
}

// inverseShares returns weights in proportion to 1/cost that sum to 1. Costs of
// 0 share all the weight.
func inverseShares(costs []float64) []float64 {
	weights := make([]float64, len(costs))
	var total float64
	for i, cost := range costs {
		weights[i] = 1 / max(cost, 1e-12)
		total += weights[i]
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}

func squares(values []float64) []float64 {
	out := make([]float64, len(values))
	for i, v := range values {
		out[i] = v * v
	}
	return out
}
