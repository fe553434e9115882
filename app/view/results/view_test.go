package results_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/metric"
)

// simulate makes a result, without labels, whose baseline is skewed by group.
func simulate(clusters int, levels ...string) *core.Result {
	rows := 20 * clusters * len(levels)
	random := rand.New(rand.NewPCG(1, 0))
	groups, codes := core.Groups{Name: "sex", Levels: levels, Totals: make([]int, len(levels))}, make([]int32, rows)
	for i := range codes {
		codes[i] = int32(i % len(levels))
		groups.Totals[codes[i]]++
	}
	partition := func(skew float64) core.Partition {
		p := core.Partition{Sizes: make([]int, clusters)}
		labels := make([]int32, rows)
		for i := range labels {
			if labels[i] = random.Int32N(int32(clusters)); random.Float64() < skew {
				labels[i] = codes[i] % int32(clusters)
			}
			p.Sizes[labels[i]]++
		}
		table := metric.Count(labels, clusters, codes, len(levels))
		p.Counts = [][][]int{table}
		p.Metrics.Equity = &core.Equity{Fairness: table.Fairness(), Balance: table.Balance(), BalanceCeiling: table.BalanceCeiling(), MNCE: table.MNCE()}
		return p
	}
	baseline := partition(0.3)
	return &core.Result{
		Rows: rows, Partition: partition(0), Baseline: &baseline, Attributes: []core.Groups{groups},
		ViewWeights: []float64{0.7, 0.3}, Objective: []float64{3, 1.2, 1.1},
		Spec: core.Spec{Views: []core.View{{Name: "Marks"}, {Name: "Habits"}}},
	}
}

// check renders r and looks for each of want, and for none of those that start with "!".
func check(t *testing.T, r *core.Result, attribute int, want ...string) string {
	t.Helper()
	return contains(t, results.View(r, attribute, results.Parts{Research: true}), want...)
}

func contains(t *testing.T, node g.Node, want ...string) string {
	t.Helper()
	html := fmt.Sprint(node)
	for _, text := range append(want, "!NaN", "!Inf", "!style=") {
		text, unwanted := strings.CutPrefix(text, "!")
		if strings.Contains(html, text) == unwanted {
			t.Errorf("has %q: %v, want %v", text, unwanted, !unwanted)
		}
	}
	return html
}

func TestShowsBothSides(t *testing.T) {
	check(t, simulate(4, "Female", "Male"), 0,
		"<h3>Without fairness", "<h3>With fairness", "at most 1.000", "Marks: 70%", "in 2 rounds", "!least fair", "!Notices", "!Accuracy")
}

func TestWithoutBaseline(t *testing.T) {
	r := simulate(4, "Female", "Male")
	r.Baseline = nil
	check(t, r, 7, "Clusters by sex", "at most 1.000", "!Without fairness", "!With fairness")
}

func TestNothingToChart(t *testing.T) {
	r := simulate(4, "Female", "Male")
	r.ViewWeights, r.Objective = []float64{1}, []float64{1.3}
	check(t, r, 0, "!View weights", "!converged")
}

func TestHeadlineAndChartNameTheSameGroup(t *testing.T) {
	r := simulate(2, "Female", "Male")
	r.Spec.Fairness, r.TargetMet, r.Attributes[0].Totals = new(0.8), new(true), []int{60, 20}
	check(t, r, 0, "“Male” rows are 25%", "20% to 31% “Male”")
}

func TestWithoutAttribute(t *testing.T) {
	r := simulate(30, "Female", "Male")
	r.Baseline, r.Attributes, r.Counts, r.Metrics.Equity, r.Objective = nil, nil, nil, nil, nil
	check(t, r, 0, "Cluster sizes", "The 20 largest of the 30 clusters", "Silhouette", "!Balance", "!converged")
}

func TestShowsTheChosenAttribute(t *testing.T) {
	r := simulate(2, "Female", "Male")
	r.Attributes = append(r.Attributes, core.Groups{Name: "town", Levels: []string{"North", "South"}, Totals: []int{6, 2}})
	for _, p := range []*core.Partition{&r.Partition, r.Baseline} {
		p.Counts = append(p.Counts, [][]int{{6, 2}, {0, 0}})
		p.Metrics.Attributes = map[string]core.Equity{"town": {BalanceCeiling: 1.0 / 3}}
	}
	check(t, r, 1, "Clusters by town", "Fairness by attribute", "at most 0.333", "No row has a known group", "!Female")
}

func TestManyClustersShowTheWorstOfEachSide(t *testing.T) {
	r := simulate(500, "Female", "Male")
	r.Counts[0][498], r.Baseline.Counts[0][499] = []int{40, 0}, []int{0, 40}
	html := check(t, r, 0, "the 20 least fair of the 500 clusters", ">Cluster 499<", ">Cluster 500<")
	if len(html) > 100_000 {
		t.Errorf("%d bytes of HTML", len(html))
	}
}

