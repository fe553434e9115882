// Package judge tells, without any classes, whether rows fall into groups, lie
// along a continuum, or are as good as random. It compares a sample of them with
// made-up rows that have no groups.
package judge

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
	"github.com/fmsc-go/fmsc/core/internal/space"
	"github.com/fmsc-go/fmsc/core/metric"
)

const (
	sampleRows = 1000
	restarts   = 3
	neighbors  = 10
	// mostClusters bounds the k-means runs: more would only fit the sample's noise.
	mostClusters = 12
	mostFeatures = 128
)

// Sample is some rows of a space, with its views side by side.
type Sample struct {
	rows   []int32
	points data.Matrix
	// spans has the widths of the runs of features that came from one column.
	spans []int
	space *space.Space
	own   *space.Space // of the points
}

// NewSample draws the same rows every time.
func NewSample(s *space.Space) *Sample {
	rows := dense.Sample(s.Rows(), sampleRows, dense.FixedRand())
	blend := s.Blend()
	if s.Approximate() && !s.HasLinks() { // spares a copy of every row
		blend = s.Sample(rows).Blend()
	} else {
		blend = blend.Sample(rows)
	}
	return &Sample{rows: rows, points: blend.Tamed(), spans: s.BlendSpans(), space: s, own: s.Like(blend.Tamed())}
}

// Columns counts the columns that the features came from.
func (s *Sample) Columns() int { return len(s.spans) }

func (s *Sample) labelsOf(labels []int32) []int32 {
	picked := make([]int32, len(s.rows))
	for i, row := range s.rows {
		picked[i] = labels[row]
	}
	return picked
}

// Related reports whether shuffling each column on its own loses something: the
// columns' correlations, the nearness of neighbours, or variance that k-means explained.
func (s *Sample) Related(ctx context.Context, clusters int) (bool, error) {
	const correlated, clearly, luck = 1.04, 1.15, 10 // luck, over the rows, is what a small sample adds
	rng, step := dense.FixedRand(), (s.points.Cols+mostFeatures-1)/mostFeatures
	var kept, shuffled []data.Matrix
	for i, first := 0, 0; i < len(s.spans); i, first = i+1, first+s.spans[i] {
		if i%step != 0 {
			continue
		}
		column, order := data.NewMatrix(s.points.Rows, s.spans[i]), make([]int32, s.points.Rows)
		for row, other := range rng.Perm(s.points.Rows) {
			copy(column.Row(row), s.points.Row(row)[first:])
			order[row] = int32(other)
		}
		kept, shuffled = append(kept, column), append(shuffled, dense.Pick(column, order))
	}
	points, random, slack := dense.Join(kept), dense.Join(shuffled), luck/float64(s.points.Rows)
	var covariances [2]float64
	for i, m := range []data.Matrix{points, random} {
		dense.Centre(m)
		products, err := dense.Cross(ctx, m, m)
		if err != nil {
			return false, err
		}
		covariances[i] = dense.Dot(products.Values, products.Values)
	}
	if covariances[0] > (correlated+slack)*covariances[1] {
		return true, nil
	}
	if crowded, err := s.crowded(ctx, points, random); crowded || err != nil {
		return crowded, err
	}
	clusters = max(2, min(clusters, mostClusters, s.points.Rows/5))
	found, err := explained(ctx, points, clusters)
	if err != nil {
		return false, err
	}
	chance, err := explained(ctx, random, clusters)
	// Odds, unlike shares, still tell two fits apart when both explain much.
	return found*(1-chance) > (clearly+slack)*chance*(1-found), err
}

// crowded reports whether the points lie nearer their neighbours than random ones do,
// as those of any shape will. It has nothing to say of repeated or very few points.
func (s *Sample) crowded(ctx context.Context, points, random data.Matrix) (bool, error) {
	const k, luck = 5, 1.5 // luck is over the root of the rows
	var distances [2]float64
	for i, m := range []data.Matrix{points, random} {
		own := s.space.Like(m)
		if 10*own.Distinct() < 9*m.Rows || m.Rows < 4*k {
			return false, nil
		}
		lists, err := own.PointNeighbors(ctx, k)
		if err != nil {
			return false, err
		}
		for _, squared := range lists.Dist2 {
			distances[i] += math.Sqrt(squared) / float64(len(lists.Dist2))
		}
	}
	return distances[0] < (1-luck/math.Sqrt(float64(points.Rows)))*distances[1], nil
}

