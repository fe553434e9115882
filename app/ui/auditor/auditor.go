// Package auditor is the Results tab of an audit, with its repair. It is not part of the library API.
package auditor

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/audit"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.ResultsTab, Title: "Results", Panel: panel}

// Working says that an audit is under way.
const Working = "Comparing the groups"

func panel(s *state.State) g.Node {
	switch a := s.Audited(); {
	case s.Waiting(job.Audit.Name):
		return part.WorkingNotice(s, "auditing", job.Audit.Name, Working)
	case a != nil:
		return g.Group{h.Div(h.ID("audit"), audit.View(a))}
	}
	return control.EmptyStage("no-audit", "No audit for these settings yet",
		"Does a grouping that you already have treat some people differently, and could that be chance? Choose its column and a protected attribute, then press Run.")
}
