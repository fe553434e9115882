package teams

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// people has two numbers, one with gaps, and two categories.
func people(rng *rand.Rand, rows, teams int) Problem {
	p := Problem{Rows: rows, Seed: rng.Uint64(), Sizes: rule.SameSizes(teams, rows/teams, (rows+teams-1)/teams)}
	p.Traits = []Trait{{Numbers: make([]float64, rows)}, {Numbers: make([]float64, rows)}, {Levels: 2}, {Levels: 3}}
	for row := range rows {
		p.Traits[0].Numbers[row], p.Traits[1].Numbers[row] = rng.NormFloat64(), rng.ExpFloat64()
		if row%7 == 3 {
			p.Traits[1].Numbers[row] = math.NaN()
		}
		p.Traits[2].Codes, p.Traits[3].Codes = append(p.Traits[2].Codes, rng.Int32N(2)), append(p.Traits[3].Codes, rng.Int32N(4)-1)
	}
	return p
}

// plant adds rules of the given kinds that one hidden arrangement keeps.
func plant(rng *rand.Rand, p *Problem, count int, kinds ...rule.Kind) {
	var teams [][]int32
	order, spare := rng.Perm(p.Rows), p.Rows
	for _, least := range p.Sizes.Least {
		spare -= least
	}
	for team, size := range p.Sizes.Least {
		if spare > 0 && p.Sizes.Most[team] > size {
			size, spare = size+1, spare-1
		}
		teams = append(teams, nil)
		for _, row := range order[:size] {
			teams[team] = append(teams[team], int32(row))
		}
		order = order[size:]
	}
	some := func(team, count int) (rows []int32) {
		for _, at := range rng.Perm(len(teams[team]))[:count] {
			rows = append(rows, teams[team][at])
		}
		return rows
	}
	for i := range count {
		picked := rng.Perm(len(teams))
		r := rule.Rule{Kind: kinds[i%len(kinds)], Group: int32(picked[0])}
		switch r.Kind {
		case rule.Together:
			r.Rows = some(picked[0], 2)
		case rule.Fixed:
			r.Rows = some(picked[0], 1)
		case rule.Apart:
			for _, team := range picked[:min(2+rng.IntN(3), len(teams))] {
				r.Rows = append(r.Rows, some(team, 1)...)
			}
		case rule.NeverAlone:
			r.Rows = append(some(picked[0], 2), some(picked[1], 2)...)
		case rule.Wish:
			r.Rows = append(some(picked[0], 2), some(picked[1], 1)...)
		}
		p.Rules = append(p.Rules, r)
	}
}

// judge scores labels without the solver's running totals.
func judge(p Problem, b *balance, labels []int32) outcome {
	o, sizes := outcome{labels: labels}, make([]int, len(p.Sizes.Most))
	for _, team := range labels {
		sizes[team]++
	}
	for team, size := range sizes {
		o.breaches += p.Sizes.Excess(int32(team), size)
	}
	for i := 0; i < len(p.Rules) && o.breaches == 0; i++ {
		if broken := p.Rules[i].Culprits(labels) != nil; broken && p.Rules[i].Kind == rule.Wish {
			o.unmet++
		} else if broken {
			o.breaches++
		}
	}
	if o.breaches == 0 {
		b.reset(labels)
		o.cost = b.cost
	}
	return o
}

func solve(t *testing.T, p Problem) outcome {
	t.Helper()
	labels, err := Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return judge(p, newBalance(p.Traits, p.Rows, p.Sizes), labels)
}

func TestSmallCasesMatchBruteForce(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	for trial := range 60 {
		p := people(rng, 8+trial%2, 2+trial%4/2)
		if trial%10 == 8 {
			p.Sizes = rule.Sizes{Least: []int{2, 6}, Most: []int{2, 6}}
		}
		plant(rng, &p, trial%5, rule.Kind(rng.IntN(4)), rule.Kind(rng.IntN(4)))
		for range trial % 4 { // these are not planted, and may be out of reach
			pair := rng.Perm(p.Rows)
			p.Rules = append(p.Rules, rule.Rule{Kind: rule.Wish, Rows: []int32{int32(pair[0]), int32(pair[1])}})
		}
		b, labels, teams := newBalance(p.Traits, p.Rows, p.Sizes), make([]int32, p.Rows), len(p.Sizes.Most)
		best := outcome{breaches: 1}
		for code := range int(math.Pow(float64(teams), float64(p.Rows))) {
			for row := range labels {
				labels[row], code = int32(code%teams), code/teams
			}
			if o := judge(p, b, labels); o.compare(best) < 0 {
				best = o
			}
		}
		if got := solve(t, p); got.compareFaults(best) != 0 || got.cost > best.cost+1e-9 {
			t.Errorf("trial %d: got %+v, want %d unmet at a cost of %v", trial, got, best.unmet, best.cost)
		}
	}
}

