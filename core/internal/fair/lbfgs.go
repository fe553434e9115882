package fair

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// minimise lowers a smooth convex loss over x ≥ 0, in place, by projected L-BFGS.
// ease is a guess at the inverse Hessian's diagonal. It stops once no gradient
// that can be followed is above enough, and returns the largest. (gonum's L-BFGS
// takes no bounds, and rounds differently in WebAssembly.)
func minimise(ctx context.Context, loss func(x, gradient []float64) float64, x, ease []float64, enough float64) (worst float64, err error) {
	const maxSteps, maxTries, remembered = 60, 12, 8
	gradient, next, nextGradient, direction := slices.Clone(x), slices.Clone(x), slices.Clone(x), slices.Clone(x)
	value, past := loss(x, gradient), []secant{}
	for steps := 0; ctx.Err() == nil; steps++ {
		worst = 0
		for i, g := range gradient {
			if direction[i] = -g; x[i] == 0 && g > 0 {
				direction[i] = 0
			}
			worst = max(worst, math.Abs(direction[i]))
		}
		if worst <= enough || steps == maxSteps {
			break
		}
		bend(direction, past, ease)
		lowered := false
		for try, length := 0, 1.0; try < maxTries && !lowered; try, length = try+1, length/3 {
			var expected float64
			for i, d := range direction {
				next[i] = above0(x[i] + length*d)
				expected += (next[i] - x[i]) * gradient[i]
			}
			if expected < 0 {
				if nextValue := loss(next, nextGradient); nextValue <= value+1e-4*expected {
					value, lowered = nextValue, true
				}
			}
		}
		if !lowered && len(past) == 0 {
			break
		} else if !lowered {
			past = past[:0]
			continue
		}
		s := secant{step: slices.Clone(next), change: slices.Clone(nextGradient)}
		dense.AddScaled(s.step, -1, x)
		dense.AddScaled(s.change, -1, gradient)
		for i, step := range s.step {
			if step == 0 { // held at its bound, so no part of the curvature
				s.change[i] = 0
			}
		}
		if s.product = dense.Dot(s.step, s.change); s.product > -1e-6*dense.Dot(s.step, gradient) {
			past = append(past[max(0, len(past)+1-remembered):], s)
		} else { // flat so far: stride out
			past = past[:0]
			ease = slices.Clone(ease)
			dense.Scale(ease, 3)
		}
		copy(x, next)
		copy(gradient, nextGradient)
	}
	return worst, ctx.Err()
}

// secant is a step, and the change of gradient along it.
type secant struct {
	step, change []float64
	product      float64
}

// bend turns the steepest direction into a quasi-Newton one. Its zeros stay.
func bend(direction []float64, past []secant, ease []float64) {
	steepest, along := slices.Clone(direction), make([]float64, len(past))
	for k, s := range slices.Backward(past) {
		along[k] = dense.Dot(s.step, direction) / s.product
		dense.AddScaled(direction, -along[k], s.change)
	}
	scale := 1.0
	if len(past) > 0 {
		var curvature float64
		last := past[len(past)-1]
		for i, c := range last.change {
			curvature += c * c * ease[i]
		}
		scale = last.product / curvature
	}
	for i := range direction {
		direction[i] *= scale * ease[i]
	}
	for k, s := range past {
		dense.AddScaled(direction, along[k]-dense.Dot(s.change, direction)/s.product, s.step)
	}
	for i, d := range steepest {
		if d == 0 {
			direction[i] = 0
		}
	}
}
