//go:build !js

package main

import (
	"context"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestDashReadsAndWritesWhatFilesWould(t *testing.T) {
	students := inFolder(t)
	const flags = " --clusters 4 --protected sex "
	fmsc(t.Context(), t, exitDone, "cluster students.csv"+flags+"--out rows.csv --save saved.fmsc --profile-table table.csv")
	fmsc(t.Context(), t, exitDone, "assign saved.fmsc students.csv --out placed.csv")
	fmsc(t.Context(), t, exitDone, "open saved.fmsc --report report.html")
	fmsc(t.Context(), t, exitDone, "teams students.csv --teams 4 --rule apart:P001,P002 --lists lists.html")
	files := folder(t)
	for _, c := range []struct{ stdin, line, want string }{
		{students, "cluster -" + flags + "--out -", "rows.csv"},
		{students, "cluster -" + flags + "--delimiter stdin:comma --profile-table -", "table.csv"},
		{files["saved.fmsc"], "cluster students.csv --spec - --out -", "rows.csv"},
		{files["saved.fmsc"], "open - --report -", "report.html"},
		{files["saved.fmsc"], "assign - students.csv --out -", "placed.csv"},
		{"apart: P001, P002", "teams students.csv --teams 4 --rules - --lists -", "lists.html"},
		{students, "open saved.fmsc - --out -", "rows.csv"},
		{students, "assign saved.fmsc - --out -", "placed.csv"},
	} {
		stdout, stderr := fmscReading(t.Context(), t, c.stdin, exitDone, c.line)
		if stdout != files[c.want] || !strings.Contains(stderr, "to standard output.") {
			t.Errorf("fmsc %s does not give %s, but\n%.200s\nand says\n%s", c.line, c.want, stdout, stderr)
		}
	}
	if !maps.Equal(folder(t), files) {
		t.Errorf("the folder now holds %q", slices.Sorted(maps.Keys(folder(t))))
	}

	saved, _ := fmscReading(t.Context(), t, students, exitDone, "cluster -"+flags+"--save - --save-data")
	if rows, _ := fmscReading(t.Context(), t, saved, exitDone, "open - --out -"); rows != files["rows.csv"] {
		t.Errorf("a project through a pipe gives\n%.200s", rows)
	}
}

func TestAReportNamesStandardInput(t *testing.T) {
	if page, _ := fmscReading(t.Context(), t, inFolder(t), exitDone, "cluster - --clusters 2 --report -"); !strings.Contains(page, "<title>Clusters of standard input") {
		t.Errorf("got %.300s", page)
	}
}

func TestOneNewRowMayHaveGaps(t *testing.T) {
	inFolder(t)
	fmscReading(t.Context(), t, "x,y,day\n1,1,2020-01-01\n2,1,2020-01-02\n1,2,2020-01-03\n8,9,2020-01-01\n9,8,2020-01-02\n9,9,2020-01-03\n", exitDone, "cluster - --clusters 2 --save two.fmsc")
	placed, _ := fmscReading(t.Context(), t, "x,y,day\n,9,\n", exitDone, "assign two.fmsc - --json")
	whole, _ := fmscReading(t.Context(), t, "x,y,day\n9,9,2020-01-02\n", exitDone, "assign two.fmsc - --json")
	labels := regexp.MustCompile(`"labels":\s*\[\s*\d`)
	if !strings.Contains(placed, "x (1), day (1)") || strings.Contains(whole, "gaps-filled") || labels.FindString(placed) == "" || labels.FindString(placed) != labels.FindString(whole) {
		t.Errorf("with gaps: %s\nwithout: %s", placed, whole)
	}
}

func TestDashIsForOneInputAndOneOutput(t *testing.T) {
	students := inFolder(t)
	for line, want := range map[string]string{
		"cluster - - --clusters 4":                  "only once",
		"cluster - --spec -":                        "only once",
		"cluster - --clusters 4 --out - --json":     "--out and --json cannot share",
		"cluster - --clusters 4 --out - --report -": "--out and --report cannot share",
		"cluster - --clusters 4 --out - --id none":  "stdin: ",
	} {
		if stdout, stderr := fmscReading(t.Context(), t, students, exitBadInput, line); stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("fmsc %s prints %q and says %q, want %q", line, stdout, stderr, want)
		}
	}
}

func TestInterruptEndsAWaitForStandardInput(t *testing.T) {
	silent, keeper := io.Pipe()
	defer keeper.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = keeper.Write([]byte("a")) // returns once the command is reading
		cancel()
	}()
	if code := run(ctx, []string{"inspect", "-"}, silent, io.Discard, io.Discard); code != exitInterrupted {
		t.Errorf("the exit code is %d", code)
	}
}

func TestHelpAndErrorsMentionStandardInput(t *testing.T) {
	for _, line := range []string{"--help", "cluster --help", "teams --help", "cluster --clusters 2"} {
		var said strings.Builder
		run(t.Context(), strings.Fields(line), strings.NewReader(""), &said, &said)
		if !strings.Contains(said.String(), "standard input") {
			t.Errorf("fmsc %s says %s", line, &said)
		}
	}
}
