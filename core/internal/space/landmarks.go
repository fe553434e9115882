package space

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
)

const (
	landmarkRows = 10 // on average
	leastRows    = 3  // of one landmark, where its cluster has as many
)

// Scales returns the factors under which the views can stand side by side: each
// view's spread is then in proportion to its weight.
func (s *Space) Scales(weights []float64) []float64 {
	scales := make([]float64, len(weights))
	for v, weight := range weights {
		scales[v] = weight / s.spread(v)
	}
	return scales
}

// sideBySide returns some rows of the views, scaled and joined.
func (s *Space) sideBySide(scales []float64, rows func(view data.Matrix) data.Matrix) data.Matrix {
	parts := make([]data.Matrix, len(scales))
	for v, scale := range scales {
		parts[v] = rows(s.Views[v])
		dense.Scale(parts[v].Values, scale)
	}
	return dense.Join(parts)
}

// Landmarks sketches each cluster, whatever its shape, by the means of up to most
// small sets of its rows. A row with a negative label is in none.
func (s *Space) Landmarks(ctx context.Context, labels []int32, clusters, most int, scales []float64, rng *rand.Rand) ([]data.Matrix, error) {
	members := make([][]int32, clusters)
	for row, label := range labels {
		if label >= 0 {
			members[label] = append(members[label], int32(row))
		}
	}
	landmarks := make([]data.Matrix, clusters)
	for label, all := range members {
		rows := dense.Sample(len(all), 2*most*landmarkRows, rng)
		for i, member := range rows {
			rows[i] = all[member]
		}
		points := s.sideBySide(scales, func(view data.Matrix) data.Matrix { return dense.Pick(view, rows) })
		count := min(max(len(rows)/landmarkRows, 1), most)
		sets, err := kmeans.Once(ctx, points, count, rng)
		if err != nil {
			return nil, err
		}
		means, sizes := dense.Means(points, sets, count)
		var kept []int32
		for set, size := range sizes {
			if size >= min(leastRows, slices.Max(sizes)) {
				kept = append(kept, int32(set))
			}
		}
		landmarks[label] = dense.Pick(means, kept)
	}
	return landmarks, nil
}

// Place gives each row the cluster of its nearest landmark.
func (s *Space) Place(ctx context.Context, landmarks []data.Matrix, scales []float64) ([]int32, error) {
	const batchRows = 32
	all, owner := dense.Stack(landmarks)
	labels, targets := make([]int32, s.Rows()), dense.NewTargets(ctx, all)
	return labels, parallel.For(ctx, s.Rows(), len(all.Values)/8, func(lo, hi int) {
		var distances data.Matrix
		for ; lo < hi; lo += batchRows {
			distances = targets.Distances2(distances, s.sideBySide(scales, func(view data.Matrix) data.Matrix {
				return dense.Clone(dense.Rows(view, lo, min(lo+batchRows, hi)))
			}))
			for i := range distances.Rows {
				nearest, _ := kmeans.Nearest(distances.Row(i)[:all.Rows])
				labels[lo+i] = owner[nearest]
			}
		}
	})
}
