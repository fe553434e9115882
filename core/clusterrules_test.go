package core_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// unevenBlobs has simulated blobs of 30, 10 and 80 rows, in that order along x. Women lean to the last.
func unevenBlobs(t *testing.T) *core.Dataset {
	rng, text := rand.New(rand.NewPCG(1, 0)), "name,x,y,sex,home,trio\n"
	for row := range 120 {
		blob := min(row/30, 1) + min(row/40, 1)
		sex := "MF"[min(row%(2+blob), 1)]
		text += fmt.Sprintf("p%d,%.3f,%.3f,%c,h%d,t%d\n", row, float64(10*blob)+rng.NormFloat64(), float64(10*(blob%2))+rng.NormFloat64(), sex, row/4, row%40)
	}
	return csv(t, text)
}

func onBlobs(clusters int, rules ...core.Rule) core.Spec {
	return core.Spec{Clusters: clusters, ID: "name", Views: []core.View{{Name: "v", Columns: []string{"x", "y"}}}, Rules: rules}
}

func about(kind core.RuleKind, people ...string) core.Rule {
	return core.Rule{Kind: kind, People: people}
}

func hasNotice(notices []notice.Notice, code string) bool {
	return slices.ContainsFunc(notices, func(n notice.Notice) bool { return n.Code == code })
}

func TestGivenSizesMatchTheNaturalClusters(t *testing.T) {
	d, spec := unevenBlobs(t), onBlobs(0)
	spec.Sizes = []int{10, 80, 30}
	want := slices.Concat(slices.Repeat([]int32{3}, 30), slices.Repeat([]int32{1}, 10), slices.Repeat([]int32{2}, 80))
	for _, spec.AutoClusters = range []bool{true, false} {
		if r := run(t, d, spec); !slices.Equal(r.Labels, want) || !*r.SizesMet || r.Broken == nil || len(r.Broken)+len(r.Alerts) > 0 {
			t.Errorf("labels %v, broken %v", r.Labels, r.Broken)
		}
	}
	spec.OrderBy = "x"
	if r := run(t, d, spec); !slices.Equal(r.Sizes, spec.Sizes) || r.Labels[119] == 1 {
		t.Errorf("by x, the sizes are %v and the highest row is in %d", r.Sizes, r.Labels[119])
	}
	spec.Sizes = []int{28, 14, 78}
	if r := run(t, d, spec); !slices.Equal(r.Sizes, spec.Sizes) || hasNotice(r.Notices, "sizes-out-of-order") {
		t.Errorf("by x, the sizes are %v: %q", r.Sizes, r.Warnings)
	}
}

func TestEveryMethodKeepsRulesAndSizesOrRefuses(t *testing.T) {
	d := unevenBlobs(t)
	for _, m := range core.Methods() {
		spec := onBlobs(3, core.Rule{Kind: core.RuleTogether, Column: "home"}, about(core.RuleApart, "p50", "p60", "p70"), about(core.RuleNeverAlone, "p0", "p8", "p100"))
		if spec.Method = m.Name; !m.Limits {
			refused(t, d, spec, "rules")
			run(t, d, m.Adapt(spec))
			continue
		}
		for _, spec.Sizes = range [][]int{nil, {20, 60, 40}} {
			for _, spec.Fairness = range []*float64{nil, new(0.85)} {
				if spec.Protected = nil; spec.Fairness != nil {
					spec.Protected = []core.Attribute{{Column: "sex"}}
				}
				r := run(t, d, spec)
				l := r.Labels
				for row := range l {
					if l[row] != l[row/4*4] {
						t.Fatalf("%s splits the home of row %d", m.Name, row)
					}
				}
				if l[50] == l[60] || l[60] == l[70] || l[50] == l[70] || l[0] != l[8] || l[0] != l[100] || len(r.Broken) > 0 ||
					spec.Sizes != nil && !slices.Equal(r.Sizes, spec.Sizes) || r.TargetMet != nil && !*r.TargetMet {
					t.Errorf("%s with sizes %v: %v, %q", m.Name, spec.Sizes, r.Sizes, r.Alerts)
				}
				if again := run(t, d, r.Spec); !slices.Equal(again.Labels, l) {
					t.Errorf("%s: the recorded settings give other labels", m.Name)
				}
			}
		}
	}
}

