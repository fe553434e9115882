//go:build !js

package e2e_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/learn"
	"github.com/fmsc-go/fmsc/build/e2e"
)

const board = ".lesson-figure .lesson-board"

// task is what a student does to finish a step.
type task func(*e2e.Page)

func presses(button string) task { return func(p *e2e.Page) { p.Click(button) } }

// slides sends its keys at once, faster than the worker answers.
func slides(slider, keys string) task {
	return func(p *e2e.Page) {
		p.Focus(slider)
		p.Press(keys)
	}
}

func person(p *e2e.Page, number int) e2e.Place {
	return p.Within(fmt.Sprintf(`.lesson-person[data-arg="%d"]`, number), 0.5, 0.5)
}

var lessons = []struct {
	title string
	tasks []task
}{
	{"How clusters turn unfair", []task{
		presses("Marks and home"), slides("How divided the town is", kb.Home), slides("Fairness target", strings.Repeat(kb.ArrowRight, 16)),
	}},
	{"From points to a cut", []task{
		presses("Rings"), slides("Neighbours of each point", strings.Repeat(kb.ArrowRight, 5)), presses("Cut the graph"), slides("Neighbours of each point", kb.End),
	}},
	{"Fairness is a graph too", []task{
		func(p *e2e.Page) { p.Drag(person(p, 1), p.Within(board, 0.5, 0.5), p.Within(board, 0.8, 0.5)) },
		func(p *e2e.Page) {
			for _, number := range []int{6, 7, 8, 9} {
				p.Touch(person(p, number), p.Within(board, 0.5, 0.5), p.Within(board, 0.2, 0.5))
				p.WaitState("done")
			}
		},
		func(p *e2e.Page) {
			p.Focus("Person 4, Blue, in cluster 1, degree 5")
			p.Press(kb.Enter + kb.Tab + " " + kb.Tab + kb.ArrowRight + kb.Tab + kb.ArrowLeft + kb.Tab + kb.Enter)
		},
	}},
	{"Several views", []task{presses("All three"), slides("Noise", kb.End), presses("Every view")}},
	{"Inside the solver", []task{
		presses("Step"),
		func(p *e2e.Page) { // most moves by key, as playing them all takes seconds
			slides("Step", strings.Repeat(kb.Enter, 14))(p)
			p.Click("Play")
		},
		slides("Step", strings.Repeat(kb.Enter, 30)),
	}},
	{"The price of fairness", []task{slides("Fairness target", kb.End), slides("Fairness target", kb.End), slides("Fairness target", kb.End)}},
}

func waitForLesson(p *e2e.Page, title string) {
	p.Wait(fmt.Sprintf(`document.querySelector("#learn:not([data-waiting]) h1")?.innerText === %q`, title))
}

func TestEveryLessonToItsEnd(t *testing.T) {
	p, _ := start(t)
	p.Click("Learn")
	waitForLesson(p, "Learn by changing things")
	p.Click(lessons[0].title)
	for _, l := range lessons {
		waitForLesson(p, l.title)
		for i, do := range l.tasks {
			if i > 0 {
				p.Click("Next step")
				p.WaitState("done")
			}
			before := p.Text("#lesson-finding")
			do(p)
			if p.WaitState("done"); before != "" || p.Text("#lesson-finding") == "" {
				t.Fatalf("%s, step %d: %s", l.title, i+1, p.Text("#learn"))
			}
		}
		wantNativeFigure(t, p, copiedLink(p))
		p.Click("Next lesson")
	}
	waitForLesson(p, "Sandbox")
	if blocked := e2e.Eval[[]string](p, "blocked"); len(blocked) > 0 {
		t.Errorf("the policy blocked %v", blocked)
	}
}

// deskFaults names what a student cannot see whole, with nothing over it.
const deskFaults = `[".lesson-controls :is(input, button)", ".lesson-score-line strong", "#lesson-finding p"].flatMap((query, i) => {
	const parts = [...document.querySelectorAll(query)];
	const seen = (part) => {
		const {left, right, top, bottom} = part.getBoundingClientRect();
		return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
	};
	return parts.every(seen) && (i === 0 || parts.length) ? [] : [query];
})`

