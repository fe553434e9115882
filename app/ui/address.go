package ui

import (
	"cmp"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/examples"
	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/link"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// markHome marks the first screen's entries in the history. The user's own data
// leaves no trace there, so nothing else would tell the two apart.
const markHome = "home"

// place is what the address says of the page.
type place struct {
	pairs []string
	mark  string
}

// screen tells apart the places that deserve their own entries in the history.
func (p place) screen() string {
	l := link.Parse(link.Fragment(p.pairs...))
	take := func(key string) string {
		value, _ := l.Take(key)
		return value
	}
	return link.Fragment("", p.mark, "", take(examples.Key), "", take(lesson.Key), "", take("step"))
}

// is compares places, whatever the order of their keys.
func (p place) is(pairs []string) bool {
	return slices.Equal(link.Parse(link.Fragment(p.pairs...)).Rest(), pairs)
}

func underLesson(s *state.State) place {
	switch {
	case s.Data == nil:
		return place{mark: markHome}
	case s.Data.Example == "":
		return place{}
	}
	return place{pairs: examples.Link(s)}
}

// address is what the browser's address and history entry were last known to be.
type address struct {
	fragment, mark, screen string
	// arriving is true from a navigation until the page has caught up with it.
	arriving bool
	// asked is true if that led to a question.
	asked bool
}

func addressOf(s *state.State) *address { return state.Model[address](s, state.ForVisit) }

// writeAddress follows every update, and has the address follow the screen.
func writeAddress(s *state.State) {
	a, here := addressOf(s), underLesson(s)
	if lesson.IsOpen(s) {
		here = place{pairs: lesson.Link(s)}
	}
	if a.asked = a.asked || a.arriving && s.Question != nil; !s.Started || a.arriving && (s.Reading() || s.Question != nil || s.Waiting(job.Lesson.Name)) {
		return
	}
	// A navigation has made its own entry, which stays if the user turned it down.
	moved := here.screen() != a.screen
	push := moved && !a.arriving || !moved && a.asked
	now := address{fragment: link.To(s.Display, here.pairs...), mark: here.mark, screen: here.screen()}
	if now.fragment != a.fragment || now.mark != a.mark {
		s.Do(state.SetAddress{Fragment: now.fragment, Mark: now.mark, Push: push})
	}
	*a = now
}

func navigate(s *state.State, e state.Event) {
	a, l, leaving := addressOf(s), link.Parse(e.Value), lesson.IsOpen(s)
	a.fragment, a.mark, a.arriving, a.asked = e.Value, e.Arg, true, false
	s.Display = l.TakeDisplay()
	defer func() { s.Started = true }()
	if s.StopOpening(); l.Has(lesson.Key) {
		if lesson.Open(s, l.Rest()); l.Faulty {
			s.Notice = link.Misread
		}
		return
	}
	if s.Question = nil; leaving {
		lesson.Close(s)
	}
	here := underLesson(s)
	old, _ := s.Replaced()
	switch named := l.Has(examples.Key); {
	case named && here.is(l.Rest()):
		return
	case named:
		examples.Open(s, l)
	case l.Remark() != "": // nonsense closes nothing
	case e.Arg == markHome:
		s.Close()
	case s.Data != nil && s.Data.Example == "":
	case old != nil && old.Example == "":
		s.Undo()
	default:
		s.Close()
	}
	s.Notice = cmp.Or(l.Remark(), s.Notice)
}

var addressEvents = state.Events{
	state.ActionNavigate: navigate,
	"copy-link":          copyLink,
	state.ActionCopied: func(s *state.State, e state.Event) {
		if s.Notice = "The link is in the address bar, for you to copy."; e.Ticked() {
			s.Notice = "Link copied."
		}
		if !lesson.IsOpen(s) {
			s.Notice += " It opens this example with these settings and this seed."
		}
	},
}

// copyLinkButton is only for examples and lessons, so no link holds anything from a user's file.
func copyLinkButton() g.Node {
	return control.Button("small", h.ID("copy-link"), control.On("click", "copy-link"), control.Icon(control.IconLink), g.Text("Copy link"))
}

func copyLink(s *state.State, _ state.Event) {
	switch {
	case lesson.IsOpen(s):
	case s.Data == nil || s.Data.Example == "" || !s.Accept(s.Problem()):
		return
	case s.Teaming() && s.Board() != nil && s.Arrangement().Edited():
		s.Notice = "A link gives the teams of a run, and these have changed since. Save a project to keep them, or press Run and then copy the link."
		return
	case s.Clustering() && s.Outcome() != nil && s.Outcome().Result.Edited:
		s.Notice = "A link gives the result of a run, and rows were moved since this one. Press Run, and then copy the link."
		return
	default:
		examples.SpellLink(s)
	}
	writeAddress(s)
	s.Do(state.CopyAddress{})
}
