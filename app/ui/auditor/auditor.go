// Package auditor is the Results tab of an audit, with its repair. It is not part of the library API.
package auditor

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.ResultsTab, Title: "Results", Panel: panel, Events: repairEvents}

const (
	auditing  = "Comparing the groups"
	repairing = "Finding the fewest changes"
)

// Announcement is what a screen reader hears of the audit and its repair, if anything.
func Announcement(s *state.State) string {
	switch latest := cmp.Or(state.Answer(s, job.Repair), s.Audited()); {
	case s.Waiting(job.Audit.Name):
		return auditing
	case s.Waiting(job.Repair.Name):
		return repairing
	case s.Audited() != nil:
		return "Finished. " + latest.Summary
	}
	return s.Notice
}

func panel(s *state.State) g.Node {
	switch a := s.Audited(); {
	case s.Waiting(job.Audit.Name):
		return part.WorkingNotice(s, "auditing", job.Audit.Name, auditing)
	case a != nil:
		return g.Group{h.Div(h.ID("audit"), g.Raw(a.HTML)), repairCard(s)}
	}
	return control.EmptyStage("no-audit", "No audit for these settings yet",
		"Does a grouping that you already have treat some people differently, and could that be chance? Choose its column and a protected attribute, then press Run.")
}
