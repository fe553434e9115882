package core

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Model is what Assign needs to place new rows in a result's clusters. Store it
// as JSON, and treat its fields as private. It holds no single row, unless a
// cluster has only one: just the preprocessing, head counts, and means of rows.
type Model struct {
	Format int              `json:"format"`
	Views  []feature.Recipe `json:"views"`
	// Scales weighs the views, which stand side by side in a prototype.
	Scales []float64 `json:"scales"`
	// Prototypes holds, by cluster, the means of small sets of its rows.
	Prototypes [][][]float32 `json:"prototypes"`

	Protected  []Attribute `json:"protected"`
	Crossed    bool        `json:"crossed"`
	Target     *float64    `json:"target"`
	MinSize    int         `json:"min_size,omitempty"`
	MaxSize    int         `json:"max_size,omitempty"`
	EqualSizes bool        `json:"equal_sizes,omitempty"`
	// Ruled is true if the clusters keep rules or given sizes, of which the model knows no more.
	Ruled      bool      `json:"ruled,omitempty"`
	Attributes []Groups  `json:"attributes"`
	Sizes      []int     `json:"sizes"`
	Counts     [][][]int `json:"counts"`

	// Weight names the column of sampling weights, and MeanWeight serves new rows that lack it.
	Weight         string        `json:"weight,omitempty"`
	MeanWeight     float64       `json:"mean_weight,omitempty"`
	WeightedCounts [][][]float64 `json:"weighted_counts,omitempty"`
}

const maxPrototypes = 30 // of each cluster

// Model condenses a result, for Assign.
func (e *Engine) Model(ctx context.Context, r *Result) (*Model, error) {
	j, p, err := e.reopen(ctx, r)
	if err != nil {
		return nil, err
	}
	m := &Model{
		Format: j.spec.formats().model, Scales: p.runner.Space.Scales(r.ViewWeights), Protected: j.spec.Protected, Crossed: j.spec.Crossed,
		Target: j.spec.Fairness, Attributes: r.Attributes, Sizes: r.Sizes, Counts: r.Counts,
		MinSize: j.spec.MinSize, MaxSize: j.spec.MaxSize, EqualSizes: j.spec.EqualSizes, Ruled: j.book != nil,
		Weight: j.spec.Weight, MeanWeight: j.meanWeight(), WeightedCounts: r.WeightedCounts,
	}
	for _, view := range p.views {
		m.Views = append(m.Views, view.Recipe())
	}
	if len(p.views) == 0 {
		return m, nil // Assign will say that there are no features
	}
	landmarks, err := p.runner.Space.Landmarks(ctx, fromZero(r.Labels), len(r.Sizes), maxPrototypes, m.Scales, j.methodSettings().Rand())
	for _, means := range landmarks {
		short := make([]float32, len(means.Values))
		for i, v := range means.Values {
			short[i] = float32(v)
		}
		m.Prototypes = append(m.Prototypes, slices.Collect(slices.Chunk(short, max(means.Cols, 1))))
	}
	return m, err
}

// check guards against a damaged or newer file.
func (m *Model) check() error {
	if m.Format > ModelFormat {
		return fault.New(say.NewerModel)
	}
	if len(m.Views) == 0 || slices.ContainsFunc(m.Views, func(v feature.Recipe) bool { return v.Graph }) {
		return fault.New(say.ModelWithoutFeatures)
	}
	width, sound := 0, len(m.Scales) == len(m.Views) && len(m.Sizes) > 0 && len(m.Prototypes) == len(m.Sizes) && len(m.Counts) == len(m.Attributes)
	for _, view := range m.Views {
		width, sound = width+view.Width(), sound && view.Sound()
	}
	for s := 0; sound && s < len(m.Sizes); s++ {
		sound = m.Sizes[s] > 0 && m.Sizes[s] < 1<<26 && len(m.Prototypes[s]) > 0 &&
			!slices.ContainsFunc(m.Prototypes[s], func(p []float32) bool { return len(p) != width })
		for a, counts := range m.Counts {
			sound = sound && len(counts) == len(m.Sizes) && len(counts[s]) == len(m.Attributes[a].Levels) && fitIn(counts[s], m.Sizes[s])
		}
	}
	if !sound || !m.weightsAreSound() {
		return fault.New(say.ModelDamaged)
	}
	return nil
}

func fitIn(counts []int, size int) bool {
	for _, count := range counts {
		if size -= count; count < 0 || size < 0 {
			return false
		}
	}
	return true
}
