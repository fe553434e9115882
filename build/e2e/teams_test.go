//go:build !js

package e2e_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// personNamed returns a CSS selector for someone on the board.
func personNamed(p *e2e.Page, name string) string {
	return e2e.Eval[string](p, fmt.Sprintf(`"#" + [...document.querySelectorAll(".person")].find((e) => e.firstChild.innerText === %q).id`, name))
}

// teamsOnBoard gives each person's team, from 1, once the totals have caught up.
func teamsOnBoard(p *e2e.Page) map[string]int {
	p.Wait(`document.querySelector("#teams[aria-busy=false]")`)
	return e2e.Eval[map[string]int](p, `Object.fromEntries([...document.querySelectorAll(".team")].flatMap((team, at) =>
		[...team.querySelectorAll(".person > span")].map((name) => [name.textContent, at + 1])))`)
}

// firstOf returns a CSS selector for the first person in a team, from 1, and their name.
func firstOf(p *e2e.Page, team int) (selector, name string) {
	selector = fmt.Sprintf("#team-%d .person", team-1)
	return selector, p.Text(selector + " > span")
}

func TestTeamsAreThoseOfTheCommandLine(t *testing.T) {
	p, _ := start(t)
	p.Emulate(1366, 768, "light")
	name, table := p.Download("Download school-class.csv", t.TempDir())
	path := writeFile(t, name, string(table))
	p.Choose("Data files", path)
	p.WaitState("ready")
	p.Click("Teams Mix people evenly")
	p.Click("One more")
	p.Click("reading matters more")
	p.Click("Add rules")
	p.Click("Apart")
	for _, part := range []string{"jack", "fisch"} {
		p.Type("Who", part+kb.Enter)
		p.Wait(`document.getElementById("rule-person").value === ""`)
	}
	p.Click("Add rule")
	p.Click("From a column")
	p.Select("Column with the rule", "friends")
	p.Select("What it means", "It lists the friends each person wishes for")
	p.Click("Use this column")
	p.Click("Many at once")
	p.Focus("One rule on each line")
	p.Paste("fixed 2: Ben Carter\nnever alone: sex=girl")
	p.Click("Add these rules")
	p.Wait(`document.getElementById("rule-text").value === ""`)
	if e2e.Eval[bool](p, `{ const e = document.getElementById("settings"); e.scrollHeight > e.clientHeight }`) {
		t.Error("the settings need scrolling on a laptop")
	}
	p.Click("Run")
	p.WaitState("done")
	p.Click("Another arrangement")
	p.Wait(`document.getElementById("seed").value === "2"`)

	var made struct {
		People []string
		Labels []int
	}
	if err := json.Unmarshal(fmsc(t, "teams", path, "--teams", "5", "--important", "reading", "--rule", "apart: Jack Murphy, Leo Fischer", "--wishes", "friends",
		"--rule", "fixed 2: Ben Carter", "--never-alone", "sex=girl", "--seed", "2", "--json"), &made); err != nil {
		t.Fatal(err)
	}
	want := map[string]int{}
	for row, person := range made.People {
		want[person] = made.Labels[row]
	}
	if got := teamsOnBoard(p); len(got) != 28 || !maps.Equal(got, want) {
		t.Errorf("the page has %v, and the command line %v", got, want)
	}

	p.Type("Name of team 2", "Night owls")
	p.Click("Late arrival")
	p.Type("name", "Uma Roy"+kb.Enter)
	p.Wait(`document.querySelector(".person.placed")`)
	p.Click("Save and share")
	name, project := p.Download("Save project", t.TempDir())
	p.Click("Start over")
	p.Choose("Data files", writeFile(t, name, string(project)))
	p.WaitState("done")
	got := teamsOnBoard(p)
	if want["Uma Roy"] = got["Uma Roy"]; !maps.Equal(got, want) || p.Value("Name of team 2") != "Night owls" {
		t.Errorf("the project opens to %v", got)
	}
}

func TestMovingPeopleByMouseTouchAndKeys(t *testing.T) {
	p, _ := visit(t, siteFiles(t), "#example=school.class")
	p.Emulate(1280, 800, "light")
	p.WaitState("done")
	want := teamsOnBoard(p)
	dealt := maps.Clone(want)
	check := func(way string) {
		t.Helper()
		if got := teamsOnBoard(p); !maps.Equal(got, want) {
			t.Fatalf("after %s the board is %v, want %v", way, got, want)
		}
	}
	centre := func(selector string) e2e.Place { return p.Within(selector, 0.4, 0.5) }
	carry := func(with func(...e2e.Place), from, to e2e.Place) {
		with(from, e2e.Place{X: (from.X + to.X) / 2, Y: from.Y}, to)
	}

	one, ana := firstOf(p, 1)
	two, ben := firstOf(p, 2)
	carry(p.Drag, centre(one), centre(two))
	want[ana], want[ben] = 2, 1
	check("a swap by mouse")
	carry(p.Drag, centre(personNamed(p, ana)), centre("#team-3 .team-size"))
	want[ana] = 4
	check("a move by mouse")
	if size := p.Text("#team-3 .team-size"); size != "8 people" || !strings.Contains(p.Text("#announcement"), ana+" is now in Team 4") {
		t.Errorf("the team has %s, and a screen reader hears %q", size, p.Text("#announcement"))
	}

	one, cy := firstOf(p, 1)
	e2e.Eval[bool](p, fmt.Sprintf(`document.querySelector(%q).focus(), true`, one))
	p.Press(kb.Enter + kb.ArrowRight + kb.Escape)
	check("Escape")
	p.Press(kb.Enter + kb.ArrowRight + kb.ArrowRight + kb.Enter)
	want[cy] = 3
	check("a move by keys")
	_, di := firstOf(p, 2)
	p.Press(" " + kb.ArrowLeft + kb.ArrowDown + kb.Enter)
	want[cy], want[di] = 2, 3
	check("a swap by keys")

	if err := chromedp.Do(p.Tab, chromedp.EmulateViewport(1180, 820, chromedp.EmulateTouch)); err != nil {
		t.Fatal(err)
	}
	three, ed := firstOf(p, 3)
	p.Touch(centre(three))
	p.Wait(`document.getElementById("hand")`)
	p.Touch(centre("#here-0"))
	p.Wait(`!document.getElementById("hand")`)
	want[ed] = 1
	check("two taps")
	carry(p.Touch, centre(personNamed(p, ed)+" .grip"), centre("#team-1 .team-size"))
	want[ed] = 2
	check("a drag by the grip")

	from := centre("#team-1 li:nth-child(4) .person")
	top := e2e.Eval[float64](p, "scrollY")
	p.Touch(from, e2e.Place{X: from.X, Y: from.Y - 40}, e2e.Place{X: from.X + 20, Y: from.Y - 160})
	p.Wait(fmt.Sprintf("scrollY > %v", top))
	check("scrolling with a finger")

	p.Focus("Undo")
	p.Press(strings.Repeat(kb.Enter, 6))
	want = dealt
	check("undoing it all")
}
