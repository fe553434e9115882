package service

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/audit"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

func (s *Service) audit(ctx context.Context, spec core.AuditSpec) (*job.Rendered, error) {
	a, err := s.held.Audit(ctx, spec)
	if err != nil {
		return nil, err
	}
	return renderAudit(a)
}

func renderAudit(a *core.Audit) (*job.Rendered, error) {
	r, err := render(audit.View(a), words.AuditVerdict(a)+".")
	if err == nil {
		r.Audit, err = json.Marshal(a)
	}
	return r, err
}

func render(view g.Node, summary string) (*job.Rendered, error) {
	var html strings.Builder
	err := chart.Savable(view).Render(&html)
	return &job.Rendered{HTML: html.String(), Summary: summary}, err
}

func (s *Service) repair(ctx context.Context, spec core.AuditSpec) (*job.Rendered, error) {
	r, err := s.held.Repair(ctx, spec)
	if err != nil {
		return nil, err
	}
	return render(audit.Repair(r, s.held.RowNames(spec.Spec).Of), words.RepairSentence(r))
}

func (s *Service) exportRepair(ctx context.Context, w *job.AuditWork) (job.Document, error) {
	var out bytes.Buffer
	r, err := s.held.Repair(ctx, w.Repair)
	if err == nil {
		err = s.held.WriteRepair(ctx, &out, r, w.Format)
	}
	return job.Document{Content: out.Bytes()}, err
}

func (s *Service) writeAuditReport(_ context.Context, w *job.AuditWork) (job.Document, error) {
	return s.auditDocument(w, func(out io.Writer, p *project.Audit) error { return report.WriteAudit(out, p, w.Report) })
}

func (s *Service) saveAudit(ctx context.Context, w *job.AuditWork) (job.Document, error) {
	return s.auditDocument(w, func(out io.Writer, p *project.Audit) error { return p.Write(ctx, out, w.WithData) })
}

func (s *Service) auditDocument(w *job.AuditWork, write func(io.Writer, *project.Audit) error) (job.Document, error) {
	var a core.Audit
	if err := json.Unmarshal(w.Audit, &a); err != nil {
		return job.Document{}, err
	}
	var out bytes.Buffer
	p := s.held.AuditProject(&a)
	p.Report = w.Report
	err := write(&out, p)
	return job.Document{Content: out.Bytes()}, err
}

// plainRefs returns the function that spells a column's ref as the page does.
func (s *Service) plainRefs() func(ref string) string {
	refs := s.held.Data.Refs()
	return func(ref string) string {
		if c, err := s.held.Data.Find(ref); ref != "" && err == nil {
			return refs[c]
		}
		return ref
	}
}

// resumeAudit is resume for an audit. A command may have spelt its columns and labels otherwise than the page does.
func (s *Service) resumeAudit(p *project.Audit, o *job.Opened) (err error) {
	if err := p.Fits(s.held.Data); err != nil {
		return err
	}
	a, plain := p.Audit.Spec, s.plainRefs()
	o.AuditSpec = core.AuditSpec{Labels: plain(a.Labels), Adverse: p.Audit.Adverse, Outcome: plain(a.Outcome), Right: a.Right, References: a.References}
	o.Work.Spec, o.Work.Sharing.Report, o.WithData = setting.MapColumns(a.Spec, plain), p.Report, p.Inputs != nil
	o.Audit, err = renderAudit(p.Audit)
	return err
}
