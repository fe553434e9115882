package learn

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
)

func TestALinkAloneGivesTheSamePage(t *testing.T) {
	for _, l := range course() {
		for i := range l.steps {
			s := open(t, "lesson=%s&step=%d", l.name, i+1).do("seed=7", "", "answer", "")
			again := (&student{t: t, LessonReply: job.LessonReply{Link: s.Link}}).do()
			if l.seeded && again.HTML == open(t, "lesson=%s&step=%d", l.name, i+1).do("answer", "").HTML {
				t.Errorf("%v ignores its seed", s.Link)
			}
			if again.HTML != s.HTML || again.Misread || strings.Contains(s.HTML, " style=") {
				t.Errorf("%v gives another page, or one that the security policy blocks", s.Link)
			}
		}
	}
}

func TestNonsenseInALinkGivesDefaults(t *testing.T) {
	for lesson, pairs := range map[string][]string{
		"proxies":  {"step=0", "step=4", "step=", "seed=-1", "seed=1.5", "seed=1e6", "step=1.5", "divide=1_0", "divide=3", "divide=NaN", "fairness=1.05", "fairness=0x1p-1", "group=<b>", "moves=1"},
		"theorem":  {"sides=1111111111", "sides=12", "sides=01111122222", "sides=111112222x"},
		"solver":   {"moves=-1", "moves=0.5", "lambda=Inf"},
		"sandbox":  {"points=AA", "points=A!A", "points=_AA", "points=AA~", "points=AD_", "points=é1", "points=" + strings.Repeat("AAA", maxPainted+1), "points=0100", "clusters=1"},
		"contents": {"step=2"},
	} {
		usual := open(t, "lesson=%s", lesson)
		for _, pair := range pairs {
			if s := open(t, "lesson=%s&%s", lesson, pair); !s.Misread || usual.Misread || s.HTML != usual.HTML {
				t.Errorf("%s with %s gave %v", lesson, pair, s.Link)
			}
		}
	}
	if s := open(t, "lesson=juggling"); !s.Misread || s.value("lesson") != job.LessonContents {
		t.Errorf("an unknown lesson gave %v", s.Link)
	}
}

func TestANumberInALinkMayBeSpeltAnyOrdinaryWay(t *testing.T) {
	for link, spellings := range map[string][]string{
		"price&fairness=0.9": {"0.90", ".9", "00.900", "+0.9", " 0.9", "9e-1"},
		"price&fairness=0":   {"0.0", "-0", "0."},
		"price&fairness=1":   {"1.00"},
		"price&step=2":       {"02", "2.0"},
		"price&seed=1000":    {"1e3", "1000.0"},
		"views&views=2":      {"2.0"},
		"solver&moves=3":     {"003"},
		"solver&lambda=0.07": {"0.070", "7E-2"},
		"sandbox&clusters=3": {"3.0"},
	} {
		want := open(t, "lesson=%s", link)
		start, _, _ := strings.Cut(link, "=")
		for _, spelling := range spellings {
			if s := open(t, "lesson=%s=%s", start, spelling); s.Misread || s.HTML != want.HTML || !slices.Equal(s.Link, want.Link) {
				t.Errorf("%s=%s gave %v, misread %v", start, spelling, s.Link, s.Misread)
			}
		}
	}
}

func TestALockedLessonHasNoControls(t *testing.T) {
	controls := regexp.MustCompile(`<input|aria-pressed|data-on-point|New sample|lesson-transport`)
	for _, l := range course() {
		for _, locked := range []bool{false, true} {
			reply, err := Respond(t.Context(), job.LessonRequest{Link: []string{"lesson", l.name}, Locked: locked})
			if err != nil || controls.MatchString(reply.HTML) == locked {
				t.Errorf("%s, locked %v: %v, %v", l.name, locked, controls.FindAllString(reply.HTML, -1), err)
			}
			if hasTask := l.steps[0].task != ""; strings.Contains(reply.HTML, "Press “Show me” to") != (locked && hasTask) {
				t.Errorf("%s, locked %v: the task does not match the controls on offer", l.name, locked)
			}
		}
	}
}

func TestALockedLessonAsksOnlyForWhatItOffers(t *testing.T) {
	hidden := regexp.MustCompile(`\b(Drag|Paint|Play,|Play to|Press [^“]|Try [^i]|[Tt]hen try|Raise|Switch|Change|Add n)|\b(tap|keys?|mouse|slider|rewind)\b`)
	check := func(s *student) {
		t.Helper()
		if found := hidden.FindString(s.text()); found != "" || s.Misread {
			t.Errorf("%v says %q: %s", s.Link, found, s.text())
		}
	}
	check(open(t, "lesson=contents&controls=off"))
	for _, l := range course()[:len(course())-1] {
		for i, step := range l.steps {
			s := open(t, "lesson=%s&step=%d&controls=off", l.name, i+1)
			check(s)
			if step.demo == "" || strings.Contains(s.text(), step.task) || !strings.Contains(s.HTML, `data-arg="answer"`) {
				t.Errorf("%v does not leave its task to Show me: %s", s.Link, s.text())
			}
			if check(s.do("answer", "")); !s.hasFinding() || !strings.Contains(s.HTML, ">Next ") {
				t.Errorf("%v is a dead end: %s", s.Link, s.text())
			}
		}
	}
	const blue = "DIyEIyDI8MiCNiCMiM"
	for link, remark := range map[string]string{
		"clusters=2": "Fairness", "points=": "too few", "fairness=0.8&points=" + blue: "one group", "fairness=0.8&points=" + blue + "diM": "not met",
	} {
		s := open(t, "lesson=sandbox&controls=off&%s", link)
		if check(s); !strings.Contains(s.text(), remark) || !strings.Contains(s.text(), "Choose a lesson") {
			t.Errorf("%v lacks %q or a way on: %s", s.Link, remark, s.text())
		}
	}
}

