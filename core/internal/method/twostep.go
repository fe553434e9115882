package method

import (
	"context"
	"math"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
)

// twoStep first learns a consensus embedding H, and then alternates a rotation R
// with row moves on ‖Y(YᵀY)^(−1/2) − HR‖² + λ·(the fairness term).
func twoStep(ctx context.Context, r *Runner, settings Settings, fairness Fairness) (*Fit, error) {
	settings = r.withPaperNeighbors(settings)
	graphs, err := r.Space.Graphs(ctx, settings.graphSpec())
	if err != nil {
		return nil, err
	}
	r.Enter(Starting)
	rng := settings.Rand()
	shared, err := agree(ctx, graphs, settings.Clusters, rng, func(costs []float64) ([]float64, float64) {
		weights := squares(inverseShares(costs))
		return weights, dense.Dot(weights, costs)
	})
	if err != nil {
		return nil, err
	}
	directions := dense.Clone(shared.embedding)
	dense.UnitRows(directions, roundingNoise)
	labels, err := kmeans.Cluster(ctx, directions, settings.Clusters, kmeans.Restarts, rng)
	if err != nil {
		return nil, err
	}
	r.Enter(Solving)
	var trace []float64
	// The published settings keep the plain descent, and so their labels.
	gradual := fairness.Lambda > 0 && len(fairness.Attributes) > 0 && !settings.MedianWidth
	previous := math.Inf(1)
	for range maxRounds {
		// Both matrices have orthonormal columns, so the square is 2c less twice their product.
		model := cut.Model{Lambda: fairness.Lambda, Attributes: fairness.Attributes}
		if model.Affinity, err = rotateOnto(ctx, shared.embedding, labels, func(size float64) float64 { return 1 / math.Sqrt(size) }, rng); err != nil {
			return nil, err
		}
		dense.Scale(model.Affinity.Values, 2)
		solver := cut.New(model, labels, settings.Clusters)
		var moves int
		if gradual {
			err = tighten(ctx, solver, fairness.Lambda)
		} else {
			moves, err = solver.Descend(ctx)
		}
		if err != nil {
			return nil, err
		}
		objective, settled := 2*float64(settings.Clusters)+solver.Objective(), moves == 0
		if gradual {
			// Tightening always moves rows, so only the objective shows when to stop.
			gain := previous - objective
			if gain < 0 {
				break
			}
			previous, settled = objective, gain <= trifle*objective
		}
		labels, trace = solver.Labels(), append(trace, objective)
		if settled {
			break
		}
	}
	return &Fit{Labels: labels, Weights: inverseShares(shared.costs), Trace: trace, Settings: settings}, nil
}

// trifle is the share of the objective that is not worth another round.
const trifle = 1e-4

// tighten settles the rows under a fairness term that starts slack and grows to
// lambda. At full weight the term lets rows move only in exchange for others, so
// a plain descent needs more sweeps the more rows there are.
func tighten(ctx context.Context, solver *cut.Solver, lambda float64) error {
	const growth = 4
	// A row's place on the map is worth about 1/rows, which sets the scale of a slack term.
	slack := 10 / float64(len(solver.Labels()))
	for weight := slack; ; weight *= growth {
		solver.SetLambda(min(weight, lambda))
		if _, err := solver.Settle(ctx); err != nil || weight >= lambda {
			return err
		}
	}
}