func TestTargetAndPrice(t *testing.T) {
	r := simulate(4, "Female", "Male")
	r.Spec.Fairness, r.TargetMet, r.Spec.Truth, r.TruthFairness = new(0.8), new(true), "diagnosis", new(0.37)
	r.Price = &core.Price{Moved: 16, Groups: [][]core.GroupPrice{{
		{Moved: 12, DistanceBefore: 2, DistanceAfter: 2.1}, {Moved: 4, DistanceBefore: 2, DistanceAfter: 1.9},
	}}}
	r.Proxies = []core.Proxy{{Feature: "height", Attribute: "sex", Strength: 0.7}, {Feature: "postcode", Attribute: "town", Strength: 0.9}}
	r.BaselineObjective, r.Objective = r.Objective, []float64{1.3}
	check(t, r, 0, "Target 0.8 met", "40% to 60% “Female”", "off target", "16 (10%)", "12 (15%)", "+5.0%", "−5.0%",
		"height: 0.70", "!postcode", "diagnosis have a fairness score of 0.370", "The search without fairness", "!The search with fairness", `!role="alert"`)

	r.Price.Moved = 0
	check(t, r, 0, "no row had to move", "!The price of fairness")

	r.TargetMet, r.Alerts = new(false), []string{"Too few.", "One.", "Two.", "Three."}
	check(t, r, 0, `role="alert"><strong>Target 0.8 not met</strong><p>Too few.`, "Take care: </strong>One.", "<p>Two.</p><p>Three.</p></div>", "!already met")
}

func TestTradeoff(t *testing.T) {
	point := func(value, fairness float64, met bool) core.SweepPoint {
		return core.SweepPoint{Value: value, TargetMet: &met, Metrics: core.Metrics{Equity: &core.Equity{Fairness: fairness}, Explained: 1 - fairness/2}}
	}
	s := &core.Sweep{Axis: core.AxisFairness, Points: []core.SweepPoint{point(0, 0.4, true), point(0.8, 0.81, true), point(1, 0.97, false)}}
	pick := func(value float64) g.Node { return g.Attr("data-pick", fmt.Sprint(value)) }
	contains(t, results.Tradeoff(s, new(0.8), true, pick),
		`current" data-pick="0.8"`, `aria-label="Use Target 1" data-pick="1"`, "chart-failed", ">missed<", "Variance explained", "!NMI")
	contains(t, results.Tradeoff(s, nil, true, nil), "!<button", "!clickable", "!aria-current")

	s.Axis = core.AxisLambda
	for i := range s.Points {
		s.Points[i].Metrics.Agreement, s.Points[i].TargetMet = &core.Agreement{NMIMax: 0.5}, nil
	}
	contains(t, results.Tradeoff(s, nil, true, pick), "(strict NMI) and diversity (MNCE) against λ", `aria-label="Use λ 0"`, "!missed")
}

func TestSuggestion(t *testing.T) {
	s := &core.Suggestion{
		Clusters: 3, Reason: "Best apart.", Candidates: []core.Candidate{{Clusters: 2}, {Clusters: 3, Stability: 0.61}},
		Previews: []core.Preview{{Sizes: []int{60, 40}}, {Sizes: []int{40, 35, 25}, From: [][]int{{1, 39}, {34, 1}, {25, 0}}}},
	}
	pick := func(clusters int) g.Node { return g.Attr("data-pick", fmt.Sprint(clusters)) }
	contains(t, results.Suggestion(s, 3, pick), "Suggested: 3", "Best apart.", "0.61", "Splits cluster 1 above, mostly into 2 and 3", "Cluster 2: 35 rows", `aria-label="Use 2 clusters" data-pick="2"`)
}

func TestNoTickStandsOverADoubtfulResult(t *testing.T) {
	r := simulate(2, "a", "b")
	r.TargetMet, r.Spec.Fairness, r.Structure = new(true), new(0.8), core.StructureContinuum
	contains(t, results.Status(r), "✓ </span>A continuum", "✓ </span>Target 0.8 met")
	strained := *r
	strained.Misfits = make([]int32, r.Rows/5)
	contains(t, results.Status(&strained), "Over a tenth of rows are misfits", "!✓", "!%")
	alerted := *r
	alerted.Alerts = []string{"A cluster misdescribes a group."}
	contains(t, results.Status(&alerted), "Target 0.8 met", "!✓")
	for _, r.Structure = range []core.Structure{core.StructureLittle, core.StructureFailed} {
		contains(t, results.Status(r), "Target 0.8 met", "!✓", "!good")
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `"><img src=x>`
	r := simulate(2, markup, "b")
	r.Attributes[0].Name, r.Spec.Views[0].Name = markup, markup
	r.Alerts, r.Warnings = []string{"alert" + markup}, []string{"alert" + markup, "notice" + markup}
	html := check(t, r, 0, "!<img", "<li>notice&#34;&gt;&lt;img")
	if n := strings.Count(html, "alert&#34;"); n != 1 {
		t.Errorf("the alert appears %d times", n)
	}
}
