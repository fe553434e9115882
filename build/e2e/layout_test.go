//go:build !js

package e2e_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/build/e2e"
)

const laptopWidth, laptopHeight = 1366, 768

func onLaptop(t *testing.T) *e2e.Page {
	t.Helper()
	p, _ := start(t)
	p.Emulate(laptopWidth, laptopHeight, "light")
	return p
}

func openExample(p *e2e.Page, link, title string) {
	e2e.Eval[string](p, `location.hash = "example=`+link+`"`)
	p.Wait(`document.querySelector("h1").innerText === "` + title + `"`)
	p.WaitState("done")
}

// foot is how far down the page the last element that a selector matches ends.
func foot(p *e2e.Page, selector string) float64 {
	return e2e.Eval[float64](p, fmt.Sprintf(`scrollTo(0, 0), [...document.querySelectorAll(%q)].at(-1).getBoundingClientRect().bottom`, selector))
}

func TestTheFirstScreenOpensAFileInEachJob(t *testing.T) {
	p := onLaptop(t)
	if end := foot(p, "#drop-zone"); end > laptopHeight {
		t.Errorf("the jobs and the place to drop files end at %v", end)
	}
	for picker, want := range map[string]string{"Data files": "Clusters", "Open your list for Teams": "Teams", "Open your file for Audit": "Audit"} {
		p.Choose(picker, people(t, 30, 2))
		p.WaitState("ready")
		wantText(t, p, "#tasks [aria-pressed=true]", want)
		p.Click("Start over")
		p.WaitState("empty")
	}
}

func TestSettingsAndTheResultFitALaptop(t *testing.T) {
	p := onLaptop(t)
	settingsFit := func(screen string) {
		t.Helper()
		extra := e2e.Eval[int](p, `{ const s = document.getElementById("settings"); s.scrollHeight - s.clientHeight }`)
		if end := foot(p, "#run"); extra > 0 || end > laptopHeight {
			t.Errorf("%s: the settings scroll by %d pixels, and Run ends at %v", screen, extra, end)
		}
	}
	for _, e := range [][2]string{{"students", "Students"}, {"customers", "Customers"}, {"school.class", "School class"}, {"loan.decisions", "Loan decisions"}} {
		openExample(p, e[0], e[1])
		settingsFit(e[1])
		if e2e.Eval[bool](p, `!!document.getElementById("result")`) && foot(p, "#result") > 2*laptopHeight {
			t.Errorf("the result of %s ends at %v", e[1], foot(p, "#result"))
		}
	}
	p.Drop(people(t, 60, 50))
	p.WaitState("ready")
	for _, job := range []string{"Clusters Find similar rows", "Teams Mix people evenly", "Audit Check a grouping"} {
		p.Click(job)
		settingsFit(job)
	}
	p.Click("Protect Sex")
	if got := p.Value("Protected attribute"); got != "Sex" {
		t.Errorf("the offer protected %q", got)
	}
}

func TestRunStaysPutWhileSettingsAreChosen(t *testing.T) {
	p, _ := start(t)
	p.Choose("Data files", people(t, 60, 2))
	p.WaitState("ready")
	before := foot(p, "#run")
	p.Select("Protected attribute", "Sex")
	p.Wait(`document.getElementById("settings").innerText.includes("2 groups: ")`)
	if after := foot(p, "#run"); after != before {
		t.Errorf("Run moved from %v to %v", before, after)
	}
}

func TestAClickFollowsAControlThatMoves(t *testing.T) {
	p, _ := start(t)
	e2e.Eval[bool](p, `{
		const button = Object.assign(document.createElement("button"), {textContent: "Shy"});
		document.body.prepend(button);
		window.clicked = [];
		document.addEventListener("click", (event) => clicked.push(event.target.tagName));
		button.addEventListener("pointerdown", () => { button.style.marginTop = "100px"; });
		true }`)
	p.Click("Shy")
	if got := e2e.Eval[[]string](p, "clicked"); !slices.Equal(got, []string{"BUTTON"}) {
		t.Errorf("the page saw clicks on %q", got)
	}
}