func TestNeverAloneTakesTheCheaperWay(t *testing.T) {
	d := csv(t, "name,x\na,0\nb,0.1\nc,0.2\nd,4\ne,6\nf,9.8\ng,9.9\nh,10\n")
	for _, c := range []struct {
		people []string
		want   []int // the rows beside a
	}{
		{[]string{"d", "g", "h"}, []int{0, 1, 2}},            // d leaves
		{[]string{"a", "e", "g", "h"}, []int{0, 1, 2, 3, 4}}, // e joins a
	} {
		r := run(t, d, core.Spec{Clusters: 2, ID: "name", Method: "kmeans", Rules: []core.Rule{about(core.RuleNeverAlone, c.people...)}})
		for row, label := range r.Labels {
			if (label == r.Labels[0]) != slices.Contains(c.want, row) {
				t.Fatalf("%v: labels %v", c.people, r.Labels)
			}
		}
	}
}

func TestRulesOutrankTheTarget(t *testing.T) {
	d, spec := unevenBlobs(t), onBlobs(2)
	var men []string
	for row := range d.Rows {
		if d.Columns[3].Text(row) == "M" {
			men = append(men, d.Columns[0].Text(row))
		}
	}
	spec.Rules, spec.Protected = []core.Rule{about(core.RuleTogether, men...)}, []core.Attribute{{Column: "sex"}}
	r := run(t, d, spec)
	if *r.TargetMet || len(r.Broken) > 0 {
		t.Errorf("target met %v, broken %v", *r.TargetMet, r.Broken)
	}
	wantWarning(t, r, "was not met", "loosen the rules")
	wantWarning(t, r, "put unlike rows together")
	spec.Clusters, spec.Fairness = 7, new(0.999)
	if o := core.NewEngine(d, core.Options{}).Plan(spec).Obstacle; o == nil || o.Reachable != 0 || strings.Contains(o.Reason, "is certain to") || len(o.Remedies) > 0 {
		t.Errorf("the plan promises too much: %+v", o)
	}
}

func TestSizesThatBlocksCannotFillDoNotCostTheTarget(t *testing.T) {
	d, spec := unevenBlobs(t), onBlobs(0, core.Rule{Kind: core.RuleTogether, Column: "home"})
	spec.Protected, spec.Fairness = []core.Attribute{{Column: "sex"}}, new(0.9)
	spec.Sizes = []int{41, 39, 40} // homes of 4 cannot, but there are too many ways for a proof
	r := run(t, d, spec)
	if len(r.Broken) != 2 || r.Broken[0].Kind != core.BrokenSize || r.Broken[1].Kind != core.BrokenSize || *r.SizesMet || !*r.TargetMet {
		t.Errorf("sizes %v, broken %v, alerts %q", r.Sizes, r.Broken, r.Alerts)
	}
}

func TestContradictionsInClustersAreNamed(t *testing.T) {
	d := unevenBlobs(t)
	refused(t, d, onBlobs(3, about(core.RuleTogether, "p1", "p2"), about(core.RuleApart, "p1", "p2")), "contradict", "p1 and p2")
	refused(t, d, onBlobs(2, core.Rule{Kind: core.RuleApart, Column: "trio"}), "2 clusters are too few")
	refused(t, d, onBlobs(3, about(core.RuleWish, "p1", "p2")), "only for teams")
	refused(t, d, onBlobs(3, core.Rule{Kind: core.RuleFixed, People: []string{"p1"}, Team: "1"}), "only for teams", "pin")
	spec := onBlobs(3, about(core.RuleTogether, "p1", "p2"))
	spec.Pins = []core.Pin{{Row: 1, Cluster: 1}, {Row: 2, Cluster: 2}}
	refused(t, d, spec, "p2 in Cluster 2 (pinned)")
	spec.Rules, spec.Sizes, spec.Pins[1].Cluster = nil, []int{1, 59, 60}, 1
	refused(t, d, spec, "1, 59, 60", "pinned")
	spec.Pins, spec.MinSize = nil, 5
	refused(t, d, spec, "size limits")
	spec.MinSize, spec.Clusters = 0, 4
	refused(t, d, spec, "3 sizes for 4 clusters")
}

