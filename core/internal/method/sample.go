package method

import (
	"context"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
)

// sampleRows is how many rows of a large space decide the recipe and the start.
const sampleRows = 20_000

// sampler returns a runner on a fixed sample of a large space, or nil if the
// start must see every row.
func (r *Runner) sampler(settings Settings) *Runner {
	if !r.Space.Approximate() || !settings.startsSpectrally() || settings.MedianWidth || r.Space.HasLinks() {
		return nil
	}
	if r.sample == nil {
		r.sample = &Runner{Space: r.Space.Sample(r.sampledRows()), Enter: func(Phase) {}}
	}
	if r.sample.Space.Distinct() < 10*settings.Clusters {
		return nil // the sample may lack the few rows that differ
	}
	return r.sample
}

func (r *Runner) sampledRows() []int32 {
	return dense.Sample(r.Space.Rows(), sampleRows, Settings{}.Rand())
}

// startFromSample clusters a sample, and places the other rows by it.
func (r *Runner) startFromSample(ctx context.Context, sample *Runner, settings Settings) (start []int32, weights []float64, err error) {
	r.Enter(Starting)
	small, err := FMSC(ctx, sample, settings, Fairness{})
	if err != nil {
		return nil, nil, err
	}
	start, err = r.place(ctx, sample, settings, small.Labels, small.Weights)
	return start, small.Weights, err
}

// chooseOnSample lets a sample make the recipe's choice. A compact fit then needs
// no graph of all the rows.
func (r *Runner) chooseOnSample(ctx context.Context, sample *Runner, settings Settings) (Choice, error) {
	r.Enter(Starting)
	choice, err := sample.blended().choose(ctx, settings)
	if err != nil {
		return choice, err
	}
	if choice.Shape == Linked {
		choice.Labels, err = r.place(ctx, sample, settings, choice.Labels, r.Space.Weights)
		return choice, err
	}
	points := r.Space.Blend().Tamed()
	means, _ := dense.Means(dense.Pick(points, r.sampledRows()), choice.Labels, settings.Clusters)
	choice.Labels, err = kmeans.From(ctx, points, means)
	return choice, err
}

// place gives every row the label of the nearest part of the sample.
func (r *Runner) place(ctx context.Context, sample *Runner, settings Settings, labels []int32, weights []float64) ([]int32, error) {
	const allLandmarks = 160
	scales := sample.Space.Scales(weights)
	landmarks, err := sample.Space.Landmarks(ctx, labels, settings.Clusters, max(8, allLandmarks/settings.Clusters), scales, settings.Rand())
	if err != nil {
		return nil, err
	}
	placed, err := r.Space.Place(ctx, landmarks, scales)
	kmeans.FillEmpty(placed, settings.Clusters, func(int) float64 { return 0 })
	return placed, err
}

// glance tries the graph on a few rows of a long table. If ties spoil it there they
// will on all the rows, where it is also slow, so the compact fit is then settled.
func (r *Runner) glance(ctx context.Context, settings Settings) (choice Choice, settled bool, err error) {
	const glanceRows = 2000
	if !r.Space.Tabular || r.Space.HasLinks() || r.Space.Rows() <= 2*glanceRows || settings.Shape != "" || !settings.startsSpectrally() {
		return choice, false, nil
	}
	if r.few == nil {
		rows := dense.Sample(r.Space.Rows(), glanceRows, Settings{}.Rand())
		r.few = &Runner{Space: r.Space.Sample(rows), Enter: func(Phase) {}}
	}
	tied, err := r.few.Space.Tied(ctx, settings.Neighbors)
	if err != nil || !tied {
		return choice, false, err
	}
	if r.few.Space.Distinct() >= 10*settings.Clusters { // with fewer, a graph has nothing to follow
		if choice, err = r.few.choose(ctx, settings); err != nil || choice.Shape == Linked {
			return choice, false, err
		}
	}
	choice.Shape = Compact
	choice.Labels, err = r.roundLabels(ctx, settings)
	return choice, true, err
}
