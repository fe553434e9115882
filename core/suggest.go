package core

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/metric"
)

// Suggestion is a number of clusters, with the evidence for it.
type Suggestion struct {
	Clusters int    `json:"clusters"`
	Reason   string `json:"reason"`
	// Rows is how many rows were tried, which is all of them.
	Rows       int         `json:"rows"`
	Candidates []Candidate `json:"candidates"`
	// Previews has an entry for each of the Candidates.
	Previews []Preview `json:"previews,omitempty"`
}

// Candidate scores the result that a run with one number of clusters gives.
type Candidate struct {
	Clusters   int     `json:"clusters"`
	Silhouette float64 `json:"silhouette"`
	Explained  float64 `json:"explained"`
	// Crossing is the share of a sample's neighbour links, by weight, that join clusters.
	Crossing float64 `json:"crossing"`
	// Smallest is the smallest cluster's share of the rows.
	Smallest float64 `json:"smallest"`
	// Stability is the mean agreement (ARI) of the clusters without fairness with
	// those of a few samples of the rows.
	Stability float64   `json:"stability"`
	Structure Structure `json:"structure,omitempty"`
	// TargetMissed is true if the run has a fairness target, and misses it.
	TargetMissed bool `json:"target_missed,omitempty"`
}

// Preview shows a Candidate's clusters.
type Preview struct {
	Sizes []int `json:"sizes"`
	// From counts, for each cluster, its rows by their cluster in the candidate
	// before. It is nil for the first, and above MaxPreviewed clusters.
	From [][]int `json:"from,omitempty"`
}

// MaxPreviewed is the most clusters that Suggest tries unless size limits ask for more.
const MaxPreviewed = 12

// Suggest runs spec with 2 to 12 clusters, or 11 numbers that the size limits and rules
// allow, and picks one without looking at any classes. It ignores spec.Clusters,
// and any start or pins.
func (e *Engine) Suggest(ctx context.Context, spec Spec) (*Suggestion, error) {
	if spec.Method == MethodGiven {
		spec = Methods()[0].Adapt(spec)
	}
	spec.AutoClusters, spec.Init, spec.Pins = true, "", nil
	j, p, err := e.begin(ctx, spec)
	if err != nil {
		return nil, err
	}
	rows := e.data.Rows
	least := max(2, (rows+j.maxSize-1)/j.maxSize)
	most := min(least+MaxPreviewed-2, rows/j.minSize, p.runner.Space.Distinct(), max(least, rows/3))
	if j.book != nil {
		if least, most, err = e.numbersWithinRules(j, spec, least, p.runner.Space.Distinct()); err != nil {
			return nil, err
		}
	}
	suggestion := &Suggestion{Clusters: least, Rows: rows, Reason: "No other number fits the rows and the size limits.", Candidates: []Candidate{}}
	if j.book != nil {
		suggestion.Reason = "No other number fits the rules and sizes."
	}
	tick, done := e.series(max(most-least+1, 1))
	defer done()
	samples := drawSamples(p, most, uint64(*j.spec.Seed))
	var unfair []Candidate
	var before []int32
	for spec.AutoClusters, spec.Clusters = false, least; spec.Clusters <= most; spec.Clusters++ {
		r, err := e.Run(ctx, spec)
		if err != nil {
			return nil, err
		}
		plain := cmp.Or(r.Baseline, &r.Partition)
		stability, err := e.agreement(ctx, r.Spec, plain.Labels, samples)
		if err != nil {
			return nil, err
		}
		var scores [2]Candidate
		for i, partition := range []*Partition{&r.Partition, plain} {
			scores[i] = Candidate{
				Clusters: spec.Clusters, Silhouette: partition.Metrics.Silhouette, Explained: partition.Metrics.Explained,
				Smallest:  float64(slices.Min(partition.Sizes)) / float64(rows),
				Stability: stability, Structure: r.Structure, TargetMissed: r.TargetMet != nil && !*r.TargetMet,
			}
			if scores[i].Crossing, err = p.judged().Crossing(ctx, partition.Labels); err != nil {
				return nil, err
			}
		}
		preview := Preview{Sizes: r.Sizes}
		if before != nil && spec.Clusters <= MaxPreviewed {
			preview.From = metric.Count(fromZero(r.Labels), spec.Clusters, fromZero(before), spec.Clusters-1)
		}
		suggestion.Candidates, suggestion.Previews = append(suggestion.Candidates, scores[0]), append(suggestion.Previews, preview)
		unfair, before = append(unfair, scores[1]), r.Labels
		tick()
	}
	if len(unfair) > 1 { // fairness blurs the gaps that tell a natural number
		suggestion.Clusters, suggestion.Reason = chooseNumber(unfair)
	}
	return suggestion, nil
}

// numbersWithinRules returns the first run of numbers, from least on, that are not proved
// to contradict the rules. Given sizes leave only one.
func (e *Engine) numbersWithinRules(j *job, spec Spec, least, distinct int) (first, last int, err error) {
	if count := len(spec.Sizes); count > 0 {
		return count, count, nil
	}
	for _, r := range j.rules {
		if r.Kind == rule.Apart {
			least = max(least, len(r.Rows))
		}
	}
	rows := e.data.Rows
	most := min(least+MaxPreviewed-2, rows/j.minSize, distinct, max(least, rows/3))
	for spec.AutoClusters, spec.Clusters = false, least; spec.Clusters <= max(most, least); spec.Clusters++ {
		problem := e.Plan(spec).Problem
		switch {
		case problem == nil:
			first, last = cmp.Or(first, spec.Clusters), spec.Clusters
		case first != 0:
			return first, last, nil
		case err == nil:
			err = problem
		}
	}
	if first == 0 {
		return 0, 0, err
	}
	return first, last, nil
}

// sampleRun is some rows, with a runner that keeps their graphs from one number to the next.
type sampleRun struct {
	rows   []int32
	runner *method.Runner
}

func (p *prepared) sampleRun(rows []int32) sampleRun {
	return sampleRun{rows, &method.Runner{Space: p.runner.Space.Sample(rows), Enter: func(method.Phase) {}}}
}

func drawSamples(p *prepared, clusters int, seed uint64) (samples []sampleRun) {
	const count, mostRows = 3, 1500
	rows, rng := p.runner.Space.Rows(), rand.New(rand.NewPCG(seed, 1))
	for range count {
		samples = append(samples, p.sampleRun(dense.Sample(rows, max(clusters, min(rows*4/5, max(mostRows, 5*clusters))), rng)))
	}
	return samples
}

// agreement clusters each sample without fairness, and returns its mean ARI with labels.
func (e *Engine) agreement(ctx context.Context, spec Spec, labels []int32, samples []sampleRun) (mean float64, err error) {
	j := e.resolve(spec)
	for _, sample := range samples {
		_, fit, err := j.fitSample(ctx, sample, len(labels))
		if err != nil {
			return 0, err
		}
		mean += metric.Count(fit.Labels, spec.Clusters, dense.At(labels, sample.rows), spec.Clusters+1).ARI() / float64(len(samples))
	}
	return mean, nil
}
