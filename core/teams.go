package core

import (
	"context"
	"slices"
	"time"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/teams"
	"github.com/fmsc-go/fmsc/core/notice"
)

// PlanTeams says what Teams would do, and names any rules that contradict each other.
// The plan has no target, proxies or obstacle.
func (e *Engine) PlanTeams(spec TeamSpec) *Plan {
	t := e.resolveTeams(spec, nil)
	t.checkRules()
	notices, warnings := t.noted()
	return &Plan{
		Rows: e.data.Rows, Columns: t.columns, Views: t.spec.Views, Attributes: t.groups, Proxies: t.proxies,
		Notices: notices, Warnings: warnings, Problem: t.problem, Memory: e.data.Bytes() + t.memory(),
	}
}

// Teams splits the rows into teams that resemble each other. Rules that are proved to
// contradict each other give a *data.Error. A rule that could not be kept is no
// error: see Teams.Broken. Another seed gives another arrangement.
func (e *Engine) Teams(ctx context.Context, spec TeamSpec) (*Teams, error) {
	return e.arrange(ctx, e.resolveTeams(spec, nil))
}

// ExtendTeams places the rows that earlier teams lack, and moves no one. People are known by
// their names, so the rows may have another order. spec must make as many teams as before.
func (e *Engine) ExtendTeams(ctx context.Context, spec TeamSpec, earlier *Teams) (*Teams, error) {
	if len(earlier.People) != len(earlier.Labels) || slices.ContainsFunc(earlier.Labels, func(team int32) bool { return team < 1 || int(team) > len(earlier.Sizes) }) {
		return nil, fault.New(say.ForeignTeams, e.data.Rows, len(earlier.Sizes))
	}
	teamOf := make(map[string]int32, len(earlier.People))
	for row, person := range earlier.People {
		teamOf[data.FoldText(person)] = earlier.Labels[row] - 1
	}
	roster, held := e.rosterFor(spec.Spec.ID), slices.Repeat([]int32{teams.Free}, e.data.Rows)
	for row := range held {
		person := data.FoldText(roster.Name(row))
		if team, known := teamOf[person]; known {
			held[row] = team
			delete(teamOf, person)
		}
	}
	if len(held) == 0 || slices.Max(held) == teams.Free {
		return nil, fault.New(say.NoOneKnown)
	}
	spec.Teams, spec.Size, spec.Keep = len(earlier.Sizes), 0, ""
	if len(spec.Names) == 0 {
		spec.Names = earlier.Names
	}
	if total(spec.Spec.Sizes) != e.data.Rows { // they were for the people who were there then
		spec.Spec.Sizes = nil
	}
	t := e.resolveTeams(spec, held)
	left := slices.DeleteFunc(slices.Clone(earlier.People), func(person string) bool {
		_, unseen := teamOf[data.FoldText(person)]
		return !unseen
	})
	if len(left) > 0 {
		t.note(say.PeopleLeft, left)
	}
	made, err := e.arrange(ctx, t)
	if err == nil {
		made.Edited = true
	}
	return made, err
}

// ScoreTeams describes the teams that labels, counted from 1, make of the rows, as after
// people were moved by hand. Uneven sizes count as broken only if spec gives each team's.
func (e *Engine) ScoreTeams(spec TeamSpec, labels []int32) (*Teams, error) {
	t := e.resolveTeams(spec, nil)
	if t.problem != nil {
		return nil, t.problem
	}
	if len(labels) != e.data.Rows || slices.Min(labels) < 1 || int(slices.Max(labels)) > len(t.names) {
		return nil, fault.New(say.ForeignTeams, e.data.Rows, len(t.names))
	}
	if len(spec.Spec.Sizes) == 0 {
		t.sizes = rule.SameSizes(len(t.names), 0, e.data.Rows)
	}
	scored := t.describe(fromZero(labels))
	scored.Edited = true
	return scored, nil
}

func (e *Engine) arrange(ctx context.Context, t *teamJob) (*Teams, error) {
	e.clock = newStopwatch(time.Now())
	if t.checkRules(); t.problem != nil {
		return nil, t.problem
	}
	labels, err := teams.Solve(ctx, teams.Problem{
		Rows: t.rows, Traits: t.traits(), Sizes: t.sizes, Rules: t.book.rules, Held: t.held, Seed: uint64(*t.spec.Seed),
		Progress: func(done float64) { e.report(StageTeams, done) },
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
		t.notices = append(t.notices, notice.New(say.PeoplePlaced, len(placed)))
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
