// Package teams splits rows into teams that resemble each other, within rules.
//
// It first mends the rules alone, and then anneals the balance by exchanges between two
// teams. Rules may bend while the search is hot, and are mended again before it cools.
package teams

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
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
	Other    bool
	Progress func(done float64)
}

// The temperatures, as shares of what a random swap costs between even teams.
const hot, warm, cold = 0.12, 0.025, 0.0002

// Solve returns each row's team, from 0. It ranks sizes and rules first, then wishes, then the balance.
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
	return outcome{slices.Clone(s.ledger.Labels), s.excess + s.ledger.Breaches, s.ledger.Unmet, s.cost}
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
		base, perUnit, perUnitOfMany, leastPerUnit = 1_500_000, 600, 60, 20
		many, largeTeam, usualWidth, mostStarts    = 20_000, 40, 24, 12
	)
	// Large teams are evened out by moving a few of their rows.
	units := len(s.units)
	busy := min(units, largeTeam*len(s.sizes)+len(s.rules))
	steps := base + perUnit*min(busy, many) + perUnitOfMany*max(busy-many, 0)
	if slices.ContainsFunc(s.rules, func(r rule.Rule) bool { return r.Kind == rule.Wish }) {
		steps += base // wishes bind nearly everyone, so that few exchanges are open
	}
	steps = max(steps/(1+(s.width+s.traits)/(2*usualWidth)), leastPerUnit*units)
	// A small case is better served by several starts than by one long search.
	s.steps = min(steps, 2000+100*min(units, many)*min(units, many))
	s.starts = min(steps/s.steps, mostStarts)
}

// arrange improves the deal.
func (s *solver) arrange(ctx context.Context) {
	if len(s.rules) == 0 {
		s.anneal(ctx, hot, s.steps)
		return
	}
	s.mend(ctx)
	mended := s.outcome()
	s.bend(ctx, s.faults(), s.steps*2/3)
	if s.outcome().compareFaults(mended) > 0 {
		s.mend(ctx)
	}
	from := warm
	if s.outcome().compareFaults(mended) > 0 {
		s.adopt(mended.labels)
		from = hot
	}
	s.anneal(ctx, from, s.steps/3)
}

// stagesOf says how often a search changes its heat, and looks up from its work.
func stagesOf(steps int) int {
	const stageSteps, fewestStages = 20_000, 100
	return max(steps/stageSteps, fewestStages)
}

func (s *solver) heat(from, to, done float64) float64 {
	return s.swing * from * dense.Exp(math.Log(to/from)*done)
}

// anneal lowers the cost, and lets no fault in.
func (s *solver) anneal(ctx context.Context, from float64, steps int) {
	stages := stagesOf(steps)
	for stage := 0; stage < stages && ctx.Err() == nil; stage++ {
		heat := s.heat(from, cold, float64(stage)/float64(stages))
		if stage >= stages-2 {
			heat = 0
		}
		s.stage(steps/stages, heat, math.Inf(1), nil)
	}
}

// bend lowers the cost while faults have a price. That is steered so that the faults
// beyond the aim dwindle to none, and so the rules and the balance settle together.
func (s *solver) bend(ctx context.Context, aim, steps int) {
	const (
		slack    = 0.1 // the faults let in at first, for each rule
		overtime = 40  // stages
	)
	stages, price := stagesOf(steps), 3*hot*s.swing
	for stage := 0; (stage < stages || s.faults() > aim && stage < stages+overtime) && ctx.Err() == nil; stage++ {
		done := min(float64(stage)/float64(stages), 1)
		heat, rate := s.heat(hot, warm, done), 1+10/float64(stages)
		var suspects []int32
		if done > 0.5 {
			suspects = s.suspects()
		}
		s.stage(steps/stages, heat, price, suspects)
		if float64(s.faults()-aim) > slack*float64(len(s.rules))*(1-done)*(1-done) {
			price *= rate
		} else {
			price = max(price/rate, heat)
		}
	}
}

// stage tries some exchanges, a part of them for the suspects.
func (s *solver) stage(steps int, heat, price float64, suspects []int32) {
	for step := range steps {
		unit := int32(s.draw(len(s.units)))
		if len(suspects) > 0 && step%4 == 0 {
			unit = suspects[s.draw(len(suspects))]
		}
		if s.propose(&s.exchange, unit) {
			s.try(&s.exchange, heat*s.luck(), price)
		}
	}
	s.tried += steps
	if s.progress != nil {
		s.progress(min(float64(s.tried)/float64(s.starts*s.steps), 1))
	}
}

// lucks holds quantiles of the exponential distribution.
var lucks = func() (table [1024]float64) {
	for i := range table {
		table[i] = -math.Log((float64(i) + 0.5) / float64(len(table)))
	}
	return table
}()

func (s *solver) luck() float64 { return lucks[s.draw(len(lucks))] }

// try makes an exchange if it costs no more than the bar. At an infinite price, faults alone decide unless they are level.
func (s *solver) try(e *exchange, bar, price float64) {
	single := len(e.out) == 1 && len(e.in) == 1 && e.surplus == 0 && len(s.units[e.out[0]]) == 1
	before, faults, breaches := s.cost, s.faults(), s.excess+s.ledger.Breaches
	var change float64
	if single {
		change = s.swapCost(s.units[e.out[0]][0], e.s, s.units[e.in[0]][0], e.t)
	} else {
		s.weigh(e, false)
		change = s.cost - before
	}
	accepted := false
	if change <= bar || faults > 0 {
		s.shift(e, false)
		more := s.faults() - faults
		if math.IsInf(price, 1) {
			more = cmp.Or(s.excess+s.ledger.Breaches-breaches, more)
		}
		if more != 0 {
			change += price * float64(more)
		}
		if accepted = change <= bar; !accepted {
			s.shift(e, true)
		}
	}
	if accepted {
		s.reseat(e)
	}
	if accepted == single {
		s.weigh(e, !accepted)
	}
	if !accepted {
		s.cost = before
	}
}
