package project

import (
	"context"
	"io"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// AuditFormat is the version of the project file of an audit. It is above
// Format, since a release that knows no audits would call one damaged.
const AuditFormat = 3

// Audit is all that is known of a finished audit, short of its data.
type Audit struct {
	Origin
	Audit  *core.Audit        `json:"audit"`
	Report work.ReportOptions `json:"report,omitzero"`
}

// NewAudit describes an audit of a job's data.
func NewAudit(job Job, audit *core.Audit) *Audit {
	return &Audit{Origin: job.origin(AuditFormat, audit.Release), Audit: audit}
}

// Write is as for a Project.
func (p *Audit) Write(ctx context.Context, w io.Writer, withData bool) error {
	return p.write(ctx, w, p, withData)
}

// Command returns the command line that repeats the audit on the named files.
func (p *Audit) Command(files []string) string { return command.Audit(files, p.Options, p.Audit.Spec) }

// Fits is as for a Project.
func (p *Audit) Fits(d *core.Dataset) error { return p.fits(d, p.Audit.Rows, "audit the data again") }

func (p *Audit) newer() bool {
	return p.Format > AuditFormat || p.Audit.Format > core.AuditFormat || p.Audit.Spec.Spec.Format > core.SpecFormat
}
