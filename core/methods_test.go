package core_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

// awkwardSets must each give three non-empty clusters and finite scores.
func awkwardSets() map[string]*core.Dataset {
	points := func(rows, classes int, value func(class int, rng *rand.Rand) float64) *core.Dataset {
		return simulate.Points(rows, 4, classes, 1, func(point []float64, class int, rng *rand.Rand) {
			for j := range point {
				point[j] = value(class, rng)
			}
		})
	}
	constantView := threeBlobs()
	clear(constantView.Columns[2].Numbers)
	clear(constantView.Columns[3].Numbers)
	return map[string]*core.Dataset{
		"more components than clusters": simulate.Blobs(160, 4, 8, 100, 1),
		"as many rows as clusters":      simulate.Blobs(3, 4, 3, 5, 1),
		"fewer rows than neighbours":    simulate.Blobs(5, 4, 3, 5, 1),
		"three distinct rows":           points(60, 3, func(class int, _ *rand.Rand) float64 { return float64(class) }),
		"mostly identical rows":         points(100, 10, func(class int, rng *rand.Rand) float64 { return float64(class/9) * rng.Float64() }),
		"a far outlier":                 points(100, 100, func(class int, rng *rand.Rand) float64 { return float64(class/99)*1e6 + rng.Float64() }),
		"near 1e9":                      points(100, 3, func(class int, rng *rand.Rand) float64 { return 1e9 + float64(class) + rng.Float64() }),
		"a constant view":               constantView,
	}
}

func TestEveryMethodKeepsTheContract(t *testing.T) {
	for _, method := range core.Methods() {
		t.Run(string(method.Name), func(t *testing.T) {
			spec := twoViews(protecting(3, simulate.Group))
			spec.Method = method.Name
			d := threeBlobs()
			first := run(t, d, spec)
			if !slices.Equal(run(t, d, spec).Labels, first.Labels) || !slices.Equal(run(t, d, first.Spec).Labels, first.Labels) {
				t.Error("the same seed, or the recorded spec, gave other labels")
			}
			if !reflect.DeepEqual(d, threeBlobs()) {
				t.Error("the input changed")
			}
			for checks := 0; ; checks += 1 + checks/2 {
				_, err := core.Run(cancelAfter{context.Background(), make(chan struct{}, checks)}, d, spec)
				if err == nil && checks > 10 {
					break
				}
				if !errors.Is(err, context.Canceled) {
					t.Fatalf("cancelled at check %d: %v", checks, err)
				}
			}
			for name, awkward := range awkwardSets() {
				for _, spec.Scaling = range []core.Scaling{"", core.ScalingNone} {
					t.Run(name, func(t *testing.T) { run(t, awkward, spec) })
				}
			}
		})
	}
}

func TestEveryMethodFindsSmallClearClusters(t *testing.T) {
	d := simulate.Blobs(120, 20, 10, 3, 1)
	for _, method := range core.Methods() {
		t.Run(string(method.Name), func(t *testing.T) {
			spec := scored(10)
			spec.Method = method.Name
			wantARI(t, run(t, d, spec), 0.7) // FSC and AWP can merge two from an unlucky start
		})
	}
}

func TestFairMethodsAreFairerThanTheirBaselines(t *testing.T) {
	d := simulate.Blobs(400, 4, 4, 1.5, 2)
	for _, method := range []core.Method{"fmsc-ts", "spfc", "vfc"} {
		spec := protecting(4, simulate.Group)
		spec.Method, spec.Scaling = method, core.ScalingStandard
		if r := run(t, d, spec); r.TargetMet != nil || r.Metrics.Fairness < r.Baseline.Metrics.Fairness+0.05 {
			t.Errorf("%s: fairness went from %.2f to %.2f", method, r.Baseline.Metrics.Fairness, r.Metrics.Fairness)
		}
	}
}

func TestOnlySomeMethodsTakeATarget(t *testing.T) {
	d := simulate.Blobs(200, 4, 10, 4, 1)
	for _, method := range core.Methods()[1:] {
		spec := protecting(10, simulate.Group)
		spec.Method = method.Name
		if run(t, d, spec).TargetMet != nil {
			t.Errorf("%s took a target unasked", method.Name)
		}
		spec.Fairness, spec.EqualSizes = new(0.85), true
		if !slices.Contains([]core.Method{"fsc", "lkm", "ksums", "kmeans"}, method.Name) {
			refused(t, d, spec, "takes no fairness target")
		} else if r := run(t, d, spec); !*r.TargetMet || slices.Max(r.Sizes) != 20 {
			t.Errorf("%s: fairness %.2f, sizes %v", method.Name, r.Metrics.Fairness, r.Sizes)
		}
	}
}

