// Package learn holds the lessons and the sandbox, as pure functions from a
// link and some events to a new link and HTML. It runs in the worker, makes its
// own simulated data, and is not part of the library API.
package learn

import (
	"context"
	"strings"
	"sync"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/job"
)

// lesson is a few steps around one experiment.
type lesson struct {
	name, title, blurb string
	// lockedBlurb replaces a blurb that speaks of controls, where those are hidden.
	lockedBlurb string
	settings    []setting
	steps       []step
	// seeded is true if the data is a random sample.
	seeded bool
	// react, unless nil, takes the events that are not new values of settings.
	react func(s *state, event, value string)
	// run asks the engine. It may correct a setting that proves out of range.
	run       func(context.Context, *state) (outcome, error)
	thumbnail func() g.Node
}

// step explains one idea and sets one task.
type step struct {
	title, text, task string
	// demo is the task where the controls are hidden. It follows "Press “Show me” to".
	demo string
	// controls lists the keys of the settings on offer.
	controls []string
	// start overrides the settings' defaults, and answer does the task.
	start, answer values
}

// outcome is what the engine made of a state.
type outcome struct {
	figure g.Node
	scores []score
	chart  g.Node
	// buttons, unless nil, follows the step's controls.
	buttons g.Node
	// finding says what the task showed. It is empty until the engine's result
	// bears it out, so it is true of any sample.
	finding string
}

type score struct{ name, value, meaning string }

// course lists the lessons in order. The sandbox comes last.
var course = sync.OnceValue(func() []*lesson {
	return []*lesson{proxiesLesson(), graphLesson(), theoremLesson(), viewsLesson(), solverLesson(), priceLesson(), sandbox()}
})

// Respond applies a request's events to its lesson, and renders the result.
func Respond(ctx context.Context, request job.LessonRequest) (job.LessonReply, error) {
	s := restore(request)
	for i := 0; i+1 < len(request.Events); i += 2 {
		s.apply(request.Events[i], request.Events[i+1])
	}
	page := s.contents
	if s.lesson != nil {
		o, err := s.lesson.run(ctx, s)
		if err != nil {
			return job.LessonReply{}, err
		}
		page = func() g.Node { return s.page(o) }
	}
	var html strings.Builder
	err := page().Render(&html)
	return job.LessonReply{
		Link: s.link(), Passing: s.passing.encoded(), HTML: html.String(),
		Focus: s.focus, Playing: s.Playing, Misread: s.misread,
	}, err
}
