package space

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
)

// jointShare is the part of a woven graph that comes from all views at once. The
// rest, from each view alone, keeps the links that only one of them can see.
const jointShare = 2.0 / 3

// Blend returns the space whose one view is these views side by side, each with
// a spread in proportion to its weight. A ready graph adds no features: it
// averages those of the other views over its links.
func (s *Space) Blend() *Space {
	if len(s.Views) == 1 {
		return s
	}
	if s.blend != nil {
		return s.blend
	}
	var parts []data.Matrix
	smoothing := s.readyGraph()
	for v, view := range s.Views {
		if !s.blends(v) {
			continue
		}
		if smoothing != nil && s.Links[v] == nil {
			view = smooth(smoothing, smooth(smoothing, view))
			dense.UnitRows(view, 0)
		}
		parts = append(parts, framed(view, s.Weights[v]))
	}
	s.blend = New([]data.Matrix{dense.Join(parts)}, s.search)
	s.blend.strands = s
	s.blend.Traits = Traits{Tabular: s.Tabular, Weights: []float64{1}}
	return s.blend
}

func (s *Space) blends(view int) bool { return s.Links[view] == nil || s.onlyLinks() }

// BlendSpans returns the Spans of the Blend.
func (s *Space) BlendSpans() (spans []int) {
	for v := range s.Spans {
		if s.blends(v) {
			spans = append(spans, s.Spans[v]...)
		}
	}
	return spans
}

func (s *Space) onlyLinks() bool {
	for v := range s.Views {
		if s.Links[v] == nil {
			return false
		}
	}
	return true
}

// readyGraph returns the weighted sum of the ready graphs, or nil if there are none.
func (s *Space) readyGraph() *graph.Sparse {
	var terms []graph.Term
	for v := range s.Views {
		if links := s.Links[v]; links != nil {
			terms = append(terms, graph.Term{Matrix: links.NormalizedLaplacian(), Weight: -s.Weights[v]})
		}
	}
	if terms == nil {
		return nil
	}
	return graph.Sum(terms)
}

// smooth returns the centred rows, each averaged with those it is linked to.
func smooth(links *graph.Sparse, view data.Matrix) data.Matrix {
	out := dense.Clone(view)
	for row, degree := range links.Degrees() {
		to, weights := links.Row(row)
		if degree == 0 {
			continue
		}
		own := 1 / float64(len(to)+1)
		dense.Scale(out.Row(row), own)
		for e, other := range to {
			dense.AddScaled(out.Row(row), (1-own)*weights[e]/degree, view.Row(int(other)))
		}
	}
	dense.Centre(out)
	return out
}

// Framed returns a copy of a view that is centred, with a spread of 1.
func (s *Space) Framed(view int) data.Matrix { return framed(s.Views[view], 1) }

// framed returns a copy of the view that is centred, has the given spread, and
// has far outliers drawn in.
func framed(view data.Matrix, spread float64) data.Matrix {
	sample := dense.Sample(view.Rows, frameRows, dense.FixedRand())
	f, out := fitFrame(dense.Pick(view, sample)), data.NewMatrix(view.Rows, view.Cols)
	f.scale *= spread * math.Sqrt(float64(len(sample)))
	for row := range view.Rows {
		f.apply(out.Row(row), view.Row(row))
	}
	return out
}

// Tamed returns the first view with any far outliers drawn in, so that a mean
// is not spent on one. Without any, it is the view itself.
func (s *Space) Tamed() data.Matrix {
	if s.tamed.Rows > 0 {
		return s.tamed
	}
	view := s.Views[0]
	f := fitFrame(dense.Pick(view, dense.Sample(view.Rows, frameRows, dense.FixedRand())))
	s.tamed = view
	for row := range view.Rows {
		if dense.Distance2(view.Row(row), f.centre) > f.radius*f.radius {
			s.tamed = framed(view, s.spread(0))
			break
		}
	}
	return s.tamed
}

// Spread returns the sum of the Tamed rows' squared distances from their mean.
func (s *Space) Spread() float64 {
	if s.tamedSpread == 0 {
		s.tamedSpread = max(kmeans.Spread(s.Tamed(), make([]int32, s.Rows()), 1), 1e-300)
	}
	return s.tamedSpread
}

// woven returns a blend's graph, mixed with those of the views that it came from.
func (s *Space) woven(ctx context.Context, spec GraphSpec) (*Graphs, error) {
	spec.Woven = false
	alone, err := s.strands.Graphs(ctx, spec)
	if err != nil {
		return nil, err
	}
	// Off its diagonal, a normalised Laplacian is its graph with even degrees, negated.
	var terms []graph.Term
	for v, laplacian := range alone.Laplacians {
		terms = append(terms, graph.Term{Matrix: laplacian, Weight: -(1 - jointShare) * s.strands.Weights[v]})
	}
	if !s.strands.onlyLinks() {
		joint, err := s.Graphs(ctx, spec)
		if err != nil {
			return nil, err
		}
		terms = append(terms, graph.Term{Matrix: joint.Laplacians[0], Weight: -jointShare})
	}
	sum := graph.Sum(terms)
	sum.Diagonal = slices.Repeat([]float64{0}, sum.Rows())
	return NewGraphs([]*graph.Sparse{sum}), nil
}
