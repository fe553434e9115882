package core_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 77)) }

// renamed gives the features names that do not mark them as coordinates.
func renamed(d *core.Dataset) *core.Dataset {
	for i, c := range d.Columns[:len(d.Columns)-2] {
		c.Name = string(rune('a' + i))
	}
	return d
}

// marks is a continuum: three whole-numbered measures of one ability.
func marks(rows int, seed uint64) *core.Dataset {
	return renamed(simulate.Points(rows, 3, 2, seed, func(point []float64, _ int, rng *rand.Rand) {
		ability := 11 + 3*rng.NormFloat64()
		for j := range point {
			point[j] = math.Round(ability + 0.8*rng.NormFloat64())
		}
	}))
}

func TestAnUnrelatedAnswerDoesNotRule(t *testing.T) {
	for _, share := range []float64{0.5, 0.05} {
		for name, c := range map[string]struct {
			data     *core.Dataset
			clusters int
		}{"blobs": {renamed(simulate.Blobs(120, 2, 3, 5, 4)), 3}, "moons": {simulate.Moons(600, 0.05, 1), 2}} {
			rng := seeded(1)
			addTexts(c.data, "coin", func(int) any { return rng.Float64() < share })
			t.Run(fmt.Sprint(name, share), func(t *testing.T) {
				r := run(t, c.data, scored(c.clusters))
				wantARI(t, r, 0.95)
				wantWarning(t, r, "count for little: coin")
			})
		}
	}
}

func TestALongTailDoesNotTakeAClusterForAFewRows(t *testing.T) {
	d := renamed(simulate.Points(900, 2, 3, 1, func(point []float64, class int, rng *rand.Rand) {
		point[0], point[1] = 6*float64(class)+rng.NormFloat64(), math.Exp(2*rng.NormFloat64()+float64(class))
	}))
	if r := run(t, d, scored(3)); slices.Min(r.Sizes) < 90 {
		t.Errorf("sizes %v", r.Sizes)
	}
	standard := scored(3)
	standard.Scaling, standard.Method = core.ScalingStandard, "kmeans"
	if r := run(t, d, standard); slices.Min(r.Sizes) >= 90 {
		t.Errorf("the tail is too short to test anything: sizes %v", r.Sizes)
	}
}

func TestCoordinatesKeepTheirUnit(t *testing.T) {
	strip := func() *core.Dataset {
		return simulate.Points(600, 2, 6, 1, func(point []float64, class int, rng *rand.Rand) {
			point[0], point[1] = 4.5*float64(class)+rng.NormFloat64(), rng.NormFloat64()
		})
	}
	r := run(t, strip(), scored(6))
	wantARI(t, r, 0.88)
	wantWarning(t, r, "share one scale: x1, x2")
	if warns(run(t, renamed(strip()), scored(6)), "share one scale") {
		t.Error("columns a and b were taken for coordinates")
	}
}

func TestTiesAndCategoriesCollapseNothing(t *testing.T) {
	for seed := range uint64(12) {
		rng, d := seeded(seed), marks(300+400*int(seed), seed)
		addTexts(d, "job", func(row int) any { return int(d.Columns[0].Numbers[row]/5 + 4*rng.ExpFloat64()) })
		addNumbers(d, "gain", func(int) float64 { return math.Floor(rng.Float64()+0.08) * math.Round(1000*rng.ExpFloat64()) })
		columns := []string{"a", "b", "c", "job", "gain"}
		rng.Shuffle(len(columns), func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })
		spec := core.Spec{Clusters: 5, Views: []core.View{{Name: "v", Columns: columns[:2+seed%3]}}}
		r := run(t, d, spec)
		spec.Method = "kmeans"
		if peer := run(t, d, spec).Metrics.Explained; r.Metrics.Explained < 0.9*peer || 10*slices.Max(r.Sizes) > 9*d.Rows {
			t.Errorf("%v: explains %.2f, k-means %.2f; sizes %v", spec.Views, r.Metrics.Explained, peer, r.Sizes)
		}
	}
}

func TestNoCliffAtManyClusters(t *testing.T) {
	d := renamed(simulate.Blobs(1500, 5, 1, 0, 1))
	for _, clusters := range []int{99, 100, 300} {
		ours, peer := run(t, d, core.Spec{Clusters: clusters}), run(t, d, core.Spec{Clusters: clusters, Method: "kmeans"})
		if ours.Metrics.Explained < 0.95*peer.Metrics.Explained {
			t.Errorf("%d clusters explain %.3f, k-means %.3f", clusters, ours.Metrics.Explained, peer.Metrics.Explained)
		}
	}
}

