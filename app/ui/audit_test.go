package ui_test

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/app/job"
)

const (
	auditShown = `id="audit"`
	loansLink  = "#example=loan.decisions"
)

func loansFile(t *testing.T) job.File {
	content, err := simulated.File("loan-decisions.csv")
	if err != nil {
		t.Fatal(err)
	}
	return job.Made("loans.csv", content)
}

// withAudit returns a user who has audited the simulated loans as a file of their own.
func withAudit(t *testing.T) *user {
	u := newUser(t, "")
	u.give("open-files", loansFile(t))
	u.set("protect", "0", "sex")
	u.set("choose-task", "audit", "")
	u.set("audit-labels", "", "decision")
	u.set("audit-adverse", "refused", "true")
	u.set("audit-outcome", "", "would_default")
	u.set("audit-right", "", "yes")
	u.set("run", "", "")
	u.want("done", auditShown, "False positives", "unlikely by chance")
	return u
}

func TestAuditSaysWhatItLacks(t *testing.T) {
	u := withPatients(t)
	u.want("ready", `id="clusters"`)
	u.do("research", "", "true")
	u.lacks("score a column")
	u.set("set", "clusters", "none") // which is no concern of the audit's
	u.set("choose-task", "audit", "")
	u.lacks(`id="clusters"`, `id="target"`, "Trade-off")
	for _, step := range [][4]string{
		{"no grouping to audit", "audit-labels", "", "site"},
		{"no groups to compare", "protect", "0", "sex"},
	} {
		u.set("run", "", "")
		u.want("error", step[0])
		u.set(step[1], step[2], step[3])
	}
	u.set("run", "", "")
	u.want("done", auditShown, `data-arg="z"`)
}

func TestAuditShowsOnlyForItsOwnSettings(t *testing.T) {
	u := withAudit(t)
	for _, step := range [][4]string{
		{"audit-adverse", "approved", "true", "false"},
		{"audit-right", "", "no", "yes"},
		{"audit-reference", "0", "Female", ""},
		{"set", "seed", "2", ""},
		{"protect", "1", "home", ""},
	} {
		u.set(step[0], step[1], step[2])
		u.want("ready")
		u.lacks(auditShown, `id="repair"`)
		u.set(step[0], step[1], step[3])
		if u.want("done", auditShown); t.Failed() {
			t.Fatal(step)
		}
	}
	u.do("run", "", "")
	u.set("audit-right", "", "no") // before the answer comes
	u.want("ready")
}

func TestEachJobKeepsItsResult(t *testing.T) {
	u := withAudit(t)
	u.set("choose-task", "", "")
	u.want("ready")
	u.run()
	u.set("choose-task", "audit", "")
	u.want("done", auditShown)
	u.lacks("Download labels")
	u.set("choose-task", "", "")
	u.want("done", "Download labels")
}

func TestOtherFilesOpenOnClustersAndUndoBringsTheAuditBack(t *testing.T) {
	u := withAudit(t)
	u.give("open-files", people())
	u.want("ready", `id="clusters"`)
	u.set("undo-replace", "", "")
	u.want("done", auditShown)
}

func TestAReferenceGoesWithItsAttribute(t *testing.T) {
	u := withAudit(t)
	u.set("audit-reference", "0", "Female")
	u.set("protect", "0", "home")
	u.set("run", "", "")
	u.want("done", auditShown)
}

func TestRepairingAnAudit(t *testing.T) {
	u := withAudit(t)
	u.set("repair-target", "", "0.95")
	u.set("repair", "", "")
	u.want("done", "may be unlawful", "Changing decision in", "Who moves: the first 10", `<th scope="row">A`)
	if rows := u.savedText("download-repair"); strings.Count(rows, "\n") != 2001 || !strings.Contains(rows, ",approved,true") {
		t.Errorf("saved %.300s", rows)
	}
	u.set("repair-target", "", "0.9")
	u.want("done", auditShown)
	u.lacks(`id="repaired"`)
}

func TestSavedAuditOpensToTheSameAudit(t *testing.T) {
	u := withAudit(t)
	u.set("audit-reference", "0", "Female")
	u.set("run", "", "")
	u.set("show-tab", "share", "")
	u.set("report-title", "", "Loans <2026>")
	u.set("report-hide", "", "5")
	if report := u.savedText("download-report"); !strings.Contains(report, "False positives") {
		t.Errorf("the report is %.300s", report)
	}
	bare, want := u.saved("save-project"), u.ui.Visit.Audited().HTML
	u.set("with-data", "", "true")
	for _, openings := range [][]job.File{{u.saved("save-project")}, {bare, loansFile(t)}} {
		other := newUser(t, "")
		for _, f := range openings {
			other.give("open-files", f)
			other.lacks("Place new rows")
		}
		other.want("done", want)
		other.set("run", "", "")
		other.want("done", want)
		other.set("show-tab", "share", "")
		other.want("done", "Loans &lt;2026&gt;")
	}
}

func TestLinksCarryTheJobAndItsSettings(t *testing.T) {
	u := withLink(t, loansLink)
	u.want("done", auditShown, "False positives are commonest", "self-employed")
	u.set("audit-outcome", "", "")
	u.set("audit-reference", "0", "Female")
	u.set("run", "", "")
	withLink(t, u.address()).want("done", u.ui.Visit.Audited().HTML)
	u.set("choose-task", "", "")
	withLink(t, u.address()).want("done", "Download labels")

	withLink(t, "#example=moons&job=audit&labels=moon").want("done", auditShown)
	withLink(t, loansLink+"&adverse=%5B").want("done", auditShown, "not understood")
}
