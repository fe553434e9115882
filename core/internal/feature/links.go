package feature

import (
	"context"
	"math"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/eigen"
)

// linkFeatures is the number of coordinates given to the rows of a ready graph.
const linkFeatures = 16

// fromLinks gives the rows of a ready graph places, by a diffusion map, for the
// scores and methods that need distances.
func fromLinks(ctx context.Context, input Input) (*View, error) {
	links := input.Block.Links
	operator := &eigen.Operator{Sparse: links.NormalizedLaplacian(), High: 2}
	options := eigen.Options{Tolerance: 0.01, Rand: dense.FixedRand()}
	pairs, err := eigen.Lowest(ctx, operator, min(linkFeatures, links.Rows()), options)
	if err != nil {
		return nil, err
	}
	places := pairs.Vectors
	for i := range places.Rows {
		for j, value := range pairs.Values {
			stay := 1 - value/2 // what survives one lazy random step
			places.Row(i)[j] *= math.Exp2(8 * math.Log2E * math.Log(max(stay, 1e-9)))
		}
	}
	dense.UnitRows(places, 0)
	return &View{Matrix: places, Links: links, Parts: []Part{{Input: input, Last: places.Cols}}}, nil
}
