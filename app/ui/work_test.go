package ui_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
)

// towns has four clear clusters of 24, 18, 12 and 6 rows, in two pairs. The column
// side orders them the other way.
func towns() job.File {
	csv := "who,sex,x,y,side\n"
	for i := range 60 {
		town := []int{0, 0, 0, 0, 1, 1, 1, 2, 2, 3}[i/6]
		csv += fmt.Sprintf("p%02d,%c,%.2f,%.2f,%d\n", i, "fm"[i%2], float64(town/2*100)+float64(i%7)/3, float64(town*30)+float64(i%5)/3, 3-town)
	}
	return file("towns.csv", csv)
}

func inTowns(t *testing.T) *user {
	u := newUser(t, "")
	u.give("open-files", towns())
	u.step("protect", "0", "sex")
	u.step("set", "clusters", "4")
	u.run()
	return u
}

// pinBeside pins a row in the cluster of another.
func (u *user) pinBeside(row, other int) {
	u.step("explore-row", strconv.Itoa(row), "")
	u.step("pin-row", u.clusters()[other:other+1], "")
}

func TestAPinFollowsItsClusterToAnotherNumber(t *testing.T) {
	u := inTowns(t)
	u.pinBeside(0, 59)
	before := u.clusters()
	u.step("set-order", "", "side")
	if after := u.clusters(); after[0] != after[59] || after[59] == before[59] {
		t.Errorf("the clusters went from %s to %s", before, after)
	}
	u.want("done", "Unpin p00")
}

func TestPinsAreKeptUntilARunCannotKeepThem(t *testing.T) {
	u := inTowns(t)
	u.pinBeside(0, 59)
	moved := u.clusters()
	u.step("set", "clusters", "2")
	u.want("ready", "Unpin p00")
	u.step("set", "clusters", "4")
	if u.want("done", "Unpin p00"); u.clusters() != moved {
		t.Error("stepping the clusters down and up changed the result")
	}

	ask := func() {
		u.step("set", "clusters", "2")
		u.step("run", "", "")
		u.want("ready", "1 pin cannot be kept", "chose for p00")
	}
	ask()
	if u.step("keep-working", "", ""); u.clusters() != moved {
		t.Error("keeping the pin did not bring the result back")
	}
	ask()
	u.step("discard-work", "", "")
	u.want("done")
	if u.lacks("Unpin"); strings.ContainsAny(u.clusters(), "34") {
		t.Errorf("released, the clusters are %s", u.clusters())
	}
}

func TestPinningARowWhereItIsChangesNothing(t *testing.T) {
	u := inTowns(t)
	u.step("check-stability", "", "")
	u.step("compare", "", "")
	u.pinBeside(0, 0)
	u.step("show-tab", "results", "")
	u.want("done", "Stability of each cluster", "1 row is pinned")
	u.lacks("changes by hand")
	u.step("show-tab", "compare", "")
	u.want("done", "Scores by method")
}

func TestAnUnpinnedRowGivesTheTrueReason(t *testing.T) {
	u := inTowns(t)
	u.pinBeside(0, 59)
	u.step("run", "", "")
	u.step("unpin-row", "0", "")
	u.want("done", "Your pin held this row here")
}

func TestNamesOfOtherRunsAreSaved(t *testing.T) {
	u := inTowns(t)
	names := []string{"North", "East", "South", "West"}
	for i, name := range names {
		u.do("name-cluster", strconv.Itoa(i), name)
	}
	u.step("set", "clusters", "2")
	u.run()
	u.want("done", "No cluster here is like “East”, “West”")
	u.do("with-data", "", "true")
	again := newUser(t, "")
	again.give("open-files", u.saved("save-project"))
	again.step("set", "clusters", "4")
	again.run()
	for _, name := range names {
		again.want("done", `value="`+name+`"`)
	}
}

func TestNamesReachChartsExportsAndTheCommand(t *testing.T) {
	u := inTowns(t)
	u.do("name-cluster", "1", "East")
	u.step("check-stability", "", "")
	if page := u.page(); strings.Count(page, ">2. East<") < 3 || strings.Contains(page, ">Cluster 2</text>") {
		t.Errorf("%d charts and tables have the name", strings.Count(page, ">2. East<"))
	}
	if labels := string(u.labels()); !strings.Contains(labels, "cluster,cluster_name\n") || strings.Count(labels, ",2,East\n") != 18 {
		t.Errorf("the download is\n%s", labels)
	}
	u.step("show-tab", "share", "")
	u.want("done", "--name 2=East")
}

func TestCancelKeepsTheResultThatWasBeingUpdated(t *testing.T) {
	u := inTowns(t)
	u.do("set-target", "", "0.95")
	u.step("cancel", "", "")
	u.want("done", "Target 0.8 met", `id="target" type="range" min="0" max="1" step="0.01" value="0.8"`)
}

