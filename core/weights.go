package core

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// resolveWeights reads Spec.Weight.
func (e *Engine) resolveWeights(j *job) {
	c, err := e.data.Find(j.spec.Weight)
	if j.spec.Weight == "" || err != nil {
		return // reported with the roles
	}
	name := e.refs[c]
	if j.weights, err = e.readWeights(j, c); err != nil {
		j.fail(err)
		return
	}
	var rows, sum, squares float64
	for _, w := range j.weights {
		if w > 0 {
			rows, sum, squares = rows+1, sum+w, squares+w*w
		}
	}
	if rows == 0 {
		j.weights = nil
		j.reject(say.NoWeights, name)
		return
	}
	// Kish's effective sample size: so many equal rows would give shares as precise.
	if effective := sum * sum / squares; effective < rows/2 {
		j.note(say.WeightsUneven, name, int(math.Round(effective)), int(rows))
	}
	if slices.ContainsFunc(slices.Concat(j.inputs...), func(input feature.Input) bool { return input.Column == c }) {
		j.note(say.WeightIsFeature, name)
	}
	if j.isFair() && j.spec.Fairness == nil {
		j.note(say.WeightsOnlyScored, name)
	}
}

// readWeights returns a column's weights, with 0 for a gap.
func (e *Engine) readWeights(j *job, c *data.Column) ([]float64, error) {
	weights, weightless := make([]float64, c.Len()), 0
	for row := range weights {
		var flaw string
		if weights[row], flaw = weightIn(c, row); flaw != "" {
			return nil, fault.In(c.File, fault.New(say.BadWeight, row+1, c.Text(row), e.refs[c], flaw))
		}
		if weights[row] == 0 {
			weightless++
		}
	}
	if weightless > 0 {
		j.note(say.RowsWithoutWeight, e.refs[c], weightless)
	}
	return weights, nil
}

// weightIn returns a row's weight, or what is wrong with its cell.
func weightIn(c *data.Column, row int) (weight float64, flaw string) {
	// Within these, no sum or product of weights overflows or vanishes.
	const least, most = 1e-50, 1e50
	if c.Kind == data.Number && !math.IsNaN(c.Numbers[row]) {
		weight = c.Numbers[row]
	} else {
		text := strings.TrimSpace(c.Text(row))
		if c.MeansNothing(text) {
			return 0, ""
		}
		var err error
		if weight, err = strconv.ParseFloat(text, 64); err != nil && !math.IsInf(weight, 0) {
			return 0, "not a number"
		}
	}
	switch {
	case weight < 0:
		return 0, "negative"
	case math.IsInf(weight, 0):
		return 0, "infinite"
	case weight != 0 && !(weight >= least && weight <= most):
		return 0, "too extreme to compute with"
	}
	return weight, ""
}

// withoutWeightless takes the rows of weight 0 out of their groups, so that they
// are in the base of no share, and no promise rests on them.
func (j *job) withoutWeightless(levels data.Levels) data.Levels {
	if !slices.Contains(j.weights, 0) {
		return levels
	}
	return relabel(len(levels.Codes), levels.Names, func(row int) int32 {
		if j.weights[row] == 0 {
			return -1
		}
		return levels.Codes[row]
	})
}

// weightOf is 1 if the job has no weights.
func (j *job) weightOf(row int) float64 {
	if j.weights == nil {
		return 1
	}
	return j.weights[row]
}

// weightsBy adds up the weights by each row's code. It is nil without weights.
func (j *job) weightsBy(codes []int32, count int) []float64 {
	if j.weights == nil {
		return nil
	}
	sums := make([]float64, count)
	for row, code := range codes {
		if code >= 0 {
			sums[code] += j.weights[row]
		}
	}
	return sums
}
