package job

import "github.com/fmsc-go/fmsc/core"

// Audit audits a grouping that the data has.
var Audit = Job[core.AuditSpec, *core.Audit]{Name: "audit", Long: true}
