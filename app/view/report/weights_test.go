package report

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

// scramble changes every weighted figure of a partition.
func scramble(p *core.Partition) {
	p.WeightedSizes[0] *= 7
	for _, line := range p.WeightedCounts[0] {
		line[0] = 7*line[0] + 1
	}
	for name, e := range p.Metrics.Attributes {
		e = core.Equity{Fairness: e.Fairness / 2, Balance: e.Balance / 2, BalanceCeiling: e.BalanceCeiling / 2, MNCE: e.MNCE / 2}
		p.Metrics.Attributes[name], p.Metrics.Equity = e, &e
	}
}

// A reader who knows each group's weight could solve weighted figures for the counts,
// so a report that hides a count must not depend on any figure that it went into.
func TestWeightsGiveNoHiddenCountAway(t *testing.T) {
	random, hidden, weighted, bare := rand.New(rand.NewPCG(5, 6)), 0, 0, 0
	for trial := range 150 {
		s, least := randomSurvey(t, random, true), []floor{3, 5, 10}[trial%3]
		body := func() string {
			var page strings.Builder
			if err := Write(&page, s.Project, nil, Options{HideUnder: int(least)}); err != nil {
				t.Fatal(err)
			}
			_, body, _ := strings.Cut(page.String(), "<body>")
			return body
		}
		page := body()
		leaks, count := s.leaks(t, page, least)
		if hidden += count; len(leaks) > 0 {
			t.Errorf("table %d of sizes %v, hiding under %d, gives away %q", trial, s.Result.Sizes, least, leaks)
		}
		r := s.Result
		hasSmall := func(p *core.Partition) bool {
			return p != nil && (least.anySmall(p.Sizes) || slices.ContainsFunc(p.Counts[0], least.anySmall))
		}
		if hasSmall(r.Baseline) {
			scramble(r.Baseline)
		}
		if hasSmall(&r.Partition) {
			scramble(&r.Partition)
			r.Attributes[0].WeightedTotals[0] *= 7
			if bare++; !strings.Contains(page, "shown unweighted") {
				t.Errorf("table %d does not say that its shares are unweighted", trial)
			}
		}
		if body() != page {
			t.Errorf("table %d, hiding under %d, shows a weighted figure that rests on a hidden count", trial, least)
		}
		weighted += min(1, strings.Count(page, "rows, and weighted shares"))
	}
	if t.Logf("%d counts were hidden; %d reports had weighted shares, %d could not", hidden, weighted, bare); hidden < 250 || weighted < 20 || bare < 20 {
		t.Error("that is too few")
	}
}
