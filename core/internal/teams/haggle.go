package teams

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// worthHaggling reports whether so many people wish that friends hold each other in place. In a
// long list the search would too seldom pass an arrangement that meets them all.
func (s *solver) worthHaggling() bool {
	const mostUnits = 1000
	wishes := 0
	for _, r := range s.rules {
		if r.Kind == rule.Wish {
			wishes++
		}
	}
	return s.prices == nil && 4*wishes >= len(s.units) && len(s.units) <= mostUnits
}

// haggle lowers the cost while each wish has a price of its own, which rises as long as it is unmet. Most
// stay cheap, so circles of friends can part and meet in another team. It ends with the best that it saw.
func (s *solver) haggle(ctx context.Context, steps int) {
	// The first three are shares of what a random swap costs.
	const heat, opening, rise, decay = 0.08, 0.05, 0.015, 0.0005
	best, round := s.outcome(), len(s.units)*3/2
	s.prices = slices.Repeat([]float64{opening * s.swing}, len(s.rules))
	s.ledger.Prices = s.prices
	for done := 0; done < steps && ctx.Err() == nil; done += round {
		s.stage(round, heat*s.swing, math.Inf(1), s.suspects())
		if now := (outcome{breaches: s.excess + s.ledger.Breaches, unmet: s.ledger.Unmet, cost: s.cost}); now.compare(best) < 0 {
			now.labels = slices.Clone(s.ledger.Labels)
			best = now
		}
		for at := range s.prices {
			if s.ledger.Broken(int32(at)) {
				s.prices[at] += rise * s.swing
			} else {
				s.prices[at] *= 1 - decay
			}
		}
	}
	s.prices = nil
	s.adopt(best.labels)
}
