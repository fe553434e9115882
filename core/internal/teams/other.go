package teams

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// In a class of this many units, every seed may well find the one best arrangement.
// Fewer have no other that is nearly as good, and more have many that the seeds find by themselves.
const fewestForOthers, mostForOthers = 13, 60

// other returns an arrangement that is unlike the best and nearly as good, or else the best.
// It ties two random pairs that the best one parts, and keeps the best of several such draws.
func (s *solver) other(ctx context.Context, p Problem, best outcome) outcome {
	const draws, ties, dearer = 10, 2, 1.3
	chosen := best
	chosen.cost = dearer*best.cost + 0.02*s.swing
	for draw := 0; draw < draws && ctx.Err() == nil; draw++ {
		tied := p
		tied.Rules, tied.Seed, tied.Progress = slices.Clone(p.Rules), s.rng.Uint64(), nil
		for try := 0; try < 20*ties && len(tied.Rules) < len(p.Rules)+ties; try++ {
			if x, y := s.units[s.draw(len(s.units))][0], s.units[s.draw(len(s.units))][0]; best.labels[x] != best.labels[y] {
				tied.Rules = append(tied.Rules, rule.Rule{Kind: rule.Together, Rows: []int32{x, y}})
			}
		}
		search := &solver{board: newBoard(tied), steps: s.steps}
		search.deal()
		search.arrange(ctx)
		s.adopt(search.ledger.Labels)
		if found := s.outcome(); found.compare(chosen) < 0 {
			chosen = found
		}
	}
	return chosen
}
