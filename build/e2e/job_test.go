//go:build !js

package e2e_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/build/e2e"
)

// school returns a table of pupils that has the columns sex and address.
func school(t *testing.T) (name, table string) {
	t.Helper()
	if folder := os.Getenv("FMSC_DATA"); folder != "" {
		content, err := os.ReadFile(filepath.Join(folder, "tables", "student-por.csv"))
		if err != nil {
			t.Fatal(err)
		}
		return "student-por.csv", string(content)
	}
	t.Log("FMSC_DATA is not set, so the pupils are simulated")
	students, err := simulated.File("students.csv")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Fields(string(students))
	for i := range lines[1:] {
		lines[i+1] += []string{",town", ",town", ",country"}[i%3]
	}
	lines[0] += ",address"
	return "students.csv", strings.Join(lines, "\n") + "\n"
}

// labelsOf runs a command line in a shell, in a folder, and returns the labels that it gives.
func labelsOf(t *testing.T, folder, line string) []string {
	t.Helper()
	fmsc(t, "--version") // builds it
	shell := exec.CommandContext(t.Context(), "sh", "-c", line+" --json")
	shell.Dir, shell.Env = folder, append(os.Environ(), "PATH="+buildDir)
	out, _ := shell.Output() // a moved row may miss the target, which exits with 3
	var result struct{ Labels []int }
	if err := json.Unmarshal(out, &result); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return strings.Fields(strings.Trim(fmt.Sprint(result.Labels), "[]"))
}

func copiedCommand(t *testing.T, p *e2e.Page) string {
	t.Helper()
	p.Click("Save and share")
	p.Wait(`document.getElementById("command").textContent`)
	p.Click("Copy as command")
	p.Wait(`document.getElementById("copied").textContent === "Copied."`)
	return e2e.Eval[string](p, "navigator.clipboard.readText()")
}

func TestTheWholeJob(t *testing.T) {
	const name, attribute = `Keen "readers" <i>`, "address"
	file, table := school(t)
	path := writeFile(t, file, table)
	p, host := start(t)
	for _, permission := range []string{"clipboard-read", "clipboard-write"} {
		if _, err := chromedp.CallBrowser(p.Tab, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: permission}, Setting: "granted",
		}); err != nil {
			t.Fatal(err)
		}
	}
	wantCommand := func(flag string) {
		t.Helper()
		line := copiedCommand(t, p)
		if !strings.Contains(line, flag) || !slices.Equal(labelsOf(t, filepath.Dir(path), line), downloadedClusters(t, p)) {
			t.Errorf("this lacks %s, or does not give the page's labels: %s", flag, line)
		}
	}
	move := func(row string) {
		t.Helper()
		p.Click("Explore")
		settled(p)
		p.Type("Search the rows", "#"+row)
		// The first digit alone matches one row too.
		p.Wait(`document.getElementById("row-count").innerText === "1 row matches" && document.querySelector("#rows tbody button").dataset.arg === String(` + row + ` - 1)`)
		p.ClickOn("#rows tbody button") // which goes by the row's ID, if the table has one
		settled(p)
		p.Click("Move")
		p.WaitState("done")
	}

	p.Choose("Data files", path)
	p.WaitState("ready")
	p.Select("Protected attribute", "sex")
	p.Click("Protect another")
	p.Select("Attribute 2", attribute)
	p.Type("Clusters", "4")
	p.Click("Run")
	p.WaitState("done")
	p.Type("Name of cluster 2", name)
	move("17")
	p.Click("Run")
	p.WaitState("done")
	wantCommand("--pin 17=")
	move("40")
	wantCommand("--move 40=")
	labels := downloadedClusters(t, p)

	p.Type("Hide counts under", "5")
	_, report := p.Download("Download report", t.TempDir())
	for _, part := range []string{"Keen &#34;readers&#34; &lt;i&gt;", "Counts under 5 are hidden", "no legal finding", "fmsc cluster"} {
		if !strings.Contains(string(report), part) {
			t.Errorf("the report lacks %q", part)
		}
	}
	if strings.Contains(string(report), "--pin") || strings.Contains(string(report), "--move") {
		t.Error("the report names the rows that were moved")
	}
	saved := t.TempDir()
	p.Click("Include the data")
	project, content := p.Download("Save project", saved)
	if p.Visit(host.Address()) {
		t.Error("the page asked before leaving work that was saved")
	}

	p.WaitState("empty")
	p.Drop(filepath.Join(saved, project))
	p.WaitState("done")
	settled(p) // it was saved from the Explore tab
	p.Click("Results")
	p.Choose("Data files", writeFile(t, "cut.fmsc", string(content[:len(content)/2])))
	p.WaitState("error")
	if p.Value("Name of cluster 2") != name || p.Value("Attribute 2") != attribute || !slices.Equal(downloadedClusters(t, p), labels) {
		t.Error("the reopened work has another name, attribute or labels")
	}
	wantCommand("--move 40=")
	if !slices.Equal(labelsOf(t, saved, "fmsc open "+project), labels) {
		t.Error("the command line reads other labels in the page's project")
	}

	newcomers := writeFile(t, "newcomers.csv", strings.Join(strings.SplitAfter(table, "\n")[:31], ""))
	p.Click("Hold the fairness target")
	p.Choose("Choose new rows", newcomers)
	p.Wait(`document.getElementById("placed")?.innerText.includes("Placed 30 new rows")`)
	_, placed := p.Download("Download placed rows", t.TempDir())
	labelsOf(t, saved, "fmsc assign "+project+" '"+newcomers+"' --hold-target --out placed.csv")
	if want, err := os.ReadFile(filepath.Join(saved, "placed.csv")); err != nil || string(placed) != string(want) {
		t.Errorf("the page placed\n%s\nand the command line (%v)\n%s", placed, err, want)
	}

	if stored := e2e.Eval[int](p, "indexedDB.databases().then((all) => all.length + localStorage.length + sessionStorage.length)"); stored > 0 {
		t.Errorf("the browser's storage holds %d items", stored)
	}
	p.Click("Results")
	p.Type("Name of cluster 1", "Not saved")
	if !p.Visit(host.Address()) {
		t.Error("the page did not ask before leaving a name that was not saved")
	}
}
