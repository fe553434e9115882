package method

import (
	"context"

	"github.com/fmsc-go/fmsc/core/internal/feature"
)

// Shape is a kind of fit that the default recipe can deliver.
type Shape string

// The shapes. Settings may leave the choice open with "".
const (
	Compact Shape = "compact" // k-means
	Linked  Shape = "graph"   // whatever cuts the neighbour graph least
)

// Choice is the fit that the recipe prefers, and the evidence. It looks at no classes.
type Choice struct {
	Shape  Shape
	Labels []int32
	// Cut is the best graph fit's cut over that of the compact fit, and Kept its
	// variance explained over the same. Both are 0 if no graph fit was tried.
	Cut, Kept float64
	// Gaps is true of a graph fit whose low cut no ties explain.
	Gaps bool
}

const (
	// usualNeighbors keeps a ring or a moon in one piece.
	usualNeighbors = 10
	// ClearCut is the Cut below which the graph has found more than chance gives.
	ClearCut = 0.85
	// gapCut is the Cut below which it has found real gaps.
	gapCut = 0.5
	// wideMatrix is the number of features from which distances to a mean say less
	// than those between neighbours.
	wideMatrix = 16
)

// byRecipe blends the views, chooses between a compact and a graph fit, and then
// applies any fairness term.
func (r *Runner) byRecipe(ctx context.Context, settings Settings, fairness Fairness) (fit *Fit, err error) {
	if settings.Neighbors == 0 {
		k := usualNeighbors
		if views := r.Space.Views; len(views) == 1 && views[0].Cols > feature.MaxTopics {
			k = PaperNeighbors // among many raw features, only the very nearest are truly alike
		}
		settings.Neighbors = r.neighborsUpTo(k, settings.Clusters)
	}
	settings.Woven = true
	blended := r.blended()
	choice, err := r.choices.Get(settings, func() (Choice, error) {
		if sample := r.sampler(settings); sample != nil {
			return r.chooseOnSample(ctx, sample, settings)
		}
		return blended.choose(ctx, settings)
	})
	if err != nil {
		return nil, err
	}
	if choice.Shape == Compact {
		fit, err = blended.roundFit(ctx, settings, fairness, choice.Labels)
	} else {
		fit, err = blended.polish(ctx, settings, fairness, choice.Labels)
	}
	if err != nil {
		return nil, err
	}
	fit.Settings, fit.Choice, fit.Weights = settings, &choice, r.Space.Weights
	return fit, nil
}

func (r *Runner) blended() *Runner {
	if len(r.Space.Views) == 1 {
		return r
	}
	if r.blend == nil {
		r.blend = &Runner{Space: r.Space.Blend(), Enter: r.Enter}
	}
	return r.blend
}

// neighborsUpTo keeps k below the size of a cluster, where it would link every
// row to other clusters.
func (r *Runner) neighborsUpTo(k, clusters int) int {
	size := r.Space.Distinct() / clusters
	return min(k, max(size/2, min(size-1, 5), 1))
}

// polish moves rows from a start until the graph's cut stops falling.
func (r *Runner) polish(ctx context.Context, settings Settings, fairness Fairness, start []int32) (*Fit, error) {
	settings.Compactness = 0
	return r.alternate(ctx, settings, fairness, start, []float64{1})
}

// choose lets each fit cut a graph of twice the neighbours, which none was fitted
// to. The compact one stands unless a graph fit does clearly better.
func (r *Runner) choose(ctx context.Context, settings Settings) (Choice, error) {
	r.Enter(Starting)
	if settings.Shape == Compact || settings.Shape == "" && r.Space.Views[0].Cols == 1 { // on a line, means find any gap
		labels, err := r.roundLabels(ctx, settings)
		return Choice{Shape: Compact, Labels: labels}, err
	}
	if early, settled, err := r.glance(ctx, settings); settled || err != nil {
		return early, err
	}
	t, err := r.newTrial(ctx, settings)
	if err != nil {
		return Choice{}, err
	}
	if t.islands != nil && (settings.Shape == Linked || t.kept(t.islands) < 0.999) { // or else k-means found them too
		return Choice{Shape: Linked, Labels: t.islands, Kept: t.kept(t.islands), Gaps: true}, nil
	}
	starts, err := t.starts(ctx)
	if err != nil {
		return Choice{}, err
	}
	var best, earned *Choice
	for _, start := range starts {
		fit, err := r.polish(ctx, settings, Fairness{}, start)
		if err != nil {
			return Choice{}, err
		}
		c := &Choice{Shape: Linked, Labels: fit.Labels, Cut: t.cut(fit.Labels), Kept: t.kept(fit.Labels)}
		c.Gaps = c.Cut < gapCut && !t.tied
		if best == nil || c.Cut < best.Cut {
			best = c
		}
		if t.earns(c) && (earned == nil || c.Cut < earned.Cut) {
			earned = c
		}
	}
	switch {
	case earned != nil:
		return *earned, nil
	case settings.Shape == Linked:
		return *best, nil
	}
	return Choice{Shape: Compact, Labels: t.round, Cut: best.Cut, Kept: best.Kept}, nil
}
