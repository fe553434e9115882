package teams

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// mend lowers the faults with no regard to the balance. It moves those who are at fault,
// and so leaves most of an arrangement alone. It ends with the fewest faults that it saw.
func (s *solver) mend(ctx context.Context) {
	const (
		fewestSteps, stepsPerSuspect = 200, 20
		// A cycle cools from a heat at which one more wish is often lost, to one at which it hardly ever is.
		cycle, hottest, coldest = 32, 0.36, 0.1
	)
	// The search gives up on a wish sooner than on a rule.
	best, patience := s.outcome(), max(s.steps/3, 20_000)
	for round, idle := 0, 0; s.faults() > 0 && idle < patience*(1+5*min(best.breaches, 1)) && ctx.Err() == nil; round++ {
		suspects := s.suspects()
		if len(suspects) == 0 {
			break
		}
		heat := hottest - (hottest-coldest)*float64((round+cycle/2)%cycle)/cycle
		if s.excess+s.ledger.Breaches > 0 {
			heat *= ruleWeight
		}
		steps := fewestSteps + stepsPerSuspect*len(suspects) + len(s.units)/2 + idle/cycle // the longer it is stuck, the more slowly it cools
		for step := 0; step < steps && s.faults() > 0; step++ {
			unit := suspects[s.draw(len(suspects))]
			if step%2 == 0 && round > cycle { // others may have to make room
				unit = int32(s.draw(len(s.units)))
			}
			s.tryToMend(unit, heat*s.luck())
		}
		idle += steps
		if now := (outcome{breaches: s.excess + s.ledger.Breaches, unmet: s.unmet()}); now.compareFaults(best) < 0 {
			best, idle = s.outcome(), 0
		}
	}
	s.adopt(best.labels)
}

func (s *solver) tryToMend(unit int32, bar float64) {
	e, faults := &s.exchange, s.faults()
	if !s.propose(e, unit) {
		return
	}
	if s.shift(e, false); float64(s.faults()-faults) > bar {
		s.shift(e, true)
	} else {
		s.reseat(e)
	}
}

// suspects lists the units whose move may mend a fault.
func (s *solver) suspects() (units []int32) {
	for at, r := range s.rules {
		for i := 0; s.ledger.Broken(int32(at)) && i < len(r.Rows); i++ {
			row := r.Rows[i]
			if s.unitOf[row] != none && (r.Kind == rule.Wish || s.ledger.Blames(int32(at), row)) {
				units = append(units, s.unitOf[row])
			}
		}
		if r.Kind == rule.NeverAlone && s.ledger.Broken(int32(at)) { // company may have to come to someone who cannot move
			movable := slices.DeleteFunc(slices.Clone(r.Rows), func(row int32) bool { return s.unitOf[row] == none })
			for i := 0; i < min(len(movable), 4); i++ {
				units = append(units, s.unitOf[movable[s.draw(len(movable))]])
			}
		}
	}
	for team, size := range s.sizes {
		if s.limits.Excess(int32(team), size) > 0 {
			units = append(units, s.members[team]...)
			units = append(units, int32(s.draw(len(s.units))))
		}
	}
	return units
}
