package core_test

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

// pupils are marks in which one sex is ahead.
func pupils(rows int, seed uint64) *core.Dataset {
	d, rng := marks(rows, seed), seeded(seed)
	addTexts(d, "sex", func(row int) any { return []string{"m", "f"}[min(1, int(rng.Float64()+d.Columns[0].Numbers[row]/20))] })
	return d
}

func TestOrderedSetsPutNoPupilTwoFromTheirRank(t *testing.T) {
	for seed := range uint64(20) {
		for _, method := range []core.Method{"", "kmeans"} {
			d, spec := pupils(120, seed), protecting(4, "sex")
			spec.EqualSizes, spec.OrderBy, spec.Method, spec.Fairness = true, "c", method, new(0.8)
			r := run(t, d, spec)
			total := func(row int) float64 {
				return d.Columns[0].Numbers[row] + d.Columns[1].Numbers[row] + d.Columns[2].Numbers[row]
			}
			ranked := seeded(0).Perm(d.Rows)
			slices.SortFunc(ranked, func(a, b int) int { return cmp.Compare(total(a), total(b)) })
			for rank, row := range ranked {
				if off := int(r.Labels[row]) - 1 - rank/30; off > 1 || off < -1 || !*r.TargetMet {
					t.Fatalf("seed %d, %q: rank %d is in set %d; fairness %g", seed, method, rank+1, r.Labels[row], r.Metrics.Fairness)
				}
			}
		}
	}
}

func TestOrderChangesOnlyTheNumbers(t *testing.T) {
	d, spec := pupils(200, 1), protecting(4, "sex")
	bySize := run(t, d, spec)
	spec.OrderBy = "a"
	ordered, pairs := run(t, d, spec), map[[2]int32]bool{}
	for row, label := range ordered.Labels {
		pairs[[2]int32{label, bySize.Labels[row]}] = true
	}
	if len(pairs) != 4 || ordered.Price.Moved != bySize.Price.Moved || ordered.Labels[ordered.Typical[2][0]] != 3 {
		t.Errorf("numbers pair up as %v; %d moved against %d", pairs, ordered.Price.Moved, bySize.Price.Moved)
	}
	for s, p := range must(core.NewEngine(d, core.Options{}).Profiles(t.Context(), ordered)) {
		if want := []string{"Lowest a", "a, level 2 of 4", "a, level 3 of 4", "Highest a"}[s]; p.Name != want {
			t.Errorf("set %d is called %q, want %q", s+1, p.Name, want)
		}
	}
	best := slices.Index(d.Columns[0].Numbers, slices.Max(d.Columns[0].Numbers))
	spec.Pins = []core.Pin{{Row: best, Cluster: 1}}
	if r := run(t, d, spec); ordered.Labels[best] != 4 || r.Labels[best] != 1 || r.Baseline.Labels[best] != 4 || !slices.Contains(r.Misfits, int32(best)) {
		t.Errorf("the best pupil is in set %d, and in %d once pinned; misfits %v", ordered.Labels[best], r.Labels[best], r.Misfits)
	}
	spec.OrderBy = "sex"
	refused(t, d, spec, "sex", "no average")
}

func TestMoonsBendAtTheirTips(t *testing.T) {
	d, spec := simulate.Moons(600, 0.05, 1), protecting(2, simulate.Group)
	r := run(t, d, spec)
	moved, nearTips := 0, 0
	for row, home := range r.Baseline.Labels {
		if r.Labels[row] != home {
			x, y := d.Columns[0].Numbers[row], d.Columns[1].Numbers[row]
			// Rows alternate between the moons, whose inner tips are (1, 0) and (0, 0.5).
			if moved++; math.Hypot(x-float64(1-row%2), y-0.5*float64(row%2)) < 1 {
				nearTips++
			}
		}
	}
	if !*r.TargetMet || moved == 0 || 10*nearTips < 9*moved {
		t.Errorf("%d rows moved, %d of them near a tip", moved, nearTips)
	}
}

