//go:build !js

package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

const compare = "compare students.csv --clusters 4 --protected sex "

// column returns the cells under a name in out.csv.
func column(t *testing.T, name string) (cells []string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(folder(t)["out.csv"])).ReadAll()
	must(t, err)
	for _, row := range rows[1:] {
		cells = append(cells, row[slices.Index(rows[0], name)])
	}
	return cells
}

func TestEachMethodTakesOnlyItsOwnFlags(t *testing.T) {
	people(t)
	for name := range strings.FieldsSeq("fmsc fmsc-ts fsc lkm ksums sc kmeans spfc vfc amgl awp") {
		line := "cluster people.csv --clusters 2 --protected at:9 --method " + name
		if r := decode[core.Result](t, line); string(r.Spec.Method) != name || (r.TargetMet != nil) != (name == "fmsc") {
			t.Errorf("%s ran as %s with the target %v", name, r.Spec.Method, r.Spec.Fairness)
		}
		for flag, takers := range map[string][]string{
			" --fairness 0.7": {"fmsc", "fsc", "lkm", "ksums", "kmeans"},
			" --lambda 1":     {"fmsc", "fmsc-ts", "vfc"},
		} {
			want := exitBadInput
			if slices.Contains(takers, name) {
				want = exitDone
			}
			fmsc(t.Context(), t, want, line+flag)
		}
	}
}

func TestScoreAndInitReadAnEarlierOutput(t *testing.T) {
	inFolder(t)
	plain := decode[core.Result](t, basic+"--method kmeans --out classes.csv")
	scored := decode[core.Result](t, "score classes.csv --labels cluster --protected sex")
	if !slices.Equal(scored.Labels, plain.Labels) || !reflect.DeepEqual(scored.Metrics, plain.Metrics) {
		t.Errorf("the run scored %+v, and its output %+v", plain.Metrics, scored.Metrics)
	}
	started := decode[core.Result](t, "cluster classes.csv --init cluster --protected sex")
	if len(started.Sizes) != 4 || !*started.TargetMet || started.Spec.Init != "cluster" {
		t.Errorf("from the classes: sizes %v, spec %+v", started.Sizes, started.Spec)
	}

	people(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, "score people.csv --labels town --protected at:9")
	contains(t, stdout, "of each cluster in town", "North 29 100% 0%", "Isle 2 50% 50%")
}

func TestCompareAgreesWithCluster(t *testing.T) {
	inFolder(t)
	fmsc(t.Context(), t, exitDone, basic+"--out classes.csv")
	const flags = " classes.csv --clusters 4 --protected sex --fairness 0.9 "
	const line = "compare" + flags + "--methods fsc,kmeans --labels cluster --seeds 1 --out out.csv"
	c, r := decode[core.Comparison](t, line), decode[core.Result](t, "cluster"+flags+"--method fsc --ignore cluster")
	if len(c.Entries) != 3 || c.Entries[0].Mean.Explained != r.Metrics.Explained {
		t.Fatalf("the comparison has %+v, and the run %+v", c.Entries, r.Metrics)
	}
	if got := fmt.Sprint(column(t, "name"), column(t, "method"), column(t, "target_met")); got != "[FSC k-means cluster] [fsc kmeans given] [1 1 ]" {
		t.Errorf("the CSV has %s", got)
	}
	if got := column(t, "fairness")[0]; got != words.Setting(r.Metrics.Fairness) {
		t.Errorf("the CSV has the fairness %s, and the run %v", got, r.Metrics.Fairness)
	}
	stdout, _ := fmsc(t.Context(), t, exitDone, line+" --seeds 2")
	contains(t, stdout, "kmeans", "Column cluster", "2 of 2", "±")
}

func TestStabilityLeavesTheResultAlone(t *testing.T) {
	inFolder(t)
	const line = basic + "--stability --seeds 2 --samples 3"
	report, r := decode[workspace.ResultJSON](t, line), decode[workspace.ResultJSON](t, basic)
	s := report.Stability
	if !slices.Equal(report.Labels, r.Labels) || r.Stability != nil || s.Seeds != 2 || s.Samples != 3 || len(s.Clusters) != 4 {
		t.Errorf("the stability is %+v, and %+v unasked", s, r.Stability)
	}
	stdout, _ := fmsc(t.Context(), t, exitDone, line)
	contains(t, stdout, "Cluster Stability 1 "+words.Fixed(s.Clusters[0], 2), "Over 2 seeds", "3 random samples")
}

func TestSweepOverNeighbors(t *testing.T) {
	inFolder(t)
	s := decode[core.NeighborSweep](t, sweep+"--over neighbors --values 12,6 --seeds 1 --samples 1 --fairness 0.9 --out out.csv")
	r := decode[core.Result](t, basic+"--neighbors 6 --fairness 0.9")
	if got := column(t, "neighbors"); !slices.Equal(got, []string{"6", "12"}) || s.Points[0].Mean.Explained != r.Metrics.Explained {
		t.Errorf("the CSV has %v, the sweep %+v and the run %+v", got, s.Points[0].Mean, r.Metrics)
	}
}

func TestSweepVariesLambdaIfTheMethodTakesNoTarget(t *testing.T) {
	people(t)
	if s := decode[core.Sweep](t, "sweep people.csv --clusters 2 --protected at:9 --method vfc"); s.Axis != core.AxisLambda || s.Points[0].Value != 1 {
		t.Errorf("swept %s from %v", s.Axis, s.Points[0].Value)
	}
}

func TestIdleFlagsAreRefused(t *testing.T) {
	inFolder(t)
	for line, want := range map[string]string{
		"score students.csv":                           "--labels class",
		"score students.csv --labels no":               `no column "no"`,
		"score students.csv --labels sex --clusters 2": "unknown flag",
		basic + "--init sex":                           "sex has 2 labels, but 4",
		basic + "--seeds 3":                            "without --stability",
		basic + "--stability --samples 0":              "--samples is 0",
		compare + "--methods magic":                    `no method "magic"`,
		compare + "--methods vfc,sc --fairness 0.8":    "none of the methods takes --fairness",
		compare + "--seeds 101":                        "from 1 to 100",
		compare + "--labels no":                        `no column "no"`,
		sweep + "--method sc":                          "no fairness to sweep",
		sweep + "--fairness 0.8":                       "without --over neighbors",
		sweep + "--over neighbors --values 2.5":        "whole numbers",
		sweep + "--over neighbors --neighbors 5":       "--values",
		sweep + "--over neighbors --method kmeans":     "links no neighbours",
	} {
		if stdout, stderr := fmsc(t.Context(), t, exitBadInput, line); stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("fmsc %s: stdout %q and stderr %q, want only %q", line, stdout, stderr, want)
		}
	}
}

func TestATargetThatIsMetGetsNoWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	// Three clusters of equal size cannot share 4 f and 8 m evenly, but those of 3, 3 and 6 rows can.
	text := "x,sex\n"
	for row := range 12 {
		text += fmt.Sprintf("%d.5,%c\n", min(row/3, 2)*100+row, "fmm"[row%3])
	}
	must(t, os.WriteFile("few.csv", []byte(text), 0o644))
	if _, stderr := fmsc(t.Context(), t, exitDone, "cluster few.csv --clusters 3 --protected sex --fairness 0.99"); stderr != "" {
		t.Errorf("warned: %s", stderr)
	}
}
