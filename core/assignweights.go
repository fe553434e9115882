package core

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/metric"
)

// newWeights returns the new rows' sampling weights; nil if no share rests on any.
func (e *Engine) newWeights(j *job, m *Model) ([]float64, error) {
	if m.Weight == "" || len(m.Attributes) == 0 {
		return nil, nil
	}
	if c, err := e.data.Find(m.Weight); err == nil {
		return e.readWeights(j, c)
	}
	j.note(say.NewRowsUnweighted, m.Weight)
	return slices.Repeat([]float64{m.MeanWeight}, e.data.Rows), nil
}

// weigh puts a goal for new rows, followed by stand-ins for the old, on weighted shares.
func (m *Model) weigh(goal *fair.Goal, weights []float64, all int) {
	if weights == nil || m.allWeighAlike(weights) {
		return
	}
	// A stand-in's groups in two attributes are no one row's, so it can have no weight of its own.
	goal.Weights = append(slices.Clone(weights), make([]float64, all-len(weights))...)
	for _, table := range m.WeightedCounts {
		goal.Held = append(goal.Held, metric.Weighted(table))
	}
}

// allWeighAlike reports whether counting heads gives the same shares of old and new rows.
func (m *Model) allWeighAlike(weights []float64) bool {
	usual := func(weight float64, rows int) bool {
		return math.Abs(weight-float64(rows)*m.MeanWeight) <= 1e-10*weight
	}
	for a, table := range m.WeightedCounts {
		for s, line := range table {
			if !slices.EqualFunc(line, m.Counts[a][s], usual) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(weights, func(w float64) bool { return w > 0 && !usual(w, 1) })
}

// meanWeight is that of the rows that have one, or 0 without weights.
func (j *job) meanWeight() float64 {
	var rows, sum float64
	for _, w := range j.weights {
		if w > 0 {
			rows, sum = rows+1, sum+w
		}
	}
	return sum / max(rows, 1)
}

// weightsAreSound reports whether a model has a weight wherever it has rows, and only there.
func (m *Model) weightsAreSound() bool {
	const most = 1e70
	fits := func(weight float64, rows int) bool { return weight >= 0 && weight < most && (weight > 0) == (rows > 0) }
	return m.Weight == "" || fits(m.MeanWeight, 1) && slices.EqualFunc(m.WeightedCounts, m.Counts, func(weights [][]float64, counts [][]int) bool {
		return slices.EqualFunc(weights, counts, func(line []float64, rows []int) bool { return slices.EqualFunc(line, rows, fits) })
	})
}