func TestPlantedRulesAreAllKept(t *testing.T) {
	t.Parallel()
	hard := []rule.Kind{rule.Together, rule.Apart, rule.Apart, rule.NeverAlone, rule.Apart, rule.Fixed, rule.Together}
	for i, c := range []struct {
		rows, teams, rules int
		kinds              []rule.Kind
	}{
		{30, 6, 30, hard}, {60, 3, 60, hard}, {120, 4, 120, hard}, {121, 24, 120, hard}, {1000, 200, 700, hard},
		{90, 3, 90, []rule.Kind{rule.Apart}}, {120, 4, 160, []rule.Kind{rule.Apart}}, {48, 8, 50, []rule.Kind{rule.Together}},
		{120, 12, 30, []rule.Kind{rule.NeverAlone}}, {120, 4, 120, []rule.Kind{rule.Wish}}, {28, 7, 28, []rule.Kind{rule.Wish}},
		{120, 24, 140, append(hard, rule.Wish, rule.Wish, rule.Wish)},
	} {
		rng := rand.New(rand.NewPCG(uint64(i), 0))
		p := people(rng, c.rows, c.teams)
		plant(rng, &p, c.rules, c.kinds...)
		if got := solve(t, p); got.breaches > 0 || got.unmet > 0 {
			t.Errorf("%+v: %d broken, and %d wishes unmet", c, got.breaches, got.unmet)
		}
	}
}

func TestRunningCostMatchesARecount(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	p := people(rng, 40, 4)
	p.Sizes, p.Traits[0].Important = rule.Sizes{Least: []int{4, 6, 10, 19}, Most: []int{5, 7, 10, 19}}, true
	plant(rng, &p, 10, rule.Together, rule.Apart, rule.Wish)
	s := &solver{board: newBoard(p)}
	s.deal()
	for range 2000 {
		x, y := s.units[s.draw(len(s.units))][0], s.units[s.draw(len(s.units))][0]
		if from, to, before := s.ledger.Labels[x], s.ledger.Labels[y], s.cost; from != to {
			swapped, fresh := slices.Clone(s.ledger.Labels), newBalance(p.Traits, p.Rows, p.Sizes)
			swapped[x], swapped[y] = to, from
			if fresh.reset(swapped); math.Abs(before+s.swapCost(x, from, y, to)-fresh.cost) > 1e-6 {
				t.Fatalf("foresaw %v, but a recount gives %v", before+s.swapCost(x, from, y, to), fresh.cost)
			}
		}
		if s.propose(&s.exchange, int32(s.draw(len(s.units)))) {
			s.try(&s.exchange, 20, 3)
		}
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p, reports := people(rand.New(rand.NewPCG(3, 3)), 2000, 400), 0
	p.Progress = func(float64) { reports++; cancel() }
	if _, err := Solve(ctx, p); !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func TestBackAndForthTurnsAtEachEnd(t *testing.T) {
	if got, want := BackAndForth([]float64{9, 8, 7, 6, 5, 4, math.NaN()}, []int{2, 2, 3}), []int32{0, 1, 2, 2, 1, 0, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOtherArrangementsDifferAndAreNearlyAsGood(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	p := people(rng, 20, 4)
	plant(rng, &p, 4, rule.Apart, rule.Wish)
	best := solve(t, p)
	costs := []float64{best.cost}
	for p.Seed, p.Other = 2, true; p.Seed < 5; p.Seed++ {
		other := solve(t, p)
		if other.compareFaults(best) != 0 || other.cost > 1.35*best.cost || slices.ContainsFunc(costs, func(cost float64) bool { return math.Abs(cost-other.cost) < 1e-9 }) {
			t.Errorf("after costs of %v, got %+v", costs, other)
		}
		costs = append(costs, other.cost)
	}
}

func TestFriendsCostAYearGroupLittleEvenness(t *testing.T) {
	t.Parallel()
	const rows = 112
	for seed := range uint64(2) {
		rng := rand.New(rand.NewPCG(seed, 7))
		p := people(rng, rows, 4)
		for range 3 {
			p.Traits = append(p.Traits, people(rng, rows, 4).Traits...)
		}
		for row := range int32(rows) {
			first := 1 + rng.Int32N(rows-2)
			p.Rules = append(p.Rules, rule.Rule{Kind: rule.Wish, Rows: []int32{row, (row + first) % rows, (row + first + 1) % rows}[:2+row%2]})
		}
		plain := &solver{board: newBoard(p)}
		plain.deal()
		plain.planEffort()
		plain.annealWithinRules(t.Context(), plain.steps)
		if got := solve(t, p); got.unmet > plain.unmet() || got.cost > 0.8*plain.cost {
			t.Errorf("seed %d: a cost of %.0f with %d unmet, against %.0f and %d without haggling", seed, got.cost, got.unmet, plain.cost, plain.unmet())
		}
	}
}
