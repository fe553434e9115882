// Package teams splits rows into teams that resemble each other, within rules.
//
// It first mends the rules alone, and then anneals the balance by exchanges between two
// teams. Rules may bend while the search is hot, and are mended again before it cools.
// Where most people wish for friends, it goes on with a price for each wish.
package teams

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// Free marks a row that has no team yet.
const Free = -1

// Problem is the teams to be made.
type Problem struct {
	Rows   int
	Traits []Trait
	// Sizes has two or more teams, and room for exactly the rows.
	Sizes rule.Sizes
	Rules []rule.Rule
	// Held, unless nil, gives the team that each row keeps whatever the rules say, or Free.
	Held []int32
	Seed uint64
	// Other asks for an arrangement unlike the best one, if any is nearly as good.
	Other bool
	// EvenFirst makes an unmet wish part of the cost, and no fault.
	EvenFirst bool
	Progress  func(done float64)
}

// The temperatures, as shares of what a random swap costs between even teams.
const hot, warm, cold = 0.12, 0.025, 0.0002

// Solve returns each row's team, from 0. It ranks sizes and rules first, then wishes, then the balance,
// unless EvenFirst.
func Solve(ctx context.Context, p Problem) ([]int32, error) {
	s := &solver{board: newBoard(p), progress: p.Progress}
	if s.deal(); len(s.units) == 0 {
		return s.ledger.Labels, nil
	}
	s.planEffort()
	var best outcome
	for start := range s.starts {
		if start > 0 {
			s.deal()
		}
		s.arrange(ctx)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if found := s.outcome(); start == 0 || found.compare(best) < 0 {
			best = found
		}
	}
	if p.Other && len(s.units) >= fewestForOthers && len(s.units) <= mostForOthers {
		best = s.other(ctx, p, best)
	}
	return best.labels, ctx.Err()
}

type solver struct {
	*board
	// steps is the exchanges to try from each start, and tried those so far.
	starts, steps, tried int
	progress             func(done float64)
	exchange             exchange
}

type outcome struct {
	labels          []int32
	breaches, unmet int
	cost            float64
}

func (s *solver) outcome() outcome {
	return outcome{slices.Clone(s.ledger.Labels), s.excess + s.ledger.Breaches, s.unmet(), s.cost + s.wishPrice*float64(s.ledger.Unmet)}
}

func (o outcome) compareFaults(other outcome) int {
	return cmp.Or(o.breaches-other.breaches, o.unmet-other.unmet)
}

func (o outcome) compare(other outcome) int {
	return cmp.Or(o.compareFaults(other), cmp.Compare(o.cost, other.cost))
}

// planEffort counts steps and not seconds, so that every machine gives the same teams.
func (s *solver) planEffort() {
	const (
		base, perUnit, perUnitOfMany, leastPerUnit = 1_200_000, 600, 60, 20
		many, largeTeam, usualWidth, mostStarts    = 20_000, 40, 24, 12
	)
	// Large teams are evened out by moving a few of their rows.
	units := len(s.units)
	busy := min(units, largeTeam*len(s.sizes)+len(s.rules))
	steps := base + perUnit*min(busy, many) + perUnitOfMany*max(busy-many, 0)
	for _, r := range s.rules {
		if r.Kind == rule.Wish { // the more people wish, the fewer exchanges are open
			steps += 2 * base / units
		}
	}
	steps = max(steps/(1+(s.width+s.traits)/(2*usualWidth)), leastPerUnit*units)
	// A small case is better served by several starts than by one long search.
	s.steps = min(steps, 2000+100*min(units, many)*min(units, many))
	s.starts = min(steps/s.steps, mostStarts)
}

// arrange improves the deal.
func (s *solver) arrange(ctx context.Context) {
	switch {
	case len(s.rules) == 0:
		s.anneal(ctx, hot, s.steps)
	case s.worthHaggling():
		s.annealWithinRules(ctx, s.steps/8)
		s.haggle(ctx, s.steps*27/32)
		s.anneal(ctx, 10*cold, s.steps/32)
	default:
		s.annealWithinRules(ctx, s.steps)
	}
}

func (s *solver) annealWithinRules(ctx context.Context, steps int) {
	s.mend(ctx)
	mended := s.outcome()
	s.bend(ctx, s.faults(), steps*2/3)
	if s.outcome().compareFaults(mended) > 0 {
		s.mend(ctx)
	}
	from := warm
	if s.outcome().compareFaults(mended) > 0 {
		s.adopt(mended.labels)
		from = hot
	}
	s.anneal(ctx, from, steps/3)
}
