package learn

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
)

const maxSeed = 999_999

// values holds settings by key, as a link writes them.
type values map[string]string

// state is a lesson at one moment.
type state struct {
	lesson *lesson // nil for the contents
	step   int     // from 1
	seed   int
	values values
	passing

	options string
	locked  bool
	focus   string
	misread bool
}

// passing is the part of a state that no link keeps.
type passing struct {
	Playing bool
	// Held is the person being dragged, from 1.
	Held int
	// Pressed is where a drag began, and Pointer where it is, or the keyboard's cursor.
	Pressed, Pointer point
}

func (p passing) encoded() string {
	text, _ := json.Marshal(p) // its numbers are finite
	return string(text)
}

// restore reads a request's link. Whatever makes no sense gives way to defaults.
func restore(request job.LessonRequest) *state {
	s := &state{seed: 1, options: request.Options, locked: request.Locked}
	given := values{}
	for i := 0; i+1 < len(request.Link); i += 2 {
		given[request.Link[i]] = request.Link[i+1]
	}
	lessons := course()
	at := slices.IndexFunc(lessons, func(l *lesson) bool { return l.name == given["lesson"] })
	if at < 0 {
		s.misread = given["lesson"] != job.LessonContents || len(given) > 1
		return s
	}
	s.lesson = lessons[at]
	s.begin(1)
	if step, ok := given["step"]; ok { // first, as it resets the rest
		s.misread = !s.set("step", step)
	}
	for key, value := range given {
		if key != "lesson" && key != "step" && !s.set(key, value) {
			s.misread = true
		}
	}
	_ = json.Unmarshal([]byte(request.Passing), &s.passing) // a fresh lesson has none
	return s
}

// link writes every setting, so that a later change of defaults cannot alter it.
func (s *state) link() []string {
	if s.lesson == nil {
		return []string{"lesson", job.LessonContents}
	}
	pairs := []string{"lesson", s.lesson.name}
	if len(s.lesson.steps) > 1 {
		pairs = append(pairs, "step", strconv.Itoa(s.step))
	}
	if s.lesson.seeded {
		pairs = append(pairs, "seed", strconv.Itoa(s.seed))
	}
	for _, setting := range s.lesson.settings {
		pairs = append(pairs, setting.key, s.values[setting.key])
	}
	return pairs
}

func (s *state) current() step {
	step := s.lesson.steps[s.step-1]
	if s.locked && step.task == "" {
		return lockedSandbox
	}
	return step
}

// unlessLocked picks words that speak of the controls only where those are shown.
func (s *state) unlessLocked(usual, locked string) string {
	if s.locked {
		return locked
	}
	return usual
}

func (s *state) begin(step int) {
	s.step, s.values, s.passing = step, values{}, passing{Pointer: point{width / 2, height / 2}}
	for _, setting := range s.lesson.settings {
		s.values[setting.key] = setting.usual
	}
	maps.Copy(s.values, s.current().start)
}

// set reports whether the lesson has such a key and takes such a value.
func (s *state) set(key, value string) (ok bool) {
	switch n, _ := strconv.Atoi(respelt(value)); {
	case key == "step" && n >= 1 && n <= len(s.lesson.steps):
		s.begin(n)
		return true
	case key == "seed" && n >= 1 && n <= maxSeed:
		s.seed = n
		return true
	}
	setting, known := s.lesson.setting(key)
	if !setting.coded {
		value = respelt(value)
	}
	if !known || !setting.takes(value) {
		return false
	}
	s.values[key] = value
	return true
}

// apply takes an event. A button carries its value in its name, as in "step=2".
func (s *state) apply(event, value string) {
	if s.lesson == nil {
		return
	}
	if key, carried, ok := strings.Cut(event, "="); ok {
		event, value = key, carried
	}
	switch {
	case event == "answer":
		maps.Copy(s.values, s.current().answer)
	case s.set(event, value):
		if event == "step" {
			s.focus = stepHeading
		}
	case s.lesson.react != nil:
		s.lesson.react(s, event, value)
	}
}

func (s *state) number(key string) float64 {
	x, _ := strconv.ParseFloat(s.values[key], 64) // set lets only numbers in
	return x
}

func (s *state) count(key string) int { return int(s.number(key)) }

func (s *state) isOn(key string) bool { return s.values[key] == on }

func randomFrom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// gesture is an event on a board: a pointer's phase and place, or a key.
type gesture struct {
	kind string // "down", "move", "up", "cancel" or a key's name
	at   point
}

// gestureOf reads a value such as "down 250 500", whose place is in thousandths of the board.
func gestureOf(value string) gesture {
	fields := strings.Fields(value)
	if len(fields) != 3 {
		return gesture{kind: value}
	}
	x, _ := strconv.Atoi(fields[1])
	y, _ := strconv.Atoi(fields[2])
	return gesture{fields[0], point{float64(x) * width / 1000, float64(y) * height / 1000}.onBoard()}
}

func (e gesture) isPress() bool { return e.kind == "Enter" || e.kind == " " }
