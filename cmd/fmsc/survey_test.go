//go:build !js

package main

import (
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/metric"
)

// library writes the simulated survey, with a name for its free text that needs no quotes.
func library(t *testing.T) (lines []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	content, err := simulated.File("library-survey.csv")
	must(t, err)
	text := strings.Replace(string(content), "What should we improve?", "wish", 1)
	must(t, os.WriteFile("poll.csv", []byte(text), 0o644))
	return strings.SplitAfter(text, "\n")
}

func TestWordsNumbersAndLabelsGiveTheSameClusters(t *testing.T) {
	const flags = " --clusters 4 --protected gender"
	want := decode[core.Result](t, "cluster testdata/answers/words.csv"+flags).Labels
	for _, file := range []string{"numbers.csv", "labelled.sav"} {
		got := decode[core.Result](t, "cluster testdata/answers/"+file+flags).Labels
		if ari := metric.Count(got, 5, want, 5).ARI(); ari < 0.95 {
			t.Errorf("%s: ARI %.3f", file, ari)
		}
	}
}

func TestNewRespondentsAreReadAsTheOldWere(t *testing.T) {
	lines := library(t)
	r := decode[core.Result](t, "cluster poll.csv --clusters 4 --kind wish=words --weight weight --save p.fmsc")
	all := decode[core.Assignment](t, "assign p.fmsc poll.csv").Labels
	if ari := metric.Count(all, 5, r.Labels, 5).ARI(); ari < 0.95 {
		t.Errorf("the old rows are placed with ARI %.3f", ari)
	}
	for row := range 30 { // one row shows no scale, and no separator
		must(t, os.WriteFile("one.csv", []byte(lines[0]+lines[1+row]), 0o644))
		if got := decode[core.Assignment](t, "assign p.fmsc one.csv").Labels[0]; got != all[row] {
			t.Errorf("alone, row %d goes to cluster %d, not %d", row+1, got, all[row])
		}
	}
	must(t, os.WriteFile("one.csv", []byte(lines[0]+strings.Replace(lines[1], "gree,", "gree a lot,", 1)), 0o644))
	stdout, _ := fmsc(t.Context(), t, 0, "assign p.fmsc one.csv")
	contains(t, stdout, "which count as gaps")
}

func TestThePaperReadsPlainly(t *testing.T) {
	library(t)
	for flags, want := range map[string]bool{"": true, "--plain": false, "--preset paper": false, "--preset paper --plain=false": true} {
		r := decode[core.Result](t, "cluster poll.csv --clusters 2 "+flags)
		if got := strings.Contains(strings.Join(r.Warnings, ""), "ordered scales"); got != want {
			t.Errorf("%q: scales found is %v", flags, got)
		}
	}
}

func TestTheProfileTable(t *testing.T) {
	lines := library(t)
	r := decode[core.Result](t, "cluster poll.csv --clusters 4 --save p.fmsc")
	fmsc(t.Context(), t, 0, "open p.fmsc --profile-table out.csv --name 1==Keen")
	table, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(folder(t)["out.csv"], "\ufeff"))).ReadAll()
	must(t, err)
	var base, ticks float64
	for row, line := range lines[1 : 1+r.Rows] {
		if cells := strings.Split(line, ","); r.Labels[row] == 1 && cells[9] != "" {
			base, ticks = base+1, ticks+float64(strings.Count(cells[9], "Loans"))
		}
	}
	at := slices.IndexFunc(table, func(row []string) bool { return row[1] == "Loans" })
	share, _ := strconv.ParseFloat(strings.TrimSuffix(table[at][3], "%"), 64)
	if math.Abs(share-100*ticks/base) > 0.5 || table[at][4] == "" || table[at+3][3] != strconv.Itoa(int(base)) || table[0][3] != "Cluster 1: =Keen" {
		t.Errorf("%v of %v took loans, and the table has\n%q\n%q\n%q", ticks, base, table[0], table[at], table[at+3])
	}
}

func TestRealSurveys(t *testing.T) {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		t.Skip("FMSC_DATA is unset, so there is no real data")
	}
	t.Chdir(filepath.Join(folder, "surveys"))
	if nmi := decode[core.Result](t, "cluster news.csv --clusters 4 --truth topic --kind text=words").Metrics.NMI; nmi < 0.38 {
		t.Errorf("news: NMI %.3f", nmi)
	}

	labels := decode[core.Result](t, "cluster nonvoters.csv --clusters 4 --protected race --weight weight").Labels
	content, err := os.ReadFile("nonvoters.csv")
	must(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
	must(t, err)
	weights := map[string]*[5]float64{"all": {}} // by race; in all clusters, and then in each
	for i, row := range rows[1:] {
		w, _ := strconv.ParseFloat(row[slices.Index(rows[0], "weight")], 64)
		for _, race := range []string{"all", row[slices.Index(rows[0], "race")]} {
			if weights[race] == nil {
				weights[race] = &[5]float64{}
			}
			weights[race][0] += w
			weights[race][labels[i]] += w
		}
	}
	for race, own := range weights {
		for s, all := range weights["all"] {
			if ratio := own[s] / all / (own[0] / weights["all"][0]); min(ratio, 1/ratio) < 0.8-1e-9 {
				t.Errorf("nonvoters: %s has %.3f of its share in cluster %d", race, ratio, s)
			}
		}
	}
}
