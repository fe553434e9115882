//go:build !js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/core"
)

const basic = "cluster students.csv --clusters 4 --protected sex "

// inFolder moves to a new folder that holds only students.csv, and returns that file's text.
func inFolder(t *testing.T) string {
	t.Helper()
	t.Chdir(t.TempDir())
	students, err := simulated.File("students.csv")
	must(t, err)
	must(t, os.WriteFile("students.csv", students, 0o644))
	return string(students)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fmsc runs a command line and checks its exit code.
func fmsc(ctx context.Context, t *testing.T, want int, line string) (stdout, stderr string) {
	t.Helper()
	return fmscReading(ctx, t, "", want, line)
}

// fmscReading is fmsc with something on standard input.
func fmscReading(ctx context.Context, t *testing.T, stdin string, want int, line string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if code := run(ctx, strings.Fields(line), strings.NewReader(stdin), &out, &errs); code != want {
		t.Fatalf("fmsc %s: exit %d, want %d\n%s", line, code, want, errs.String())
	}
	return out.String(), errs.String()
}

// folder returns the text of each file in the current folder.
func folder(t *testing.T) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		content, err := os.ReadFile(entry.Name())
		must(t, err)
		files[entry.Name()] = string(content)
	}
	return files
}

func TestJSONAndOutputAgree(t *testing.T) {
	input := inFolder(t)
	stdout, stderr := fmsc(t.Context(), t, exitDone, basic+"--lambda 0.1 --json --out out.csv")
	if stderr != "" {
		t.Errorf("stderr is no terminal, yet got %q", stderr)
	}
	var fields map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(stdout), &fields))
	for name := range strings.FieldsSeq("format rows labels metrics baseline target_met view_weights objective warnings spec timings") {
		if fields[name] == nil {
			t.Errorf("the JSON has no %q", name)
		}
	}
	var result core.Result
	must(t, json.Unmarshal([]byte(stdout), &result))

	rows, written := strings.Fields(input), strings.Fields(strings.TrimPrefix(folder(t)["out.csv"], "\ufeff"))
	want := []string{rows[0] + ",cluster"}
	for i, label := range result.Labels {
		want = append(want, rows[i+1]+","+strconv.Itoa(int(label)))
	}
	if len(want) != len(rows) || !slices.Equal(written, want) {
		t.Errorf("wrote %d lines starting %q, want %d starting %q", len(written), written[:2], len(rows), want[:2])
	}
}

func TestFlagsReachTheSpec(t *testing.T) {
	inFolder(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, basic+`--json --id pupil --truth days_absent --ignore art,language `+
		`--view marks=maths,"science" --view play=sport_hours --preset paper --lambda 0 --neighbors 7 --seed 0`)
	var result core.Result
	must(t, json.Unmarshal([]byte(stdout), &result))
	s := result.Spec
	got := []any{s.Clusters, s.Protected[0].Column, s.ID, s.Truth, s.Ignore, s.Views, s.Preset, *s.Lambda, s.Neighbors, *s.Seed}
	want := []any{
		4, "sex", "pupil", "days_absent", []string{"art", "language"},
		[]core.View{
			{Name: "marks", Columns: []string{"maths", "science"}, Scaling: core.ScalingNone, Distance: core.DistanceEuclidean},
			{Name: "play", Columns: []string{"sport_hours"}, Scaling: core.ScalingNone, Distance: core.DistanceEuclidean},
		},
		core.PresetPaper, 0.0, 7, int64(0),
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSummary(t *testing.T) {
	inFolder(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, basic+"--lambda 0.1")
	for _, want := range []string{"are 50% of the data", "Female   Male", "Without fairness   With fairness", "Balance (at most 1.000)", "--out FILE"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %q in\n%s", want, stdout)
		}
	}
	stdout, _ = fmsc(t.Context(), t, exitDone, "cluster students.csv --clusters 25 --out out.csv")
	for _, want := range []string{"25 clusters", "5 more", "Wrote 400 rows to out.csv"} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %q in\n%s", want, stdout)
		}
	}
}