func TestAPhoneShowsTheScoreAndTheMessageBesideTheControl(t *testing.T) {
	p, _ := start(t)
	p.Emulate(390, 720, "light")
	e2e.Eval[string](p, `location.hash = "lesson=proxies"`)
	for _, l := range lessons {
		waitForLesson(p, l.title)
		for i := range l.tasks {
			if i > 0 {
				p.Click("Next step")
				p.WaitState("done")
			}
			p.ClickOn(`.lesson-end [data-arg="answer"]`)
			p.WaitState("done")
			for _, scroll := range []string{"scrollTo(0, 1e5)", "scrollTo(0, 0)", `document.querySelector(".lesson-picture").scrollIntoView()`} {
				if hidden := e2e.Eval[[]string](p, scroll+", "+deskFaults); len(hidden) > 0 {
					t.Errorf("%s, step %d, after %s: %q cannot be seen", l.title, i+1, scroll, hidden)
				}
			}
			if height := e2e.Eval[float64](p, `document.querySelector(".lesson-desk").offsetHeight`); height > 720/2 {
				t.Errorf("%s, step %d: the desk takes %v px from the picture", l.title, i+1, height)
			}
		}
		p.Click("Next lesson")
	}
}

// copiedLink returns the address that Copy link takes.
func copiedLink(p *e2e.Page) string {
	e2e.Eval[bool](p, `window.copied = "", navigator.clipboard.writeText = async (text) => { copied = text }, true`)
	p.Click("Copy link")
	p.Wait(`document.getElementById("messages").innerText.includes("Link copied")`)
	return e2e.Eval[string](p, "copied")
}

// outlines gives the clusters, the points and the links as drawn.
func outlines(p *e2e.Page) []string {
	return e2e.Eval[[]string](p, `[...document.querySelectorAll("`+board+` path")].map((path) => path.getAttribute("d"))`)
}

// wantNativeFigure checks that the browser drew what a link gives on this processor.
func wantNativeFigure(t *testing.T, p *e2e.Page, link string) {
	t.Helper()
	_, fragment, _ := strings.Cut(link, "#")
	reply, err := learn.Respond(t.Context(), job.LessonRequest{Link: strings.Split(strings.ReplaceAll(fragment, "=", "&"), "&")})
	drawn := outlines(p)
	if err != nil || len(drawn) < 3 || slices.ContainsFunc(drawn, func(d string) bool { return !strings.Contains(reply.HTML, `d="`+d+`"`) }) {
		t.Errorf("%s gives another figure outside the browser (%v)", link, err)
	}
}

func TestSharedLinksReproduceALessonAndAPainting(t *testing.T) {
	p, host := visit(t, siteFiles(t), "#lesson=price&step=2")
	share := func() {
		t.Helper()
		p.WaitState("done")
		link, figure, scores := copiedLink(p), outlines(p), p.Text(".lesson-scores")
		wantNativeFigure(t, p, link)
		revisit(p, link)
		if p.WaitState("done"); !slices.Equal(outlines(p), figure) || p.Text(".lesson-scores") != scores || p.Text("#messages") != "" {
			t.Errorf("%s shows %s, and its sender saw %s", link, p.Text("#learn"), scores)
		}
	}
	p.WaitState("done")
	p.Click("New sample")
	slides("Fairness target", strings.Repeat(kb.ArrowRight, 12))(p)
	p.Wait(`location.hash === "#lesson=price&step=2&seed=2&fairness=0.6"`)
	share()

	revisit(p, host.Address()+"#lesson=sandbox&clusters=many")
	if p.WaitState("done"); !strings.Contains(p.Text("#messages"), "not understood") || p.Value("Clusters") != "2" {
		t.Errorf("nonsense gave %s", p.Text("#learn"))
	}
	p.Click("Clear the board")
	for colour, paint := range map[string]func(){
		"Blue":   func() { p.Drag(p.Within(board, 0.1, 0.2), p.Within(board, 0.4, 0.3)) },
		"Orange": func() { p.Touch(p.Within(board, 0.9, 0.2), p.Within(board, 0.9, 0.5), p.Within(board, 0.8, 0.9)) },
		"Green": func() {
			e2e.Eval[bool](p, `document.querySelector("`+board+`").focus(), true`)
			p.Press(strings.Repeat(kb.ArrowDown+kb.ArrowLeft+kb.Enter, 6))
		},
	} {
		p.WaitState("done")
		before := p.Text("#lesson-remark")
		p.Click(colour)
		paint()
		if p.WaitState("done"); p.Text("#lesson-remark") == before {
			t.Errorf("%s painted nothing", colour)
		}
	}
	slides("Fairness target", strings.Repeat(kb.ArrowRight, 10))(p)
	share()
}

