package core_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// applicants has five groups of uneven size, two features, an outcome and a weight. refuses decides each row.
func applicants(rows int, rng *rand.Rand, refuses func(group int, x, y float64, bad bool) bool) *core.Dataset {
	d := &core.Dataset{Rows: rows}
	groups, xs, ys, bad := make([]int, rows), make([]float64, rows), make([]float64, rows), make([]bool, rows)
	for row := range rows {
		groups[row], xs[row], ys[row] = int(5*math.Pow(rng.Float64(), 3)), rng.NormFloat64(), rng.NormFloat64()
		bad[row] = rng.Float64() < 0.3+0.05*float64(groups[row])
	}
	addTexts(d, "group", func(row int) any { return string(rune('a' + groups[row])) })
	addTexts(d, "sex", func(int) any { return []string{"f", "m"}[rng.IntN(2)] })
	addNumbers(d, "x", func(row int) float64 { return xs[row] })
	addNumbers(d, "y", func(row int) float64 { return ys[row] })
	addTexts(d, "bad", func(row int) any { return bad[row] })
	addNumbers(d, "w", func(int) float64 { return math.Exp(0.6 * rng.NormFloat64()) })
	addTexts(d, "refused", func(row int) any { return refuses(groups[row], xs[row], ys[row], bad[row]) })
	return d
}

func refusals(weighted, withOutcome bool) core.AuditSpec {
	spec := core.AuditSpec{Labels: "refused", Adverse: []string{"true"}, Spec: core.Spec{
		Protected: []core.Attribute{{Column: "group"}, {Column: "sex"}}, Ignore: []string{"w", "bad"},
	}}
	if weighted {
		spec.Spec.Weight = "w"
	}
	if withOutcome {
		spec.Outcome, spec.Right = "bad", "true"
	}
	return spec
}

func audit(t *testing.T, d *core.Dataset, spec core.AuditSpec) *core.Audit {
	t.Helper()
	return must(core.NewEngine(d, core.Options{}).Audit(t.Context(), spec))
}

func TestAuditedRatesMatchARecount(t *testing.T) {
	rng := seeded(1)
	d := applicants(900, rng, func(group int, _, _ float64, bad bool) bool { return bad || rng.Float64() < 0.1+0.5*float64(group%2) })
	spec := refusals(true, true)
	spec.References = []string{"C"}
	a := audit(t, d, spec)
	share := func(attribute, group, bad, refused string) float64 {
		var hits, all float64
		for row, w := range d.Columns[5].Numbers {
			if must(d.Find(attribute)).Text(row) == group && strings.HasPrefix(d.Columns[4].Text(row), bad) {
				if all += w; d.Columns[6].Text(row) == refused {
					hits += w
				}
			}
		}
		return hits / all
	}
	for _, g := range a.Groups {
		got := []float64{*g.Rate.Rate, *g.FalsePositiveRate, *g.FalseNegativeRate, *g.ByLabel[0].Rate}
		want := []float64{share(g.Attribute, g.Group, "", "true"), share(g.Attribute, g.Group, "false", "true"), 0, share(g.Attribute, g.Group, "", "false")}
		if g.Attribute == "group" {
			got, want = append(got, *g.Ratio), append(want, want[0]/share("group", "c", "", "true"))
		}
		if !slices.EqualFunc(got, want, func(p, q float64) bool { return math.Abs(p-q) < 1e-9 }) || g.FalseNegatives.Ratio != nil || *g.Low > got[0] || *g.High < got[0] {
			t.Errorf("%s: got %v, want %v", g.Group, got, want)
		}
	}
	if f := a.Findings[0]; f.Measure != core.MeasureFalsePositive || !strings.Contains("bd", a.Groups[f.Higher].Group) || a.Groups[f.Lower].Group != "c" || *a.PValue > 0.001 {
		t.Errorf("the findings are %+v", a.Findings)
	}
}

