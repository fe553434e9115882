//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

// labelled runs a command line with --json.
func labelled(t *testing.T, want int, line string) (r core.Result) {
	t.Helper()
	stdout, _ := fmsc(t.Context(), t, want, line+" --json")
	must(t, json.Unmarshal([]byte(stdout), &r))
	return r
}

func TestOpenGivesWhatClusterGave(t *testing.T) {
	inFolder(t)
	const outputs = " --add name,baseline,moved --out %[1]s.csv --report %[1]s.html"
	saved := labelled(t, exitDone, basic+"--name 2=Artists --save bare.fmsc"+fmt.Sprintf(outputs, "a"))
	fmsc(t.Context(), t, exitDone, "open bare.fmsc students.csv --save whole.fmsc --save-data")
	if opened := labelled(t, exitDone, "open whole.fmsc"+fmt.Sprintf(outputs, "b")); !slices.Equal(opened.Labels, saved.Labels) {
		t.Error("the project has other labels")
	}
	files := folder(t)
	if files["a.csv"] != files["b.csv"] || files["a.html"] != files["b.html"] || !strings.Contains(files["b.csv"], ",2,Artists,") {
		t.Error("the rows or the report differ, or lack the name")
	}
}

func TestTheReportsCommandRepeatsPinsAndMoves(t *testing.T) {
	inFolder(t)
	const loose = basic + "--fairness 0.6 "
	other := func(r core.Result, row int) int32 { return r.Labels[row-1]%4 + 1 }
	free := labelled(t, exitDone, loose)
	pin := fmt.Sprintf("--pin 1=%d ", other(free, 1))
	pinned := labelled(t, exitDone, loose+pin)
	row, want := 1+slices.Index(pinned.Labels[1:], 3)+1, slices.Clone(pinned.Labels)
	want[row-1] = 2
	moved := labelled(t, exitDone, loose+pin+fmt.Sprintf("--move %d=2 --report r.html --report-rows", row))
	if pinned.Labels[0] != other(free, 1) || !slices.Equal(moved.Labels, want) || !moved.Edited {
		t.Fatal("the pin did not hold, or the move changed more than its row")
	}
	line := html.UnescapeString(regexp.MustCompile(`<code>fmsc (.*?)</code>`).FindStringSubmatch(folder(t)["r.html"])[1])
	if !slices.Equal(labelled(t, exitDone, line).Labels, want) {
		t.Errorf("%s gives other labels", line)
	}
}

func TestTheReportsCommandRepeatsAScoring(t *testing.T) {
	inFolder(t)
	scored := labelled(t, exitDone, "score students.csv --labels sex --report r.html")
	line := regexp.MustCompile(`<code>fmsc (.*?)</code>`).FindStringSubmatch(folder(t)["r.html"])[1]
	if !slices.Equal(labelled(t, exitDone, line).Labels, scored.Labels) {
		t.Errorf("%s gives other labels", line)
	}
}

func TestSavedSettingsServeAgain(t *testing.T) {
	table := inFolder(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, basic+"--fairness 0.9 --seed 3 --pin 1=2 --save p.fmsc --json")
	must(t, os.WriteFile("result.json", []byte(stdout), 0o644))
	saved := labelled(t, exitDone, "open p.fmsc")
	for _, source := range []string{"p.fmsc", "result.json"} {
		if !slices.Equal(labelled(t, exitDone, "cluster students.csv --spec "+source).Labels, saved.Labels) {
			t.Errorf("%s gives other labels", source)
		}
	}
	must(t, os.WriteFile("next.csv", []byte(strings.Join(strings.SplitAfter(table, "\n")[:301], "")), 0o644))
	next := labelled(t, exitDone, "cluster next.csv --spec p.fmsc --seed 5")
	if s := next.Spec; *s.Fairness != 0.9 || *s.Seed != 5 || len(s.Pins) > 0 || !strings.Contains(strings.Join(next.Warnings, " "), "pins were dropped") {
		t.Errorf("on other data the spec is %+v, with %q", s, next.Warnings)
	}
}

func TestAssignPlacesNewRows(t *testing.T) {
	lines := strings.SplitAfter(inFolder(t), "\n")
	saved := labelled(t, exitDone, basic+"--name 1=Readers --save p.fmsc")
	must(t, os.Remove("students.csv"))
	typical := lines[1+saved.Typical[0][0]]
	must(t, os.WriteFile("one.csv", []byte(lines[0]+typical), 0o644))
	if stdout, _ := fmsc(t.Context(), t, exitDone, "assign p.fmsc one.csv --out placed.csv"); !strings.Contains(stdout, "Placed 1 new row.") ||
		!strings.HasSuffix(folder(t)["placed.csv"], ",1,Readers\n") {
		t.Errorf("%s\n%s", stdout, folder(t)["placed.csv"])
	}

	girl := strings.Replace(typical, "Male", "Female", 1)
	must(t, os.WriteFile("many.csv", []byte(strings.Replace(lines[0], "maths", "sums", 1)+strings.Repeat(girl, 30)), 0o644))
	stdout, _ := fmsc(t.Context(), t, exitDone, "assign p.fmsc many.csv")
	if text := strings.Join(strings.Fields(stdout), " "); !strings.Contains(text, "Add --hold-target") || !strings.Contains(text, "lack maths") {
		t.Errorf("the summary is\n%s", stdout)
	}
	if held := labelled(t, exitDone, "assign p.fmsc many.csv --hold-target"); !*held.TargetMet || held.Sizes[0] == 30 {
		t.Errorf("holding the target gave the sizes %v", held.Sizes)
	}
	must(t, os.WriteFile("unknown.csv", []byte(strings.Replace(lines[0], "sex", "gender", 1)+typical), 0o644))
	_, stderr := fmsc(t.Context(), t, exitBadInput, "assign p.fmsc unknown.csv --hold-target")
	contains(t, stderr, `no column "sex"`, "without holding it")
}

