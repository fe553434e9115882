package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

func TestExampleLinkOpensAndRuns(t *testing.T) {
	u := newUser(t, "#example=students")
	u.want("loading")
	u.answer()
	u.want("done", "Download labels")
	u.give("open-files", people())
	if spec := u.run(); spec.Clusters != 3 || spec.Lambda != nil || len(spec.Protected) > 0 {
		t.Errorf("the example's settings outlived it: %+v", spec)
	}
	u.do("start-over", "", "")
	u.want("empty")
}

func TestNonsenseInTheLinkGivesANotice(t *testing.T) {
	for _, fragment := range []string{"#example=nothing", "#%%%", "#example", "#x=students"} {
		newUser(t, fragment).want("empty", "not understood")
	}
	u := newUser(t, "#example=students&x=1")
	u.answer()
	u.want("done", "not understood")
}

func TestNoStaleResultAppears(t *testing.T) {
	for name, interrupt := range map[string]func(*user){
		"cancel":   func(u *user) { u.do("cancel", "", "") },
		"setting":  func(u *user) { u.do("set", "clusters", "4") },
		"nonsense": func(u *user) { u.do("set", "clusters", "x") },
		"role":     func(u *user) { u.do("set-role", "2", "ignored") },
		"new file": func(u *user) { u.give("open-files", people()) },
	} {
		t.Run(name, func(t *testing.T) {
			u := withPeople(t)
			u.do("run", "", "")
			u.want("running", "Cancel")
			interrupt(u)
			u.answer()
			u.want("ready", "people.csv")
		})
	}
}

func TestResultLastsUntilASettingReallyChanges(t *testing.T) {
	u := withPeople(t)
	u.run()
	u.do("set", "clusters", "3.0")
	u.do("show-tab", "data", "")
	u.want("done")
	u.do("download-labels", "", "")
	u.do("protect", "0", "sex")
	u.answer()
	u.want("ready", "2 groups: f (30), m (30)")
	if len(u.downloads) > 0 {
		t.Error("the labels of a dropped result were saved")
	}
}

func TestBadFileKeepsDataSettingsAndResult(t *testing.T) {
	u := withPeople(t)
	u.do("protect", "0", "sex")
	u.run()
	u.give("open-files", file("empty.csv", ""))
	u.want("error", "Could not open empty.csv", `value="sex" selected`)
	u.do("download-labels", "", "")
	u.answer()
	if len(u.downloads) != 1 || u.downloads[0].Name != "people-clusters.csv" ||
		!strings.HasPrefix(string(u.downloads[0].Content), "id,sex,a,b,c,cluster") {
		t.Errorf("the downloads are %q", u.downloads)
	}
}

func TestNewFileKeepsTheSettingsThatFit(t *testing.T) {
	u := withPeople(t)
	u.do("protect", "0", "sex")
	u.do("set-role", "4", "truth")
	u.do("set", "clusters", "2")
	u.give("open-files", file("next.csv", "sex,z\nf,1.5\nm,2.5\nf,8.5\nm,9.5\n"))
	if spec := u.run(); spec.Clusters != 2 || len(spec.Protected) != 1 || spec.Truth != "" {
		t.Errorf("got %+v", spec)
	}
}

func TestUnusableNumbersStopARun(t *testing.T) {
	for _, typed := range [][2]string{
		{"clusters", ""}, {"clusters", "2.5"}, {"clusters", "0"}, {"clusters", "1e30"},
		{"lambda", "-1"}, {"lambda", "NaN"}, {"neighbors", "0"}, {"seed", "?"},
	} {
		u := withPeople(t)
		u.do("research", "", "true")
		u.do("protect", "0", "sex")
		u.do("set", typed[0], typed[1])
		u.do("run", "", "")
		u.answer()
		u.want("error", `aria-invalid="true"`, "has no usable value")
	}
}

func listViews(spec core.Spec) string {
	var views []string
	for _, v := range spec.Views {
		views = append(views, v.Name+fmt.Sprint(v.Columns))
	}
	return strings.Join(views, " ")
}

func TestEditedViewsStillFollowTheScalingSetting(t *testing.T) {
	u := withPeople(t)
	u.set("set", "scaling", "none")
	u.do("rename-view", "0", "mine")
	u.do("set", "scaling", "")
	u.run()
	u.want("done", "Automatic: balanced")
}

