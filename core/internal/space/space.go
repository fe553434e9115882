// Package space holds the rows as points, with everything that methods derive
// from them: neighbours, graphs and principal components. Each is worked out
// once and kept.
package space

import (
	"context"
	"maps"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/memo"
	"github.com/fmsc-go/fmsc/core/internal/twins"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// Space is a set of views of the same rows. It is not safe for concurrent use.
type Space struct {
	Views []data.Matrix
	// Links holds, by view, any ready graph that stands in for the search.
	Links map[int]*graph.Sparse
	Traits

	search        neighbor.Options
	copies        []*twins.Points // by view
	all           *twins.Points
	neighbors     map[searchKey]neighbor.Lists
	graphs        memo.Cache[GraphSpec, *Graphs]
	principal     memo.Cache[int, data.Matrix]
	tamed         data.Matrix
	tamedSpread   float64
	joined, blend *Space
	strands       *Space // of a blend, the space that it came from
}

// Traits is what is known of the views besides their values.
type Traits struct {
	// Weights sums to 1.
	Weights []float64
	// Spans has, by view, the widths of the runs of features that came from one column.
	Spans [][]int
	// Tabular is true if any view is made of a table's columns.
	Tabular bool
	// Even is true if the views' own scales mean nothing, so that side by side
	// they are always blended.
	Even bool
}

type searchKey struct {
	view     int
	distinct bool
}

// ExactRows is the most rows for which nothing is approximate.
const ExactRows = 50_000

// New returns the space of the views, which it does not change. The search's
// progress runs from 0 to 1 over all the views.
func New(views []data.Matrix, search neighbor.Options) *Space {
	search.Approximate = search.Approximate && views[0].Rows > ExactRows
	return &Space{Views: views, search: search, copies: make([]*twins.Points, len(views)), neighbors: map[searchKey]neighbor.Lists{}}
}

// Sample returns the space of some of the rows, in rising order. It reports
// no progress unless that is all of them.
func (s *Space) Sample(rows []int32) *Space {
	if len(rows) == s.Rows() {
		return s
	}
	var views []data.Matrix
	for _, view := range s.Views {
		views = append(views, dense.Pick(view, rows))
	}
	search := s.search
	search.Progress = nil
	sample := New(views, search)
	sample.Links, sample.Traits = map[int]*graph.Sparse{}, s.Traits
	for view, links := range s.Links {
		if links != nil {
			sample.Links[view] = links.Among(rows)
		}
	}
	return sample
}

// Only returns the space of one view.
func (s *Space) Only(view int) *Space {
	one := New(s.Views[view:view+1], s.search)
	one.Links, one.copies[0] = map[int]*graph.Sparse{0: s.Links[view]}, s.copies[view]
	if one.Weights = []float64{1}; s.Spans != nil {
		one.Spans = s.Spans[view : view+1]
	}
	for key, lists := range s.neighbors {
		if key.view == view {
			one.neighbors[searchKey{distinct: key.distinct}] = lists
		}
	}
	return one
}

// Like returns the space of other points, searched as this one is but in silence.
func (s *Space) Like(points data.Matrix) *Space {
	search := s.search
	search.Progress = nil
	return New([]data.Matrix{points}, search)
}

// Points returns the distinct rows of the first view.
func (s *Space) Points() data.Matrix {
	if copies := s.viewCopies(0); copies.Count() < s.Rows() {
		return dense.Pick(s.Views[0], copies.FirstRows())
	}
	return s.Views[0]
}

// Rows returns the number of rows.
func (s *Space) Rows() int { return s.Views[0].Rows }

// Approximate reports whether the space is large, and may take short cuts.
func (s *Space) Approximate() bool { return s.search.Approximate }

// HasLinks reports whether any view is a ready graph.
func (s *Space) HasLinks() bool {
	return s.strands != nil && s.strands.HasLinks() || slices.ContainsFunc(slices.Collect(maps.Values(s.Links)), func(links *graph.Sparse) bool { return links != nil })
}

// Distinct returns the number of different rows.
func (s *Space) Distinct() int { return s.allCopies().Count() }

// Twins returns, for each row, a number below Distinct that it shares with the
// rows identical to it.
func (s *Space) Twins() []int32 { return s.allCopies().Of }

// HasTwin marks the rows that are identical to another.
func (s *Space) HasTwin() []bool {
	c := s.allCopies()
	marks := make([]bool, len(c.Of))
	for row, point := range c.Of {
		marks[row] = len(c.At(point)) > 1
	}
	return marks
}

// Joined returns the space whose one view is these views side by side.
func (s *Space) Joined() *Space {
	if len(s.Views) == 1 || s.Even {
		return s.Blend()
	}
	if s.joined == nil {
		s.joined = New([]data.Matrix{dense.Join(s.Views)}, s.search)
	}
	return s.joined
}

func (s *Space) allCopies() *twins.Points {
	if s.all == nil {
		s.all = s.viewCopies(0)
		if len(s.Views) > 1 && s.all.Count() < s.Rows() {
			s.all = twins.Find(s.Views...)
		}
	}
	return s.all
}

func (s *Space) viewCopies(view int) *twins.Points {
	if s.copies[view] == nil {
		s.copies[view] = twins.Find(s.Views[view])
	}
	return s.copies[view]
}

// Neighbors returns each row's k nearest in a view, or as many as there are.
func (s *Space) Neighbors(ctx context.Context, view, k int) (neighbor.Lists, error) {
	return s.find(ctx, searchKey{view: view}, k)
}

// find searches among the rows, or among the distinct points.
func (s *Space) find(ctx context.Context, key searchKey, k int) (neighbor.Lists, error) {
	points := s.Views[key.view]
	count := points.Rows
	if key.distinct {
		count = s.viewCopies(key.view).Count()
		key.distinct = count < points.Rows
	}
	if k = min(k, count-1); k == 0 {
		return neighbor.Lists{}, nil
	}
	if s.neighbors[key].K < k {
		if key.distinct {
			points = dense.Pick(points, s.viewCopies(key.view).FirstRows())
		}
		search := s.search
		if s.search.Progress != nil {
			search.Progress = func(done float64) { s.search.Progress((float64(key.view) + done) / float64(len(s.Views))) }
		}
		lists, err := neighbor.Search(ctx, points, k, search)
		// Approximate lists are large, and their start is not what a shorter search finds.
		if err != nil || s.Approximate() {
			return lists, err
		}
		s.neighbors[key] = lists
	}
	return nearest(s.neighbors[key], k), nil
}

// nearest cuts each list to its first k.
func nearest(lists neighbor.Lists, k int) neighbor.Lists {
	if lists.K == k {
		return lists
	}
	rows := len(lists.Index) / lists.K
	cut := neighbor.Lists{K: k, Index: make([]int32, rows*k), Dist2: make([]float64, rows*k)}
	for i := range rows {
		copy(cut.Index[i*k:(i+1)*k], lists.Index[i*lists.K:])
		copy(cut.Dist2[i*k:(i+1)*k], lists.Dist2[i*lists.K:])
	}
	return cut
}

// fixedRand serves samples that describe the data. They do not follow the run's
// seed, so that one graph serves every seed.
