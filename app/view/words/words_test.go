package words_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

func TestNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{words.Int(999), "999"}, {words.Int(1234567), "1,234,567"}, {words.Fixed(-1234.5, 1), "−1,234.5"},
		{words.Decimal(-0.0001), "0.000"}, {words.Decimal(math.NaN()), "–"},
		{words.Percent(0), "0%"}, {words.Percent(0.0002), "<0.1%"}, {words.Percent(0.042), "4.2%"}, {words.Percent(0.0999), "10%"},
		{words.Percent(0.996), "99.6%"}, {words.Percent(0.9999), ">99.9%"}, {words.Percent(1), "100%"},
		{words.Count(1, "row"), "1 row"}, {words.Count(1000, "row"), "1,000 rows"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func partition(fairness, explained float64, counts ...[]int) core.Partition {
	return core.Partition{
		Sizes: []int{60, 40}, Counts: [][][]int{counts},
		Metrics: core.Metrics{Equity: &core.Equity{Fairness: fairness}, Explained: explained},
	}
}

func TestAMissIsToldByTheGroupThatFallsShort(t *testing.T) {
	r := &core.Result{
		Partition:  partition(0, 0.5, []int{20, 28, 2}, []int{20, 30, 0}),
		Baseline:   new(partition(0, 0.6, []int{40, 9, 1}, []int{0, 49, 1})),
		Attributes: []core.Groups{{Name: "town", Levels: []string{"North", "South", "Isle"}, Totals: []int{40, 58, 2}}},
		TargetMet:  new(false),
	}
	if got := words.Sentence(r, 0); !strings.HasPrefix(got, "“Isle” rows") {
		t.Errorf("got %q", got)
	}
}

func TestPercentsAddUp(t *testing.T) {
	for want, parts := range map[string][]int{
		"43% 57%":          {17, 23},
		"15% 14% 71%":      {146, 145, 709},
		"4.2% 95.8%":       {1, 23},
		"33% 33% 33%":      {7, 7, 7},
		"0% 100%":          {0, 9},
		"0% 0%":            {0, 0},
		"<0.1% >99.9%":     {1, 9999},
		"0.1% 49.9% 50.0%": {14, 4990, 4996},
	} {
		if got := strings.Join(words.Percents(parts), " "); got != want {
			t.Errorf("%v gave %s, want %s", parts, got, want)
		}
	}
}

func TestSentences(t *testing.T) {
	skewed, fair := partition(0.4, 0.58, []int{18, 42}, []int{32, 8}), partition(1, 0.52, []int{30, 30}, []int{20, 20})
	sex := func(levels ...string) []core.Groups {
		return []core.Groups{{Name: "sex", Levels: levels, Totals: []int{50, 50}}}
	}
	for name, c := range map[string]struct {
		result             core.Result
		sentence, tradeoff string
	}{
		"fairness applied": {
			core.Result{Partition: fair, Rows: 100, Baseline: &skewed, Price: &core.Price{Moved: 24}, Attributes: sex("Female", "Male")},
			"“Female” rows are 50% of the data. Without fairness they make up 30% to 80% of each cluster; with it, 50%.",
			"Fairness moved 24 of the 100 rows to another cluster. " +
				"The fairness score (1 is perfect) rises from 0.400 to 1.000, and the variance explained falls from 58% to 52%.",
		},
		"rows moved by hand": {
			core.Result{Partition: fair, Rows: 100, Baseline: &skewed, Price: &core.Price{Moved: 25}, Edited: true, Attributes: sex("Female", "Male")},
			"“Female” rows are 50% of the data. Without fairness they make up 30% to 80% of each cluster; with it, 50%.",
			"Fairness and changes by hand moved 25 of the 100 rows to another cluster. " +
				"The fairness score (1 is perfect) rises from 0.400 to 1.000, and the variance explained falls from 58% to 52%.",
		},
		"nothing changed": {
			core.Result{Partition: skewed, Baseline: &skewed, Price: &core.Price{}, TargetMet: new(true), Attributes: sex("f", "m")},
			"Rows with sex “f” are 50% of the data. With or without fairness, they make up 30% to 80% of each cluster.",
			"The clusters already met the target, so no row had to move. " +
				"The fairness score is 0.400 out of 1, and the clusters explain 58% of the variance in the data.",
		},
		"no baseline": {
			core.Result{Partition: skewed, Attributes: sex("Female", "Male")},
			"“Female” rows are 50% of the data. With no fairness applied, they make up 30% to 80% of each cluster.",
			"The fairness score is 0.400 out of 1, and the clusters explain 58% of the variance in the data.",
		},
		"some groups unknown": {
			core.Result{Partition: skewed, Attributes: []core.Groups{{Name: "sex", Levels: []string{"Female", "Male"}, Totals: []int{50, 50}, Missing: 3}}},
			"“Female” rows are 50% of the rows counted. With no fairness applied, they make up 30% to 80% of each cluster.",
			"The fairness score is 0.400 out of 1, and the clusters explain 58% of the variance in the data.",
		},
		"the smaller of two groups": {
			core.Result{Partition: partition(0.4, 0.58, []int{40, 20}, []int{17, 23}), Attributes: []core.Groups{{Name: "sex", Levels: []string{"Female", "Male"}, Totals: []int{57, 43}}}},
			"“Male” rows are 43% of the data. With no fairness applied, they make up 33% to 57% of each cluster.",
			"The fairness score is 0.400 out of 1, and the clusters explain 58% of the variance in the data.",
		},
		"no attribute": {
			core.Result{Rows: 100, Partition: skewed},
			"The 100 rows fall into 2 clusters of 40 to 60 rows.",
			"The clusters explain 58% of the variance in the data.",
		},
	} {
		if got := words.Sentence(&c.result, 0); got != c.sentence {
			t.Errorf("%s: Sentence = %q", name, got)
		}
		if got := words.Tradeoff(&c.result, 0); got != c.tradeoff {
			t.Errorf("%s: Tradeoff = %q", name, got)
		}
	}
}

func TestAnAuditOpensWithWhoFaresWorse(t *testing.T) {
	group := func(name string, rate float64) core.AuditGroup {
		r := core.Rate{Rows: 100, Rate: &rate}
		return core.AuditGroup{Attribute: "g", Group: name, Rate: r, FalsePositives: &r, FalseNegatives: &r}
	}
	a := &core.Audit{Groups: []core.AuditGroup{group("a", 0.8), group("b", 0.2)}, Spec: core.AuditSpec{Adverse: []string{"high"}}}
	for finding, want := range map[core.Finding]string{
		{Measure: core.MeasureFalsePositive, Lower: 1}:              "By g, “a” rows fare worse than “b” rows. False positives",
		{Measure: core.MeasureFalseNegative, Lower: 1}:              "By g, “b” rows fare worse than “a” rows. False negatives",
		{Measure: core.MeasureFalsePositive, Lower: 1, PValue: 0.3}: "False positives",
	} {
		if a.Findings = []core.Finding{finding}; !strings.HasPrefix(words.Findings(a)[0], want) {
			t.Errorf("got %q, want %q", words.Findings(a), want)
		}
	}
}

func TestGridsShowRulesOnlyWhereThereAreSome(t *testing.T) {
	point := core.SweepPoint{Metrics: core.Metrics{Equity: &core.Equity{}}}
	if grid := words.SweepGrid(&core.Sweep{Points: []core.SweepPoint{point}}); slices.Contains(grid[0], "Rules kept") {
		t.Errorf("without rules the headings are %q", grid[0])
	}
	point.RulesKept = new(false)
	if grid := words.SweepGrid(&core.Sweep{Points: []core.SweepPoint{point}}); grid[0][5] != "Rules kept" || grid[1][5] != "No" {
		t.Errorf("with a broken rule the sweep is %q", grid)
	}
	grid, _ := words.ComparisonGrid([]*core.Entry{{Summary: core.Summary{Seeds: 3, RulesKept: new(1)}}, {Summary: core.Summary{Seeds: 3}}})
	if grid[0][3] != "Rules kept" || grid[1][3] != "1 of 3" || grid[2][3] != "–" {
		t.Errorf("the comparison is %q", grid)
	}
}
