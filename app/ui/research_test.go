package ui_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/core"
)

var researchWords = []string{"λ", "MNCE", "(ACC)", "NMI", ">Balance<", `id="method"`, "paper’s two views", "Use the paper’s", "Rows in each cluster and group", "search converged", "tab-compare"}

func TestOrdinaryScreensHoldNothingOfResearch(t *testing.T) {
	u := newUser(t, "#example=moons") // which has known classes
	u.answer()
	u.set("check-stability", "", "")
	u.set("sweep", "fairness", "")
	everyTab := func() (pages string) {
		for _, tab := range []string{"data", "results", "tradeoff"} {
			u.set("show-tab", tab, "")
			pages += u.page()
		}
		return pages
	}
	ordinary := everyTab()
	u.set("research", "", "true")
	research := everyTab()
	for _, word := range researchWords {
		if strings.Contains(ordinary, word) || !strings.Contains(research, word) {
			t.Errorf("%q shows without Research: %v; with it: %v", word, strings.Contains(ordinary, word), strings.Contains(research, word))
		}
	}
	u.set("research", "", "false")
	u.want("done") // none of its settings was in use
}

func TestResearchTurnsItselfOnForALinkThatUsesIt(t *testing.T) {
	for settings, want := range map[string]bool{
		"": false, "&seed=3&equal_sizes=true&fairness=0.9": false, "&method=fmsc": false,
		"&method=kmeans": true, "&lambda=0.1": true, "&preset=paper": true, "&neighbors=7": true, "&distance=cosine": true,
	} {
		u := newUser(t, "#example=moons"+settings)
		u.answer()
		if u.want("done"); u.ui.Visit.Research != want {
			t.Errorf("%q leaves Research %v", settings, !want)
		}
	}
	for _, e := range example.BuiltIn() {
		s := state.State{Data: &state.Data{Form: state.Form{Spec: e.Spec}}}
		if s.NoticeResearch(); s.Research {
			t.Errorf("the example %s needs Research", e.Name)
		}
	}
}

func TestLeavingResearchLeavesNoSettingOutOfSight(t *testing.T) {
	u := withPeople(t)
	u.set("protect", "0", "sex")
	u.set("research", "", "true")
	u.set("set-method", "", "fsc")
	u.set("set", "neighbors", "7")
	u.set("measure-view", "0", "cosine")
	u.run()
	u.set("save-project", "", "")
	u.set("set", "neighbors", "none")
	u.set("show-tab", "compare", "")
	u.set("research", "", "false")
	u.want("ready", "back at their defaults")
	u.lacks("tab-compare")
	if spec := u.run(); spec.Method != core.MethodFMSC || spec.Neighbors != 0 || spec.Views[0].Distance != "" {
		t.Errorf("the run had %+v", spec)
	}

	other := newUser(t, "")
	other.give("open-files", job.Made("people.fmsc", u.downloads[0].Content), people())
	other.want("done", `<option value="fsc" selected>`)
}

func TestLikelyAttributesAreOfferedAndNotChosen(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("staff.csv", "average,Essex,raceEthnicity,Age group,page\n"+strings.Repeat("1,a,x,young,5\n2,b,y,old,6\n3,a,x,old,8\n", 9)))
	u.want("ready", "Protect raceEthnicity", "Protect Age group")
	u.lacks("Protect average", "Protect Essex", "Protect page")
	if spec := u.run(); len(spec.Protected) > 0 {
		t.Errorf("%v was protected unasked", spec.Protected)
	}
	u.set("protect-offered", "Age group", "")
	if spec := u.run(); len(spec.Protected) != 1 || spec.Protected[0].Column != "Age group" {
		t.Errorf("the offer protected %v", spec.Protected)
	}
}

func TestEachColumnIsListedOnceAndCanBeTicked(t *testing.T) {
	const columns = 70 // more than a page
	var names, cells []string
	for i := range columns {
		names, cells = append(names, "q"+strconv.Itoa(i)), append(cells, strconv.Itoa(i))
	}
	u := newUser(t, "")
	u.give("open-files", file("wide.csv", strings.Join(names, ",")+strings.Repeat("\n"+strings.Join(cells, ".5,")+"\n"+strings.Join(cells, ",")+"1", 5)))
	for _, page := range []string{"0", "1"} {
		u.set("page-columns", page, "")
		_, panel, _ := strings.Cut(u.page(), `id="group-by"`)
		panel, _, _ = strings.Cut(panel, "</section>")
		for _, name := range names {
			if listed, ticks := strings.Count(panel, ">"+name+"<"), strings.Count(panel, `"Group by `+name+`"`); listed != 1 || ticks != 1 {
				t.Fatalf("page %s lists %s %d times, with %d ticks", page, name, listed, ticks)
			}
		}
	}
	u.set("filter-columns", "", "Q69")
	u.want("ready", "Role of q69")
	u.lacks("Group by q1")
}
