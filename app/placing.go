package app

import (
	"bytes"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
)

const placingFailed = "The new rows could not be placed"

// placing is new rows on their way into the clusters. They go by way of a
// project, so that the page places them exactly as fmsc assign does.
type placing struct {
	// They are for the bare project, or else for this result under these names.
	bare    *bareProject
	outcome *job.Outcome
	names   []string

	project job.File
	files   []job.File
	hold    bool
	html    string // the worker's account of where they went
}

var placingEvents = events{
	"place-rows": func(s *State, e Event) {
		s.placing.files = e.Files
		s.place(job.Placing{})
	},
	"hold-target": func(s *State, e Event) {
		s.placing.hold = e.Value == "true"
		s.place(job.Placing{})
	},
	"download-placed": func(s *State, e Event) { s.place(job.Placing{Write: true, Workbook: e.Arg == workbookArg}) },
}

// keepPlacing follows every update, and forgets new rows once their clusters are gone.
func (s *State) keepPlacing() {
	p, names := &s.placing, s.names()
	if p.bare == s.bare && (s.bare != nil || p.outcome == s.outcome && slices.Equal(p.names, names)) {
		return
	}
	s.abort(job.Model.Name)
	s.abort(job.Assign.Name)
	if *p = (placing{bare: s.bare, outcome: s.outcome, names: names}); s.bare != nil {
		p.project = s.bare.file
	}
}

func (s *State) place(request job.Placing) {
	p := &s.placing
	if len(p.files) == 0 || p.bare == nil && p.outcome == nil {
		return
	}
	if s.clearMessages(); p.project.Content == nil {
		w := s.work()
		w.WithData = false
		ask(s, job.Model, s.data.source, w, placingFailed, func(d job.Document) {
			p.project = job.File{Name: "project", Size: int64(len(d.Content)), Content: bytes.NewReader(d.Content)}
			s.place(request)
		})
		return
	}
	request.HoldTarget = p.hold
	ask(s, job.Assign, job.Source{Files: append([]job.File{p.project}, p.files...)}, request, placingFailed, func(placed *job.Placed) {
		if p.html = placed.HTML; request.Write {
			ending, mediaType := rowsFile(request.Workbook)
			s.do(Download{Name: stem(p.files[0].Name) + ending, MediaType: mediaType, Content: placed.Content})
		}
	})
	s.ifFailed(job.Assign.Name, func() { p.html = "" })
}

// placingCard takes the limits that new rows could hold, in words.
func (s *State) placingCard(limits string) g.Node {
	p, working := s.placing, s.waitingFor(job.Model.Name) || s.waitingFor(job.Assign.Name)
	var placed g.Node
	if p.html != "" {
		placed = h.Div(h.ID("placed"), h.Class("stack"), g.Raw(p.html), h.Div(h.Class("row"),
			button("", on("click", "download-placed"), icon(iconDownload), g.Text("Download placed rows")),
			button("quiet", h.Aria("label", "Download placed rows as .xlsx"), on("click", "download-placed", workbookArg), g.Text(".xlsx"))))
	}
	clusters := "these clusters"
	if s.bare != nil {
		clusters = "the clusters of " + s.bare.file.Name + ", without its old data"
	}
	return shareCard("placing", "Place new rows", "Put newcomers into "+clusters+". Columns are matched by name, and the old rows never move.",
		h.Aria("busy", strconv.FormatBool(working)),
		g.If(limits != "", checkbox("hold-target", "Hold "+limits, "Over old and new rows together. Otherwise each goes to its nearest cluster.", p.hold, on("input", "hold-target"))),
		h.Div(h.Class("row"), filePicker("new-rows", "Choose new rows", "place-rows", "", g.Group{icon(iconUpload), g.Text("Choose new rows")}), g.If(working, spinner())),
		placed)
}
