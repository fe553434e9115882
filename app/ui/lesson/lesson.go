// Package lesson shows the lessons. It is not part of the library API.
package lesson

import (
	"cmp"
	"strings"
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/link"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// Key is the key by which a link names a lesson.
const Key = "lesson"

// beat paces a playing lesson.
const (
	beat       = 350 * time.Millisecond
	actionBeat = "lesson-beat"
)

// classroom holds the open lesson, which covers the rest of the page and leaves
// it as it is. Package learn, in the worker, does all the work.
type classroom struct {
	open bool
	job.LessonReply
	// events waits for the answer to those before, in the form of a request's.
	events []string
	// beating is true while a beat is on its way.
	beating bool
}

func classOf(s *state.State) *classroom { return state.Model[classroom](s, state.ForVisit) }

// Screen takes the whole page.
var Screen = state.Screen{Anytime: state.Events{
	job.ActionLesson: func(s *state.State, e state.Event) {
		s.ClearMessages()
		Tell(s, e.Arg, e.Value)
	},
	actionBeat: func(s *state.State, _ state.Event) {
		c := classOf(s)
		if c.beating = false; c.Playing && !s.Waiting(job.Lesson.Name) {
			Tell(s, job.LessonBeat, "")
		}
	},
}}

// IsOpen reports whether a lesson covers the page.
func IsOpen(s *state.State) bool { return classOf(s).open }

// Link returns the keys and values that give the open lesson as it stands.
func Link(s *state.State) []string { return classOf(s).Link }

// Open shows the lesson that a link's keys and values name, for the worker to judge.
func Open(s *state.State, pairs []string) {
	c := classOf(s)
	s.ClearMessages()
	*c = classroom{open: true, LessonReply: job.LessonReply{Link: pairs, HTML: c.HTML}, beating: c.beating}
	if s.Started { // a page that takes the focus as it loads would scroll any page around it
		ask(s, job.LessonHeading)
	} else {
		ask(s, "")
	}
}

// Close uncovers the page.
func Close(s *state.State) {
	s.Abort(job.Lesson.Name)
	*classOf(s) = classroom{beating: classOf(s).beating}
	s.ClearMessages()
	s.Do(state.Focus{ID: state.HeadingID})
}

// Tell passes an event to the lesson, if one is open.
func Tell(s *state.State, event, value string) {
	if c := classOf(s); c.open {
		if c.events = append(c.events, event, value); !s.Waiting(job.Lesson.Name) {
			ask(s, "")
		}
	}
}

// ask sends the waiting events. With the answer, the element with the id focus, if any, takes the focus.
func ask(s *state.State, focus string) {
	c, options := classOf(s), strings.Replace(link.To(s.Display), "#", "&", 1)
	request := job.LessonRequest{Link: c.Link, Passing: c.Passing, Events: c.events, Options: options, Locked: s.Display.Locked}
	c.events = nil
	state.AskAbout(s, state.ForVisit, job.Lesson, job.Source{}, request, "The lesson could not go on", func(reply job.LessonReply) {
		if c.LessonReply = reply; reply.Misread {
			s.Notice = link.Misread
		}
		if focus = cmp.Or(reply.Focus, focus); focus != "" {
			s.Do(state.Focus{ID: focus})
		}
		if len(c.events) > 0 {
			ask(s, "")
		}
		if c.Playing && !c.beating {
			c.beating = true
			s.Do(state.Later{Delay: beat, Action: actionBeat})
		}
	})
}

// Phase is the value of <main data-state>.
func Phase(s *state.State) string {
	switch waiting := s.Waiting(job.Lesson.Name); {
	case waiting && classOf(s).HTML == "":
		return "loading"
	case waiting || classOf(s).Playing:
		return "running"
	case s.Failure != nil:
		return "error"
	}
	return "done"
}

// View shows the lesson, with the page's messages.
func View(s *state.State, messages g.Node) g.Node {
	waiting := s.Waiting(job.Lesson.Name)
	remark := "Starting the engine…"
	if s.Pending() > 1 {
		remark = "The lesson will open once the engine has finished with your data."
	}
	return h.Div(h.ID("learn"), g.If(waiting, h.Data("waiting", "")), messages, g.Raw(classOf(s).HTML),
		g.If(waiting && classOf(s).HTML == "", h.P(h.ID("lesson-coming"), h.Class("muted"), h.Role("status"), control.Spinner(), g.Text(remark))))
}
