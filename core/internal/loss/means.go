// Package loss measures how badly a row would fit each cluster: by the distance to
// its mean, or, for clusters of any shape, to its nearest part.
package loss

import (
	"context"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
)

// Distances costs a row the squared distance to a cluster's nearest landmark,
// as a share of the points' whole spread.
type Distances struct {
	points, landmarks data.Matrix
	// owners gives each landmark's cluster. It is nil if they are the means.
	owners []int32
	// pull weighs the distance to the means, which then follow the parts among the landmarks.
	pull     float64
	clusters int
	unit     float64
}

// ToMeans measures to the clusters' means. A row with a negative label is in none.
func ToMeans(points data.Matrix, spread float64, labels []int32, clusters int) *Distances {
	d := &Distances{points: points, clusters: clusters, unit: 1 / spread, landmarks: data.NewMatrix(clusters, points.Cols)}
	d.average(nil, labels)
	return d
}

// ToParts measures to the nearest of each cluster's landmarks.
func ToParts(points data.Matrix, spread float64, landmarks []data.Matrix) *Distances {
	d := &Distances{points: points, clusters: len(landmarks), unit: 1 / spread}
	d.landmarks, d.owners = dense.Stack(landmarks)
	return d
}

// DrawnToMeans adds to the distance to each cluster's parts some of that to its mean.
// Of the rows along a gap, those furthest out of their own cluster then leave first.
func (d *Distances) DrawnToMeans(labels []int32) *Distances {
	means, drawn := ToMeans(d.points, 1/d.unit, labels, d.clusters), *d
	drawn.landmarks, _ = dense.Stack([]data.Matrix{d.landmarks, means.landmarks})
	drawn.pull = 0.5
	return &drawn
}

// average moves the landmarks to the means of the rows, or of all if rows is nil.
// That of an empty cluster stays.
func (d *Distances) average(rows, labels []int32) {
	sums, sizes := data.NewMatrix(d.clusters, d.points.Cols), make([]float64, d.clusters)
	for i, s := range labels {
		if rows != nil {
			i = int(rows[i])
		}
		if s >= 0 {
			dense.AddScaled(sums.Row(int(s)), 1, d.points.Row(i))
			sizes[s]++
		}
	}
	for s, size := range sizes {
		if dense.Scale(sums.Row(s), 1/max(size, 1)); size == 0 {
			copy(sums.Row(s), d.landmarks.Row(s))
		}
	}
	d.landmarks = sums
}

// Refit implements fair.Costs. Means follow their rows; shapes do not.
func (d *Distances) Refit(rows, labels []int32) fair.Costs {
	if d.owners != nil {
		return nil
	}
	next := *d
	next.average(rows, labels)
	return &next
}

// Each implements fair.Costs.
func (d *Distances) Each(ctx context.Context, rows []int32, visit func(i int, costs []float64)) error {
	const batchRows = 32
	targets := dense.NewTargets(ctx, d.landmarks)
	return parallel.For(ctx, len(rows), len(d.landmarks.Values)+32*d.clusters, func(lo, hi int) {
		var distances data.Matrix
		batch, costs := data.NewMatrix(batchRows, d.points.Cols), make([]float64, d.clusters)
		for ; lo < hi; lo += batchRows {
			count := min(batchRows, hi-lo)
			for i := range count {
				copy(batch.Row(i), d.points.Row(int(rows[lo+i])))
			}
			distances = targets.Distances2(distances, dense.Rows(batch, 0, count))
			for i := range count {
				d.nearest(costs, distances.Row(i))
				visit(lo+i, costs)
			}
		}
	})
}

func (d *Distances) nearest(costs, distances []float64) {
	if d.owners == nil {
		copy(costs, distances)
	}
	for l, s := range d.owners {
		if l == 0 || s != d.owners[l-1] || distances[l] < costs[s] {
			costs[s] = distances[l]
		}
	}
	if d.pull > 0 {
		dense.AddScaled(costs, d.pull, distances[len(d.owners):])
	}
	dense.Scale(costs, d.unit)
}
