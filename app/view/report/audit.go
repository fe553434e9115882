package report

import (
	"io"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/audit"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

// WriteAudit writes the report of an audit. It never shows a row, so Options.Rows is passed over.
func WriteAudit(w io.Writer, p *project.Audit, options Options) error {
	if options.HideUnder != 0 {
		return &data.Error{Cause: "an audit's report cannot hide counts yet", Remedy: "show them all"}
	}
	a := p.Audit
	return frame("Audit report", "Audit of "+a.Spec.Labels, words.Count(a.Rows, "row"), p.Version, audit.Verdict(a), audit.Rates(a)).Render(w)
}