func TestRowsMovedAcrossAGapAreMisfitsAndDrawAnAlert(t *testing.T) {
	d := simulate.Points(400, 3, 2, 1, func(point []float64, class int, rng *rand.Rand) {
		for j := range point {
			point[j] = 8*float64(class) + rng.NormFloat64()
		}
	})
	addTexts(d, "kin", func(row int) any { return row%2 == 0 && row%8 < 6 || row%40 == 1 })
	spec := protecting(2, "kin")
	r := run(t, d, spec)
	for _, row := range r.Misfits {
		if r.Labels[row] == r.Baseline.Labels[row] {
			t.Errorf("row %d did not move, yet is a misfit", row)
		}
	}
	if len(r.Misfits) != r.Price.Moved || !slices.ContainsFunc(r.Alerts, func(a string) bool { return strings.Contains(a, "misdescribes") && strings.Contains(a, "kin") }) {
		t.Errorf("%d misfits of %d moved; alerts %q", len(r.Misfits), r.Price.Moved, r.Alerts)
	}
	spec.MeasureOnly = true
	if m := run(t, d, spec); !slices.Equal(m.Labels, r.Baseline.Labels) || m.TargetMet != nil || m.Metrics.Fairness != r.Baseline.Metrics.Fairness || len(m.Misfits) > 0 {
		t.Errorf("measuring alone scores %g, with misfits %v", m.Metrics.Fairness, m.Misfits)
	}
	if gentle := run(t, pupils(400, 1), protecting(4, "sex")); gentle.Price.Moved == 0 || 3*len(gentle.Misfits) > gentle.Price.Moved {
		t.Errorf("on a continuum, %d of %d moved rows are misfits", len(gentle.Misfits), gentle.Price.Moved)
	}
}

func TestPinsVoidPromisesAndCanRuleOutSizes(t *testing.T) {
	d, spec := pupils(101, 1), protecting(3, "sex")
	spec.Fairness = new(1.0)
	for row := 0; len(spec.Pins) < 40; row++ {
		if d.Columns[len(d.Columns)-1].Text(row) == "f" {
			spec.Pins = append(spec.Pins, core.Pin{Row: row, Cluster: 1})
		}
	}
	plan, r := core.NewEngine(d, core.Options{}).Plan(spec), run(t, d, spec)
	if plan.Obstacle.Reachable != 0 || warns(r, "certain") || strings.Contains(plan.Obstacle.Reason, "is certain to") {
		t.Errorf("with pins, %+v and %q", plan.Obstacle, r.Alerts)
	}
	for _, remedy := range r.Obstacle.Remedies {
		if remedy.Fairness != 0 && (remedy.Fairness < r.Metrics.Fairness-0.001 || !*run(t, d, remedy.Apply(spec)).TargetMet) {
			t.Errorf("the run scores %g, and the remedy is %+v", r.Metrics.Fairness, remedy)
		}
	}
	spec.Fairness, spec.MaxSize = nil, 39
	refused(t, d, spec, "40 rows are pinned to cluster 1", "39")
	spec.MaxSize, spec.MinSize = 0, 31
	refused(t, d, spec, "too few others")
}

func TestNAIsAGroupAmongCodesAndOneGroupIsNoSuccess(t *testing.T) {
	d := threeBlobs()
	addTexts(d, "region", func(row int) any { return []string{"NA", "EU", "", "AS"}[row%4] })
	addTexts(d, "sex", func(row int) any { return []string{"NA", "f", "m", "f"}[row%4] })
	r := run(t, d, protecting(3, "region", "sex"))
	if got := fmt.Sprint(r.Attributes); got != "[{region [AS EU NA] [75 75 75] [] 75} {sex [f m] [150 75] [] 75}]" {
		t.Errorf("the groups are %s", got)
	}
	spec := core.Spec{Clusters: 3, Protected: []core.Attribute{{Column: "sex", Exempt: []string{"m"}}}}
	if r := run(t, d, spec); r.TargetMet != nil || !strings.Contains(r.Alerts[0], "nothing to balance") {
		t.Errorf("met %v, alerts %q", r.TargetMet, r.Alerts)
	}
}

