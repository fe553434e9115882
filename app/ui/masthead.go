package ui

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/link"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

var mastheadEvents = state.Events{
	// Following the link would open an example afresh.
	"analyse": func(s *state.State, _ state.Event) {
		if lesson.IsOpen(s) {
			lesson.Close(s)
		}
	},
	"start-over": func(s *state.State, _ state.Event) { s.Close() },
	"projector": func(s *state.State, _ state.Event) {
		s.Display.Projector = !s.Display.Projector
		lesson.Tell(s, "", "") // for its links to carry the change
	},
}

func masthead(s *state.State) g.Node {
	section := func(name string, pairs []string, current bool, more ...g.Node) g.Node {
		return h.A(h.Href(cmp.Or(link.To(s.Display, pairs...), "#")), g.If(current, h.Aria("current", "true")), g.Group(more), g.Text(name))
	}
	learning := lesson.IsOpen(s)
	return h.Header(h.ID("masthead"),
		h.Span(h.Class("brand"), control.Logo(), g.Text("FMSC")),
		h.Nav(h.Aria("label", "Sections"),
			section("Analyse", underLesson(s).pairs, !learning, control.On("click", "analyse")),
			section("Learn", []string{lesson.Key, job.LessonContents}, learning)),
		privacyButton(),
		control.Button("small quiet", h.ID("projector"), h.Title("Large type, for a projector"), h.Aria("pressed", strconv.FormatBool(s.Display.Projector)),
			control.On("click", "projector"), control.Icon(control.IconScreen), h.Span(g.Text("Projector"))),
		g.If(learning, copyLinkButton()),
		g.If(s.Data != nil && !learning, control.Button("small quiet", h.ID("start-over"), control.On("click", "start-over"), g.Text("Start over"))))
}