func TestBadProjectFlagsWriteNothing(t *testing.T) {
	inFolder(t)
	fmsc(t.Context(), t, exitDone, basic+"--save p.fmsc")
	must(t, os.WriteFile("cut.fmsc", []byte(folder(t)["p.fmsc"][:200]), 0o644))
	before := len(folder(t))
	for line, complaint := range map[string]string{
		basic + "--pin 401=1 --out o.csv":                             "row 401",
		basic + "--pin 1=1,1=2":                                       "row 1 twice",
		basic + "--move 1=5 --out o.csv":                              "cluster 5",
		basic + "--move x":                                            "ROW=CLUSTER",
		basic + "--name 5=x --report r.html":                          "no cluster 5",
		basic + "--save-data":                                         "--save",
		basic + "--out o.csv --add colour":                            "choose from name",
		basic + "--report r.html --report-rows --report-hide-under 5": "one or the other",
		basic + "--report same --save same":                           "same",
		"cluster students.csv --spec p.fmsc --save p.fmsc":            "p.fmsc",
		"cluster p.fmsc --clusters 2":                                 "fmsc open",
		"open p.fmsc --out o.csv":                                     "name its data after it: students.csv",
		"open cut.fmsc --report r.html":                               "damaged",
		"open students.csv":                                           "not an FMSC project",
		"assign p.fmsc":                                               "new rows",
		"assign p.fmsc students.csv --out students.csv":               "students.csv",
	} {
		if _, stderr := fmsc(t.Context(), t, exitBadInput, line); !strings.Contains(stderr, complaint) || len(folder(t)) != before {
			t.Errorf("%s: wrote a file, or said %s", line, stderr)
		}
	}
}

func TestHelpVersionAndCompletion(t *testing.T) {
	inFolder(t)
	for line, part := range map[string]string{
		"--version":       "fmsc version ",
		"completion bash": "__complete",
		"__complete cluster students.csv --protected s":       "sex\nscience\n",
		"__complete cluster students.csv --view m=maths,ar":   "m=maths,art\n",
		"__complete cluster --method km":                      "kmeans\t",
		"__complete open p.fmsc --out o.csv --add name,moved": "name,moved\t",
	} {
		if stdout, _ := fmsc(t.Context(), t, exitDone, line); !strings.Contains(stdout, part) {
			t.Errorf("%s lacks %q:\n%s", line, part, stdout)
		}
	}
	for name := range strings.FieldsSeq("cluster score compare sweep inspect open assign") {
		help, _ := fmsc(t.Context(), t, exitDone, name+" --help")
		examples := regexp.MustCompile(`(?m)^  fmsc (.*)`).FindAllStringSubmatch(help[strings.Index(help, "Examples:"):], -1)
		if len(examples) == 0 {
			t.Errorf("%s has no example", name)
		}
		for _, example := range examples {
			fmsc(t.Context(), t, exitDone, example[1]+" --help") // an unknown flag would exit with 2
		}
	}
}

func TestRowsArePinnedByTheirIDs(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("t.csv", []byte("name,x\nAda,1.5\nBo,2.5\nCy,9.5\nDi,8.5\nEd,1.25\n"), 0o644))
	if r := labelled(t, exitDone, "cluster t.csv --clusters 2 --move bo=2"); !slices.Equal(r.Labels, []int32{1, 2, 2, 2, 1}) {
		t.Errorf("the labels are %v", r.Labels)
	}
	_, stderr := fmsc(t.Context(), t, exitBadInput, "cluster t.csv --clusters 2 --pin Flo=2")
	contains(t, stderr, "Flo=2")
}

func TestAWorkbookTooSmallForTheRowsIsRefusedFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("t.csv", []byte("x\n"+strings.Repeat("1.5\n", 1<<20)), 0o644))
	// The run itself would fail for another reason, as the rows are all alike.
	_, stderr := fmsc(t.Context(), t, exitBadInput, "cluster t.csv --clusters 2 --out big.xlsx --save p.fmsc")
	contains(t, stderr, "a sheet holds at most")
}

func TestAProjectGoesOnHidingCounts(t *testing.T) {
	inFolder(t)
	fmsc(t.Context(), t, exitDone, basic+"--report r.html --report-hide-under 6 --save p.fmsc")
	fmsc(t.Context(), t, exitDone, "open p.fmsc --report again.html")
	contains(t, folder(t)["again.html"], "Counts under 6 are hidden")
}
