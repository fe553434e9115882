package learn

import (
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
)

// samples is the number of seeds on which a claim is checked.
const samples = 6

// student reads only what the page would show.
type student struct {
	t      *testing.T
	locked bool
	job.LessonReply
}

// open follows a link, given without its "#" and with fmt's verbs.
func open(t *testing.T, link string, args ...any) *student {
	t.Helper()
	s := &student{t: t}
	for pair := range strings.SplitSeq(fmt.Sprintf(link, args...), "&") {
		key, value, _ := strings.Cut(pair, "=")
		if pair == "controls=off" {
			s.locked = true
			continue
		}
		s.Link = append(s.Link, key, value)
	}
	return s.do()
}

// do sends events, each as its name and its value.
func (s *student) do(events ...string) *student {
	s.t.Helper()
	reply, err := Respond(s.t.Context(), job.LessonRequest{Link: s.Link, Passing: s.Passing, Events: events, Locked: s.locked})
	if err != nil {
		s.t.Fatalf("%v after %v: %v", s.Link, events, err)
	}
	s.LessonReply = reply
	return s
}

var tags = regexp.MustCompile(`(<[^>]*>)+`)

func (s *student) text() string { return html.UnescapeString(tags.ReplaceAllString(s.HTML, " ")) }

func (s *student) value(key string) string {
	for i := 0; i < len(s.Link); i += 2 {
		if s.Link[i] == key {
			return s.Link[i+1]
		}
	}
	return ""
}

// read returns the figure that is shown after a name.
func (s *student) read(name string) float64 {
	s.t.Helper()
	match := regexp.MustCompile(`>` + name + `(?:<[^>]*>)+([\d.,]+)%?<`).FindStringSubmatch(s.HTML)
	if match == nil {
		s.t.Fatalf("%v shows no %s: %s", s.Link, name, s.text())
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
	if err != nil {
		s.t.Fatal(err)
	}
	return x
}

// want checks that a figure lies between two values.
func (s *student) want(name string, low, high float64) *student {
	s.t.Helper()
	if x := s.read(name); x < low || x > high {
		s.t.Errorf("%v: %s is %v, want %v to %v", s.Link, name, x, low, high)
	}
	return s
}

func (s *student) hasFinding() bool { return strings.Contains(s.HTML, "notice good") }

func eachSample(t *testing.T, check func(t *testing.T, seed int)) {
	t.Helper()
	for seed := 1; seed <= samples; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) { check(t, seed) })
	}
}
