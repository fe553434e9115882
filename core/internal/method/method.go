// Package method holds the clustering methods, one to a file.
package method

import (
	"context"
	"math/rand/v2"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/memo"
	"github.com/fmsc-go/fmsc/core/internal/space"
)

// Runner runs methods on one space, and keeps the starts that they share.
type Runner struct {
	Space *space.Space
	// Enter is told when a method reaches a phase.
	Enter func(Phase)

	// The runners on a large sample, on a small one, and on the views blended.
	sample, few, blend *Runner

	choices memo.Cache[Settings, Choice]
	starts  memo.Cache[Settings, []int32]
}

// Phase is a part of a method's work.
type Phase int

// The phases.
const (
	Starting Phase = iota
	Solving
)

// Settings are the choices that decide a clustering without fairness.
type Settings struct {
	Clusters int
	Seed     uint64
	// Neighbors is 0 for the method's own choice.
	Neighbors int
	// MedianWidth asks for the published graph in place of the locally scaled one.
	MedianWidth bool
	// Compactness is β, or Choose for the default recipe.
	Compactness float64
	// Shape, unless empty, settles the recipe's choice.
	Shape Shape
	// Woven is set by the recipe, whose graph mixes those of the views.
	Woven bool
	// Start, unless nil, replaces the method's own start. It is a pointer so
	// that settings can be compared.
	Start *[]int32
}

// Choose leaves Settings.Compactness to the method.
const Choose = -1

// Fairness is the fairness term. Its zero value adds nothing.
type Fairness struct {
	Attributes []cut.Attribute
	Lambda     float64
}

// Fit is a method's clustering.
type Fit struct {
	Labels  []int32
	Weights []float64 // of the views
	Trace   []float64 // of the objective
	// Settings has the method's own choices filled in.
	Settings Settings
	// Round is the space in which the clusters gather around their means, if they do.
	Round *space.Space
	// Links is the graph that they were cut from, if any, up to a factor.
	Links *graph.Sparse
	// Choice is set where FMSC followed its recipe.
	Choice *Choice
}

// newFit is for a method that does not weigh the views.
func (r *Runner) newFit(labels []int32, settings Settings, trace ...float64) *Fit {
	return &Fit{Labels: labels, Weights: equalWeights(len(r.Space.Views)), Trace: append([]float64{}, trace...), Settings: settings}
}

// Func is a method.
type Func func(ctx context.Context, r *Runner, settings Settings, fairness Fairness) (*Fit, error)

// Rand returns a new generator at the start of the seed's sequence.
func (s Settings) Rand() *rand.Rand { return rand.New(rand.NewPCG(s.Seed, 0)) }

func equalWeights(views int) []float64 {
	weights := make([]float64, views)
	for i := range weights {
		weights[i] = 1 / float64(views)
	}
	return weights
}
