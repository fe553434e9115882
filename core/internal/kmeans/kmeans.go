// Package kmeans is Lloyd's algorithm from greedy k-means++ starts.
package kmeans

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
)

const (
	// Restarts is how many runs compete, unless a rough answer will do.
	Restarts = 10
	// The restarts compete on a sample of this many rows, or of rowsPerCluster
	// for each cluster if that is more. Only the winner then sees every row.
	sampleRows     = 3000
	rowsPerCluster = 60
	// After heatRounds, by when most of their gain is made, only the best few go on.
	heatRounds, finalists = 5, 3
)

// Cluster returns the best of several runs, as labels from 0 with no cluster
// empty. There must be at least as many rows as clusters.
func Cluster(ctx context.Context, points data.Matrix, clusters, restarts int, rng *rand.Rand) ([]int32, error) {
	sample := points
	if size := max(sampleRows, rowsPerCluster*clusters); points.Rows > size {
		sample = dense.Pick(points, dense.Sample(points.Rows, size, rng))
	}
	seeds := make([]uint64, restarts)
	for i := range seeds {
		seeds[i] = rng.Uint64()
	}
	fits := make([]fit, restarts)
	race := func(run func(i int) fit) error {
		err := parallel.For(ctx, len(fits), math.MaxInt, func(i, _ int) { fits[i] = run(i) })
		slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(a.spread, b.spread) })
		return err
	}
	err := race(func(i int) fit {
		return lloyd(ctx, sample, spreadCentres(ctx, sample, clusters, rand.New(rand.NewPCG(seeds[i], 0))), heatRounds)
	})
	if fits = fits[:min(finalists, (restarts+1)/2)]; err == nil {
		err = race(func(i int) fit { return lloyd(ctx, sample, fits[i].centres, maxRounds) })
	}
	if err == nil && sample.Rows < points.Rows {
		fits[0] = lloyd(ctx, points, fits[0].centres, maxRounds)
	}
	return fits[0].labels, ctx.Err()
}

// Once is a single run on all the rows.
func Once(ctx context.Context, points data.Matrix, clusters int, rng *rand.Rand) ([]int32, error) {
	return lloyd(ctx, points, spreadCentres(ctx, points, clusters, rng), maxRounds).labels, ctx.Err()
}

// From is a single run from the given centres.
func From(ctx context.Context, points, centres data.Matrix) ([]int32, error) {
	return lloyd(ctx, points, centres, maxRounds).labels, ctx.Err()
}

// spreadCentres draws each centre a few times, in proportion to the squared
// distance from those so far, and keeps the draw that helps most.
func spreadCentres(ctx context.Context, points data.Matrix, clusters int, rng *rand.Rand) data.Matrix {
	centres := data.NewMatrix(clusters, points.Cols)
	nearest := slices.Repeat([]float64{math.MaxFloat64 / float64(2*points.Rows)}, points.Rows)
	var distances data.Matrix
	for s := 0; s < clusters && ctx.Err() == nil; s++ {
		draws := make([]int32, 2+int(math.Log(float64(clusters))))
		if s == 0 {
			draws = draws[:1]
		}
		drawWeighted(draws, nearest, rng)
		distances = dense.NewTargets(ctx, dense.Pick(points, draws)).Distances2(distances, points)
		best, least := 0, math.Inf(1)
		for draw := range draws {
			var total float64
			for i, near := range nearest {
				total += lesser(near, distances.Values[i*distances.Cols+draw])
			}
			if total < least {
				best, least = draw, total
			}
		}
		copy(centres.Row(s), points.Row(int(draws[best])))
		for i, near := range nearest {
			nearest[i] = lesser(near, distances.Values[i*distances.Cols+best])
		}
	}
	return centres
}

// lesser is min for squared distances, whose bits sort as they do. It needs no branch.
func lesser(a, b float64) float64 {
	return math.Float64frombits(min(math.Float64bits(a), math.Float64bits(b)))
}

// drawWeighted fills draws with rows drawn in proportion to their weights.
func drawWeighted(draws []int32, weights []float64, rng *rand.Rand) {
	var total float64
	for _, w := range weights {
		total += w
	}
	for d := range draws {
		left, row := rng.Float64()*total, 0
		for ; row < len(weights) && left >= weights[row]; row++ {
			left -= weights[row]
		}
		if row == len(weights) {
			row = rng.IntN(len(weights))
		}
		draws[d] = int32(row)
	}
}

// Spread returns the sum of squared distances from the rows to their clusters' means.
func Spread(points data.Matrix, labels []int32, clusters int) (spread float64) {
	means, _ := dense.Means(points, labels, clusters)
	for i, s := range labels {
		spread += dense.Distance2(points.Row(i), means.Row(int(s)))
	}
	return spread
}

// FillEmpty gives each empty cluster the worst-fitting row that another can
// spare, and reports whether there was any.
func FillEmpty(labels []int32, clusters int, misfit func(row int) float64) bool {
	sizes := dense.Sizes(labels, clusters)
	if !slices.Contains(sizes, 0) {
		return false
	}
	misfits := make([]float64, len(labels))
	for i := range misfits {
		misfits[i] = misfit(i)
	}
	for empty := range sizes {
		if sizes[empty] > 0 {
			continue
		}
		worst := -1
		for i, s := range labels {
			if sizes[s] > 1 && (worst < 0 || misfits[i] > misfits[worst]) {
				worst = i
			}
		}
		sizes[labels[worst]]--
		labels[worst], sizes[empty] = int32(empty), 1
	}
	return true
}
