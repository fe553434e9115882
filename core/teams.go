package core

import (
	"context"
	"slices"
	"time"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/teams"
)

// PlanTeams says what Teams would do, and names any rules that contradict each other.
// The plan has no target, proxies or obstacle.
func (e *Engine) PlanTeams(spec TeamSpec) *Plan {
	t := e.resolveTeams(spec, nil)
	t.checkRules()
	notices, warnings := t.noted()
	plan := &Plan{
		Rows: e.data.Rows, Columns: t.columns, Views: t.spec.Views, Attributes: t.groups, Proxies: t.proxies,
		Notices: notices, Warnings: warnings, Problem: t.problem, Memory: e.data.Bytes() + t.memory(),
	}
	if t.book != nil {
		plan.Doubts = t.book.doubts
	}
	return plan
}

// Teams splits the rows into teams that resemble each other. Rules that are proved to
// contradict each other give a *data.Error. A rule that could not be kept is no
// error: see Teams.Broken. Seed 1 gives the most even teams that it finds, and
// any other seed gives other teams if some are nearly as even.
func (e *Engine) Teams(ctx context.Context, spec TeamSpec) (*Teams, error) {
	return e.arrange(ctx, e.resolveTeams(spec, nil))
}

// ScoreTeams describes the teams that labels, counted from 1, make of the rows. They are edited unless
// spec gave them, as after moves by hand. Uneven sizes count as broken only if spec gives each team's.
func (e *Engine) ScoreTeams(spec TeamSpec, labels []int32, edited bool) (*Teams, error) {
	t := e.resolveTeams(spec, nil)
	if t.edited = edited; t.problem != nil {
		return nil, t.problem
	}
	if len(labels) != e.data.Rows || slices.Min(labels) < 1 || int(slices.Max(labels)) > len(t.names) {
		return nil, fault.New(say.ForeignTeams, e.data.Rows, len(t.names))
	}
	if len(spec.Spec.Sizes) == 0 {
		t.sizes = rule.SameSizes(len(t.names), 0, e.data.Rows)
	}
	return t.describe(fromZero(labels)), nil
}

func (e *Engine) arrange(ctx context.Context, t *teamJob) (*Teams, error) {
	e.clock = newStopwatch(time.Now())
	if t.checkRules(); t.problem != nil {
		return nil, t.problem
	}
	labels, err := teams.Solve(ctx, teams.Problem{
		Rows: t.rows, Traits: t.traits(), Sizes: t.sizes, Rules: t.book.rules, Held: t.held, Seed: uint64(*t.spec.Seed), Other: *t.spec.Seed != 1,
		EvenFirst: t.asked.EvenFirst, Progress: func(done float64) { e.report(StageTeams, done) },
	})
	if err != nil {
		return nil, err
	}
	var placed []int32
	for row, team := range t.held {
		if team == teams.Free {
			placed = append(placed, int32(row))
		}
	}
	if t.held != nil {
		t.note(say.PeoplePlaced, len(placed))
	}
	made := t.describe(labels)
	made.Placed = placed
	return made, nil
}

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}