func TestManyClusters(t *testing.T) {
	wantARI(t, run(t, simulate.Blobs(1600, 20, 200, 3, 1), scored(200)), 0.85)
}

func TestExistingLabelsAreScoredOrImproved(t *testing.T) {
	d := threeBlobs()
	addTexts(d, "room", func(row int) any { return []string{"east", "north", "west"}[(row+1/(1+row%10))%3] })
	spec := scored(0)
	given := run(t, d, spec.Scoring("room"))
	if given.Metrics.ACC != 0.9 || given.Names[given.Labels[1]-1] != "north" || len(given.Spec.Views[0].Columns) != 4 {
		t.Errorf("ACC %g, names %v, views %v", given.Metrics.ACC, given.Names, given.Spec.Views)
	}
	spec.Init, spec.Method = "room", "lkm"
	wantARI(t, run(t, d, spec), 1)
	spec.Clusters = 4
	refused(t, d, spec, "3 labels", "4 clusters")

	bare := run(t, csv(t, "class,sex\nA,f\nA,f\nA,m\nB,m\nB,m\nB,f\n"), protecting(0, "sex").Scoring("class"))
	if got := fmt.Sprintf("%.3f", bare.Metrics.Fairness); got != "0.667" {
		t.Errorf("labels without features score %s", got)
	}
}

func TestCompareMatchesSingleRuns(t *testing.T) {
	d, spec := simulate.Blobs(200, 4, 4, 1, 1), protecting(4, simulate.Group)
	spec.Fairness = new(0.9)
	contest := core.Contest{Methods: []core.Method{"lkm", "kmeans"}, Labels: []string{simulate.Class}, Seeds: 2}
	comparison, err := core.NewEngine(d, core.Options{}).Compare(t.Context(), spec, contest)
	if err != nil {
		t.Fatal(err)
	}
	lkm, kmeans, given := comparison.Entries[0], comparison.Entries[1], comparison.Entries[2]
	a := run(t, d, lkm.Spec).Metrics.Explained
	lkm.Spec.Seed = new(int64(2))
	b := run(t, d, lkm.Spec).Metrics.Explained
	if got, want := fmt.Sprintf("%.9f %.9f", lkm.Mean.Explained, 2*lkm.Deviation.Explained*lkm.Deviation.Explained), fmt.Sprintf("%.9f %.9f", (a+b)/2, (a-b)*(a-b)); got != want || a == b {
		t.Errorf("mean and twice the variance: %s, want %s", got, want)
	}
	if *lkm.TargetMet != 2 || *kmeans.TargetMet != 2 || given.Seeds != 1 || given.Title != simulate.Class {
		t.Errorf("entries %+v", comparison.Entries)
	}
}

func TestSamplesTellRealClustersFromNoise(t *testing.T) {
	measure := func(d *core.Dataset) *core.Stability {
		s, err := core.NewEngine(d, core.Options{}).Stability(t.Context(), core.Spec{Clusters: 3}, core.Repeats{})
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	if s := measure(threeBlobs()); s.LeastSampleARI < 0.99 || slices.Min(s.Clusters) < 0.99 || s.SeedARI < 0.99 {
		t.Errorf("clear clusters: %+v", s)
	}
	if s := measure(simulate.Blobs(300, 10, 1, 0, 1)); s.SampleARI > 0.7 || slices.Max(s.Clusters) > 0.85 {
		t.Errorf("noise: %+v", s)
	}
}

func TestNeighborSweepIncludesTheDefault(t *testing.T) {
	spec := protecting(10, simulate.Group)
	spec.Method, spec.Fairness, spec.EqualSizes = "lkm", new(0.5), true
	sweep, err := core.NewEngine(simulate.Blobs(120, 4, 10, 4, 1), core.Options{}).SweepNeighbors(t.Context(), spec, nil, core.Repeats{})
	if err != nil {
		t.Fatal(err)
	}
	if sweep.Default != 11 || len(sweep.Points) != 8 || sweep.Points[4].Neighbors != 11 {
		t.Errorf("default %d, points %+v", sweep.Default, sweep.Points)
	}
}
