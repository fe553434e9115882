package method

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/eigen"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
	"github.com/fmsc-go/fmsc/core/internal/space"
)

// eigenTolerance is ample for vectors that only feed k-means.
const eigenTolerance = 0.01

// roundingNoise is the length below which a row of eigenvectors has no direction.
const roundingNoise = 1e-11

// joinsTwins reports whether there are identical rows, to be kept together
// unless fairness needs them apart. The published method knows no such rule.
func (r *Runner) joinsTwins(settings Settings) bool {
	return !settings.MedianWidth && r.Space.Distinct() < r.Space.Rows()
}

func (s Settings) graphSpec() space.GraphSpec {
	return space.GraphSpec{Neighbors: s.Neighbors, Local: !s.MedianWidth, Woven: s.Woven}
}

// spectralStart runs k-means on the embedding.
func (r *Runner) spectralStart(ctx context.Context, settings Settings) ([]int32, error) {
	return r.starts.Get(settings, func() ([]int32, error) {
		embedding, err := r.embedding(ctx, settings)
		if err != nil {
			return nil, err
		}
		r.Enter(Starting)
		return kmeans.Cluster(ctx, embedding, settings.Clusters, kmeans.Restarts, settings.Rand())
	})
}

// embedding returns the unit-length rows of the lowest eigenvectors of the mean
// Laplacian, less the compactness term if there is one.
func (r *Runner) embedding(ctx context.Context, settings Settings) (none data.Matrix, err error) {
	graphs, err := r.Space.Graphs(ctx, settings.graphSpec())
	if err != nil {
		return none, err
	}
	r.Enter(Starting)
	operator := laplacianOperator(graphs, equalWeights(len(graphs.Laplacians)))
	if settings.Compactness > 0 {
		if operator.Features, err = r.CompactFeatures(ctx, settings); err != nil {
			return none, err
		}
		operator.Pull, operator.Low = settings.Compactness, -1.1*settings.Compactness
	}
	embedding, err := embed(ctx, operator, nullVectors(graphs, operator.Sparse, settings.Clusters), settings.Clusters, settings.Rand())
	if err != nil {
		return none, err
	}
	if r.joinsTwins(settings) {
		gather(embedding, r.Space.Twins(), r.Space.Distinct(), embedding.Rows)
	}
	if component, sizes := operator.Sparse.Components(); len(sizes) > settings.Clusters {
		gather(embedding, component, len(sizes), embedding.Rows/settings.Clusters)
	}
	dense.UnitRows(embedding, roundingNoise)
	return embedding, nil
}

// gather moves the rows of each set of at most limit to their mean, so that
// k-means cannot part them.
func gather(embedding data.Matrix, set []int32, sets, limit int) {
	means, sizes := dense.Means(embedding, set, sets)
	for row, s := range set {
		if sizes[s] <= limit {
			copy(embedding.Row(row), means.Row(int(s)))
		}
	}
}

// CompactFeatures returns enough principal components to hold the clusters' means.
func (r *Runner) CompactFeatures(ctx context.Context, settings Settings) (data.Matrix, error) {
	return r.Space.Principal(ctx, min(max(8, settings.Clusters), 32))
}

// laplacianOperator returns Σ weights[i]·L_i.
func laplacianOperator(graphs *space.Graphs, weights []float64) *eigen.Operator {
	operator := &eigen.Operator{Sparse: graph.Sum(terms(graphs.Laplacians, weights))}
	for _, w := range weights {
		operator.High += 2 * w
	}
	return operator
}

func terms(matrices []*graph.Sparse, weights []float64) []graph.Term {
	terms := make([]graph.Term, len(matrices))
	for i, m := range matrices {
		terms[i] = graph.Term{Matrix: m, Weight: weights[i]}
	}
	return terms
}

func embed(ctx context.Context, operator *eigen.Operator, start data.Matrix, count int, rng *rand.Rand) (data.Matrix, error) {
	pairs, err := eigen.Lowest(ctx, operator, count, eigen.Options{Tolerance: eigenTolerance, Start: start, Rand: rng})
	return pairs.Vectors, err
}

// nullVectors returns √degree on each of the largest components of the linked
// rows. For one view these are eigenvectors already, and for several nearly so.
func nullVectors(graphs *space.Graphs, linked *graph.Sparse, most int) data.Matrix {
	component, sizes := linked.Components()
	bySize := make([]int, len(sizes))
	for i := range bySize {
		bySize[i] = i
	}
	slices.SortStableFunc(bySize, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })
	column := make([]int, len(sizes))
	for rank, i := range bySize {
		column[i] = rank
	}
	vectors := data.NewMatrix(len(component), min(most, len(sizes)))
	for _, affinity := range graphs.Affinities {
		for row, degree := range affinity.Degrees() {
			if j := column[component[row]]; j < vectors.Cols {
				vectors.Row(row)[j] += math.Sqrt(degree)
			}
		}
	}
	return vectors
}