func TestBadInputChangesNothing(t *testing.T) {
	inFolder(t)
	must(t, os.Symlink("students.csv", "link.csv"))
	must(t, os.WriteFile("old.csv", []byte("kept"), 0o644))
	before := folder(t)
	for line, want := range map[string]string{
		"clutser":                               "Did you mean",
		"cluster --clusters 2":                  "no data file",
		"cluster students.csv":                  "--clusters 4",
		"cluster absent.csv --clusters 2":       "absent.csv: cannot be read",
		"cluster . --clusters 2":                "old.csv: the file has a header but no rows",
		basic + "--colour red":                  "see fmsc cluster --help",
		"students.csv":                          "fmsc cluster students.csv --clusters 4",
		basic + "-k 3":                          "unknown flag -k; try --clusters",
		basic + "-clusters 3":                   "unknown flag -clusters; try --clusters",
		basic + "--output x.csv":                "try --out,",
		basic + "--fairness 80%":                `a number such as 0.8, not "80%"`,
		basic + "--protected sex,art":           "once for each",
		basic + "--ignore maths, art":           `"art" was taken for a file`,
		basic + "--seed one":                    "--seed",
		basic + "--neighbors 0":                 "--neighbors is 0",
		basic + "--clusters many":               "not a whole number",
		basic + "--max-size 0":                  "--max-size is 0",
		basic + "--min-size 101":                "lower the smallest size to 100",
		basic + "--fairness 80":                 "from 0 to 1",
		basic + "--fairness 0.8 --lambda 1":     "give one of them",
		basic + "--cross":                       "two or more",
		basic + "--protected maths:low":         "not numbers",
		basic + "--protected mats:50":           `no column "mats"`,
		basic + "--pool art=1,2":                "no protected column",
		basic + "--pool sex=Male":               "two or more",
		basic + "--pool sex=a,b --pool sex=c,d": "only one pool",
		basic + "--exempt sex=Robot":            `no group "Robot"`,
		basic + "--width wide":                  `no width "wide"`,
		basic + "--scaling big":                 "big",
		"sweep students.csv --clusters 4":       "without a protected attribute",
		sweep + "--over size":                   "cannot be swept",
		sweep + "--values 0.5,high":             "not numbers",
		sweep + "--values 0.5,2 --out old.csv":  "from 0 to 1",
		sweep + "--out students.csv":            "replace an input",
		basic + "--view maths,art":              "NAME=COL",
		basic + "--view marks=":                 "names no column",
		basic + "--method magic":                "magic",
		basic + "--clusters 401":                "401",
		basic + "--truth no --out old.csv":      `no column "no"`,
		basic + "--out ./students.csv":          "replace an input",
		basic + "--out link.csv":                "replace an input",
		basic + "--out .":                       "folder",
		basic + "--out=":                        "needs a file name",
		basic + "--out out.json":                "end its name in .csv",
		// The output is checked before the input is read.
		"cluster absent.csv --clusters 2 --out absent/out.csv": "cannot be written",
	} {
		stdout, stderr := fmsc(t.Context(), t, exitBadInput, line)
		if stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("fmsc %s: stdout %q and stderr %q, want only %q", line, stdout, stderr, want)
		}
		if !maps.Equal(folder(t), before) {
			t.Fatalf("fmsc %s changed the folder", line)
		}
	}
}

func TestHelpLeadsWithTheMainFlags(t *testing.T) {
	stdout, _ := fmsc(t.Context(), t, exitDone, "cluster --help")
	first, rest, _ := strings.Cut(stdout, "More flags:")
	contains(t, first, "Flags: --clusters N")
	contains(t, rest, "--lambda X", "--help")
}

func TestInterruptWritesNothing(t *testing.T) {
	inFolder(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if stdout, _ := fmsc(ctx, t, exitInterrupted, basic+"--out out.csv"); stdout != "" || len(folder(t)) != 1 {
		t.Errorf("printed %q and left %d files", stdout, len(folder(t)))
	}
}

func TestOutputIsWholeOrAbsent(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("out.csv", []byte("old"), 0o600))
	out, err := newOutput("out.csv", ".csv", nil)
	must(t, err)
	for _, c := range []struct {
		failure error
		want    string
	}{{errors.New("disk full"), "old"}, {nil, "new"}} {
		err := writeAll(t.Context(), pending{out, func(w io.Writer) error {
			_, err := io.WriteString(w, "new")
			return errors.Join(err, c.failure)
		}})
		if got := folder(t); !errors.Is(err, c.failure) || !maps.Equal(got, map[string]string{"out.csv": c.want}) {
			t.Errorf("after %v the folder holds %v, want %q", err, got, c.want)
		}
	}
	info, err := os.Stat("out.csv")
	must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("a private file became %v", info.Mode())
	}
}
