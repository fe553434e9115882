// Package projects opens saved projects, and places new rows in their clusters. It is not part of the library API.
package projects

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen has no tab of its own.
var Screen = state.Screen{Sync: forgetPlacing, Anytime: state.Merge(placingEvents, state.Events{
	"close-project": func(s *state.State, _ state.Event) {
		closeBare(s)
		s.ClearMessages()
		s.Do(state.Focus{ID: state.FilesID})
	},
})}

// bareProject is a project that was saved without its data, and waits for it.
type bareProject struct {
	file job.File
	*job.Opened
	// beside is the data that was open meanwhile; any other ends the wait.
	beside  *state.Data
	placing placing
}

func bare(s *state.State) *bareProject {
	b := state.Model[bareProject](s, state.ForVisit)
	if b.beside != s.Data {
		*b = bareProject{beside: s.Data}
	}
	return b
}

func closeBare(s *state.State) {
	*bare(s) = bareProject{beside: s.Data}
	s.Abort(job.Assign.Name)
}

const projectDataID = "project-data"

// IsProject tells a project by its name, as the interface reads no file.
func IsProject(f job.File) bool {
	return strings.HasSuffix(strings.ToLower(f.Name), work.ProjectExtension) && f.Folder() == ""
}

// Open opens files if they hold a project, or are the data that one waits
// for, and reports whether they do. All that is open stays until that has succeeded.
func Open(s *state.State, files []job.File) bool {
	others := state.Without(files, IsProject)
	switch at := slices.IndexFunc(files, IsProject); {
	case len(files) > len(others)+1:
		s.Fail("Could not open the projects", &data.Error{Cause: "only one can be open at a time", Remedy: "choose one"})
	case at >= 0:
		readProject(s, files[at], others)
	case bare(s).Opened != nil:
		readProject(s, bare(s).file, files)
	default:
		return false
	}
	return true
}

// BareCard asks for a project's data, and offers what can be done without it.
func BareCard(s *state.State) g.Node {
	if bare(s).Opened == nil {
		return nil
	}
	return h.Div(h.ID("bare"), h.Class("stack"),
		control.Card("bare-project", bare(s).file.Name+" was saved without its data",
			"It has "+bare(s).About+". To see them, choose "+bare(s).Lacks+".",
			h.Div(h.Class("row"), control.FilePicker(projectDataID, "Choose its data", "open-files", "primary", g.Text("Choose its data")),
				control.Button("quiet", control.On("click", "close-project"), g.Text("Close the project")))),
		g.If(bare(s).Clusters, placingCard(s, &bare(s).placing, "the clusters of "+bare(s).file.Name+", without its old data", bare(s).Limits)))
}

func readProject(s *state.State, file job.File, given []job.File) {
	s.StartOpening(file.Name)
	source := job.Source{ID: s.Serial(), Files: append([]job.File{file}, given...)}
	if s.Data != nil {
		source.Files = append(source.Files, s.Data.Source.Files...)
	}
	state.AskAbout(s, state.ForOpening, job.Open, source, len(given), "Could not open "+file.Name, func(o *job.Opened) {
		if o.Lacks != "" {
			s.StopOpening()
			closeBare(s)
			*bare(s) = bareProject{file: file, Opened: o, beside: s.Data, placing: placing{project: file}}
			s.Do(state.Focus{ID: projectDataID})
			return
		}
		for i, place := range o.Places {
			o.Files[i].Content = source.Files[place].Content
		}
		s.Open(state.Attempt{Files: o.Files, Options: o.Options, Spec: o.Work.Spec, Held: source.ID, Opened: func(job.Description) { s.Resume(o) }})
	})
}