func TestPeopleMoveByDragTapAndKey(t *testing.T) {
	s := open(t, "lesson=theorem")
	for _, c := range []struct {
		events []string
		sides  string
	}{
		{[]string{"1", "down 250 260", "1", "move 600 300"}, "1111122222"},
		{[]string{"1", "up 700 300"}, "2111122222"},
		{[]string{"2", "down 250 260", "2", "up 400 600"}, "2111122222"},
		{[]string{"2", "down 250 260", "2", "move 900 600", "2", "cancel 0 0"}, "2111122222"},
		{[]string{"10", "down 700 300", "10", "up 702 300"}, "2111122221"},
		{[]string{"2", "Enter", "3", " ", "4", "ArrowRight", "5", "ArrowLeft", "11", "Enter"}, "2222122221"},
		{[]string{"5", "Enter", "10", "Enter"}, "2222222221"}, // the last one stays
	} {
		if got := s.do(c.events...).value("sides"); got != c.sides {
			t.Fatalf("%q gave %s, want %s", c.events, got, c.sides)
		}
	}
}

func TestTheSolverStepsBothWays(t *testing.T) {
	s := open(t, "lesson=solver")
	start := s.HTML
	first := s.do("forward", "").HTML
	if first == start || s.do("forward", "", "back", "").HTML != first || s.do("reset", "", "back", "").HTML != start {
		t.Error("stepping back does not undo stepping forward")
	}
	if s.do("play", "", job.LessonBeat, "", "play", "", job.LessonBeat, "").HTML != first {
		t.Error("a paused solver moved on")
	}
}

func TestPaintingAndErasing(t *testing.T) {
	open(t, "lesson=sandbox").want("Fairness", 0, 0.7).do("fairness", "0.8").want("Fairness", 0.8, 1)

	s := open(t, "lesson=sandbox").do("clear", "").want("Points", 0, 0)
	s.do("paint", "ArrowLeft", "paint", "Enter").want("Points", 1, 3)
	s.do("brush=erase", "", "paint", "Enter").want("Points", 0, 0)
	s.do("brush=blue", "", "paint", "down 100 100", "paint", "move 400 100")
	s.do("brush=green", "", "paint", "down 100 900", "paint", "move 400 900").want("Fairness", 0, 0)
	s.do("fairness", "0.8").want("Fairness", 0.8, 1)
	for y := 0; y <= 1000; y += 50 {
		s.do("paint", fmt.Sprint("down -50 ", y), "paint", fmt.Sprint("move 1100 ", y))
	}
	s.want("Points", maxPainted, maxPainted)
}

func TestTheSandboxAnswersAnyPainting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	events := []string{"brush=blue", "brush=orange", "brush=green", "brush=erase", "clusters=2", "clusters=5", "method=kmeans", "method=fmsc", "fairness=0", "fairness=0.8", "fairness=1", "clear"}
	s := open(t, "lesson=sandbox&points=%s", strings.Repeat("AAA", 20))
	if !strings.Contains(s.text(), "cannot be clustered") {
		t.Errorf("twenty points in one place: %s", s.text())
	}
	for range 300 {
		s.do(events[rng.IntN(len(events))], "", "paint", fmt.Sprint("down ", rng.IntN(1000), rng.IntN(1000)))
		if s.Misread || strings.Contains(s.HTML, "NaN") {
			t.Fatalf("%v: %s", s.Link, s.text())
		}
	}
}

// An answer in the guide gives links, and in bold what their pages show.
func TestTheTeachingGuideAgreesWithTheEngine(t *testing.T) {
	guide, err := os.ReadFile("../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	_, answers, _ := strings.Cut(string(guide), "\n## Answers\n")
	answers, _, _ = strings.Cut(answers, "\n## ")
	var s *student
	var covered []string
	for _, match := range regexp.MustCompile("`#(lesson=.*?)`|\\*\\*(.*?)\\*\\*").FindAllStringSubmatch(answers, -1) {
		if link, shown := match[1], match[2]; link != "" {
			if s = open(t, "%s", link); s.Misread {
				t.Errorf("%s is not understood", link)
			}
		} else if covered = append(covered, s.value("lesson")); !regexp.MustCompile(` ` + regexp.QuoteMeta(shown) + `[,.]? `).MatchString(s.text()) {
			t.Errorf("%v does not show %q: %s", s.Link, shown, s.text())
		}
	}
	for _, l := range course() {
		if !slices.Contains(covered, l.name) {
			t.Errorf("the guide has no checked answer on %s", l.name)
		}
		for _, setting := range l.settings {
			if !regexp.MustCompile("\\| `" + l.name + "` \\|.*`" + setting.key + "`").Match(guide) {
				t.Errorf("the guide does not list %s among the keys of %s", setting.key, l.name)
			}
		}
	}
}
