package share

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

func auditPanel(s *state.State) g.Node {
	if s.Audited() == nil {
		return control.EmptyStage("no-share", "Nothing to save yet", "Press Run, then write a report or save a project.")
	}
	return h.Div(h.ID("share"),
		control.Card("report", "Report", "One printable HTML file for colleagues: the rates, whether they could be chance, and how to audit again. It holds no row.",
			reportFields(s, "Whatever would give one away goes too."), shareButton(s, job.AuditReport.Name, "download-report", "Download report")),
		control.Card("project", "Project", "The settings, audit and report options. Open it like any data file to carry on.",
			withDataField(s, "Even without the data, it holds every count: share a report instead."), shareButton(s, job.SaveAudit.Name, "save-project", "Save project")))
}

// downloadAudit is download for the audit.
func downloadAudit(s *state.State, j job.Job[*job.AuditWork, job.Document], failed, ending, mediaType string) {
	if a := s.Audited(); a != nil {
		w := &job.AuditWork{Audit: a.Audit, Report: s.Data.Sharing.Report, WithData: s.Data.WithData}
		w.Report.Rows = false
		part.Download(s, j, w, failed, ending, mediaType, nil)
	}
}