func TestCloseSpiralsAreFollowed(t *testing.T) {
	step := 0
	d := simulate.Points(300, 2, 3, 1, func(point []float64, class int, _ *rand.Rand) {
		radius := 1 + 4*float64(step/3)/100
		y, x := math.Sincos(1.5*radius + 2*math.Pi*float64(class)/3)
		point[0], point[1] = radius*x, radius*y
		step++
	})
	wantARI(t, run(t, d, scored(3)), 1)
}

// documents have lengths that vary tenfold, so that only their directions tell the topic.
func documents(rows int, seed uint64, sparse bool) *core.Dataset {
	const words = 400
	d, rng := simulate.Blobs(rows, 0, 4, 0, seed), seeded(seed)
	block := &data.Block{Name: "words", Matrix: data.NewMatrix(rows, words)}
	for row := range rows {
		for range 15 + rng.IntN(150) {
			block.Row(row)[[]int{rng.IntN(20), rng.IntN(words), 40 + 80*(row%4) + rng.IntN(80)}[rng.IntN(3)]]++
		}
	}
	if d.Blocks = []*data.Block{block}; sparse {
		cells := &data.Sparse{Start: []int32{0}}
		for col := range words {
			for row := range rows {
				if v := block.Row(row)[col]; v != 0 {
					cells.Row, cells.Values = append(cells.Row, int32(row)), append(cells.Values, v)
				}
			}
			cells.Start = append(cells.Start, int32(len(cells.Row)))
		}
		block.Values, block.Sparse = nil, cells
	}
	return d
}

func TestCountsAreComparedByDirectionInEitherForm(t *testing.T) {
	ctx := context.Background()
	var traits [2][]core.Trait
	for i, sparse := range []bool{false, true} {
		engine := core.NewEngine(documents(300, 1, sparse), core.Options{})
		r, err := engine.Run(ctx, scored(4))
		if err != nil {
			t.Fatal(err)
		}
		if wantARI(t, r, 0.95); r.Spec.Views[0].Scaling != core.ScalingCounts {
			t.Errorf("the view is %+v", r.Spec.Views[0])
		}
		profiles, _ := engine.Profiles(ctx, r)
		traits[i] = profiles[0].Traits
		model, _ := engine.Model(ctx, r)
		placed, err := core.Assign(ctx, model, documents(8, 2, !sparse), core.AssignOptions{})
		if err != nil || !slices.Equal(placed.Labels, r.Labels[:8]) {
			t.Errorf("new rows go to %v, their topics to %v; error %v", placed, r.Labels[:8], err)
		}
	}
	if !slices.EqualFunc(traits[0], traits[1], func(a, b core.Trait) bool { return a.Column == b.Column && math.Abs(a.Effect-b.Effect) < 1e-9 }) {
		t.Errorf("dense traits %v, sparse %v", traits[0], traits[1])
	}
	byPosition := scored(4)
	byPosition.Distance = core.DistanceEuclidean
	if view := run(t, documents(300, 1, true), byPosition).Spec.Views[0]; view.Scaling == core.ScalingCounts {
		t.Errorf("asked for positions, got %+v", view)
	}
}

func TestViewsSeeMoreTogetherAndNoiseCostsLittle(t *testing.T) {
	d, rng := simulate.Blobs(600, 12, 6, 0.9, 3), seeded(1)
	view := func(name string, from, to int) core.View {
		v := core.View{Name: name}
		for _, c := range d.Columns[from:to] {
			v.Columns = append(v.Columns, c.Name)
		}
		return v
	}
	for i := range 3 {
		addNumbers(d, fmt.Sprint("noise", i), func(int) float64 { return rng.Float64() })
	}
	a, b, noise := view("a", 0, 6), view("b", 6, 12), view("noise", 14, 17)
	ari := func(views ...core.View) float64 {
		spec := scored(6)
		spec.Views = views
		return run(t, d, spec).Metrics.ARI
	}
	if both := ari(a, b); both < max(ari(a), ari(b))+0.1 || ari(a, b, noise) < both-0.02 || ari(a, noise) < ari(a)-0.03 {
		t.Errorf("a %.2f, b %.2f, both %.2f; with noise %.2f, and a with noise %.2f", ari(a), ari(b), both, ari(a, b, noise), ari(a, noise))
	}
}

