// Package forest merges points into parts (union-find).
package forest

import (
	"cmp"
	"slices"
)

// Forest is a set of points, each in one part.
type Forest struct {
	parent, size []int32
	parts        int
}

// New returns a forest in which every point is a part of its own.
func New(points int) *Forest {
	f := &Forest{parent: make([]int32, points), size: slices.Repeat([]int32{1}, points), parts: points}
	for p := range f.parent {
		f.parent[p] = int32(p)
	}
	return f
}

// Parts returns the number of parts.
func (f *Forest) Parts() int { return f.parts }

// Root returns the point that stands for p's part.
func (f *Forest) Root(p int32) int32 {
	for f.parent[p] != p {
		f.parent[p] = f.parent[f.parent[p]]
		p = f.parent[p]
	}
	return p
}

// SizeAt returns the number of points in p's part.
func (f *Forest) SizeAt(p int32) int { return int(f.size[f.Root(p)]) }

// Join merges the parts of p and q, and reports whether they were two.
func (f *Forest) Join(p, q int32) bool {
	p, q = f.Root(p), f.Root(q)
	if p == q {
		return false
	}
	if f.size[p] < f.size[q] {
		p, q = q, p
	}
	f.parent[q], f.size[p] = p, f.size[p]+f.size[q]
	f.parts--
	return true
}

// Roots lists the parts, smallest first.
func (f *Forest) Roots() (roots []int32) {
	for p, parent := range f.parent {
		if int32(p) == parent {
			roots = append(roots, parent)
		}
	}
	slices.SortStableFunc(roots, func(a, b int32) int { return cmp.Compare(f.size[a], f.size[b]) })
	return roots
}

// Labels numbers the parts as Roots lists them, and gives each row that of its point.
func (f *Forest) Labels(pointOf []int32) []int32 {
	number, labels := make([]int32, len(f.parent)), make([]int32, len(pointOf))
	for s, root := range f.Roots() {
		number[root] = int32(s)
	}
	for row, p := range pointOf {
		labels[row] = number[f.Root(p)]
	}
	return labels
}
