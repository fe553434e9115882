package state

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

// somePeople returns a few of those whom the rules and the board name, by whom a new copy of the list is known.
func (d *Data) somePeople() (people []string) {
	const most = 60
	if d.board != nil {
		for row := 0; row < len(d.board.People); row += len(d.board.People)/most + 1 {
			people = append(people, d.board.People[row])
		}
		return people
	}
	for _, r := range slices.Concat(d.Teams.Rules, d.Spec.Rules) {
		if !r.Kind.Corrects() && len(people) < most {
			people = append(people, r.People...)
		}
	}
	return people
}

// resembles reports whether a new reading has three quarters of the columns.
func (d *Data) resembles(read job.Description) bool {
	kept := Without(d.refs(), func(ref string) bool { return read.Refs[ref] == "" })
	return 4*len(kept) >= 3*len(d.Preview.Columns)
}

// succeed takes over the job and its settings from a like list. The teams, and the rules that
// name anyone, come only if the people are the same. It reports whether all that is unsaved came.
func (d *Data) succeed(old *Data, read job.Description) (whole bool) {
	if d.Task, d.Audit, d.Teams, d.Spec.Rules = old.Task, old.Audit, old.Teams, old.Spec.Rules; d.Task != ClustersTask {
		d.Tab = old.Tab
	}
	if read.SamePeople {
		d.savedTeams, d.savedRules = old.savedTeams, old.savedRules
		d.inheritBoard(old)
		return !old.unsavedHandwork()
	}
	misfits := func(r core.Rule) bool { return read.Refs[r.Column] == "" }
	d.Teams.Rules, d.Spec.Rules, d.Teams.Left = Without(d.Teams.Rules, misfits), Without(d.Spec.Rules, misfits), nil
	return !old.unsavedWork()
}
