package core

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/kmeans"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/metric"
)

// Repeats says how often to rerun. Zero takes 5 seeds and 10 samples.
type Repeats struct {
	Seeds   int `json:"seeds"`
	Samples int `json:"samples"`
}

// Stability says how much a result changes with the seed, and with the rows.
// Seeds alone flatter: they can agree fully where samples do not.
type Stability struct {
	Summary
	// SeedARI is the mean agreement of the other seeds' clusters with the first's.
	SeedARI float64 `json:"seed_ari"`
	// Samples counts the reruns on a random 90% of the rows.
	Samples int `json:"samples"`
	// SampleARI and LeastSampleARI are their mean and worst agreement with the result.
	SampleARI      float64 `json:"sample_ari"`
	LeastSampleARI float64 `json:"least_sample_ari"`
	// Clusters gives each cluster's mean overlap (Jaccard) with its likest in a
	// sample. Above 0.75 is stable, and below 0.5 the cluster dissolves.
	Clusters []float64 `json:"clusters"`
	// Neighbors is the number that the runs used.
	Neighbors int `json:"neighbors"`
}

// Stability reruns spec with other seeds, and on samples of the rows.
func (e *Engine) Stability(ctx context.Context, spec Spec, repeats Repeats) (*Stability, error) {
	repeats = Repeats{Seeds: cmp.Or(repeats.Seeds, 5), Samples: cmp.Or(repeats.Samples, 10)}
	tick, done := e.series(repeats.Seeds + repeats.Samples)
	defer done()
	return e.stability(ctx, spec, repeats, tick)
}

func (e *Engine) stability(ctx context.Context, spec Spec, repeats Repeats, tick func()) (*Stability, error) {
	if err := cmp.Or(checkRepeats("seeds", repeats.Seeds), checkRepeats("samples", repeats.Samples)); err != nil {
		return nil, err
	}
	results, err := e.repeat(ctx, spec, repeats.Seeds, tick)
	if err != nil {
		return nil, err
	}
	first := results[0]
	clusters := first.Spec.Clusters
	s := &Stability{
		Summary: summarise(results), SeedARI: 1, Samples: repeats.Samples, LeastSampleARI: 1,
		Clusters: make([]float64, clusters), Neighbors: first.Spec.Neighbors,
	}
	for _, other := range results[1:] {
		s.SeedARI -= (1 - metric.Count(first.Labels, clusters+1, other.Labels, clusters+1).ARI()) / float64(len(results)-1)
	}
	j, p, err := e.begin(ctx, first.Spec)
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(uint64(*first.Spec.Seed), 1))
	for range repeats.Samples {
		rows := dense.Sample(first.Rows, max(clusters, first.Rows*9/10), rng)
		labels, err := j.clusterSample(ctx, p, rows)
		if err != nil {
			return nil, err
		}
		table := metric.Count(dense.At(first.Labels, rows), clusters+1, labels, clusters)[1:]
		s.SampleARI, s.LeastSampleARI = s.SampleARI+table.ARI()/float64(repeats.Samples), min(s.LeastSampleARI, table.ARI())
		for c, overlap := range table.BestOverlaps() {
			s.Clusters[c] += overlap / float64(repeats.Samples)
		}
		tick()
	}
	return s, nil
}

// fitSample clusters some of the rows without fairness, and returns their job too.
func (j *job) fitSample(ctx context.Context, on sampleRun, all int) (*job, *method.Fit, error) {
	sample, settings := j.onSample(on.rows, all, j.spec.Clusters), j.methodSettings()
	settings.Neighbors = min(settings.Neighbors, len(on.rows)-1)
	if j.start != nil {
		settings.Start = new(dense.At(j.start.labels, on.rows))
		kmeans.FillEmpty(*settings.Start, settings.Clusters, func(int) float64 { return 0 })
	}
	fit, err := sample.fit(ctx, on.runner, settings, method.Fairness{})
	return sample, fit, err
}

// clusterSample does the job again on some of the rows.
func (j *job) clusterSample(ctx context.Context, p *prepared, rows []int32) ([]int32, error) {
	on := p.sampleRun(rows)
	sample, plain, err := j.fitSample(ctx, on, p.runner.Space.Rows())
	if err != nil {
		return nil, err
	}
	fair, err := sample.finish(ctx, on.runner, &baseline{fit: plain, labels: plain.Labels}, nil)
	if err != nil {
		return nil, err
	}
	return fair.Labels, nil
}

// NeighborSweep is the stability of one spec over numbers of neighbours.
type NeighborSweep struct {
	Format int `json:"format"`
	// Default is the number that the method chooses for itself.
	Default int         `json:"default"`
	Points  []Stability `json:"points"`
}

// SweepNeighbors measures Stability at each number of neighbours, or at the
// method's own choice and several from 3 to 30. Zero repeats take 3 of each.
func (e *Engine) SweepNeighbors(ctx context.Context, spec Spec, neighbors []int, repeats Repeats) (*NeighborSweep, error) {
	spec.Neighbors = 0
	own, err := e.Run(ctx, spec)
	if err != nil {
		return nil, err
	}
	if own.Spec.Neighbors == 0 {
		return nil, fault.New(say.NoNeighbors, string(own.Spec.Method), methodsThat(func(m MethodInfo) bool { return m.Neighbors }))
	}
	if len(neighbors) == 0 {
		neighbors = slices.DeleteFunc([]int{3, 5, 7, 10, 14, 20, 30, own.Spec.Neighbors}, func(k int) bool { return k >= own.Rows })
	}
	neighbors = slices.Compact(slices.Sorted(slices.Values(neighbors)))
	repeats = Repeats{Seeds: cmp.Or(repeats.Seeds, 3), Samples: cmp.Or(repeats.Samples, 3)}
	tick, done := e.series(len(neighbors) * (repeats.Seeds + repeats.Samples))
	defer done()
	sweep := &NeighborSweep{Format: spec.formats().result, Default: own.Spec.Neighbors, Points: make([]Stability, len(neighbors))}
	spec.Clusters, spec.AutoClusters = own.Spec.Clusters, false
	for i, k := range slices.Backward(neighbors) { // the longest lists serve the shorter
		spec.Neighbors = k
		point, err := e.stability(ctx, spec, repeats, tick)
		if err != nil {
			return nil, err
		}
		sweep.Points[i] = *point
	}
	return sweep, nil
}
