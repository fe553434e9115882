package core_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/metric"
	"github.com/fmsc-go/fmsc/core/notice"
)

// poll has three crowds in which the groups are even by heads, and far from even by weight.
type poll struct {
	*core.Dataset
	groups  [2][]int
	weights []float64
}

func newPoll(rows int, seed uint64) poll {
	rng, p := rand.New(rand.NewPCG(seed, 9)), poll{Dataset: &core.Dataset{Rows: rows}}
	for row := range rows {
		p.groups[0], p.groups[1] = append(p.groups[0], row/3%2), append(p.groups[1], rng.IntN(3))
		p.weights = append(p.weights, (0.5+rng.Float64())*float64(1+2*(row%3)*(row/3%2)))
	}
	addNumbers(p.Dataset, "x", func(row int) float64 { return 4*float64(row%3) + rng.NormFloat64() })
	addNumbers(p.Dataset, "y", func(row int) float64 { return 4*float64(row%3%2) + rng.NormFloat64() })
	addTexts(p.Dataset, "sex", func(row int) any { return fmt.Sprint("sex", p.groups[0][row]) })
	addTexts(p.Dataset, "area", func(row int) any { return fmt.Sprint("area", p.groups[1][row]) })
	p.Columns = append(p.Columns, data.NumberColumn("w", p.weights))
	return p
}

func weighted(clusters int, target float64, columns ...string) core.Spec {
	spec := protecting(clusters, columns...)
	spec.Weight, spec.Fairness = "w", &target
	return spec
}

// recount is the fairness score of labels from 1, worked out apart from the engine.
func recount(labels []int32, weights []float64, attributes ...[]int) float64 {
	score := 1.0
	for _, groups := range attributes {
		cells, sizes, totals, all := map[[2]int]float64{}, map[int]float64{}, map[int]float64{}, 0.0
		for row, w := range weights {
			cells[[2]int{int(labels[row]), groups[row]}] += w
			sizes[int(labels[row])] += w
			totals[groups[row]] += w
			all += w
		}
		for s, size := range sizes {
			for g, total := range totals {
				ratio := cells[[2]int{s, g}] / size / (total / all)
				score = min(score, ratio, 1/ratio)
			}
		}
	}
	return score
}

func TestTheTargetHoldsOnWeightedSharesAndSizesOnHeads(t *testing.T) {
	for seed := range uint64(6) {
		p, spec := newPoll(300, seed), weighted(3, 0.95, "sex", "area")
		spec.EqualSizes, spec.Method = seed%2 == 0, []core.Method{"fmsc", "kmeans", "fsc"}[seed%3]
		r := run(t, p.Dataset, spec)
		score := recount(r.Labels, p.weights, p.groups[:]...)
		if !*r.TargetMet || score < 0.95-1e-9 || math.Abs(score-r.Metrics.Fairness) > 1e-12 || spec.EqualSizes && slices.Max(r.Sizes) != 100 {
			t.Errorf("seed %d: fairness %g recounts as %g; sizes %v", seed, r.Metrics.Fairness, score, r.Sizes)
		}
		if before := recount(r.Baseline.Labels, p.weights, p.groups[:]...); math.Abs(before-r.Baseline.Metrics.Fairness) > 1e-12 {
			t.Errorf("seed %d: the baseline's %g recounts as %g", seed, r.Baseline.Metrics.Fairness, before)
		}
		var size, cell, total float64
		heads := 0
		for row, w := range p.weights {
			in, first := r.Labels[row] == 2, p.groups[0][row] == 0
			if in {
				size += w
			}
			if first {
				total += w
			}
			if in && first {
				cell, heads = cell+w, heads+1
			}
		}
		if r.WeightedSizes[1] != size || r.WeightedCounts[0][1][0] != cell || r.Attributes[0].WeightedTotals[0] != total || r.Counts[0][1][0] != heads {
			t.Errorf("seed %d: weighted sizes %v and counts %v", seed, r.WeightedSizes, r.WeightedCounts)
		}
		if !slices.Equal(r.Spec.Views[0].Columns, []string{"x", "y"}) {
			t.Errorf("the features are %v", r.Spec.Views)
		}
	}
}

