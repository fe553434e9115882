package chart

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// Axis says how one direction of a Plot is measured.
type Axis struct {
	Title string
	Scale Scale
	// Spans holds values that the axis covers even if no point has them.
	Spans []float64
}

// Scale is the way an Axis spaces and writes its values.
type Scale int

// The scales.
const (
	Linear  Scale = iota
	Whole         // has no ticks between whole numbers
	Percent       // writes shares of 1 as percentages
	Log           // takes positive values only
)

// ruler is an Axis fitted to some values, with round ends and ticks. On a Log
// scale its numbers are exponents.
type ruler struct {
	scale           Scale
	low, high, step float64
}

func newRuler(scale Scale, values []float64) ruler {
	r := ruler{scale: scale}
	low, high := r.measure(slices.Min(values)), r.measure(slices.Max(values))
	switch scale {
	case Whole, Log:
		r.step = roundStep(max((high-low)/6.5, 1))
	case Linear, Percent:
		// Differences too small to matter are drawn flat.
		r.step = roundStep(max(high-low, 0.02*math.Abs(high), 1e-4) / 5)
	}
	const slack = 1e-9
	r.low = math.Floor(low/r.step+slack) * r.step
	r.high = max(math.Ceil(high/r.step-slack)*r.step, r.low+r.step)
	return r
}

func (r ruler) measure(value float64) float64 {
	if r.scale == Log {
		return math.Log10(value)
	}
	return value
}

// along places a measure, from 0 at the low end to 1 at the high.
func (r ruler) along(measure float64) float64 { return (measure - r.low) / (r.high - r.low) }

func (r ruler) ticks() []float64 {
	ticks := make([]float64, int(math.Round((r.high-r.low)/r.step))+1)
	for i := range ticks {
		ticks[i] = r.low + float64(i)*r.step
	}
	return ticks
}

func (r ruler) format(tick float64) string {
	decimals := int(math.Ceil(-math.Log10(r.step) - 1e-9))
	if r.scale == Log {
		return words.PowerOfTen(int(math.Round(tick)))
	}
	if r.scale == Percent {
		return words.Fixed(100*tick, max(decimals-2, 0)) + "%"
	}
	return words.Fixed(tick, max(decimals, 0))
}

// roundStep returns the first of 1, 2 or 5 times a power of ten to reach least.
func roundStep(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}
