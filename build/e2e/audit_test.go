//go:build !js

package e2e_test

import (
	"strings"
	"testing"
)

func TestAuditingRepairingAndReopening(t *testing.T) {
	p, _ := start(t)
	name, table := p.Download("Download loan-decisions.csv", t.TempDir())
	path := writeFile(t, name, string(table))
	p.Choose("Data files", path)
	p.WaitState("ready")
	p.Click("Audit Check a grouping")
	p.Select("Grouping to audit", "decision")
	p.Select("Protected attribute", "sex")
	p.Click("refused")
	p.Select("What really happened", "would_default")
	p.Wait(`document.getElementById("audit-right")?.length > 1`)
	p.Select("An adverse label was right if would_default is", "yes")
	p.Click("Run")
	p.WaitState("done")
	headline := p.Text(".results-sentence")
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	command := fmsc(t, "audit", path, "--labels", "decision", "--adverse", "refused", "--outcome", "would_default=yes", "--protected", "sex")
	if !strings.HasPrefix(oneLine(headline), "By sex, “Female” rows fare worse than “Male” rows. False positives") || !strings.Contains(oneLine(string(command)), oneLine(headline)) {
		t.Errorf("the page says %q, and the command line\n%s", headline, command)
	}

	p.Click("Find the fewest changes")
	p.Wait(`document.getElementById("repaired")?.innerText.includes("may be unlawful")`)
	if _, rows := p.Download("Download repaired rows", t.TempDir()); !strings.Contains(string(rows), ",repaired,moved") {
		t.Errorf("the repaired rows are %.200s", rows)
	}

	p.Click("Save and share")
	p.Click("Include the data")
	name, project := p.Download("Save project", t.TempDir())
	p.Click("Start over")
	p.Choose("Data files", writeFile(t, name, string(project)))
	if p.WaitState("done"); p.Text(".results-sentence") != headline {
		t.Errorf("the project opens to %q", p.Text(".results-sentence"))
	}
}
