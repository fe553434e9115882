package job

import (
	"encoding/json"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// Audit audits a grouping that the data has, and Repair mends it.
var (
	Audit  = Job[core.AuditSpec, *Rendered]{Name: "audit", Long: true}
	Repair = Job[core.AuditSpec, *Rendered]{Name: "repair", Long: true}
)

// Rendered is an audit or a repair as the page shows it. The worker words and draws
// it, which keeps that code out of the interface's download, and a repair's labels with the data.
type Rendered struct {
	HTML string
	// Summary is what a screen reader hears.
	Summary string
	// Audit is the core.Audit, which the interface only hands back. A repair has none.
	Audit json.RawMessage `json:",omitempty"`
}

// AuditReport writes an audit's report, SaveAudit its project, and ExportRepair the repaired rows.
var (
	AuditReport  = Job[*AuditWork, Document]{Name: "audit-report"}
	SaveAudit    = Job[*AuditWork, Document]{Name: "save-audit"}
	ExportRepair = Job[*AuditWork, Document]{Name: "export-repair"}
)

// AuditWork is an audit or a repair, and how to write it. Each job reads its own part.
type AuditWork struct {
	Audit    json.RawMessage `json:",omitempty"`
	Report   work.ReportOptions
	WithData bool
	// Repair is made again, to the same labels, so that any worker can write it.
	Repair core.AuditSpec
	Format work.Format
}
