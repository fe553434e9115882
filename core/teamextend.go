package core

import (
	"context"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/teams"
)

// ExtendTeams places the rows that earlier teams lack, and moves no one. People are known by
// their names and IDs, so the rows may have another order. The number of teams stays.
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
	t := e.resolveTeams(spec, known.held)
	if len(known.left) > 0 {
		t.note(say.PeopleLeft, known.left)
	}
	if len(known.byOrder) > 0 {
		t.note(say.KnownByOrder, known.byOrder)
	}
	made, err := e.arrange(ctx, t)
	if err == nil {
		made.Edited = true
	}
	return made, err
}

// recognised is the people of earlier teams, as found in the data.
type recognised struct {
	held []int32
	// left names those who were not found, and byOrder those whom only their place told from others.
	left, byOrder []string
}

// recognise tries name and ID, and then the name alone, as a list that is sorted again is often numbered again.
func (e *Engine) recognise(roster *data.Roster, earlier *Teams) recognised {
	known, found := recognised{held: slices.Repeat([]int32{teams.Free}, e.data.Rows)}, make([]bool, len(earlier.People))
	ids := earlier.IDs
	if ids == nil {
		ids = earlier.People
	}
	bare := func(name string) string { // a namesake's arrival adds an ID to a name
		name, _, _ = strings.Cut(name, " (")
		return name
	}
	for _, key := range []func(name, id string) string{
		func(name, id string) string { return bare(name) + "\n" + id },
		func(name, _ string) string { return bare(name) },
	} {
		rows := map[string][]int{}
		for row, team := range known.held {
			if k := data.FoldText(key(roster.Name(row), roster.ID(row))); team == teams.Free {
				rows[k] = append(rows[k], row)
			}
		}
		for at, person := range earlier.People {
			k := data.FoldText(key(person, ids[at]))
			if found[at] || len(rows[k]) == 0 {
				continue
			}
			if len(rows[k]) > 1 || strings.HasPrefix(person, "Row ") || strings.Contains(roster.Name(rows[k][0]), "(Row ") {
				known.byOrder = append(known.byOrder, person)
			}
			known.held[rows[k][0]], found[at], rows[k] = earlier.Labels[at]-1, true, rows[k][1:]
		}
	}
	for at, person := range earlier.People {
		if !found[at] {
			known.left = append(known.left, person)
		}
	}
	return known
}