func TestTheVerdictOnTheClusters(t *testing.T) {
	rng, coins := seeded(1), &core.Dataset{Rows: 400}
	for _, name := range "abcdef" {
		addTexts(coins, string(name), func(int) any { return rng.IntN(2) == 0 })
	}
	mostlyAlike := simulate.Points(400, 2, 40, 1, func(point []float64, class int, rng *rand.Rand) {
		point[0], point[1] = float64(class/39)*rng.Float64(), float64(class/39)*rng.Float64()
	})
	for name, c := range map[string]struct {
		data     *core.Dataset
		clusters int
		want     core.Structure
	}{
		"blobs":        {threeBlobs(), 3, core.StructureDistinct},
		"rings":        {simulate.Rings(600, 0.05, 1), 2, core.StructureDistinct},
		"marks":        {marks(120, 1), 4, core.StructureContinuum},
		"many marks":   {marks(3000, 1), 4, core.StructureContinuum},
		"noise":        {simulate.Blobs(500, 8, 1, 0, 1), 4, core.StructureLittle},
		"coins":        {coins, 4, core.StructureLittle},
		"mostly alike": {mostlyAlike, 3, core.StructureFailed},
	} {
		r := run(t, c.data, core.Spec{Clusters: c.clusters})
		if r.Structure != c.want || (len(r.Alerts) > 0) != c.want.Doubtful() || r.Choice == "" {
			t.Errorf("%s: %s, want %s; alerts %q, choice %q", name, r.Structure, c.want, r.Alerts, r.Choice)
		}
	}
}

func TestAnEvenCloudIsNeverCalledDistinct(t *testing.T) {
	for seed := range uint64(12) {
		d := simulate.Points(400, 2, 1, seed, func(point []float64, _ int, rng *rand.Rand) {
			point[0], point[1] = rng.Float64(), rng.Float64()
		})
		for clusters := 2; clusters <= 4; clusters++ {
			if r := run(t, d, core.Spec{Clusters: clusters}); r.Structure != core.StructureLittle {
				t.Errorf("seed %d, %d clusters: %s", seed, clusters, r.Structure)
			}
		}
	}
}

func TestAGraphForcedOnIslandsOfTiesIsCalledFailed(t *testing.T) {
	d := marks(1200, 1)
	addTexts(d, "rare", func(row int) any { return max(0, 3-row/40) })
	spec := core.Spec{Clusters: 4, Compactness: new(0.0), Scaling: core.ScalingStandard}
	if r := run(t, d, spec); r.Structure != core.StructureFailed {
		t.Errorf("%s with sizes %v, explaining %.2f", r.Structure, r.Sizes, r.Metrics.Explained)
	}
}

func TestTheRecordedFitRunsAgainAndYieldsToChanges(t *testing.T) {
	for want, d := range map[core.Fit]*core.Dataset{core.FitCompact: marks(200, 1), core.FitGraph: simulate.Moons(400, 0.05, 1)} {
		r := run(t, d, core.Spec{Clusters: 2})
		if r.Spec.Fit != want || r.Recipe != core.Recipe || r.Release == "" || !slices.Equal(run(t, d, r.Spec).Labels, r.Labels) {
			t.Errorf("want %s: recorded %+v, by %q", want, r.Spec, r.Release)
		}
		r.Spec.Compactness = new(0.5)
		if again := run(t, d, r.Spec); again.Spec.Fit != "" || *again.Spec.Compactness != 0.5 {
			t.Errorf("compactness 0.5 became %+v", again.Spec)
		}
	}
	round := scored(2)
	if round.Fit = core.FitCompact; run(t, simulate.Rings(400, 0.05, 1), round).Metrics.ARI > 0.5 {
		t.Error("a compact fit found rings")
	}
}

func TestSuggestShowsWhatARunDelivers(t *testing.T) {
	d, spec := marks(2000, 1), protecting(0, simulate.Group)
	s, err := core.NewEngine(d, core.Options{}).Suggest(context.Background(), spec)
	if err != nil {
		t.Fatal(err)
	}
	if s.Clusters < 3 || s.Clusters > 8 {
		t.Errorf("a continuum is cut in %d: %s", s.Clusters, s.Reason)
	}
	for i, c := range s.Candidates[:7] {
		spec.Clusters = c.Clusters
		if r := run(t, d, spec); !slices.Equal(r.Sizes, s.Previews[i].Sizes) || r.Metrics.Explained != c.Explained || len(s.Previews[i].From) != min(i, 1)*c.Clusters {
			t.Errorf("shown %+v and %+v; delivered sizes %v", c, s.Previews[i], r.Sizes)
		}
	}
}
