package feature

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// questionScale is the scale at which boxes with so much variance in all count as
// one standardised column. However rare, a tick never counts for more than a mismatch.
func questionScale(variance float64, scaling Scaling) float64 {
	if scaling == None || variance == 0 {
		return 1
	}
	return min(1/math.Sqrt(variance), mismatch)
}

// fitChoices gives a feature to each of the commonest options.
func fitChoices(choices data.Choices, scaling Scaling) (e Encoder, repairs tally) {
	counts := make([]int, len(choices.Options))
	for _, chosen := range choices.Of {
		if chosen == nil {
			repairs.gaps++
		}
		for _, option := range chosen {
			counts[option]++
		}
	}
	variance := e.takeCommonest(choices.Options, counts, len(choices.Of)-repairs.gaps)
	e.Several, e.Scale = true, questionScale(variance, scaling)
	return e, repairs
}

func (e *Encoder) writeChoices(dst data.Matrix, col int, choices data.Choices) {
	features := e.features(choices.Options)
	for i, chosen := range choices.Of {
		if chosen != nil {
			e.writeRow(dst.Row(i)[col:], features, chosen...)
		}
	}
}

// weighQuestions has the tick boxes of a question count as one column together.
// A skipped question lies at the average, and so apart from unticked boxes.
func weighQuestions(fits []fitted, scaling Scaling) {
	variances := map[string]float64{}
	ticks := slices.DeleteFunc(slices.Clone(fits), func(f fitted) bool { return !f.isTick() })
	for _, f := range ticks {
		e := &f.Encoders[0]
		*e = Encoder{High: 1}
		share := e.measure(f.columns[0]).mean
		if e.Fill = share; scaling != None {
			e.Centre = share
		}
		variances[f.Column.Question] += share * (1 - share)
	}
	for _, f := range ticks {
		f.Encoders[0].Scale = questionScale(variances[f.Column.Question], scaling)
	}
}

func (in Input) isTick() bool { return in.Column != nil && in.Column.Kind == data.Tick }

// leads is 1 if a row chose the commonest option, and else 0.
func (e *Encoder) leads(choices data.Choices, row int32) float64 {
	if slices.ContainsFunc(choices.Of[row], func(option int32) bool { return choices.Options[option] == e.Levels[0] }) {
		return 1
	}
	return 0
}
