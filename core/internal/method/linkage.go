package method

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/forest"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// islands returns the components of a graph of few neighbours, if there are just
// as many as clusters, none is a crumb, and one more neighbour joins none of them.
// Thin curves that lie close together show only so.
func islands(lists neighbor.Lists, clusters int) *forest.Forest {
	points := len(lists.Index) / lists.K
	f, before := forest.New(points), 0
	for rank := range lists.K {
		for p := range points {
			f.Join(int32(p), lists.Index[p*lists.K+rank])
		}
		if f.Parts() == clusters && before == clusters {
			if smallest := f.SizeAt(f.Roots()[0]); 4*clusters*smallest >= points && smallest > 4*rank {
				return f
			}
		}
		before = f.Parts()
	}
	return nil
}

type edge struct {
	p, q         int32
	reach, apart float64
}

// spanningEdges returns a minimum spanning forest in order. An edge is as long as
// the farther of its ends' fifth neighbours, if that is more than its own length,
// so that a thin trail of stray points does not count as a bridge.
func spanningEdges(lists neighbor.Lists) []edge {
	core := func(p int32) float64 { return lists.Dist2[int(p)*lists.K+min(5, lists.K)-1] }
	edges := make([]edge, len(lists.Index))
	for entry, q := range lists.Index {
		p := int32(entry / lists.K)
		edges[entry] = edge{p, q, max(lists.Dist2[entry], core(p), core(q)), lists.Dist2[entry]}
	}
	slices.SortFunc(edges, func(a, b edge) int {
		if a.reach != b.reach {
			return cmp.Compare(a.reach, b.reach)
		}
		return cmp.Or(cmp.Compare(a.apart, b.apart), cmp.Compare(a.p, b.p), cmp.Compare(a.q, b.q))
	})
	f := forest.New(len(lists.Index) / lists.K)
	return slices.DeleteFunc(edges, func(e edge) bool { return !f.Join(e.p, e.q) })
}

// linkage is single linkage that makes its last cuts only between parts of at
// least sizeable points. It returns nil if that cannot give enough clusters.
func linkage(edges []edge, points data.Matrix, clusters, sizeable int) *forest.Forest {
	const mostStrays = 50
	f := forest.New(points.Rows)
	var gaps []edge
	for _, e := range edges {
		if f.SizeAt(e.p) >= sizeable && f.SizeAt(e.q) >= sizeable {
			gaps = append(gaps, e)
		} else {
			f.Join(e.p, e.q)
		}
	}
	if f.Parts()-len(gaps) > clusters+mostStrays {
		return nil
	}
	for _, root := range f.Roots() {
		if f.SizeAt(root) < sizeable && f.Parts() > clusters {
			joinNearest(f, root, points)
		}
	}
	for _, e := range gaps {
		if f.Parts() > clusters {
			f.Join(e.p, e.q)
		}
	}
	for f.Parts() > clusters {
		joinNearest(f, f.Roots()[0], points)
	}
	if f.Parts() < clusters {
		return nil
	}
	return f
}

// joinNearest joins a part that no edge leaves to the point nearest its root.
func joinNearest(f *forest.Forest, p int32, points data.Matrix) {
	nearest, least := p, math.Inf(1)
	for q := range int32(points.Rows) {
		if d := dense.Distance2(points.Row(int(p)), points.Row(int(q))); d < least && f.Root(q) != f.Root(p) {
			nearest, least = q, d
		}
	}
	f.Join(p, nearest)
}