func TestWhatReplacesAResultCanBeUndone(t *testing.T) {
	for name, replace := range map[string]func(*user){
		"pasted words": func(u *user) { u.step("paste", "", "three lines\nof mere\nwords here\n") },
		"two files":    func(u *user) { u.give("open-files", people()); u.give("open-files", people()) },
		"an example":   func(u *user) { u.follow("#example=moons"); u.answer() },
		"start over":   func(u *user) { u.step("start-over", "", "") },
		"a header":     func(u *user) { u.step("override", "header-line:towns.csv", "3") },
	} {
		t.Run(name, func(t *testing.T) {
			u := inTowns(t)
			before := u.clusters()
			if replace(u); !strings.Contains(u.page(), "Your earlier work on towns.csv was set aside") {
				t.Fatal("Undo is not offered")
			}
			if u.step("undo-replace", "", ""); u.clusters() != before || u.address() != "" {
				t.Errorf("the clusters are %s, at the address %q", u.clusters(), u.address())
			}
		})
	}
}

func TestProtectionSurvivesANewReading(t *testing.T) {
	protected := func(u *user, want string) {
		t.Helper()
		if spec := u.run(); len(spec.Protected) != 1 || spec.Protected[0].Column != want {
			t.Errorf("%v is protected, want %s", spec.Protected, want)
		}
	}
	u := inTowns(t)
	u.do("name-cluster", "0", "North")
	u.give("add-files", file("more.csv", "sex,z\n"+strings.Repeat("f,1.5\nm,2.5\nf,2.5\nm,1.5\n", 15)))
	protected(u, "towns.csv:sex")
	if u.lacks("not saved"); !u.ui.Visit.Unsaved() {
		t.Error("the name did not come along")
	}

	for guess, value := range map[string]string{"header-line": "0", "delimiter": ";"} {
		u = inTowns(t)
		u.step("override", guess+":towns.csv", value)
		if guess == "delimiter" {
			u.want("ready", "The data no longer has sex")
		}
		u.step("override", guess+":towns.csv", "")
		protected(u, "sex")
	}
}

func TestSettingsThatCarryOverAreAnnounced(t *testing.T) {
	u := inTowns(t)
	u.give("open-files", people())
	u.want("ready", "came over from the last data: sex is protected")
}

func TestReportOptionsAreCheckedAndSaved(t *testing.T) {
	u := inTowns(t)
	u.do("report-hide", "", "7.5")
	u.step("download-report", "", "")
	u.want("error", "“Hide counts under” has no usable value")
	u.do("report-hide", "", "7")
	u.do("report-title", "", "Four towns")
	u.do("with-data", "", "true")
	again := newUser(t, "")
	again.give("open-files", u.saved("save-project"))
	if report := again.savedText("download-report"); !strings.Contains(report, "Counts under 7 are hidden") || !strings.Contains(report, "Four towns") {
		t.Error("the reopened project's report has other options")
	}
}

func TestBackAndForward(t *testing.T) {
	u := newUser(t, "")
	travel := func(steps int, state string, parts ...string) {
		t.Helper()
		if !u.travel(steps) {
			t.Fatalf("%d steps leave the site", steps)
		}
		u.answer()
		u.want(state, parts...)
	}
	u.follow("#example=moons")
	u.answer()
	u.step("set-target", "", "0.9")
	if want := "#example=moons&fairness=0.9&seed=1"; u.address() != want {
		t.Errorf("the address is %s, want %s", u.address(), want)
	}
	u.give("open-files", towns())
	u.run()
	travel(-1, "done", "Moons", "Target 0.9 met")
	travel(-1, "empty")
	travel(2, "done", "towns.csv")

	u.do("name-cluster", "0", "North")
	travel(-2, "done", "not saved")
	u.step("keep-working", "", "")
	if u.want("done", `value="North"`); !slices.Equal([]string{u.history[0].Mark, u.history[u.at].Mark}, []string{"home", ""}) {
		t.Errorf("the history is %v", u.history)
	}

	u.follow("#lesson=graph")
	u.answer()
	u.step(job.ActionLesson, "step=2", "")
	if travel(-1, "done", "lesson-heading"); !strings.HasPrefix(u.address(), "#lesson=graph&step=1&") {
		t.Errorf("Back led to %s", u.address())
	}
	travel(-1, "done", `value="North"`)
}

func TestWithoutControlsAChangeRunsByItself(t *testing.T) {
	u := withLink(t, "#example=students&controls=off")
	u.step("group-by", "3", "false")
	u.want("done", "Download labels")
}

func TestSaveFirstLeadsToAResultToSave(t *testing.T) {
	u := inTowns(t)
	u.do("name-cluster", "0", "North")
	u.step("set", "clusters", "5")
	u.step("start-over", "", "")
	u.want("ready", "Going back to the first screen sets them aside")
	u.step("keep-working", "share", "")
	u.want("done", "Save project")
}

func TestUndoingANewReadingAsksNothing(t *testing.T) {
	u := inTowns(t)
	u.do("name-cluster", "0", "North")
	u.step("override", "header-line:towns.csv", "1")
	u.want("ready", "names and pins are kept")
	u.step("undo-replace", "", "")
	u.want("done", `value="North"`)
}
