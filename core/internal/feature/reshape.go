package feature

import (
	"math"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// Curve is a function that a view's features are passed through, once each is
// stretched to run from −1 to 1. The FMSC paper makes two views of a table so.
type Curve string

// The curves.
const (
	Sigmoid Curve = "sigmoid"
	ReLU    Curve = "relu"
)

// Reshape is what happens to a view after its inputs are encoded.
type Reshape struct {
	Curve Curve `json:"curve,omitempty"`
	// Least and Most hold each feature's range, if there is a Curve.
	Least []float64 `json:"least,omitempty"`
	Most  []float64 `json:"most,omitempty"`
	// Root takes square roots, so that a histogram's large bins do not rule.
	Root bool `json:"root,omitempty"`
	// Unit scales each row to length 1, so that distance follows the cosine.
	Unit bool `json:"unit,omitempty"`
}

func (r *Reshape) fit(m data.Matrix) {
	if r.Curve == "" {
		return
	}
	r.Least, r.Most = append(r.Least, m.Row(0)...), append(r.Most, m.Row(0)...)
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			r.Least[j], r.Most[j] = math.Min(r.Least[j], v), math.Max(r.Most[j], v)
		}
	}
}

func (r *Reshape) apply(m data.Matrix) {
	for i := 0; i < m.Rows && r.Curve != ""; i++ {
		row := m.Row(i)
		for j, v := range row {
			var x float64
			if span := r.Most[j] - r.Least[j]; span > 0 {
				x = 2*(v-r.Least[j])/span - 1
			}
			if row[j] = max(x, 0); r.Curve == Sigmoid {
				row[j] = 1 / (1 + dense.Exp(-x))
			}
		}
	}
	for i := 0; r.Root && i < len(m.Values); i++ {
		m.Values[i] = math.Sqrt(max(m.Values[i], 0))
	}
	if r.Unit {
		dense.UnitRows(m, 0)
	}
}