func explained(ctx context.Context, points data.Matrix, clusters int) (float64, error) {
	labels, err := kmeans.Cluster(ctx, points, clusters, restarts, dense.FixedRand())
	if err != nil {
		return 0, err
	}
	return metric.Explained([]data.Matrix{points}, labels, clusters), nil
}

// Kept returns the variance that the labels explain, over what k-means does.
func (s *Sample) Kept(ctx context.Context, labels []int32, clusters int) (float64, error) {
	best, err := explained(ctx, s.points, min(clusters, mostClusters))
	return metric.Explained([]data.Matrix{s.points}, s.labelsOf(labels), clusters) / max(best, 1e-12), err
}

// Crossing returns the share of the sample's links that join clusters.
func (s *Sample) Crossing(ctx context.Context, labels []int32) (float64, error) {
	return crossing(ctx, s.own, max(1, min(neighbors, s.points.Rows/10)), s.labelsOf(labels))
}

func crossing(ctx context.Context, points *space.Space, k int, labels []int32) (float64, error) {
	graphs, err := points.Graphs(ctx, space.GraphSpec{Neighbors: k, Local: true})
	if err != nil {
		return 0, err
	}
	return graphs.Affinities[0].Crossing(labels), nil
}

// Leak returns how many links between neighbours the clusters cut, over how many
// k-means cuts in a bell-shaped cloud of the same spread. It is about 1 on a
// continuum, and near 0 with gaps. It is +Inf if the sample is too small to say.
func (s *Sample) Leak(ctx context.Context, labels []int32, clusters int) (float64, error) {
	const dimensions = 10
	k := min(neighbors, s.points.Rows/clusters/2)
	if k < 2 {
		return math.Inf(1), nil
	}
	rng := dense.FixedRand()
	points := s.points
	if s.space.Tabular {
		points = blurSteps(points, rng)
	}
	points, err := s.space.Like(points).Principal(ctx, dimensions)
	if err != nil {
		return 0, err
	}
	cloud := data.NewMatrix(points.Rows, points.Cols)
	for j, squares := range dense.Centre(points) {
		for i := range cloud.Rows {
			// A sum of uniforms is bell enough, and has the same bits everywhere.
			cloud.Row(i)[j] = math.Sqrt(squares) * (rng.Float64() + rng.Float64() + rng.Float64())
		}
	}
	chance, err := kmeans.Cluster(ctx, cloud, clusters, 1, rng)
	if err != nil {
		return 0, err
	}
	found, err := crossing(ctx, s.space.Like(points), k, s.labelsOf(labels))
	if err != nil {
		return 0, err
	}
	expected, err := crossing(ctx, s.space.Like(cloud), k, chance)
	return found / max(expected, 1e-12), err
}

// blurSteps spreads each repeated value over the step to the nearest other, so
// that whole numbers and categories make no gaps by themselves.
func blurSteps(points data.Matrix, rng *rand.Rand) data.Matrix {
	columns := dense.Transpose(points)
	for j := range columns.Rows {
		column := columns.Row(j)
		values := slices.Clone(column)
		dense.Sort(values)
		values = slices.Compact(values)
		if len(values) < 2 || 2*len(values) > len(column) {
			continue
		}
		for i, v := range column {
			at, _ := slices.BinarySearch(values, v)
			step := math.Inf(1)
			if at > 0 {
				step = v - values[at-1]
			}
			if at+1 < len(values) {
				step = min(step, values[at+1]-v)
			}
			column[i] += step * (rng.Float64() - 0.5)
		}
	}
	return dense.Transpose(columns)
}

const (
	// GapLeak is the Leak below which clusters of related columns are distinct.
	GapLeak = 0.5
	// WideGapLeak is the Leak below which any are: chance thins an even cloud less.
	WideGapLeak = 0.2
)
