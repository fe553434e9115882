package space

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
	"github.com/fmsc-go/fmsc/core/internal/twins"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// GraphSpec says how to link the rows of each view.
type GraphSpec struct {
	Neighbors int
	// Local scales each link by the distances to both ends' k-th neighbours, and
	// searches identical rows as one point. Otherwise the graph is the paper's,
	// with the median distance as its one width.
	Local bool
	// Woven mixes a Blend's graph with those of its views.
	Woven bool
}

// Graphs holds one graph per view.
type Graphs struct {
	Affinities []*graph.Sparse
	Laplacians []*graph.Sparse // normalised
}

// Graphs returns the views' neighbour graphs.
func (s *Space) Graphs(ctx context.Context, spec GraphSpec) (*Graphs, error) {
	spec.Woven = spec.Woven && s.strands != nil
	return s.graphs.Get(spec, func() (*Graphs, error) {
		if spec.Woven {
			return s.woven(ctx, spec)
		}
		// One view's graph is linked while the next view is searched.
		g := &Graphs{make([]*graph.Sparse, len(s.Views)), make([]*graph.Sparse, len(s.Views))}
		link := func() error { return nil }
		for view := range s.Views {
			var lists neighbor.Lists
			search := func() (err error) {
				if s.Links[view] == nil {
					lists, err = s.find(ctx, searchKey{view: view, distinct: spec.Local}, spec.Neighbors)
				}
				return err
			}
			if err := parallel.Both(search, link); err != nil {
				return nil, err
			}
			link = s.linker(ctx, g, view, lists, spec)
		}
		return g, cmp.Or(link(), ctx.Err())
	})
}

// linker returns a task that sets one view's graph in g, and touches nothing else.
func (s *Space) linker(ctx context.Context, g *Graphs, view int, lists neighbor.Lists, spec GraphSpec) func() error {
	links, copies := s.Links[view], s.copies[view] // which a local search has found
	return func() (err error) {
		switch {
		case links != nil:
		case spec.Local:
			links, err = localGraph(ctx, lists, copies, spec.Neighbors)
		default:
			var width2 float64
			width2, err = medianDistance2(ctx, s.Views[view])
			links = Link(lists, func(_, entry int) float64 { return decay(lists.Dist2[entry] / (2 * width2)) }, graph.Union)
		}
		if err == nil {
			g.Affinities[view], g.Laplacians[view] = links, links.NormalizedLaplacian()
		}
		return err
	}
}

// NewGraphs adds the Laplacians to the graphs.
func NewGraphs(affinities []*graph.Sparse) *Graphs {
	g := &Graphs{Affinities: affinities}
	for _, affinity := range affinities {
		g.Laplacians = append(g.Laplacians, affinity.NormalizedLaplacian())
	}
	return g
}

// Link joins each row to its neighbours; weight gets the row and the
// neighbour's place in the lists.
func Link(lists neighbor.Lists, weight func(row, entry int) float64, merge graph.Merge) *graph.Sparse {
	weights := make([]float64, len(lists.Index))
	for entry := range weights {
		weights[entry] = weight(entry/lists.K, entry)
	}
	return graph.New(len(lists.Index)/lists.K, func(link func(i, j int32, weight float64)) {
		for entry, j := range lists.Index {
			link(int32(entry/lists.K), j, weights[entry])
		}
	}, merge)
}

// decay is e⁻ˣ with a floor, so that a far outlier stays tied to its neighbours.
func decay(x float64) float64 { return dense.Exp(-min(x, 20)) }

// localGraph links rows by the neighbours of their points. Each copy of a point
// links to one copy of each neighbouring point, and to up to k of its own, so
// the edges stay O(nk) and the solver can still part copies.
func localGraph(ctx context.Context, lists neighbor.Lists, c *twins.Points, k int) (*graph.Sparse, error) {
	const linkedAlready = -1
	weights, reach := make([]float64, len(lists.Index)), make([]float64, len(lists.Index)/max(lists.K, 1))
	for p := range reach {
		reach[p] = math.Sqrt(lists.Dist2[(p+1)*lists.K-1])
	}
	single := c.Count() == len(c.Of)
	err := parallel.For(ctx, len(reach), 64*lists.K, func(lo, hi int) {
		for entry := lo * lists.K; entry < hi*lists.K; entry++ {
			p, q := entry/lists.K, int(lists.Index[entry])
			// Giving a mutual link once spares the graph the room to merge it.
			if single && q < p && slices.Contains(lists.Index[q*lists.K:(q+1)*lists.K], int32(p)) {
				weights[entry] = linkedAlready
			} else {
				weights[entry] = decay(lists.Dist2[entry] / max(reach[p]*reach[q], math.SmallestNonzeroFloat64))
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return graph.New(len(c.Of), func(link func(i, j int32, weight float64)) {
		for p := range c.Count() {
			own := c.At(int32(p))
			for copyIndex, row := range own {
				for entry := p * lists.K; entry < (p+1)*lists.K; entry++ {
					if other := lists.Index[entry]; !single {
						others := c.At(other)
						link(row, others[scatter(row, entry, len(others))], weights[entry])
					} else if weights[entry] != linkedAlready {
						link(row, other, weights[entry])
					}
				}
				for step := 1; step <= min(k, len(own)-1); step++ {
					offset := step
					if step > 1 && len(own) > k+1 {
						offset = 1 + scatter(row, step, len(own)-1)
					}
					link(row, own[(copyIndex+offset)%len(own)], 1)
				}
			}
		}
	}, graph.Union), ctx.Err()
}

// scatter picks one of n copies. Any regular pattern would leave a cheap cut
// through the copies.
func scatter(row int32, link, n int) int {
	if n == 1 {
		return 0
	}
	return int(twins.Mix(twins.Mix(uint64(row))+uint64(link)) % uint64(n))
}

// medianDistance2 returns the squared median distance between rows: over all
// pairs, or a sample if they are many. If that is 0, identical pairs are left out.
func medianDistance2(ctx context.Context, points data.Matrix) (float64, error) {
	const allPairsUpTo, sampled = 2000, 200_000
	n := points.Rows
	var pairs [][2]int32
	if n <= allPairsUpTo {
		for i := range int32(n) {
			for j := range i {
				pairs = append(pairs, [2]int32{i, j})
			}
		}
	} else {
		rng := dense.FixedRand()
		for range sampled {
			i := rng.IntN(n)
			pairs = append(pairs, [2]int32{int32(i), int32((i + 1 + rng.IntN(n-1)) % n)})
		}
	}
	distances := make([]float64, len(pairs))
	err := parallel.For(ctx, len(pairs), points.Cols, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			distances[i] = dense.Distance2(points.Row(int(pairs[i][0])), points.Row(int(pairs[i][1])))
		}
	})
	dense.Sort(distances)
	if distances[len(distances)/2] == 0 {
		distances = slices.DeleteFunc(distances, func(d float64) bool { return d == 0 })
	}
	if len(distances) == 0 {
		return 1, err
	}
	return distances[len(distances)/2], err
}
