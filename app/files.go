package app

import (
	"cmp"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	defaultClusters = 3
	filesID         = "files"
)

// The events of the browser gathering the files that were chosen or dropped.
const (
	// ActionGather names in its Value what is being gathered, or nothing once all is.
	ActionGather = "gather"
	// ActionNoFiles says that there were none, as in an empty folder.
	ActionNoFiles = "no-files"
)

var fileEvents = events{
	ActionGather: func(s *State, e Event) {
		s.stopReading()
		s.gathering, s.opening = e.Value != "", e.Value
	},
	ActionNoFiles: func(s *State, _ Event) {
		s.fail("Nothing to open", &data.Error{Cause: "the folder holds no files", Remedy: "choose another"})
	},
	"open-files":  func(s *State, e Event) { s.openFiles(e.Files) },
	"add-files":   (*State).addFiles,
	"remove-file": (*State).removeFile,
	"stop-reading": func(s *State, _ Event) {
		s.stopReading()
		s.stopGathering()
		s.leaveLink()
		s.do(Focus{filesID})
	},
	"start-over": func(s *State, _ Event) { s.discarding(s.startOver) },
}

func (s *State) startOver() {
	s.abortAll()
	s.stopGathering()
	s.dropGallery()
	*s = State{started: true, hosted: s.hosted, display: s.display, serial: s.serial, effects: s.effects}
	s.leaveLink()
	s.do(Focus{filesID})
}

func (s *State) reading() bool {
	return s.gathering || s.waitingFor(job.Describe.Name) || s.waitingFor(job.Open.Name)
}

func (s *State) stopReading() {
	s.abort(job.Describe.Name)
	s.abort(job.Open.Name)
}

// startReading frees the worker to read what is named, under a new serial number.
func (s *State) startReading(name string) {
	s.stopWork()
	s.stopReading()
	s.stopGathering()
	s.abort(job.Survey.Name)
	s.clearMessages()
	s.serial++
	s.opening = name
}

func (s *State) abortAll() {
	for name := range s.calls {
		s.abort(name)
	}
}

// openFiles replaces the data. The settings carry over as far as they fit,
// unless they were an example's.
func (s *State) openFiles(files []job.File) {
	if len(files) == 0 || s.openProject(files) {
		return
	}
	spec := s.request()
	if s.data == nil || s.data.example != "" {
		spec = core.Spec{Clusters: defaultClusters}
	}
	s.open(attempt{files: files, spec: spec, opened: func() {
		s.tab = dataTab
		s.leaveLink()
	}})
}

// addFiles adds to the data; a file with a name already there takes its place.
func (s *State) addFiles(e Event) {
	if s.data == nil || len(e.Files) == 0 || slices.ContainsFunc(e.Files, isProject) && s.openProject(e.Files) {
		return
	}
	files := s.filesWithout(e.Files...)
	spec := s.request()
	own := spec.Views
	spec.Views = nil // so that the plan gives the new files their views
	a := s.sameWay(append(files, e.Files...), spec)
	a.opened = func() {
		s.leaveLink()
		if own = s.data.preview.Fit(core.Spec{Views: own}).Views; len(own) > 0 {
			s.spec.Views = append(own, s.plannedViewsOf(e.Files, own)...)
		}
	}
	s.open(a)
}

// plannedViewsOf returns the plan's views that come from files and share no column with taken.
func (s *State) plannedViewsOf(files []job.File, taken []core.View) []core.View {
	fresh := map[string]bool{}
	for _, c := range s.data.preview.Columns {
		fresh[c.Ref] = viewOf(taken, c.Ref) < 0 && slices.ContainsFunc(files, func(f job.File) bool { return f.Name == c.File })
	}
	return slices.DeleteFunc(s.plannedViews(), func(v core.View) bool {
		return slices.ContainsFunc(v.Columns, func(ref string) bool { return !fresh[ref] })
	})
}

func (s *State) removeFile(e Event) {
	if s.data == nil {
		return
	}
	if files := s.filesWithout(s.filesBehind(e.Arg)...); len(files) > 0 {
		s.open(s.sameWay(files, s.request()))
	}
}

func (s *State) filesWithout(unwanted ...job.File) []job.File {
	names := map[string]bool{}
	for _, f := range unwanted {
		names[f.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(s.data.source.Files), func(f job.File) bool { return names[f.Name] })
}

// attempt is a way to open some files.
type attempt struct {
	files   []job.File
	options data.LoadOptions
	spec    core.Spec
	// Once they are open, the element with the id focus, or else the heading,
	// gets the focus, and opened is called.
	focus  string
	opened func()
	// amends marks a change to the data that is open, as against other data.
	amends bool
	// held is the ID under which the worker has read the files already, or 0.
	held int
}

// sameWay is an attempt to read files with the overrides in force.
func (s *State) sameWay(files []job.File, spec core.Spec) attempt {
	options := s.data.source.Options
	options.Files = maps.Clone(options.Files)
	maps.DeleteFunc(options.Files, func(name string, _ data.FileOptions) bool {
		return !slices.ContainsFunc(files, func(f job.File) bool { return holds(f, name) })
	})
	return attempt{files: files, options: options, spec: spec, opened: s.leaveLink, amends: true}
}

// open has the worker read files. Data, settings and result stay as they are
// until that has succeeded.
func (s *State) open(a attempt) {
	if a.amends {
		s.read(a)
	} else {
		s.discarding(func() { s.read(a) })
	}
}

func (s *State) read(a attempt) {
	if s.startReading(a.files[0].Name); len(a.files) > 1 {
		s.opening = words.Count(len(a.files), "file")
	}
	a.options.ID = a.spec.ID
	source := job.Source{ID: cmp.Or(a.held, s.serial), Files: a.files, Options: a.options}
	ask(s, job.Describe, source, a.spec, "Could not open "+s.opening, func(d job.Description) {
		s.abortAll()
		s.dropResult()
		s.clearMessages()
		if s.bare = nil; !a.amends {
			s.naming, s.sharing = naming{}, sharing{}
		}
		s.data = &dataset{source: source, preview: d.Preview}
		s.spec, s.typed, s.columnPage = d.Preview.Fit(a.spec), nil, 0
		s.columnFilter, s.addingAttribute, s.pasting = "", false, false
		s.settled = s.fingerprint()
		s.do(Focus{cmp.Or(a.focus, headingID)})
		s.takePlan(d.Plan)
		s.spec.Clusters = cmp.Or(s.spec.Clusters, defaultClusters) // a column to start from leaves it out
		a.opened()
	})
	if a.held == 0 { // a project's result fits only its own way of reading
		s.ifFailed(job.Describe.Name, func() { s.offerRetry(a) })
	}
}

func (s *State) stopGathering() {
	if s.gathering {
		s.gathering = false
		s.do(StopGathering{})
	}
}

func (s *State) readingNotice() g.Node {
	return h.Div(h.Class("notice message"), spinner(),
		h.P(g.Text("Reading "+s.opening+"…")), s.progressBar(job.Describe.Name, "Reading"),
		button("small quiet", on("click", "stop-reading"), g.Text("Cancel")))
}

func (s *State) dropOverlay() g.Node {
	text := "Drop to open"
	if s.data != nil {
		text = "Drop to replace the data"
	}
	return h.Div(h.ID("drop-overlay"), h.Aria("hidden", "true"),
		h.Div(icon(iconUpload), h.Strong(g.Text(text)), h.Span(g.Text("Your files stay on this device."))))
}
