package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/examples"
	"github.com/fmsc-go/fmsc/app/ui/files"
	"github.com/fmsc-go/fmsc/app/ui/form"
	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/link"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/ui/welcome"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// RootID is the id of the element that View renders.
const RootID = "app"

// View renders the whole page.
func (p *Page) View() g.Node {
	s := &p.Visit
	var screen g.Node
	switch {
	case lesson.IsOpen(s):
		screen = lesson.View(s, messages(s))
	case s.Data != nil:
		screen = workspace(s)
	default:
		screen = welcome.View(s, messages(s))
	}
	takesFiles := !lesson.IsOpen(s) && !s.Display.Locked
	return h.Div(h.ID(RootID), displayAttributes(s.Display), g.If(takesFiles, g.Group{control.On("drop", "open-files"), control.On("paste", "paste")}),
		masthead(s),
		h.Main(h.ID("main"), h.Data("state", phase(s)), chart.Savable(screen)),
		h.Footer(h.ID("colophon"), h.Class("hint"), g.Text("FMSC is Fair Multi-view Spectral Clustering. Free software under the MIT licence.")),
		h.P(h.ID("announcement"), h.Class("visually-hidden"), h.Role("status"), g.Text(announcement(s))),
		g.If(takesFiles, files.DropOverlay(s)))
}

func workspace(s *state.State) g.Node {
	preview := s.Data.Preview
	title, width := preview.Sources[0].Name, 0
	if more := len(preview.Sources) - 1; more > 0 {
		title += " and " + words.Count(more, "more file")
	}
	if preview.Media != "" {
		title = control.Capitalised(preview.Sources[0].Name)
	}
	for _, c := range preview.Columns {
		width += max(1, c.Width)
	}
	about := words.Count(preview.Rows, "row") + " · " + words.Count(width, "column")
	if preview.Kept != nil {
		about += " · filtered from " + words.Count(preview.Kept.Of, "row")
	}
	e, isExample := examples.Find(s, s.Data.Example)
	if isExample {
		title, about = e.Title, e.Blurb
	}
	return h.Div(h.ID("workspace"),
		h.Div(h.Class("title"), g.If(!s.Display.Locked, taskSwitch(s)), h.H1(h.ID(state.HeadingID), h.TabIndex("-1"), g.Text(title)), h.P(h.Class("muted"), g.Text(about)),
			h.Div(h.Class("row"), g.If(isExample, copyLinkButton()),
				g.If(!s.Display.Locked, files.Picker(state.FilesID, "Data files", "small", "Open a file", s.Data.Task)))),
		form.View(s),
		workArea(s))
}

// phase is the value of <main data-state>.
func phase(s *state.State) string {
	switch {
	case lesson.IsOpen(s):
		return lesson.Phase(s)
	case !s.Started || s.Reading():
		return "loading"
	case s.Busy() || s.Running():
		return "running"
	case s.Failure != nil:
		return "error"
	case s.Auditing() && s.Audited() != nil, s.Teaming() && s.Board() != nil && !s.Outdated(), s.Clustering() && s.Outcome() != nil:
		return "done"
	case s.Data != nil:
		return "ready"
	}
	return "empty"
}

// displayAttributes gives the teacher's options to the style sheet, as in data-embed="on".
func displayAttributes(d state.Display) (attributes g.Group) {
	for pair := range slices.Chunk(link.Options(d), 2) {
		attributes = append(attributes, h.Data(pair[0], pair[1]))
	}
	return attributes
}
