package core

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// ExtendTeams places the rows that earlier teams lack, and moves no one. People are known by
// their names and IDs, so the rows may have another order. The number of teams stays.
// Those of spec's rules that the earlier teams had too follow their people to new rows.
func (e *Engine) ExtendTeams(ctx context.Context, spec TeamSpec, earlier *Teams) (*Teams, error) {
	if len(earlier.People) != len(earlier.Labels) || earlier.IDs != nil && len(earlier.IDs) != len(earlier.Labels) ||
		slices.ContainsFunc(earlier.Labels, func(team int32) bool { return team < 1 || int(team) > len(earlier.Sizes) }) {
		return nil, fault.New(say.ForeignTeams, e.data.Rows, len(earlier.Sizes))
	}
	known := e.recognise(e.rosterFor(spec.Spec.ID), earlier)
	if len(known.left) == len(earlier.People) {
		return nil, fault.New(say.NoOneKnown)
	}
	spec.Teams, spec.Size, spec.Keep = len(earlier.Sizes), 0, ""
	if len(spec.Names) == 0 {
		spec.Names = earlier.Names
	}
	if total(spec.Spec.Sizes) != e.data.Rows { // they were for the people who were there then
		spec.Spec.Sizes = nil
	}
	spec.Left = slices.Concat(spec.Left, known.left)
	spec.Spec.Rules = known.following(spec.Spec.Rules, earlier.Spec.Spec.Rules)
	t := e.resolveTeams(spec, known.held)
	t.edited = true
	if len(known.left) > 0 {
		t.note(say.PeopleLeft, known.left)
	}
	if len(known.byOrder) > 0 {
		t.note(say.KnownByOrder, known.byOrder)
	}
	return e.arrange(ctx, t)
}