func TestEqualWeightsGiveTheUnweightedResult(t *testing.T) {
	p, more := newPoll(200, 1), newPoll(40, 2)
	for row := range p.weights {
		p.weights[row], more.weights[row%40] = 0.7, 0.7
	}
	var labels [2][]int32
	for i, spec := range []core.Spec{weighted(4, 0.97, "sex", "area"), weighted(4, 0.97, "sex", "area")} {
		if i == 0 {
			spec.Weight, spec.Ignore = "", []string{"w"}
		}
		r := run(t, p.Dataset, spec)
		m := modelOf(t, p.Dataset, r)
		labels[i] = slices.Concat(r.Labels, held(t, m, more.Dataset).Labels)
		if r.Format != 1+i || r.Spec.Format != 1+i || m.Format != 2+i || (r.WeightedSizes != nil) != (i == 1) {
			t.Errorf("with weight %q the formats are %d, %d and %d", spec.Weight, r.Format, r.Spec.Format, m.Format)
		}
	}
	if !slices.Equal(labels[0], labels[1]) {
		t.Error("the labels differ")
	}
}

func modelOf(t *testing.T, d *core.Dataset, r *core.Result) (stored *core.Model) {
	t.Helper()
	m, err := core.NewEngine(d, core.Options{}).Model(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(m)
	if err := json.Unmarshal(text, &stored); err != nil {
		t.Fatal(err)
	}
	return stored
}

func held(t *testing.T, m *core.Model, d *core.Dataset) *core.Assignment {
	t.Helper()
	a, err := core.Assign(t.Context(), m, d, core.AssignOptions{HoldTarget: true})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestNewRowsHoldAWeightedTarget(t *testing.T) {
	p := newPoll(300, 3)
	r := run(t, p.Dataset, weighted(3, 0.9, "sex", "area"))
	m, mean := modelOf(t, p.Dataset, r), (r.WeightedSizes[0]+r.WeightedSizes[1]+r.WeightedSizes[2])/300
	for i, rows := range []int{90, 90, 7000} {
		more, lacking := newPoll(rows, 4), i == 1
		if lacking {
			more.Columns, more.weights = more.Columns[:4], slices.Repeat([]float64{mean}, rows)
		}
		a := held(t, m, more.Dataset)
		score := recount(slices.Concat(r.Labels, a.Labels), slices.Concat(p.weights, more.weights), slices.Concat(p.groups[0], more.groups[0]), slices.Concat(p.groups[1], more.groups[1]))
		if !*a.TargetMet || score < 0.9-1e-9 || math.Abs(score-*a.Fairness) > 1e-9 || !lacking && a.Moved == 0 || notice.Has(a.Notices, "new-rows-unweighted") != lacking {
			t.Errorf("%d rows: fairness %g recounts as %g; %d moved; %q", rows, *a.Fairness, score, a.Moved, a.Warnings)
		}
	}
	m.WeightedCounts[1] = m.WeightedCounts[1][1:]
	if _, err := core.Assign(t.Context(), m, p.Dataset, core.AssignOptions{}); err == nil {
		t.Error("a damaged model was used")
	}
}

func TestEditsSweepsAndSamplesAreWeighted(t *testing.T) {
	p, spec := newPoll(300, 5), weighted(3, 0.95, "sex")
	e, r := core.NewEngine(p.Dataset, core.Options{}), run(t, p.Dataset, spec)
	edited, err := e.Edit(t.Context(), r, []core.Pin{{Row: 5, Cluster: r.Labels[5]%3 + 1}})
	if err != nil || math.Abs(edited.Metrics.Fairness-recount(edited.Labels, p.weights, p.groups[0])) > 1e-12 || slices.Equal(edited.WeightedSizes, r.WeightedSizes) {
		t.Errorf("the edit is not scored by weight: %v", err)
	}
	sweep, err := e.Sweep(t.Context(), spec, core.AxisFairness, []float64{0.95})
	if err != nil || sweep.Points[0].Metrics.Fairness != r.Metrics.Fairness || sweep.Format != 2 {
		t.Errorf("sweep %+v: %v", sweep, err)
	}
	// By heads the crowds are fair as they are, so samples without weights would agree with the baseline.
	s, err := e.Stability(t.Context(), spec, core.Repeats{Seeds: 1, Samples: 3})
	if plain := metric.Count(r.Labels, 4, r.Baseline.Labels, 4).ARI(); err != nil || s.SampleARI < plain+0.1 {
		t.Errorf("the baseline agrees by %g; stability %+v: %v", plain, s, err)
	}
}

func TestBadWeightsAreRefusedByRow(t *testing.T) {
	for cell, flaw := range map[string]string{"-2": "negative", "inf": "infinite", "1e999": "infinite", "heavy": "not a number", "1e-200": "too extreme"} {
		for _, more := range []int{1, 60} { // which may decide the column's kind
			text := "x,w\n1,1.5\n2,2\n8," + cell + "\n"
			for row := range more {
				text += fmt.Sprintf("%d,%d.5\n", row%9, row%4)
			}
			refused(t, csv(t, text), core.Spec{Clusters: 2, Weight: "w"}, "t.csv", "row 3", cell, flaw)
		}
	}
	refused(t, csv(t, "x,w\n1,0\n2,\n8,0\n"), core.Spec{Clusters: 2, Weight: "w"}, "no row has a weight")
	refused(t, csv(t, "x,w\n1,1\n2,2\n8,1\n"), core.Spec{Clusters: 2, Weight: "mass"}, "mass")
}

func TestRowsWithoutWeightCountInNoShare(t *testing.T) {
	p := newPoll(200, 6)
	p.weights[3], p.weights[4], p.weights[10] = 0, math.NaN(), 0
	r := run(t, p.Dataset, weighted(3, 0.9, "sex"))
	p.weights[4] = 0
	wantWarning(t, r, "missing or 0 in 3 rows")
	if score := recount(r.Labels, p.weights, p.groups[0]); score < 0.9-1e-9 || math.Abs(score-r.Metrics.Fairness) > 1e-12 || r.Attributes[0].Missing != 3 {
		t.Errorf("fairness %g recounts as %g; %+v", r.Metrics.Fairness, score, r.Attributes)
	}
}

func TestNoticesAboutWeights(t *testing.T) {
	p := newPoll(100, 7)
	codes := func(spec core.Spec) []notice.Notice {
		return core.NewEngine(p.Dataset, core.Options{}).Plan(spec).Notices
	}
	spec := weighted(3, 0.8, "sex")
	if got := codes(spec); len(got) > 0 {
		t.Errorf("ordinary weights give %v", got)
	}
	spec.Fairness, spec.Lambda, spec.Views = nil, new(0.1), []core.View{{Name: "all", Columns: []string{"x", "w"}}}
	if got := codes(spec); !notice.Has(got, "weights-only-scored") || !notice.Has(got, "weight-is-feature") {
		t.Errorf("notices %v", got)
	}
	for row := range p.weights {
		p.weights[row] = 1
	}
	p.weights[0] = 21 // 120² / 540
	wantWarning(t, run(t, p.Dataset, core.Spec{Clusters: 2, Weight: "w"}), "effective sample size is 27, from 100 rows")
}

func TestObstaclesClaimOnlyWhatWeightsAllow(t *testing.T) {
	// Three rows of a cannot be halved by heads, but can by weight.
	const table = "x,g,w\n1,a,2\n2,b,1\n3,b,1\n7,a,1\n8,a,1\n9,b,1\n10,b,1\n"
	spec := weighted(2, 1, "g")
	plan := core.NewEngine(csv(t, table), core.Options{}).Plan(spec)
	if r := run(t, csv(t, table), spec); plan.Obstacle != nil && plan.Obstacle.Impossible || !*r.TargetMet {
		t.Errorf("obstacle %+v, fairness %g", plan.Obstacle, r.Metrics.Fairness)
	}
	// Of two rows of a, one has no weight.
	if o := core.NewEngine(csv(t, "x,g,w\n1,a,2\n2,b,1\n7,a,0\n9,b,3\n"), core.Options{}).Plan(spec).Obstacle; o == nil || !o.Impossible {
		t.Errorf("obstacle %+v", o)
	}
	promises := 0
	for seed := range uint64(12) {
		p, spec := newPoll(30+6*int(seed), seed), weighted(3, 0.99, "sex")
		p.weights[0] *= float64(1 + 4*seed)
		o := core.NewEngine(p.Dataset, core.Options{}).Plan(spec).Obstacle
		if o == nil {
			o = &core.Obstacle{Remedies: []core.Remedy{{}}}
		}
		for _, remedy := range o.Remedies {
			if promises++; o.Impossible || !*run(t, p.Dataset, remedy.Apply(spec)).TargetMet {
				t.Errorf("seed %d: %+v is not kept", seed, o)
			}
		}
	}
	if promises < 12 {
		t.Errorf("only %d promises were made", promises)
	}
}

func TestClustersAreNumberedByWeightedMeans(t *testing.T) {
	d := csv(t, "x,mark,w\n1,0,9\n2,10,1\n21,3,1\n22,4,1\n")
	if r := run(t, d, core.Spec{Clusters: 2, Weight: "w", OrderBy: "mark", Describe: []string{"mark"}}); !slices.Equal(r.Labels, []int32{1, 1, 2, 2}) {
		t.Errorf("labels %v", r.Labels)
	}
}