func TestTheResearchSwitch(t *testing.T) {
	p := onLaptop(t)
	shows := func(want bool) {
		t.Helper()
		p.Wait(fmt.Sprintf(`document.querySelector("#research input").checked === %v`, want))
		for _, text := range []string{"MNCE", "Rows in each cluster and group", "How the search converged", "Compare"} {
			if strings.Contains(p.Text("#work"), text) != want {
				t.Errorf("%q shows: %v, want %v", text, !want, want)
			}
		}
	}
	openExample(p, "students", "Students")
	shows(false)
	p.Click("Research")
	shows(true)
	p.Click("Research")
	shows(false)
	openExample(p, "moons&preset=paper", "Moons")
	shows(true)
}

func TestClustersAndTeamsKeepOffTheGroupsColours(t *testing.T) {
	p := onLaptop(t)
	colours := func(selector, property string) []string {
		return e2e.Eval[[]string](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((element) => "#" +
			getComputedStyle(element)[%q].match(/\d+/g).map((n) => (+n).toString(16).padStart(2, "0")).join(""))`, selector, property))
	}
	var seven []string
	for i := range 7 {
		seven = append(seven, chart.ClusterColor(i))
	}
	wantApart := func(where string) {
		t.Helper()
		for _, scheme := range []string{"light", "dark"} {
			p.Emulate(laptopWidth, laptopHeight, scheme)
			groups, clusters := colours(".chart-segment", "fill"), colours(".profile-number rect", "fill")
			if len(groups) == 0 || !slices.Equal(clusters, seven) || slices.ContainsFunc(groups, func(c string) bool { return slices.Contains(seven, c) }) {
				t.Errorf("%s, %s: the groups are %v and the clusters %v", where, scheme, groups, clusters)
			}
		}
	}
	openExample(p, "school.class&teams=7", "School class")
	if teams := e2e.Eval[[]string](p, `[...document.querySelectorAll(".team")].map((team) => getComputedStyle(team).getPropertyValue("--team"))`); !slices.Equal(teams, seven) {
		t.Errorf("the teams are %v, want %v", teams, seven)
	}
	openExample(p, "students&clusters=7", "Students")
	wantApart("the page")
	p.Click("Save and share")
	dir := t.TempDir()
	report, _ := p.Download("Download report", dir)
	p.Visit("file://" + dir + "/" + report)
	wantApart("the report")
}

func TestNarrowScreensKeepNamesAndLabelsInSight(t *testing.T) {
	p := onLaptop(t)
	openExample(p, "students&clusters=6", "Students")
	for _, width := range []int64{360, 700, 820, 900, 940, 1024} {
		if p.Emulate(width, 720, "light"); foot(p, "#masthead") > 60 {
			t.Errorf("the masthead wraps at %d pixels", width)
		}
	}

	p.Emulate(390, 720, "light")
	const long = "Keen readers who also like music, art and very long walks"
	p.Type("Name of cluster 1", long)
	p.ClickOn("#result-details summary")
	wantText(t, p, ".profile-naming span", long)
	if !e2e.Eval[bool](p, `{ const name = document.querySelector(".profile-naming span"); name.clientHeight > 40 && name.scrollWidth <= name.clientWidth }`) {
		t.Error("a long name does not wrap")
	}

	p.Click("Show the table")
	p.Wait(`document.querySelector(".crosstab")`)
	if !e2e.Eval[bool](p, `{
		const table = document.querySelector(".crosstab");
		table.scrollLeft = table.scrollWidth;
		const left = (element) => element.getBoundingClientRect().left;
		table.scrollLeft > 0 && [...table.querySelectorAll("[scope=row], [scope=rowgroup] span")].every((label) => left(label) >= left(table) - 1) }`) {
		t.Error("the table's labels scroll away")
	}
}

func TestAnExampleLandsOnItsResultOnAPhone(t *testing.T) {
	p, _ := start(t)
	p.Emulate(390, 720, "light")
	for _, e := range [][2]string{{"school.class", "School class"}, {"loan.decisions", "Loan decisions"}} {
		e2e.Eval[bool](p, `scrollTo(0, 0), true`)
		openExample(p, e[0], e[1])
		p.Wait(`Math.abs(document.getElementById("work").getBoundingClientRect().top) < 50`)
	}
}