func TestALessonLeavesTheResultAlone(t *testing.T) {
	p := openProtected(t, people(t, 120, 3), "3")
	p.Click("Run")
	p.WaitState("done")
	_, before := p.Download("Download labels", t.TempDir())
	p.Click("Learn")
	waitForLesson(p, "Learn by changing things")
	p.Click("Sandbox")
	waitForLesson(p, "Sandbox")
	e2e.Eval[bool](p, "history.go(-2), true")
	p.Wait(`document.getElementById("result")`)
	if _, after := p.Download("Download labels", t.TempDir()); !bytes.Equal(before, after) {
		t.Error("the labels changed")
	}
}

func TestATeachersOptions(t *testing.T) {
	files := siteFiles(t)
	p, host := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "course.html" {
			files.ServeHTTP(w, r)
			return
		}
		_, _ = fmt.Fprint(w, `<!doctype html><iframe src="./#lesson=proxies&embed=on&controls=off" width="900" height="640"></iframe>`)
	}), "course.html")
	const shown = `(query) => [...page.querySelectorAll(query)].some((element) => element.checkVisibility())`
	p.Wait(`(window.page = frames[0].document).querySelector("main[data-state=done]")`)
	if !e2e.Eval[bool](p, `(`+shown+`)(".lesson-board") && !(`+shown+`)("#masthead, #colophon, a, .lesson-choice") && document.activeElement === document.body`) {
		t.Errorf("the embedded lesson has taken the focus, or shows too much: %s", e2e.Eval[string](p, "page.body.innerText"))
	}

	p.Visit(host.Address() + "#example=students&controls=off")
	p.WaitState("done")
	const size = "parseFloat(getComputedStyle(document.body).fontSize)"
	usual := e2e.Eval[float64](p, size)
	p.Click("Projector")
	p.Click("Learn")
	waitForLesson(p, "Learn by changing things")
	p.Click("Several views")
	waitForLesson(p, "Several views")
	p.Click("Analyse")
	p.Wait(`document.getElementById("result")`)
	hash, large := e2e.Eval[string](p, "location.hash"), e2e.Eval[float64](p, size)
	if hash != "#example=students&controls=off&projector=on" || large < 1.2*usual || e2e.Eval[bool](p, "document.getElementById('settings').checkVisibility()") {
		t.Errorf("at %s the type went from %v to %v px, or the settings show", hash, usual, large)
	}
}

func TestLessonsAreAccessible(t *testing.T) {
	axe := axeSource(t)
	p, _ := start(t)
	e2e.Eval[bool](p, axe+";true")
	for i, c := range []struct{ link, title string }{
		{"contents", "Learn by changing things"}, {"theorem&sides=1212121212", "Fairness is a graph too"},
		{"views", "Several views"}, {"solver&step=3&moves=999", "Inside the solver"}, {"sandbox", "Sandbox"},
	} {
		p.Emulate(390, 800, []string{"light", "dark"}[i%2])
		e2e.Eval[string](p, fmt.Sprintf("location.hash = %q", "lesson="+c.link))
		waitForLesson(p, c.title)
		for _, fault := range e2e.Eval[[]string](p, violations) {
			t.Errorf("%s: %s", c.link, fault)
		}
		if e2e.Eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
			t.Errorf("%s is wider than a phone", c.link)
		}
	}
}
