package ui_test

import (
	"bytes"
	"encoding/csv"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
)

// withWork returns a user who has run the people, named cluster 2 and moved row 1.
func withWork(t *testing.T) *user {
	u := withPeople(t)
	u.do("protect", "0", "sex")
	u.run()
	u.do("name-cluster", "1", "<b>Night owls")
	u.moveFirstRow()
	return u
}

func (u *user) moveFirstRow() {
	to := map[string]string{"1": "2", "2": "3", "3": "1"}[u.clusters()[:1]]
	u.do("explore-row", "0", "")
	u.do("pin-row", to, "")
	u.answer()
}

// saved clicks something and returns the file that it offers.
func (u *user) saved(action string) job.File {
	u.t.Helper()
	before := len(u.downloads)
	u.do(action, "", "")
	u.answer()
	if len(u.downloads) != before+1 {
		u.want("done")
		u.t.Fatalf("%s offered no file", action)
	}
	return file(u.downloads[before].Name, string(u.downloads[before].Content))
}

func (u *user) savedText(action string) string {
	u.t.Helper()
	u.saved(action)
	return string(u.downloads[len(u.downloads)-1].Content)
}

// clusters returns the downloaded labels, a digit for each row.
func (u *user) clusters() (labels string) {
	u.t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(u.labels())).ReadAll()
	if err != nil {
		u.t.Fatal(err)
	}
	for _, row := range rows[1:] {
		labels += row[slices.Index(rows[0], "cluster")]
	}
	return labels
}

const owls = `value="&lt;b&gt;Night owls"`

func TestANameFollowsItsRows(t *testing.T) {
	u := withPeople(t)
	u.run()
	u.do("name-cluster", "1", "<b>Night owls")
	u.want("done", owls)
	u.do("set", "clusters", "20")
	u.run()
	u.do("more-profiles", "", "")
	u.want("done", "Name of cluster 20")
	u.lacks(owls)
	u.do("set", "clusters", "3")
	u.run()
	u.want("done", `aria-label="Name of cluster 2" `+owls)
	u.do("name-cluster", "1", " ")
	u.lacks(owls)
}

func TestAProjectReopensToTheSameScreen(t *testing.T) {
	note := regexp.MustCompile(`<p id="run-note".*?</p>`)
	for name, withData := range map[string]string{"with its data": "true", "beside its data": "false"} {
		t.Run(name, func(t *testing.T) {
			u := withWork(t)
			u.do("show-tab", "results", "")
			u.do("check-stability", "", "")
			u.answer()
			screen, labels := note.ReplaceAllString(u.page(), ""), u.clusters()
			u.do("show-tab", "share", "")
			u.do("with-data", "", withData)
			files := []job.File{u.saved("save-project")}
			if withData == "false" {
				renamed := people()
				renamed.Name = "copy.csv"
				files = append(files, renamed)
			}

			again := newUser(t, "")
			again.give("open-files", files...)
			again.want("done", owls, "As saved in the project")
			if got := note.ReplaceAllString(again.page(), ""); got != screen {
				t.Errorf("the screen is\n%s\nwant\n%s", got, screen)
			}
			if again.ui.Visit.Unsaved() || again.clusters() != labels {
				t.Errorf("unsaved: %v; labels %v, want %s", again.ui.Visit.Unsaved(), again.clusters(), labels)
			}
			// The run from before the move is still behind the result.
			for _, each := range []*user{u, again} {
				each.do("unpin-all", "", "")
				each.answer()
			}
			if got, want := again.clusters(), u.clusters(); got != want || got == labels {
				t.Errorf("unpinned, the labels are %s, want %s", got, want)
			}
		})
	}
}

func TestAProjectWithoutDataAsksForItAndPlacesRows(t *testing.T) {
	project := withWork(t).saved("save-project")
	u := newUser(t, "")
	u.give("open-files", project)
	u.want("empty", "people.fmsc was saved without its data", "choose people.csv")
	u.give("place-rows", file("new.csv", "id,sex,a,b,c\n99,f,20,3,4\n"))
	u.want("empty", "Placed 1 new row.")

	u.give("open-files", file("people.csv", "a,b\n1,2\n"))
	u.want("error", "changed since the project was saved")
	u.give("open-files", people())
	u.want("done", "Night owls")
	u.lacks("saved without its data")

	u.give("open-files", project) // the data that is open will do
	u.want("done", "Night owls")
	u.lacks("saved without its data")
}

