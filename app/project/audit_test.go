package project_test

import (
	"bytes"
	"io"
	"os"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

// auditFixture is an audit of 240 simulated loans, with its data, in format 3. It must never be made again.
func auditFixture() []byte { return must(os.ReadFile("testdata/format3.fmsc")) }

func open(t *testing.T, content []byte) (*project.Saved, error) {
	t.Helper()
	return project.Open(t.Context(), "p.fmsc", bytes.NewReader(content), int64(len(content)))
}

func TestFormat3StillOpens(t *testing.T) {
	p := must(open(t, auditFixture())).Audit
	w := must(workspace.Open(t.Context(), workspace.Input{Files: p.Inputs, Options: p.ReadOptions()}, core.Options{}))
	if p.Fits(w.Data) != nil || w.Data.Rows != 240 || len(p.Audit.Groups) != 3 || p.Report.HideUnder != 5 {
		t.Errorf("%d rows, %d groups and options %+v", w.Data.Rows, len(p.Audit.Groups), p.Report)
	}
	if err := report.WriteAudit(io.Discard, p, p.Report); err != nil {
		t.Error(err)
	}
	_, err := read(t, auditFixture())
	wantProblem(t, err, "is an audit")
}

func TestAnUnsoundAuditIsRefused(t *testing.T) {
	const unsound = "do not agree"
	for _, c := range []struct {
		cause string
		spoil func(*project.Audit)
	}{
		{"newer FMSC", func(p *project.Audit) { p.Format++ }},
		{"newer FMSC", func(p *project.Audit) { p.Audit.Format++ }},
		{unsound, func(p *project.Audit) { p.Audit.Findings[0].Higher = 3 }},
		{unsound, func(p *project.Audit) { p.Audit.Findings[0].Measure = "other" }},
		{unsound, func(p *project.Audit) { p.Audit.Groups[0].Low = nil }},
		{unsound, func(p *project.Audit) { p.Audit.Groups[0].Group = "" }},
		{unsound, func(p *project.Audit) { p.Audit.Groups[1].FalseNegatives = nil }},
		{unsound, func(p *project.Audit) { p.Audit.Groups[2].ByLabel = nil }},
		{unsound, func(p *project.Audit) { p.Audit.Adverse = p.Audit.Levels }},
		{unsound, func(p *project.Audit) { p.Audit.Hotspot.Searched = 0 }},
	} {
		p := must(open(t, auditFixture())).Audit
		c.spoil(p)
		var out bytes.Buffer
		if err := p.Write(t.Context(), &out, false); err != nil {
			t.Fatal(err)
		}
		_, err := open(t, out.Bytes())
		wantProblem(t, err, c.cause)
	}
}
