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
	Held     []int32
	Seed     uint64
	Progress func(done float64)
}

// The temperatures, in units of the cost.
const hot, warm, cold = 2, 0.25, 0.004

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
	return best.labels, nil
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
		base, perUnit, perUnitOfMany = 1_500_000, 600, 60
		many, usualWidth, mostStarts = 20_000, 24, 12
	)
	units := len(s.units)
	steps := base + perUnit*min(units, many) + perUnitOfMany*max(units-many, 0)
	steps = max(steps/(1+(s.width+s.traits)/(2*usualWidth)), perUnitOfMany/3*units)
	// A small case is better served by several starts than by one long search.
	s.steps = min(steps, 2000+100*min(units, many)*min(units, many))
	s.starts = min(steps/s.steps, mostStarts)
}

// arrange improves the deal.
func (s *solver) arrange(ctx context.Context) {
	if len(s.rules) == 0 {
		s.anneal(ctx, hot, cold, s.steps, nil)
		return
	}
	s.mend(ctx)
	mended := s.outcome()
	s.anneal(ctx, hot, warm, s.steps/2, &mended)
	s.mend(ctx)
	from := float64(warm)
	if s.outcome().compareFaults(mended) > 0 {
		s.adopt(mended.labels)
		from = hot
	}
	s.anneal(ctx, from, cold, s.steps/2, nil)
}

// anneal lowers the cost. Without an aim it lets no fault in. With one, a fault has a
// price, which rises while there are more of them than the aim has.
func (s *solver) anneal(ctx context.Context, from, to float64, steps int, aim *outcome) {
	const stageSteps, fewestStages = 20_000, 50
	stages, price := max(steps/stageSteps, fewestStages), math.Inf(1)
	if aim != nil {
		price = 4 * from
	}
	for stage := 0; stage < stages && ctx.Err() == nil; stage++ {
		heat := from * dense.Exp(math.Log(to/from)*float64(stage)/float64(stages-2))
		if stage == stages-1 && aim == nil {
			heat = 0
		}
		for range steps / stages {
			if s.propose(&s.exchange, int32(s.draw(len(s.units)))) {
				s.try(&s.exchange, heat*s.luck(), price)
			}
		}
		switch rate := 1 + 10/float64(stages); {
		case aim == nil:
		case s.faults() > ruleWeight*aim.breaches+aim.unmet:
			price *= rate
		default:
			price = max(price/rate, 2*heat)
		}
		s.tried += steps / stages
		if s.progress != nil {
			s.progress(min(float64(s.tried)/float64(s.starts*s.steps), 1))
		}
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
