package method

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fair"
)

// MatchSizes returns for each of the fit's clusters the place in sizes of the one that
// suits it. It pairs them by rank, and then swaps sizes while that loses less of the fit.
func (r *Runner) MatchSizes(ctx context.Context, fit *Fit, sizes []int) ([]int32, error) {
	const mostTrials, cellsTried = 30, 2_000_000
	have := dense.Sizes(fit.Labels, len(sizes))
	clusters, ranked, places := largestFirst(have), largestFirst(sizes), make([]int32, len(sizes))
	for rank, s := range clusters {
		places[s] = ranked[rank]
	}
	trials := min(cellsTried/(len(fit.Labels)*len(sizes)*len(sizes)), mostTrials)
	if trials < 2 || slices.Equal(dense.At(sizes, places), have) {
		return places, nil
	}
	costs, err := r.costsOf(ctx, fit, fit.Labels)
	if err != nil {
		return nil, err
	}
	lossAt := func(places []int32) (float64, error) {
		goal := fair.Goal{MinSize: slices.Min(sizes), MaxSize: slices.Max(sizes), Sizes: dense.At(sizes, places)}
		outcome, err := fair.Meet(ctx, costs, fit.Labels, len(sizes), goal)
		return slices.Min(append(outcome.Trace, math.MaxFloat64)), err
	}
	least, err := lossAt(places)
	for improved := true; improved && err == nil; {
		improved = false
		for gap := 1; gap < len(sizes); gap++ { // clusters of like size first
			for rank := 0; rank+gap < len(sizes) && trials > 0 && err == nil; rank++ {
				s, t, other := clusters[rank], clusters[rank+gap], slices.Clone(places)
				if other[s], other[t] = other[t], other[s]; sizes[other[s]] == sizes[other[t]] {
					continue
				}
				var loss float64
				loss, err = lossAt(other)
				if trials--; loss < least {
					places, least, improved = other, loss, true
				}
			}
		}
	}
	return places, err
}

func largestFirst(sizes []int) []int32 {
	order := make([]int32, len(sizes))
	for s := range order {
		order[s] = int32(s)
	}
	slices.SortStableFunc(order, func(s, t int32) int { return cmp.Compare(sizes[t], sizes[s]) })
	return order
}
