//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
)

type printedRows struct {
	core.Result
	Clustered int
}

func rowsOf(t *testing.T, line string) (got printedRows) {
	t.Helper()
	stdout, _ := fmsc(t.Context(), t, exitDone, line+" --json")
	must(t, json.Unmarshal([]byte(stdout), &got))
	return got
}

func writeLines(t *testing.T, name, header string, n int, line func(i int) string) {
	t.Helper()
	for i := range n {
		header += "\n" + line(i)
	}
	must(t, os.WriteFile(name, []byte(header+"\n"), 0o644))
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			t.Errorf("%q is not in %.2000s", part, text)
		}
	}
}

func TestFilterCountsTheInputsRows(t *testing.T) {
	t.Chdir(t.TempDir())
	line := func(i int) string {
		return fmt.Sprintf("p%d,%c,%c,%d.5,%d.25", i, "abc"[i%3], "fm"[i/3%2], i%2*20+i%7, i*i%11)
	}
	writeLines(t, "all.csv", "id,site,sex,x,y", 93, line)
	writeLines(t, "some.csv", "id,site,sex,x,y", 62, func(i int) string { return line(i + i/2 + 1) })
	const job = " --clusters 2 --protected sex"
	const filtered = "cluster all.csv --where site=b,c" + job

	got, alone := rowsOf(t, filtered+" --pin 93=1 --move p1=2 --out out.csv --add name,moved --save p.fmsc --save-data"), rowsOf(t, "cluster some.csv --pin 62=1 --move 1=2"+job)
	isZero := func(label int32) bool { return label == 0 }
	if got.Rows != 93 || got.Clustered != 62 || len(got.Baseline.Labels) != 93 || got.Labels[3] != 0 || !slices.Equal(slices.DeleteFunc(slices.Clone(got.Labels), isZero), alone.Labels) {
		t.Errorf("%d of %d rows have the labels %v, want %v", got.Clustered, got.Rows, got.Labels, alone.Labels)
	}
	if row := alone.Typical[0][0]; got.Typical[0][0] != row+row/2+1 || fmt.Sprint(got.Spec.Pins) != "[{92 1} {1 2}]" {
		t.Errorf("typical rows %v, pins %v", got.Typical, got.Spec.Pins)
	}
	wantIn(t, folder(t)["out.csv"], line(0)+",,, "+line(1)+",2,", line(92)+",1,")
	if again := rowsOf(t, "open p.fmsc --out again.csv --report r.html --report-rows"); !slices.Equal(again.Labels, got.Labels) || folder(t)["again.csv"] != folder(t)["out.csv"] {
		t.Error("the project opens with other labels")
	}
	wantIn(t, folder(t)["r.html"], "62 of 93", "--pin 93=1", "--move 2=2", "--where site=b,c")

	stdout, _ := fmsc(t.Context(), t, exitDone, filtered+" --pin 93=1 --json --save q.fmsc --report hidden.html --report-hide-under 5")
	must(t, os.WriteFile("q.json", []byte(stdout), 0o644))
	for _, spec := range []string{"q.json", "q.fmsc"} {
		if again := rowsOf(t, "cluster all.csv --spec "+spec); again.Clustered != 62 || fmt.Sprint(again.Spec.Pins) != "[{92 1}]" {
			t.Errorf("%s gives %d rows and the pins %v", spec, again.Clustered, again.Spec.Pins)
		}
	}
	if all := rowsOf(t, "cluster all.csv --spec q.fmsc --where="); all.Clustered != 93 {
		t.Errorf("an empty --where leaves %d rows", all.Clustered)
	}
	if report := folder(t)["hidden.html"]; !strings.Contains(report, "<dd>site=b,c") || strings.Contains(report, "93 row") || strings.Contains(report, "of 93") {
		t.Error("a report that hides counts must state the filter, but not how many rows it left out")
	}
	fmsc(t.Context(), t, exitDone, "cluster all.csv --where id!=p17 --report named.html"+job)
	if strings.Contains(folder(t)["named.html"], "p17") {
		t.Error("a report without rows names one")
	}

	writeLines(t, "new.csv", "id,site,sex,x,y", 2, line) // which has no site c
	if placed := rowsOf(t, "assign q.fmsc new.csv"); placed.Rows != 2 || placed.Clustered != 1 || placed.Labels[0] != 0 || placed.Labels[1] == 0 || placed.Notices[0].Code != "rows-filtered" {
		t.Errorf("placed %v, with %v", placed.Labels, placed.Notices)
	}
	for _, command := range []string{"inspect all.csv", "score all.csv --labels sex", "sweep all.csv --values 0.8" + job, "compare all.csv --methods kmeans --seeds 1" + job} {
		stdout, _ := fmsc(t.Context(), t, exitDone, command+" --where site!=a")
		wantIn(t, stdout, "keeps 62 of the 93 rows")
	}
	for flags, want := range map[string]string{"--pin 1=1": "filter leaves it out", "--move 94=1": "1 to 93", "--where x>99": "no row passes", "--where sex=x": "choose from f, m", "--where sex": "no condition"} {
		_, stderr := fmsc(t.Context(), t, exitBadInput, filtered+" "+flags)
		wantIn(t, stderr, want)
	}
}

