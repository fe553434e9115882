//go:build !js

package e2e_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/e2e"
)

// screen is a state of the page, reached from the one before it.
type screen struct {
	name  string
	reach func(*e2e.Page)
}

// finish presses buttons, and waits for the work that each starts.
func finish(buttons ...string) func(*e2e.Page) {
	return func(p *e2e.Page) {
		for _, name := range buttons {
			p.Click(name)
			p.WaitState("done")
		}
	}
}

func lesson(name string) screen {
	return screen{"the lesson " + name, func(p *e2e.Page) {
		e2e.Eval[string](p, `location.hash = "lesson=`+name+`"`)
		p.Wait(`document.getElementById("lesson-of-` + name + `")`)
	}}
}

// screens lists every screen. A new one needs only an entry here.
func screens(t *testing.T) []screen {
	t.Helper()
	return []screen{
		{"welcome", func(*e2e.Page) {}},
		{"privacy", func(p *e2e.Page) { p.Click("Your data stays on this device") }},
		{"a file that cannot be read", func(p *e2e.Page) {
			p.Press(kb.Escape)
			p.Choose("Data files", writeFile(t, "empty.csv", ""))
			p.WaitState("error")
		}},
		{"data", func(p *e2e.Page) {
			p.Choose("Data files", people(t, 150, 4))
			p.WaitState("ready")
			p.Select("Protected attribute", "Sex")
			p.Type("Clusters", "3")
		}},
		{"results", func(p *e2e.Page) {
			p.Press(kb.Enter)
			p.WaitState("done")
			p.ClickOn("#result-details summary")
			finish("Suggest", "Check stability")(p)
		}},
		{"explore", func(p *e2e.Page) {
			p.Click("Close the suggestion")
			p.Click("Explore")
			settled(p)
			p.Click("Row 2")
			settled(p)
			finish("Move")(p)
		}},
		{"save and share", func(p *e2e.Page) {
			p.Click("Save and share")
			p.Choose("Choose new rows", people(t, 10, 4))
			p.Wait(`document.getElementById("placed")?.innerText.includes("Placed")`)
			p.Click("Start over")
			p.Wait(`document.getElementById("unsaved")`)
		}},
		{"a project without its data", func(p *e2e.Page) {
			p.Click("Keep working")
			folder := t.TempDir()
			fmsc(t, "cluster", people(t, 40, 2), "--clusters", "2", "--save", folder+"/other.fmsc")
			p.Choose("Data files", folder+"/other.fmsc")
			p.Wait(`document.getElementById("bare")`)
		}},
		{"trade-off", finish("Close the project", "Unpin all", "Trade-off", "Compare targets")},
		{"compare", finish("Research", "Compare", "Compare methods", "Compare neighbours")},
		{"an impossible target", func(p *e2e.Page) {
			p.Click("Results")
			p.Type("Clusters", "100"+kb.Enter)
			p.WaitState("done")
			p.Wait(`document.querySelector(".results-miss")`)
		}},
		{"an audit and its repair", func(p *e2e.Page) {
			e2e.Eval[string](p, `location.hash = "example=loan.decisions"`)
			p.Wait(`document.getElementById("audit")`)
			p.Click("Find the fewest changes")
			p.Wait(`document.getElementById("repaired")`)
		}},
		{"a board with a broken rule, and someone picked up", func(p *e2e.Page) {
			e2e.Eval[string](p, `location.hash = "example=school.class"`)
			p.Wait(`document.getElementById("board")`)
			p.Click("Late arrival")
			p.ClickOn(personNamed(p, "Daryna Koval"))
			p.ClickOn(".team-here")
			p.Wait(`document.querySelector(".person.broken")`)
			p.ClickOn(personNamed(p, "Sofia Petrenko"))
		}},
		{"rules that contradict each other", func(p *e2e.Page) {
			p.Click("Put down")
			p.Click("Undo")
			p.Click("Rules")
			p.Click("Many at once")
			p.Type("One rule on each line", "together: Jack Murphy, Leo Fischer")
			p.Click("Add these rules")
			p.Wait(`document.getElementById("rule-problem").innerText`)
			p.Type("Who", "a")
			p.Wait(`document.querySelector("#rule-suggestions button")`)
		}},
		{"saving teams", func(p *e2e.Page) {
			p.Click("Remove rule 5")
			p.Click("Save and share")
			p.Wait(`document.getElementById("command").innerText`)
		}},
		{"lessons", finish("Learn")},
		lesson("proxies"), lesson("graph"), lesson("theorem"), lesson("views"), lesson("solver"), lesson("price"), lesson("sandbox"),
	}
}

