package teams

import (
	"cmp"
	"context"
	"math"

	"github.com/fmsc-go/fmsc/core/internal/dense"
)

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
		dice := s.rng.Uint64() // one draw serves the commonest step: two units, and a luck
		unit, other := scaled(dice>>37, len(s.units)), scaled(dice>>10&(1<<27-1), len(s.units))
		bar := heat * lucks[dice%uint64(len(lucks))]
		if len(suspects) > 0 && step%4 == 0 {
			unit = suspects[s.draw(len(suspects))]
		} else if x, y := s.loner[unit], s.loner[other]; x != none && step%16 != 1 {
			if y != none { // a unit with rules finds its partners on its own turn
				s.trySwap(x, y, bar)
			}
			continue
		}
		if s.propose(&s.exchange, unit) {
			s.try(&s.exchange, bar, price)
		}
	}
	s.tried += steps
	if s.progress != nil {
		s.progress(min(float64(s.tried)/float64(s.starts*s.steps), 1))
	}
}

// scaled turns 27 random bits into a number below n.
func scaled(bits uint64, n int) int32 { return int32(bits * uint64(n) >> 27) }

// trySwap is try for two rows that no rule names.
func (s *solver) trySwap(x, y int32, bar float64) {
	labels := s.ledger.Labels
	if from, to := labels[x], labels[y]; from != to && s.swapCost(x, from, y, to) <= bar {
		labels[x], labels[y] = to, from
		s.move(x, from, to)
		s.move(y, to, from)
		s.changeSeat(s.unitOf[x], from, to)
		s.changeSeat(s.unitOf[y], to, from)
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
	if change <= bar || faults > 0 || change-s.relief(e) <= bar {
		s.ledger.Charged = 0
		s.shift(e, false)
		change += s.ledger.Charged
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

// relief is the most that an exchange could save on the prices of unmet wishes.
func (s *solver) relief(e *exchange) (most float64) {
	if s.ledger.Prices == nil || s.ledger.Unmet == 0 {
		return 0
	}
	for _, units := range [...][]int32{e.out, e.in} {
		for _, unit := range units {
			for _, row := range s.units[unit] {
				for _, at := range s.ledger.Of(row) {
					if s.ledger.Broken(at) {
						most += s.ledger.Prices[at]
					}
				}
			}
		}
	}
	return most
}