// seatsAndDesks writes two files whose keys could as well be ranks.
func seatsAndDesks(t *testing.T) {
	t.Chdir(t.TempDir())
	writeLines(t, "a.csv", "x,seat", 30, func(i int) string { return fmt.Sprintf("%d.5,%d", i%2*20+i%5, i*7%30+1) })
	writeLines(t, "b.csv", "y,desk", 30, func(i int) string { return fmt.Sprintf("%d.25,%d", i*11%30, i*11%30+1) })
}

func TestKeysAreChosenAndKept(t *testing.T) {
	seatsAndDesks(t)
	const job = "cluster a.csv b.csv --clusters 2 "
	_, stderr := fmsc(t.Context(), t, exitBadInput, job)
	wantIn(t, stderr, `"desk" here and "seat" there`)
	for _, keys := range []string{"--key b.csv:desk", "--id a.csv:seat --id b.csv:desk"} {
		fmsc(t.Context(), t, exitDone, job+keys+" --save p.fmsc --out out.csv")
		wantIn(t, folder(t)["out.csv"], " 21.5,8,7.25,8,")
	}
	stdout, _ := fmsc(t.Context(), t, exitDone, "inspect a.csv b.csv --key a.csv:seat")
	wantIn(t, stdout, "desk, which matched 30 of 30 rows")
	fmsc(t.Context(), t, exitDone, "cluster a.csv b.csv --spec p.fmsc")

	must(t, os.WriteFile("c.csv", []byte("x,seat\n1.5,41\n21.5,45\n"), 0o644))
	must(t, os.WriteFile("d.csv", []byte("y,desk\n5.25,45\n1.25,41\n"), 0o644))
	fmsc(t.Context(), t, exitDone, "assign p.fmsc c.csv d.csv --out placed.csv")
	wantIn(t, folder(t)["placed.csv"], " 1.5,41,1.25,41,")
}

func TestFormat1KeepsItsPairing(t *testing.T) {
	seatsAndDesks(t)
	fmsc(t.Context(), t, exitDone, "cluster a.csv b.csv --clusters 2 --row-order --save p.fmsc --save-data --out out.csv")
	p, closeFile, err := readProject(t.Context(), "p.fmsc")
	must(t, err)
	defer closeFile()
	p.Format, p.Options.RowOrder = 1, false // as the first release paired them, unasked
	old, err := os.Create("old" + project.Extension)
	must(t, err)
	must(t, p.Write(t.Context(), old, true))
	must(t, old.Close())
	fmsc(t.Context(), t, exitDone, "open old.fmsc --out again.csv --report r.html")
	if files := folder(t); files["again.csv"] != files["out.csv"] || !strings.Contains(files["r.html"], "--row-order=b.csv") {
		t.Errorf("got %s", files["again.csv"])
	}
	fmsc(t.Context(), t, exitBadInput, "cluster a.csv b.csv --spec old.fmsc") // a new run is not bound by it
}