func TestEditsListWhatTheyBreakAndPinsLeadTheirBlocks(t *testing.T) {
	d, spec := unevenBlobs(t), onBlobs(0, about(core.RuleTogether, "p1", "p2"))
	spec.Sizes = []int{10, 80, 30}
	e := core.NewEngine(d, core.Options{})
	edited, err := e.Edit(t.Context(), run(t, d, spec), []core.Pin{{Row: 1, Cluster: 1}})
	if err != nil {
		t.Fatal(err)
	}
	if len(edited.Broken) != 3 || !slices.Equal(edited.Broken[0].Rows, []int32{1, 2}) || *edited.SizesMet || !hasNotice(edited.Notices, "rules-broken") {
		t.Errorf("broken %v, alerts %q", edited.Broken, edited.Alerts)
	}
	if back, err := e.Edit(t.Context(), edited, []core.Pin{{Row: 1, Cluster: 3}}); err != nil || len(back.Broken) > 0 || hasNotice(back.Notices, "rules-broken") {
		t.Errorf("after moving back: %v, %v", back, err)
	}
	if r := run(t, d, edited.Spec); r.Labels[1] != 1 || r.Labels[2] != 1 || !slices.Equal(r.Sizes, spec.Sizes) || !r.IsMisfit(2) {
		t.Errorf("labels %v, sizes %v, misfits %v", r.Labels[:3], r.Sizes, r.Misfits)
	}
}

func TestStudiesAndAssignUnderRules(t *testing.T) {
	d, spec := unevenBlobs(t), onBlobs(3, core.Rule{Kind: core.RuleApart, Column: "trio"})
	spec.Protected = []core.Attribute{{Column: "sex"}}
	e, ctx := core.NewEngine(d, core.Options{}), t.Context()
	if s, err := e.Suggest(ctx, spec); err != nil || s.Candidates[0].Clusters != 3 {
		t.Errorf("suggested %+v, %v", s, err)
	}
	spec.Rules, spec.Sizes, spec.Clusters = []core.Rule{about(core.RuleTogether, "p1", "p2", "p3")}, []int{10, 80, 30}, 0
	if s, err := e.Stability(ctx, spec, core.Repeats{Seeds: 2, Samples: 3}); err != nil || s.SampleARI < 0.7 {
		t.Errorf("stability %+v, %v", s, err)
	}
	if s, err := e.Sweep(ctx, spec, core.AxisFairness, []float64{0, 0.8}); err != nil || !*s.Points[1].TargetMet {
		t.Errorf("sweep %+v, %v", s, err)
	}
	c, err := e.Compare(ctx, spec, core.Contest{Methods: []core.Method{"kmeans", "sc"}, Seeds: 1})
	if err != nil || c.Entries[0].Problem != nil || c.Entries[1].Problem != nil {
		t.Errorf("comparison %+v, %v", c, err)
	}
	m, err := e.Model(ctx, run(t, d, spec))
	if err != nil {
		t.Fatal(err)
	}
	if a, err := core.Assign(ctx, m, d, core.AssignOptions{}); err != nil || !hasNotice(a.Notices, "rules-not-applied") {
		t.Errorf("assignment %+v, %v", a, err)
	}
}

func TestACompareSaysWhichMethodsRanWithoutTheRules(t *testing.T) {
	e := core.NewEngine(threeBlobs(), core.Options{})
	for want, spec := range map[bool]core.Spec{true: {Sizes: []int{90, 100, 110}}, false: {Clusters: 3}} {
		c := must(e.Compare(t.Context(), spec, core.Contest{Methods: []core.Method{"kmeans", "sc"}, Seeds: 1}))
		if said := slices.Contains(c.Warnings, "These methods take no rules or sizes, and so ran without them: SC."); said != want {
			t.Errorf("%+v gave %q", spec, c.Warnings)
		}
	}
}

func TestSweepsAndComparisonsSayWhetherRulesWereKept(t *testing.T) {
	e := core.NewEngine(unevenBlobs(t), core.Options{})
	spec := onBlobs(0, core.Rule{Kind: core.RuleTogether, Column: "home"})
	spec.Protected = []core.Attribute{{Column: "sex"}}
	for want, sizes := range map[int][]int{2: {44, 36, 40}, 0: {41, 39, 40}} { // for homes of 4
		spec.Sizes = sizes
		for _, p := range must(e.Sweep(t.Context(), spec, core.AxisFairness, []float64{0.5, 0.9})).Points {
			if *p.RulesKept != (want > 0) {
				t.Errorf("with sizes %v and a target of %v, rules kept: %v", sizes, p.Value, *p.RulesKept)
			}
		}
		entries := must(e.Compare(t.Context(), spec, core.Contest{Methods: []core.Method{"kmeans", "sc"}, Seeds: 2})).Entries
		if *entries[0].RulesKept != want || entries[1].RulesKept != nil {
			t.Errorf("with sizes %v, kmeans kept the rules in %d runs, and sc in %v", sizes, *entries[0].RulesKept, entries[1].RulesKept)
		}
	}
}
