package method

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
	"github.com/fmsc-go/fmsc/core/internal/loss"
	"github.com/fmsc-go/fmsc/core/internal/space"
)

// Meet returns a copy of the fit within the goal. home is its labels before any pins.
func (r *Runner) Meet(ctx context.Context, from *Fit, home []int32, goal fair.Goal) (*Fit, error) {
	round, clusters := from.Round, from.Settings.Clusters
	costs, err := r.costsOf(ctx, from, home)
	if err != nil {
		return nil, err
	}
	// Among many features there are no shapes to keep, once the target has overturned them.
	if round == nil {
		if blend := r.Space.Blend(); from.Choice != nil && blend.Views[0].Cols >= wideMatrix && !blend.HasLinks() {
			round = blend
		}
	}
	fit, err := meet(ctx, from, costs, goal)
	if err != nil || round == nil || goal.Target == 0 || clusters >= ManyClusters || slices.Equal(fit.Labels, from.Labels) {
		return fit, err
	}
	return startAfresh(ctx, round, from, fit, goal)
}

// costsOf says what a row would lose in each of the clusters that home makes.
func (r *Runner) costsOf(ctx context.Context, fit *Fit, home []int32) (fair.Costs, error) {
	if round := fit.Round; round != nil {
		return loss.ToMeans(round.Tamed(), round.Spread(), home, fit.Settings.Clusters), nil
	}
	distances, err := r.Distances(ctx, false, home, fit.Settings)
	if err != nil {
		return nil, err
	}
	return loss.Anchored{Distances: distances.DrawnToMeans(home), Home: home, Links: fit.Links}, nil
}

// startAfresh looks for better fair clusters if the first have lost much. The start
// then followed the groups themselves, and the best fair clusters may lie far from it.
func startAfresh(ctx context.Context, round *space.Space, from, fit *Fit, goal fair.Goal) (*Fit, error) {
	const dearly = 0.9 // of the variance explained, kept
	points, clusters := round.Tamed(), from.Settings.Clusters
	explained := func(f *Fit) float64 { return 1 - kmeans.Spread(points, f.Labels, clusters)/round.Spread() }
	meets := func(f *Fit) bool { return goal.Score(f.Labels, clusters) >= goal.Target-cut.Tolerance }
	if explained(fit) > dearly*explained(from) || !meets(fit) {
		return fit, nil
	}
	rows := dense.Sample(points.Rows, 3000, from.Settings.Rand())
	blind, err := kmeans.Cluster(ctx, withoutGroups(points, rows, goal.Attributes), clusters, kmeans.Restarts, from.Settings.Rand())
	if err != nil {
		return nil, err
	}
	other, err := meet(ctx, from, loss.ToMeans(points, round.Spread(), fit.Labels, clusters).Refit(rows, blind), goal)
	if err != nil {
		return nil, err
	}
	if meets(other) && explained(other) > explained(fit) {
		return other, nil
	}
	return fit, nil
}

// withoutGroups returns some of the rows, each less the means of its groups.
func withoutGroups(points data.Matrix, rows []int32, attributes []cut.Attribute) data.Matrix {
	blind := dense.Pick(points, rows)
	for _, attribute := range attributes {
		groups := dense.At(attribute.Codes, rows)
		for i := range groups {
			groups[i]++ // unknown is a group too
		}
		means, _ := dense.Means(blind, groups, attribute.Groups+1)
		for i, g := range groups {
			dense.AddScaled(blind.Row(i), -1, means.Row(int(g)))
		}
	}
	return blind
}

func meet(ctx context.Context, from *Fit, costs fair.Costs, goal fair.Goal) (*Fit, error) {
	outcome, err := fair.Meet(ctx, costs, from.Labels, from.Settings.Clusters, goal)
	fit := *from
	if fit.Labels = outcome.Labels; len(outcome.Trace) > 0 {
		fit.Trace = outcome.Trace
	}
	return &fit, err
}

// Distances measures to the means of the clusters if they are round, and otherwise
// to their nearest parts. A row with a negative label is in none.
func (r *Runner) Distances(ctx context.Context, round bool, labels []int32, settings Settings) (*loss.Distances, error) {
	const allLandmarks = 160
	blend := r.Space.Blend()
	if round {
		return loss.ToMeans(blend.Tamed(), blend.Spread(), labels, settings.Clusters), nil
	}
	landmarks, err := blend.Like(blend.Tamed()).Landmarks(ctx, labels, settings.Clusters, max(4, allLandmarks/settings.Clusters), []float64{1}, settings.Rand())
	if err != nil {
		return nil, err
	}
	return loss.ToParts(blend.Tamed(), blend.Spread(), landmarks), nil
}
