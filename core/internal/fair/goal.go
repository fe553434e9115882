package fair

import (
	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/metric"
)

// Goal is what the clusters must satisfy.
type Goal struct {
	Attributes []cut.Attribute
	// Weights, unless nil, makes shares those of the rows' sampling weights. A row
	// of weight 0 must be in no group, unless it stands for a part of Held.
	Weights []float64
	// Held, unless nil, is the weight of pinned rows that are known only in sum, by
	// attribute, cluster and group. It needs Weights.
	Held []metric.Weighted
	// Target is the least fairness score; 0 asks only for the sizes.
	Target float64
	// MinSize and MaxSize bound every cluster's rows, and some partition must fit them.
	MinSize, MaxSize int
	// Sizes, unless nil, gives each cluster's rows, within those bounds.
	Sizes []int
	// Rules keeps rows together, apart or never alone. They outrank the target.
	Rules []rule.Rule
	// Pinned, unless nil, marks the rows that stay where they start.
	Pinned []bool
}

// Score returns the worst fairness score over the attributes.
func (g *Goal) Score(labels []int32, clusters int) float64 {
	score := 1.0
	for a := range g.Attributes {
		score = min(score, g.table(a, labels, clusters).Fairness())
	}
	return score
}

func (g *Goal) table(a int, labels []int32, clusters int) metric.Weighted {
	table := metric.Weigh(labels, clusters, g.Attributes[a].Codes, g.Attributes[a].Groups, g.masses())
	for s := 0; g.Held != nil && s < clusters; s++ {
		dense.AddScaled(table[s], 1, g.Held[a][s])
	}
	return table
}

// masses returns the weights, or nil if counting heads gives the same shares.
func (g *Goal) masses() []float64 {
	if g.Held != nil {
		return g.Weights
	}
	return Uneven(g.Weights)
}
