//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

const sweep = "sweep students.csv --clusters 4 --protected sex "

// decode runs a command line that should succeed, with --json.
func decode[T any](t *testing.T, line string) (value T) {
	t.Helper()
	stdout, _ := fmsc(t.Context(), t, exitDone, line+" --json")
	must(t, json.Unmarshal([]byte(stdout), &value))
	return value
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

// people writes 60 rows with awkward names, and a group of only two rows.
func people(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	text := "x,y,at:9,pay=band,town\n"
	for row := range 60 {
		town := []string{"North", "South"}[row%2]
		if row < 2 {
			town = "Isle"
		}
		text += fmt.Sprintf("%d,%d,%d,%s,%s\n", row*row%61, row*17%23, row%2, []string{"<=5", ">5", "none"}[row%3], town)
	}
	must(t, os.WriteFile("people.csv", []byte(text), 0o644))
}

func TestTargetAndPriceInTheSummary(t *testing.T) {
	inFolder(t)
	r := decode[core.Result](t, basic+"--fairness 0.9")
	stdout, stderr := fmsc(t.Context(), t, exitDone, basic+"--fairness 0.9")
	contains(t, stdout, "Target 0.9 met", fmt.Sprintf("moved %d of the 400 rows", r.Price.Moved),
		fmt.Sprintf("Female %d (", r.Price.Groups[0][0].Moved))
	if r.Metrics.Fairness < 0.9 || stderr != "" {
		t.Errorf("fairness %v, stderr %q", r.Metrics.Fairness, stderr)
	}
	stdout, _ = fmsc(t.Context(), t, exitDone, basic+"--fairness 0.1")
	contains(t, stdout, "no row had to move")
}

func TestSizesAndRecipe(t *testing.T) {
	inFolder(t)
	if r := decode[core.Result](t, basic+"--equal-sizes"); fmt.Sprint(r.Sizes) != "[100 100 100 100]" {
		t.Errorf("sizes %v", r.Sizes)
	}
	s := decode[core.Result](t, basic+"--min-size 90 --max-size 105 --describe art --width median --compactness 0 --scaling none").Spec
	got := fmt.Sprintln(s.MinSize, s.MaxSize, s.Describe, s.Width, *s.Compactness, s.Scaling, *s.Fairness)
	if got != "90 105 [art] median 0 none 0.8\n" {
		t.Errorf("the spec has %s", got)
	}
}

func TestAutoShowsItsEvidence(t *testing.T) {
	inFolder(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, basic+"--clusters auto")
	contains(t, stdout, "Chose 4 clusters", "Clusters Explained Silhouette Stability", "Splits ")
}

func TestAttributesWithAwkwardNames(t *testing.T) {
	people(t)
	for flags, want := range map[string][]core.Attribute{
		"--protected at:9":                               {{Column: "at:9"}},
		"--protected people.csv:at:9:0.5":                {{Column: "people.csv:at:9", Cuts: []float64{0.5}}},
		"--protected x:20,40 --protected at:9 --cross":   {{Column: "x", Cuts: []float64{20, 40}}, {Column: "at:9"}},
		"--protected pay=band --pool pay=band=<=5,>5":    {{Column: "pay=band", Pool: []string{"<=5", ">5"}}},
		"--protected people.csv:town --exempt town=Isle": {{Column: "people.csv:town", Exempt: []string{"Isle"}}},
	} {
		s := decode[core.Result](t, "cluster people.csv --clusters 2 --fairness 0.5 "+flags).Spec
		if !reflect.DeepEqual(s.Protected, want) || s.Crossed != strings.Contains(flags, "--cross") {
			t.Errorf("%s gave %+v, crossed %v", flags, s.Protected, s.Crossed)
		}
	}
}

func TestMissWritesLabelsAndItsRemediesWork(t *testing.T) {
	people(t)
	const line = "cluster people.csv --clusters 3 --protected town --out out.csv "
	stdout, stderr := fmsc(t.Context(), t, exitTargetMissed, line)
	contains(t, stdout, "Target 0.8 not met")
	contains(t, stderr, "cannot be met", "town has only 2 rows with “Isle”", "--pool town=Isle,", "--exempt town=Isle", "--clusters 2", "was not met")
	if lines := strings.Count(folder(t)["out.csv"], "\n"); lines != 61 {
		t.Errorf("wrote %d lines", lines)
	}
	for _, remedy := range regexp.MustCompile(`--.*`).FindAllString(stderr, -1) {
		fmsc(t.Context(), t, exitDone, line+remedy)
	}
}

func TestBandsAreOfferedAsAFlagThatWorks(t *testing.T) {
	people(t)
	const line = "cluster people.csv --clusters 3 "
	_, stderr := fmsc(t.Context(), t, exitTargetMissed, line+"--protected y")
	remedy := regexp.MustCompile(`--protected y:\S+`).FindString(stderr)
	if remedy == "" {
		t.Fatalf("no bands are offered in %q", stderr)
	}
	fmsc(t.Context(), t, exitDone, line+remedy)
}

func TestRemediesAreQuoted(t *testing.T) {
	if got, want := groupsArgument("town", []string{"King's Lynn", "Hull, East"}), `'town=King'\''s Lynn,"Hull, East"'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSweepAgreesWithCluster(t *testing.T) {
	inFolder(t)
	s, r := decode[core.Sweep](t, sweep+"--values 0.5,0.9 --out out.csv"), decode[core.Result](t, basic+"--fairness 0.9")
	if len(s.Points) != 2 || !reflect.DeepEqual(s.Points[1].Metrics, r.Metrics) {
		t.Errorf("the sweep has %+v, and the run %+v", s.Points, r.Metrics)
	}
	contains(t, folder(t)["out.csv"], "target,target_met,moved,fairness,", fmt.Sprintf("0.9,true,%d,%v,", r.Price.Moved, r.Metrics.Fairness))

	stdout, _ := fmsc(t.Context(), t, exitDone, sweep+"--preset paper --truth days_absent")
	contains(t, stdout, "λ Fairness MNCE", "Strict NMI 0.00001", "--lambda")
}

func TestSweepMarksMisses(t *testing.T) {
	people(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, "sweep people.csv --clusters 3 --protected town --values 0,0.8")
	contains(t, stdout, "Rows moved 0 0.000", "0.8 (missed)", "MNCE: How mixed")
}
