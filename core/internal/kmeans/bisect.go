package kmeans

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// Bisect halves the cluster of widest spread until there are enough. It takes
// O(n log c) distances where Cluster takes O(nc), and gives a rougher answer.
// There must be at least as many distinct rows as clusters.
func Bisect(ctx context.Context, points data.Matrix, clusters int, rng *rand.Rand) ([]int32, error) {
	const rounds = 8
	members, spreads := [][]int32{dense.Sample(points.Rows, points.Rows, rng)}, []float64{1}
	for len(members) < clusters {
		widest := slices.Index(spreads, slices.Max(spreads))
		rows := members[widest]
		part := dense.Pick(points, rows)
		halves := lloyd(ctx, part, spreadCentres(ctx, part, 2, rng), rounds)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		members[widest], spreads[widest] = nil, 0
		members, spreads = append(members, nil), append(spreads, 0)
		places := [2]int{widest, len(members) - 1}
		for i, half := range halves.labels {
			members[places[half]] = append(members[places[half]], rows[i])
			spreads[places[half]] += dense.Distance2(part.Row(i), halves.centres.Row(int(half)))
		}
		for _, s := range places {
			if len(members[s]) == 1 {
				spreads[s] = -1
			}
		}
	}
	labels := make([]int32, points.Rows)
	for s, rows := range members {
		for _, row := range rows {
			labels[row] = int32(s)
		}
	}
	return labels, nil
}
