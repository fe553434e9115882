package method

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// forest is a set of points merged into parts.
type forest struct {
	parent, size []int32
	parts        int
}

func newForest(points int) *forest {
	f := &forest{parent: make([]int32, points), size: slices.Repeat([]int32{1}, points), parts: points}
	for p := range f.parent {
		f.parent[p] = int32(p)
	}
	return f
}

func (f *forest) root(p int32) int32 {
	for f.parent[p] != p {
		f.parent[p] = f.parent[f.parent[p]]
		p = f.parent[p]
	}
	return p
}

func (f *forest) sizeAt(p int32) int { return int(f.size[f.root(p)]) }

func (f *forest) join(p, q int32) {
	if p, q = f.root(p), f.root(q); p != q {
		if f.size[p] < f.size[q] {
			p, q = q, p
		}
		f.parent[q], f.size[p] = p, f.size[p]+f.size[q]
		f.parts--
	}
}

// roots lists the parts, smallest first.
func (f *forest) roots() (roots []int32) {
	for p, parent := range f.parent {
		if int32(p) == parent {
			roots = append(roots, parent)
		}
	}
	slices.SortStableFunc(roots, func(a, b int32) int { return cmp.Compare(f.size[a], f.size[b]) })
	return roots
}

// labels numbers the parts, and gives each row that of its point.
func (f *forest) labels(pointOf []int32) []int32 {
	number, labels := make([]int32, len(f.parent)), make([]int32, len(pointOf))
	for s, root := range f.roots() {
		number[root] = int32(s)
	}
	for row, p := range pointOf {
		labels[row] = number[f.root(p)]
	}
	return labels
}

// islands returns the components of a graph of few neighbours, if there are just
// as many as clusters, none is a crumb, and one more neighbour joins none of them.
// Thin curves that lie close together show only so.
func islands(lists neighbor.Lists, clusters int) *forest {
	points := len(lists.Index) / lists.K
	f, before := newForest(points), 0
	for rank := range lists.K {
		for p := range points {
			f.join(int32(p), lists.Index[p*lists.K+rank])
		}
		if f.parts == clusters && before == clusters {
			if smallest := f.sizeAt(f.roots()[0]); 4*clusters*smallest >= points && smallest > 4*rank {
				return f
			}
		}
		before = f.parts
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
	f := newForest(len(lists.Index) / lists.K)
	return slices.DeleteFunc(edges, func(e edge) bool {
		parts := f.parts
		f.join(e.p, e.q)
		return f.parts == parts
	})
}

// linkage is single linkage that makes its last cuts only between parts of at
// least sizeable points. It returns nil if that cannot give enough clusters.
func linkage(edges []edge, points data.Matrix, clusters, sizeable int) *forest {
	const mostStrays = 50
	f := newForest(points.Rows)
	var gaps []edge
	for _, e := range edges {
		if f.sizeAt(e.p) >= sizeable && f.sizeAt(e.q) >= sizeable {
			gaps = append(gaps, e)
		} else {
			f.join(e.p, e.q)
		}
	}
	if f.parts-len(gaps) > clusters+mostStrays {
		return nil
	}
	for _, root := range f.roots() {
		if f.sizeAt(root) < sizeable && f.parts > clusters {
			f.joinNearest(root, points)
		}
	}
	for _, e := range gaps {
		if f.parts > clusters {
			f.join(e.p, e.q)
		}
	}
	for f.parts > clusters {
		f.joinNearest(f.roots()[0], points)
	}
	if f.parts < clusters {
		return nil
	}
	return f
}

// joinNearest joins a part that no edge leaves to the point nearest its root.
func (f *forest) joinNearest(p int32, points data.Matrix) {
	nearest, least := p, math.Inf(1)
	for q := range int32(points.Rows) {
		if d := dense.Distance2(points.Row(int(p)), points.Row(int(q))); d < least && f.root(q) != f.root(p) {
			nearest, least = q, d
		}
	}
	f.join(p, nearest)
}
