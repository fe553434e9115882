package app

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const projectDataID = "project-data"

// bareProject is a project that was saved without its data, and waits for it.
type bareProject struct {
	file job.File
	*job.Opened
}

var projectEvents = events{
	"close-project": func(s *State, _ Event) {
		s.bare = nil
		s.clearMessages()
		s.do(Focus{filesID})
	},
}

func isProject(f job.File) bool {
	return strings.HasSuffix(strings.ToLower(f.Name), job.ProjectExtension) && f.Folder() == ""
}

// openProject opens files if they hold a project, or are the data that one waits
// for, and reports whether they do. All that is open stays until that has succeeded.
func (s *State) openProject(files []job.File) bool {
	others := without(files, isProject)
	switch at := slices.IndexFunc(files, isProject); {
	case len(files) > len(others)+1:
		s.fail("Could not open the projects", &data.Error{Cause: "only one can be open at a time", Remedy: "choose one"})
	case at >= 0:
		s.readProject(files[at], others)
	case s.bare != nil:
		s.readProject(s.bare.file, files)
	default:
		return false
	}
	return true
}

func (s *State) readProject(project job.File, given []job.File) {
	s.startReading(project.Name)
	source := job.Source{ID: s.serial, Files: append([]job.File{project}, given...)}
	if s.data != nil {
		source.Files = append(source.Files, s.data.source.Files...)
	}
	ask(s, job.Open, source, len(given), "Could not open "+project.Name, func(o *job.Opened) {
		if o.Lacks != "" {
			s.bare = &bareProject{project, o}
			s.do(Focus{projectDataID})
			return
		}
		for i, place := range o.Places {
			o.Files[i].Content = source.Files[place].Content
		}
		s.open(attempt{files: o.Files, options: o.Options, spec: o.Work.Spec, held: source.ID, opened: func() { s.resume(o) }})
	})
}

// resume puts a project's work on screen, once its data and settings are there.
func (s *State) resume(o *job.Opened) {
	w := &o.Work
	s.leaveLink()
	s.spec.Pins = w.Spec.Pins
	s.settled = s.fingerprint()
	s.outcome, s.attribute, s.tab = &w.Outcome, w.Screen.Attribute, resultsTab
	if slices.ContainsFunc(tabs(), func(t tab) bool { return t.id == w.Screen.Tab }) {
		s.tab = w.Screen.Tab
	}
	if s.edits = (edits{run: o.Run, latest: s.outcome}); o.Run == nil {
		s.edits.run = s.outcome
	}
	s.stability, s.naming = study[core.Stability]{basis: s.settled, answer: w.Stability}, naming{}
	for i, name := range w.Names {
		s.nameCluster(i, name)
	}
	s.sharing.WithData = w.WithData
	s.keeping = keeping{saved: s.handwork(), written: s.outcome}
}

// bareCard asks for a project's data, and offers what can be done without it.
func (s *State) bareCard() g.Node {
	if s.bare == nil {
		return nil
	}
	return h.Div(h.ID("bare"), h.Class("stack"),
		shareCard("bare-project", s.bare.file.Name+" was saved without its data",
			"It has "+s.bare.About+". To see them, choose "+s.bare.Lacks+".",
			h.Div(h.Class("row"), filePicker(projectDataID, "Choose its data", "open-files", "primary", g.Text("Choose its data")),
				button("quiet", on("click", "close-project"), g.Text("Close the project")))),
		s.placingCard(s.bare.Limits))
}
