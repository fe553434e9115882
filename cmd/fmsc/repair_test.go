//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

func repaired(t *testing.T, want int, line string) (r core.Repair) {
	t.Helper()
	stdout, _ := fmsc(t.Context(), t, want, line+" --json")
	must(t, json.Unmarshal([]byte(stdout), &r))
	return r
}

// shortlist writes list.csv, in which every third row is from another site.
func shortlist(t *testing.T) {
	t.Chdir(t.TempDir())
	text := "name,site,sex,score,listed\n"
	for row := range 90 {
		score := row + row%2*30
		text += fmt.Sprintf("P%03d,%s,%c,%d,%v\n", row, []string{"far", "near", "near"}[row%3], "FM"[row%2], score, map[bool]string{true: "in", false: "out"}[score > 70])
	}
	must(t, os.WriteFile("list.csv", []byte(text), 0o644))
}

func TestRepairRefersToTheInputRows(t *testing.T) {
	shortlist(t)
	const line = "repair list.csv --labels listed --protected sex --by score --id name --where site=near"
	r := repaired(t, exitDone, line+" --out out.tsv")
	written := strings.Split(strings.TrimSpace(folder(t)["out.tsv"]), "\n")[1:]
	if r.Rows != 90 || len(written) != 90 || r.Moved == 0 {
		t.Fatalf("wrote %d rows for %+v", len(written), r)
	}
	var moves []core.Move
	for row, text := range written {
		cells := strings.Fields(text)
		moved := cells[4] != cells[5]
		if cells[5] != r.Labels[row] || cells[6] != fmt.Sprint(moved) || moved && cells[1] == "far" {
			t.Errorf("row %d is %q", row, text)
		}
		if moved {
			moves = append(moves, core.Move{Row: int32(row), From: cells[4], To: cells[5]})
		}
	}
	if fmt.Sprint(moves) != fmt.Sprint(r.Moves) {
		t.Errorf("wrote %v, but printed %v", moves, r.Moves)
	}
	summary, _ := fmsc(t.Context(), t, exitDone, line+" --out out.xlsx")
	for _, want := range []string{fmt.Sprintf("P%03d", moves[0].Row), "may be unlawful", "Wrote 90 rows"} {
		if !strings.Contains(summary, want) {
			t.Errorf("no %q in\n%s", want, summary)
		}
	}
}

func TestRepairExitCodes(t *testing.T) {
	shortlist(t)
	if r := repaired(t, exitTargetMissed, "repair list.csv --labels listed --protected score:1"); r.TargetMet || r.Moved > 0 {
		t.Errorf("got %+v", r)
	}
	for _, flags := range []string{"--protected sex", "--labels listed", "--labels listed --protected sex --by site", "--labels listed --protected sex --out list.csv"} {
		fmsc(t.Context(), t, exitBadInput, "repair list.csv "+flags)
	}
}

func TestInitReportsItsChanges(t *testing.T) {
	shortlist(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, "cluster list.csv --init listed --protected sex --report r.html --report-hide-under 20")
	if want := "Against the starting column listed"; !strings.Contains(stdout, want) || !strings.Contains(folder(t)["r.html"], want) {
		t.Errorf("no %q in the report, or in\n%s", want, stdout)
	}
}

func TestRepairOfCOMPAS(t *testing.T) {
	if os.Getenv("FMSC_DATA") == "" {
		t.Skip("FMSC_DATA is not set")
	}
	t.Chdir(filepath.Join(os.Getenv("FMSC_DATA"), "tables"))
	for flags, want := range map[string]int{"": 333, "--by decile_score": 333, "--kind score_text=category": 173} {
		r := repaired(t, exitDone, "repair compas.csv --labels score_text --protected race --where race=African-American,Caucasian "+flags)
		if r.Moved != want || !r.Minimal {
			t.Errorf("%q: %d changes, minimal %v; want %d", flags, r.Moved, r.Minimal, want)
		}
	}
}
