// Package welcome is the first screen. It is not part of the library API.
package welcome

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/examples"
	"github.com/fmsc-go/fmsc/app/ui/files"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// View shows the first screen, with the page's messages.
func View(s *state.State, messages g.Node) g.Node {
	// Clusters comes first, since a file dropped before the program starts waits in the first picker.
	job := func(title, sketch, promise, about, example, try string, picker g.Node) g.Node {
		return h.Li(h.Class("card"), examples.Sketch(sketch),
			h.H2(g.Text(title)), h.P(h.Strong(g.Text(promise)), g.Text(" "+about)),
			h.Div(h.Class("row"), h.A(h.Class("button primary"), examples.Href(s, example), g.Text(try)), picker))
	}
	return h.Div(h.ID("welcome"),
		h.Div(h.Class("pitch"),
			h.H1(g.Text("Sort people into groups, "), h.Em(g.Text("fairly"))),
			h.P(g.Text("Start from a spreadsheet. It all happens in your browser, and nothing is uploaded."))),
		messages,
		h.Ul(h.ID("jobs"),
			job("Clusters", "clusters", "Find who is alike.", "Sort pupils, customers or survey replies into types, with a fair share of each sex, age or other group in every one.",
				"students", "Try an example", files.Picker(state.FilesID, "Data files", "", "Open your file", state.ClustersTask)),
			job("Teams", "school.class", "Mix people evenly.", "Split a class or a staff list into teams that resemble each other, and say who goes together or apart.",
				"school.class", "Try a class", files.Picker("team-list", "Open your list for Teams", "", "Open your list", state.TeamsTask)),
			job("Audit", "loan.decisions", "Check a grouping.", "See whether decisions or bands that you already have treat some people worse, and what would mend that.",
				"loan.decisions", "Try loan data", files.Picker("audit-file", "Open your file for Audit", "", "Open your file", state.AuditTask))),
		h.Section(h.ID("drop-zone"),
			control.Icon(control.IconUpload),
			h.P(h.Class("muted"), h.Strong(g.Text("Or drop files anywhere on this page:")), g.Text(" CSV, Excel, SPSS, MATLAB or NumPy, recordings, pictures, or a saved project.")),
			h.Div(h.Class("row"), files.FolderPicker("small quiet", "Choose a folder"), files.PasteButton("small quiet", "Paste cells"))),
		examples.Lists(s))
}
