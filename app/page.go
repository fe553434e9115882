package app

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// RootID is the id of the element that View renders.
const RootID = "app"

const headingID = "heading"

// View renders the whole page.
func (s *State) View() g.Node {
	screen := s.welcome
	if s.lesson != nil {
		screen = s.lessonScreen
	} else if s.data != nil {
		screen = s.workspace
	}
	takesFiles := s.lesson == nil && !s.display.locked
	return h.Div(h.ID(RootID), s.display.attributes(), g.If(takesFiles, g.Group{on("drop", "open-files"), on("paste", "paste")}),
		s.masthead(),
		h.Main(h.ID("main"), h.Data("state", s.phase()), chart.Savable(screen())),
		h.Footer(h.ID("colophon"), h.Class("hint"), g.Text("FMSC is Fair Multi-view Spectral Clustering. Free software under the MIT licence.")),
		h.P(h.ID("announcement"), h.Class("visually-hidden"), h.Role("status"), g.Text(s.announcement())),
		g.If(takesFiles, s.dropOverlay()))
}

func (s *State) workspace() g.Node {
	preview := s.data.preview
	title, width := preview.Sources[0].Name, 0
	if more := len(preview.Sources) - 1; more > 0 {
		title += " and " + words.Count(more, "more file")
	}
	if preview.Media != "" {
		title = capitalised(preview.Sources[0].Name)
	}
	for _, c := range preview.Columns {
		width += max(1, c.Width)
	}
	about := words.Count(preview.Rows, "row") + " · " + words.Count(width, "column")
	e, isExample := s.findExample(s.data.example)
	if isExample {
		title, about = e.Title, e.Blurb
	}
	return h.Div(h.ID("workspace"),
		h.Div(h.Class("title"), h.H1(h.ID(headingID), h.TabIndex("-1"), g.Text(title)), h.P(h.Class("muted"), g.Text(about)),
			g.If(isExample, copyLinkButton())),
		s.settings(),
		s.workArea())
}
