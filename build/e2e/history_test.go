//go:build !js

package e2e_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// travel goes Back or Forward, and waits for a heading.
func travel(p *e2e.Page, steps int, heading string) {
	e2e.Eval[bool](p, fmt.Sprintf("history.go(%d), true", steps))
	p.Wait(fmt.Sprintf(`document.querySelector("h1").innerText.includes(%q) && !document.querySelector("main[data-state=loading], main[data-state=running]")`, heading))
}

func TestBackForwardAndReload(t *testing.T) {
	p, _ := start(t)
	p.Click("Moons")
	p.WaitState("done")
	p.Type("Clusters", "3")
	p.Wait(`location.hash.includes("clusters=3")`)
	p.Reload()
	p.WaitState("done")
	if got := p.Value("Clusters"); got != "3" {
		t.Errorf("after a reload there are %s clusters", got)
	}

	p.Choose("Data files", people(t, 60, 2))
	p.WaitState("ready")
	p.Click("Run")
	p.WaitState("done")
	own := p.Text("h1")
	travel(p, -1, "Moons")
	travel(p, -1, "Sort people into groups")
	travel(p, 2, own)
	p.WaitState("done")

	p.Click("Learn")
	waitForLesson(p, "Learn by changing things")
	p.Click("Several views")
	waitForLesson(p, "Several views")
	p.Click("Next step")
	p.Wait(`location.hash.includes("step=2")`)
	if travel(p, -1, "Several views"); !strings.Contains(e2e.Eval[string](p, "location.hash"), "step=1") {
		t.Errorf("Back from the second step leads to %s", e2e.Eval[string](p, "location.hash"))
	}
	travel(p, -2, own)
}

func TestAnExampleFarDownAPageLeavesItAlone(t *testing.T) {
	files := siteFiles(t)
	p, _ := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "course.html" {
			files.ServeHTTP(w, r)
			return
		}
		_, _ = fmt.Fprint(w, `<!doctype html><div style="height: 5000px"></div><iframe src="./#example=students&embed=on" width="420" height="500"></iframe>`)
	}), "course.html")
	p.Wait(`frames[0].document.querySelector("main[data-state=done]")`)
	if got := e2e.Eval[string](p, "scrollY + ' ' + document.activeElement.tagName"); got != "0 BODY" {
		t.Errorf("the page's scroll and focus are %s", got)
	}
}

func TestTheSliderKeepsEveryKeyPress(t *testing.T) {
	p, _ := visit(t, siteFiles(t), "#example=customers&fairness=0.7")
	p.WaitState("done")
	p.Focus("Fairness target")
	for range 20 {
		p.Press(kb.ArrowRight)
		e2e.Eval[bool](p, "new Promise((done) => setTimeout(done, 60, true))")
	}
	if p.WaitState("done"); p.Value("Fairness target") != "0.9" {
		t.Errorf("twenty steps from 0.7 led to %s", p.Value("Fairness target"))
	}
}