// Of 200 lotteries, 3 to 18 are flagged at 5%, 99 times in 100.
func TestALotteryIsSeldomFlagged(t *testing.T) {
	for name, spec := range map[string]core.AuditSpec{"plain": refusals(false, false), "weighted, with errors": refusals(true, true)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rng, flagged, hotspots := seeded(2), 0, 0
			for range 200 {
				a := audit(t, applicants(300, rng, func(int, float64, float64, bool) bool { return rng.IntN(3) == 0 }), spec)
				if *a.PValue <= 0.05 {
					flagged++
				}
				if a.Hotspot != nil && a.Hotspot.PValue <= 0.05 {
					hotspots++
				}
			}
			if t.Logf("%d flagged, %d hotspots", flagged, hotspots); flagged < 3 || flagged > 18 || hotspots < 3 || hotspots > 18 {
				t.Fail()
			}
		})
	}
}

func TestAHarmedClusterIsFound(t *testing.T) {
	rng := seeded(3)
	d := applicants(4000, rng, func(_ int, x, y float64, _ bool) bool {
		return rng.Float64() < map[bool]float64{false: 0.2, true: 0.6}[x > 0.5 && y < -0.5]
	})
	h := audit(t, d, refusals(false, false)).Hotspot
	mean := func(column string) float64 {
		return h.Profile.Traits[slices.IndexFunc(h.Profile.Traits, func(t core.Trait) bool { return t.Column == column })].Value
	}
	if h.PValue > 0.001 || *h.Inside.Rate < 0.35 || mean("x") < 0.5 || mean("y") > -0.5 || h.Inside.Rows+h.Outside.Rows != 2000 {
		t.Errorf("the hotspot is %+v", h)
	}
}

func TestWhatCannotBeEstimatedIsNil(t *testing.T) {
	d := csv(t, "g,label,bad\n"+strings.Repeat("a,no,0\na,yes,1\na,no,1\n", 12)+"b,yes,1\nc,,0\n")
	spec := core.AuditSpec{Labels: "label", Adverse: []string{"YES"}, Outcome: "bad", Right: "1", Spec: core.Spec{Protected: []core.Attribute{{Column: "g"}}}}
	a := audit(t, d, spec)
	if b, c := a.Groups[1], a.Groups[2]; b.FalsePositiveRate != nil || *b.Rate.Rate != 1 || *b.Low > 0.21 || c.Rows != 0 || c.Rate.Rate != nil || *a.PValue < 0.2 || !notice.Has(a.Notices, "small-groups") {
		t.Errorf("got %+v", a)
	}
	for want, change := range map[string]func(*core.AuditSpec){
		"choose from no, yes": func(s *core.AuditSpec) { s.Adverse = []string{"maybe"} },
		"every label":         func(s *core.AuditSpec) { s.Adverse = []string{"yes", "no"} },
		"no label is called":  func(s *core.AuditSpec) { s.Adverse = nil },
		"choose from a, b, c": func(s *core.AuditSpec) { s.References = []string{"z"} },
		"another part":        func(s *core.AuditSpec) { s.Labels = "g" },
		"no groups":           func(s *core.AuditSpec) { s.Spec.Protected = nil },
	} {
		wrong := spec
		change(&wrong)
		if _, err := core.NewEngine(d, core.Options{}).Audit(t.Context(), wrong); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestClustersSayWhenTheirUnevennessIsChance(t *testing.T) {
	rng := seeded(6)
	d := applicants(120, rng, func(_ int, x, _ float64, _ bool) bool { return x > 0 })
	for column, want := range map[string]bool{"group": true, "refused": false} {
		r := run(t, d, core.Spec{Clusters: 4, MeasureOnly: true, Protected: []core.Attribute{{Column: column}}, Views: []core.View{{Name: "v", Columns: []string{"x", "y"}}}})
		if notice.Has(r.Notices, "uneven-by-chance") != want || r.Metrics.Fairness > 0.7 {
			t.Errorf("%s: fairness %.2f, and the notices are %q", column, r.Metrics.Fairness, r.Warnings)
		}
	}
}