func TestRolesAndViewsMakeTheSpec(t *testing.T) {
	u := withPeople(t)
	u.do("protect", "0", "sex")
	u.answer()
	u.want("ready", "left out because")
	u.do("set-role", "0", "feature")
	u.do("add-view", "", "")
	u.do("add-view", "", "")
	u.do("rename-view", "0", "first")
	u.do("move-to-view", "b", "1")
	u.do("set-role", "4", "ignored")
	if got := listViews(u.run()); got != "first[a id] View 2[b]" {
		t.Errorf("the views are %s", got)
	}
	u.do("remove-view", "1", "")
	if got := listViews(u.run()); got != "first[a id b]" {
		t.Errorf("after removing one, the views are %s", got)
	}
	for _, column := range []string{"0", "2", "3"} {
		u.do("set-role", column, "ignored")
	}
	u.do("run", "", "")
	u.want("error", "nothing to compare")
}

func TestViewsTakenOverBeforeThePlanArrivesRespectTheRoles(t *testing.T) {
	u := withPeople(t)
	u.do("protect", "0", "sex")
	u.do("set-role", "4", "truth")
	u.do("add-view", "", "")
	if got := u.run().Views[0].Columns; !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("the features are %q", got)
	}
}

func TestFilesComeAndGoAsViews(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("a.csv", "key,x\n3.5,1.5\n1.5,2.5\n4.5,8.5\n2.5,9.5\n"))
	u.give("add-files", file("b.csv", "key,y\n1.5,20.5\n2.5,90.5\n3.5,10.5\n4.5,80.5\n"))
	u.want("error", "not clear how its rows go")
	u.set("retry-key", "b.csv", "order")
	u.want("ready", "a.csv and 1 more file", "Name of view 2")
	u.do("set-role", "0", "id")
	u.answer()
	u.run()
	u.do("download-labels", "", "")
	u.answer()
	if saved := string(u.downloads[0].Content); !strings.Contains(saved, "3.5,1.5,10.5") {
		t.Errorf("the files were not joined on the identifier:\n%s", saved)
	}
	u.step("remove-file", "a.csv", "")
	u.do("forget-replaced", "", "")
	if u.want("ready", "b.csv"); strings.Contains(u.page(), "a.csv") {
		t.Error("the removed file is still shown")
	}
}

func TestAddedFileJoinsTheUsersOwnViews(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("a.csv", "w,x\n3.5,1.5\n1.5,2.5\n4.5,8.5\n2.5,9.5\n"))
	u.do("set", "clusters", "99") // views stay editable while the plan has a problem
	u.answer()
	u.do("add-view", "", "")
	u.do("move-to-view", "x", "1")
	u.do("set", "clusters", "2")
	u.give("add-files", file("b.csv", "y\n20.5\n90.5\n10.5\n80.5\n"))
	var columns [][]string
	for _, v := range u.run().Views {
		columns = append(columns, v.Columns)
	}
	if got := fmt.Sprint(columns); got != "[[w] [x] [y]]" {
		t.Errorf("the views hold %s", got)
	}
}

func TestWideTablesArePaged(t *testing.T) {
	var csv [3][]string
	for i := range 45 {
		csv[0], csv[1], csv[2] = append(csv[0], fmt.Sprint("c", i)), append(csv[1], "1.5"), append(csv[2], "2.5")
	}
	u := newUser(t, "")
	u.give("open-files", file("wide.csv", strings.Join(csv[0], ",")+"\n"+strings.Join(csv[1], ",")+"\n"+strings.Join(csv[2], ",")))
	u.do("page-columns", "1", "")
	u.do("page-columns", "2", "")
	u.want("ready", "41–45 of 45", "Role of c44")
}

func TestUsersTextStaysText(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("<img>.csv", "<img a>,x\n<img b>,1.5\n<img c>,2.5\n<img b>,8.5\n<img c>,9.5\n"))
	u.do("protect", "0", "<img a>")
	u.do("set", "clusters", "2")
	before := u.page()
	u.run()
	if pages := before + u.page(); strings.Contains(pages, "<img") || !strings.Contains(pages, "&lt;img b&gt;") {
		t.Error("a name or cell was not escaped")
	}
}