func TestNewRowsKeepTheSizeLimitsOrSaySo(t *testing.T) {
	ctx, spec := context.Background(), protecting(3, simulate.Group)
	spec.MaxSize = 115
	engine := core.NewEngine(threeBlobs(), core.Options{})
	r, err := engine.Run(ctx, spec)
	if err != nil {
		t.Fatal(err)
	}
	model, err := engine.Model(ctx, r)
	if err != nil {
		t.Fatal(err)
	}
	for rows, fit := range map[int]bool{40: true, 60: false} {
		alike := simulate.Points(rows, 4, 2, 1, func([]float64, int, *rand.Rand) {})
		for _, hold := range []bool{false, true} {
			a, err := core.Assign(ctx, model, alike, core.AssignOptions{HoldTarget: hold})
			if err != nil {
				t.Fatal(err)
			}
			within := !slices.ContainsFunc([]int{0, 1, 2}, func(s int) bool { return r.Sizes[s]+a.Sizes[s] > spec.MaxSize })
			said := slices.ContainsFunc(a.Warnings, func(w string) bool { return strings.Contains(w, "size limits are broken") })
			if within != (hold && fit) || *a.SizesMet != within || said == within {
				t.Errorf("%d rows, held %v: %v added to %v; %q", rows, hold, a.Sizes, r.Sizes, a.Warnings)
			}
		}
	}
}

func TestEachComparedMethodPaysForItsOwnStart(t *testing.T) {
	c, err := core.NewEngine(threeBlobs(), core.Options{}).Compare(context.Background(), core.Spec{Clusters: 3, Preset: core.PresetPaper},
		core.Contest{Methods: []core.Method{"fmsc", "sc", "sc"}, Seeds: 1})
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range c.Entries {
		if entry.Seconds == 0 {
			t.Errorf("%s went through no stage of its own", entry.Title)
		}
	}
}

func TestSplitTiesAreCountedOnce(t *testing.T) {
	d := simulate.Points(40, 2, 2, 1, func(point []float64, _ int, _ *rand.Rand) {})
	for row := 30; row < 40; row++ {
		d.Columns[0].Numbers[row], d.Columns[1].Numbers[row] = float64(row), float64(row)
	}
	said := func(r *core.Result) []string {
		return slices.DeleteFunc(slices.Clone(r.Warnings), func(w string) bool { return !strings.HasPrefix(w, "Ties were split") })
	}
	r := run(t, d, core.Spec{Clusters: 2, EqualSizes: true})
	edited := must(core.NewEngine(d, core.Options{}).Edit(t.Context(), r, []core.Pin{{Row: 39, Cluster: r.Labels[39]}}))
	for _, notices := range [][]string{said(r), said(edited)} {
		if len(notices) != 1 || !strings.Contains(notices[0], "30 rows") {
			t.Errorf("notices %q", notices)
		}
	}
	if notices := said(run(t, d, core.Spec{Clusters: 2})); len(notices) > 0 {
		t.Errorf("without limits: %q", notices)
	}
}

func TestNewRowsSentFarAreNamed(t *testing.T) {
	d, spec := marks(120, 1), core.Spec{Clusters: 4, EqualSizes: true, OrderBy: "a"}
	best := renamed(simulate.Points(20, 3, 2, 1, func(point []float64, _ int, _ *rand.Rand) { copy(point, []float64{17, 17, 17}) }))
	a := must(core.Assign(t.Context(), saved(t, d, run(t, d, spec)), best, core.AssignOptions{HoldTarget: true}))
	if !slices.Equal(a.Nearest, slices.Repeat([]int32{4}, 20)) || a.Moved != 15 || len(a.Warnings) == 0 || !strings.HasPrefix(a.Warnings[0], "10 new rows went to neither") {
		t.Errorf("nearest %v, %d moved; %q", a.Nearest, a.Moved, a.Warnings)
	}
}
