// Package files opens files, and says how they were read. It is not part of the library API.
package files

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/projects"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen is the card about the files, and every way to bring some.
var Screen = state.Screen{Anytime: state.Merge(openEvents, pasteEvents, retryEvents), Events: state.Merge(filterEvents, state.Events{
	"add-files": addFiles,
	"remove-file": func(s *state.State, e state.Event) {
		if files := filesWithout(s, filesBehind(s, e.Arg)...); len(files) > 0 {
			s.Open(s.Amendment(files))
		}
	},
	"override": func(s *state.State, e state.Event) {
		a := s.Amendment(s.Data.Source.Files)
		override(&a, e)
		a.Focus = guessID("read", e.Arg)
		s.Open(a)
	},
	"recognise": func(s *state.State, e state.Event) {
		a := s.Amendment(s.Data.Source.Files)
		a.Options.Recognise, a.Focus = e.Ticked(), "recognise"
		s.Open(a)
	},
	"set-key": func(s *state.State, e state.Event) {
		a := s.Amendment(s.Data.Source.Files)
		setKey(&a, e)
		a.Focus = guessID("key", e.Arg)
		s.Open(a)
	},
})}

var openEvents = state.Events{
	state.ActionGather: func(s *state.State, e state.Event) { s.Gather(e.Value) },
	state.ActionNoFiles: func(s *state.State, _ state.Event) {
		s.Fail("Nothing to open", &data.Error{Cause: "the folder holds no files", Remedy: "choose another"})
	},
	"open-files": func(s *state.State, e state.Event) { openFiles(s, e.Files, state.Task(e.Arg)) },
	"stop-reading": func(s *state.State, _ state.Event) {
		s.StopOpening()
		s.Do(state.Focus{ID: state.FilesID})
	},
}

// openFiles replaces the data, and turns to a task. The settings carry over as far as they fit, unless they were an example's.
func openFiles(s *state.State, files []job.File, task state.Task) {
	if len(files) == 0 || projects.Open(s, files) {
		return
	}
	a := state.Attempt{Files: files, Options: data.LoadOptions{Recognise: true}, Spec: core.Spec{Clusters: state.DefaultClusters}}
	carries := s.Data != nil && s.Data.Example == ""
	a.Opened = func(read job.Description) {
		if task != state.ClustersTask { // which new data opens on, while a like list keeps its job
			s.TurnTo(task)
		}
		if carries {
			s.Notice = carriedOver(read.Spec)
		}
	}
	if carries {
		a.Spec = s.Request()
		a.Spec.Rules, a.Spec.Sizes = nil, nil // they are about the old rows
		a.Replaces = true
	}
	s.Open(a)
}

// carriedOver names the columns that have a role only because their namesakes had it.
func carriedOver(spec core.Spec) string {
	var protected, others, parts []string
	for _, a := range spec.Protected {
		protected = append(protected, a.Column)
	}
	spec.Protected = nil
	setting.MapColumns(spec, func(ref string) string {
		others = append(others, ref)
		return ref
	})
	if n := len(protected); n > 0 {
		parts = append(parts, data.List(protected, 4)+words.Plural(n, " is", " are")+" protected")
	}
	if n := len(others); n > 0 {
		parts = append(parts, data.List(others, 4)+words.Plural(n, " keeps its role", " keep their roles"))
	}
	if parts == nil {
		return ""
	}
	return "The settings came over from the last data: " + strings.Join(parts, ", and ") + ". Check that they suit this data."
}

// addFiles adds to the data; a file with a name already there takes its place.
func addFiles(s *state.State, e state.Event) {
	if len(e.Files) == 0 || slices.ContainsFunc(e.Files, projects.IsProject) && projects.Open(s, e.Files) {
		return
	}
	a := s.Amendment(append(filesWithout(s, e.Files...), e.Files...))
	own := core.Spec{Views: a.Spec.Views}
	a.Spec.Views = nil // so that the plan gives the new files their views
	a.Opened = func(read job.Description) {
		if views := setting.MapColumns(own, func(ref string) string { return read.Refs[ref] }).Views; len(views) > 0 {
			s.Data.Spec.Views = append(views, plannedViewsOf(s, e.Files, views)...)
		}
	}
	s.Open(a)
}

// plannedViewsOf returns the plan's views that come from files and share no column with taken.
func plannedViewsOf(s *state.State, files []job.File, taken []core.View) []core.View {
	fresh := map[string]bool{}
	for _, c := range s.Data.Preview.Columns {
		fresh[c.Ref] = state.ViewOf(taken, c.Ref) < 0 && slices.ContainsFunc(files, func(f job.File) bool { return f.Name == c.File })
	}
	return slices.DeleteFunc(s.PlannedViews(), func(v core.View) bool {
		return slices.ContainsFunc(v.Columns, func(ref string) bool { return !fresh[ref] })
	})
}

func filesWithout(s *state.State, unwanted ...job.File) []job.File {
	names := map[string]bool{}
	for _, f := range unwanted {
		names[f.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(s.Data.Source.Files), func(f job.File) bool { return names[f.Name] })
}

// ReadingNotice says what is on its way.
func ReadingNotice(s *state.State) g.Node {
	return h.Div(h.Class("notice message"), control.Spinner(),
		h.P(g.Text("Reading "+s.Opening()+"…")), part.ProgressBar(s, job.Describe.Name, "Reading"),
		control.Button("small quiet", control.On("click", "stop-reading"), g.Text("Cancel")))
}

// DropOverlay shows while files hover over the page.
func DropOverlay(s *state.State) g.Node {
	text := "Drop to open"
	if s.Data != nil {
		text = "Drop to replace the data"
	}
	return h.Div(h.ID("drop-overlay"), h.Aria("hidden", "true"),
		h.Div(control.Icon(control.IconUpload), h.Strong(g.Text(text)), h.Span(g.Text("Your files stay on this device."))))
}