func axeSource(t *testing.T) string {
	t.Helper()
	browser.Require(t)
	source, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if errors.Is(err, fs.ErrNotExist) && os.Getenv("FMSC_REQUIRE_BROWSER") == "" {
		t.Skip("axe-core is not installed: run npm ci")
	}
	if err != nil {
		t.Fatalf("%v: run npm ci", err)
	}
	return string(source)
}

const (
	// Folds are opened, so that what they hold is checked too.
	unfold = `{
		window.folded = [...document.querySelectorAll("details:not([open])")];
		for (const fold of folded) fold.open = true;
		true }`
	refold = `folded.every((fold) => !(fold.open = false))`

	violations = `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
		.filter(({impact}) => impact === "serious" || impact === "critical")
		.flatMap(({id, nodes}) => nodes.map((node) => id + " at " + node.target + ": " + node.failureSummary)))`

	// What a pointer can do, the keyboard must reach too, and every chart must save.
	oversights = `{
		const all = (query) => [...document.querySelectorAll(query)];
		const action = ({dataset}) => dataset.onClick + " " + dataset.arg;
		const offered = new Set(all("button, a[href], [tabindex='0']").map(action));
		[...all("[data-on-click]").map(action).filter((name) => !offered.has(name)).map((name) => "no key reaches " + name),
		 ...all("svg.chart, #map").filter((chart) => !chart.closest("[data-figure]")).map((chart) => "no way to save " + chart.ariaLabel)] }`
)

func TestEveryScreenIsAccessible(t *testing.T) {
	axe := axeSource(t)
	p, _ := start(t)
	e2e.Eval[bool](p, axe+";true")
	for _, s := range screens(t) {
		s.reach(p)
		p.Wait(`!document.querySelector("[aria-busy=true]")`)
		e2e.Eval[bool](p, unfold)
		for _, scheme := range []string{"dark", "light"} {
			p.Emulate(1280, 900, scheme)
			for _, fault := range e2e.Eval[[]string](p, violations) {
				t.Errorf("%s, %s: %s", s.name, scheme, fault)
			}
		}
		for _, fault := range e2e.Eval[[]string](p, oversights) {
			t.Errorf("%s: %s", s.name, fault)
		}
		e2e.Eval[bool](p, refold)
	}

	e2e.Eval[bool](p, `document.querySelector("main").append(document.createElement("button")), true`)
	if !slices.ContainsFunc(e2e.Eval[[]string](p, violations), func(fault string) bool { return strings.HasPrefix(fault, "button-name") }) {
		t.Error("a button without a name went unnoticed")
	}
}

// tabTo presses Tab until a control with the given name has the focus.
func tabTo(t *testing.T, p *e2e.Page, name string) {
	t.Helper()
	for range 150 {
		if e2e.Eval[string](p, `{ const e = document.activeElement; (e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).trim() }`) == name {
			return
		}
		p.Press(kb.Tab)
	}
	t.Fatalf("Tab never reaches %q", name)
}

func TestExploringByKeyboardAlone(t *testing.T) {
	p, _ := start(t)
	use := func(name, keys string) {
		t.Helper()
		tabTo(t, p, name)
		p.Press(keys)
		p.WaitState("done")
		p.Wait(`!document.querySelector("[aria-busy=true]")`)
		if e2e.Eval[bool](p, "document.activeElement === document.body") {
			t.Errorf("using %q lost the focus", name)
		}
	}
	use("Try an example", kb.Enter)
	use("Results", kb.ArrowRight)
	settled(p)
	use("Map of the rows", kb.ArrowRight+kb.Enter)
	use("Move", kb.Enter)
	wantText(t, p, "#pins", "1 pin")
	use("Unpin it", kb.Enter)
	use("Show", kb.ArrowDown)
	wantText(t, p, "#row-count", "rows that match")
	use("Sort by maths", kb.Enter)
	wantText(t, p, "[aria-sort]", "maths")
	use("Fairness target", kb.ArrowRight)
	use("Explore", kb.ArrowRight)
	use("Go back to Run 1", kb.Enter)
	if got := p.Value("Fairness target"); got != "0.8" {
		t.Errorf("going back left the target at %s", got)
	}
}

func TestSmallDeviceIsWarnedBeforeARun(t *testing.T) {
	axe := axeSource(t)
	p, host := start(t)
	p.Prepare(`Object.defineProperty(navigator, "deviceMemory", { value: 0.5 })`)
	p.Visit(host.Address())
	p.WaitState("empty")
	p.Choose("Data files", people(t, 60, 2))
	p.Wait(`document.getElementById("memory")`)
	wantText(t, p, "#memory", "fmsc cluster people.csv")
	e2e.Eval[bool](p, axe+";true")
	if faults := e2e.Eval[[]string](p, violations); len(faults) > 0 {
		t.Errorf("the warning has faults: %q", faults)
	}
	p.Click("Run anyway")
	p.WaitState("done")
}