func TestABadProjectLeavesTheWorkAlone(t *testing.T) {
	u := withWork(t)
	whole := u.savedText("save-project")
	u.do("name-cluster", "0", "Larks")
	u.do("show-tab", "results", "")
	labels := u.clusters()
	for content, complaint := range map[string]string{whole[:len(whole)/2]: "the project is damaged", "a,b\n1,2\n": "not an FMSC project"} {
		u.give("open-files", file("bad.fmsc", content))
		u.want("error", complaint, owls, `value="Larks"`)
		if got := u.clusters(); got != labels {
			t.Errorf("the labels are %s, want %s", got, labels)
		}
	}
}

func TestUnsavedWorkIsNotLostUnasked(t *testing.T) {
	const warning = "are not saved"
	u := withPeople(t)
	wantUnsaved := func(want bool, when string) {
		t.Helper()
		if u.ui.Visit.Unsaved() != want {
			t.Errorf("%s, unsaved is %v", when, !want)
		}
	}
	wantUnsaved(false, "before a run")
	u.run()
	wantUnsaved(true, "after a run")
	u.labels()
	wantUnsaved(false, "with the labels downloaded")
	u.do("name-cluster", "1", "<b>Night owls")
	wantUnsaved(true, "with a name")

	u.do("start-over", "", "")
	u.want("done", warning, owls)
	u.do("keep-working", "", "")
	u.lacks(warning)
	u.give("open-files", people())
	u.want("done", warning, owls)
	u.do("discard-work", "", "")
	u.answer()
	u.run()
	u.lacks(owls)

	u.moveFirstRow()
	u.do("start-over", "", "")
	u.want("done", warning)
	u.saved("save-project")
	wantUnsaved(false, "with the project saved")
	u.do("start-over", "", "")
	u.want("empty")
}

func TestExtraColumnsReportAndNewRows(t *testing.T) {
	u := withWork(t)
	for _, extra := range []string{"moved", "filled", "name"} {
		u.do("add-column", extra, "true")
	}
	u.do("add-column", "filled", "false")
	if rows := u.savedText("download-labels"); !strings.Contains(rows, "c,cluster,cluster_name,moved\n") || !strings.Contains(rows, ",2,<b>Night owls,") {
		t.Errorf("the rows are\n%s", rows)
	}

	u.do("report-rows", "", "true")
	if report := u.savedText("download-report"); !strings.Contains(report, "Typical rows") || !strings.Contains(report, "&lt;b&gt;Night owls") {
		t.Error("the report lacks its rows or the name")
	}
	u.do("report-hide", "", "5")
	if report := u.savedText("download-report"); strings.Contains(report, "Typical rows") || !strings.Contains(report, "Counts under 5 are hidden") {
		t.Error("the report does not hide what it should")
	}

	u.do("show-tab", "share", "")
	u.give("place-rows", file("new.csv", "id,sex,a,b,c\n"+strings.Repeat("99,f,20,3,4\n", 20)))
	u.want("done", "Placed 20 new rows", "misses the target", "fmsc cluster people.csv --clusters 3 --protected sex --move 1=")
	u.do("hold-target", "", "true")
	u.answer()
	u.want("done", "meets the target")
	if rows := u.savedText("download-placed"); strings.Count(rows, "\n") != 21 || !strings.Contains(rows, "Night owls") {
		t.Errorf("the placed rows are\n%s", rows)
	}
	u.give("place-rows", file("other.csv", "x,y\n1,2\n"))
	u.want("error", "lack most of what")
	u.lacks("Placed 12")
}

func TestAProjectFromTheCommandLineOpens(t *testing.T) {
	content, err := os.ReadFile("../project/testdata/format1.fmsc")
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, "")
	u.give("open-files", file("pupils.fmsc", string(content)))
	u.want("done", `value="Chess players"`, "2 rows are pinned", "Stability of each cluster")
	u.do("show-tab", "share", "")
	u.answer()
	u.want("done", "fmsc cluster pupils.csv --clusters 2 --protected sex --id pupil --pin 1=1 --plain --decimal comma --move 2=1")
	if pins := u.run().Pins; len(pins) != 2 {
		t.Errorf("the next run has the pins %v", pins)
	}
}

func TestTheCommandNamesAFolderAndItsOverrides(t *testing.T) {
	u, inFolder := newUser(t, ""), people()
	inFolder.Name = "my class/people.csv"
	u.give("open-files", inFolder, file("my class/notes.pdf", "%PDF-1.4"))
	u.do("override", "decimal:"+inFolder.Name, ".")
	u.answer()
	u.run()
	u.do("with-data", "", "true")
	again := newUser(t, "")
	again.give("open-files", u.saved("save-project"))
	for _, each := range []*user{u, again} {
		each.do("show-tab", "share", "")
		each.answer()
		each.want("done", html.EscapeString(`fmsc cluster 'my class' --clusters 3 --decimal 'my class/people.csv:point'`))
	}
}
