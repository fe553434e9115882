package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// DefaultClusters is how many new data starts with.
const DefaultClusters = 3

// opening is files on their way. All that is open stays as it is until they have been read.
type opening struct {
	scope
	name string
	// gathering is true while the browser lists or decodes them.
	gathering bool
}

// Reading reports whether files are on their way.
func (s *State) Reading() bool { return s.opening != nil }

// Opening names what is on its way, as in "Reading …".
func (s *State) Opening() string { return s.opening.name }

// StartOpening gives up any other files, and frees the worker for what is named.
func (s *State) StartOpening(name string) {
	s.StopOpening()
	s.Abort(job.Survey.Name)
	s.stopWork()
	s.ClearMessages()
	s.opening = &opening{name: name}
}

// StopOpening gives up the files that are on their way.
func (s *State) StopOpening() {
	if o := s.opening; o != nil {
		s.opening = nil
		if s.end(&o.scope); o.gathering {
			s.Do(StopGathering{})
		}
	}
}

// Gather follows ActionGather. The browser itself abandons an earlier gathering.
func (s *State) Gather(what string) {
	if s.opening != nil {
		s.opening.gathering = false
	}
	if s.StopOpening(); what != "" {
		s.opening = &opening{name: what, gathering: true}
	}
}

// Attempt is a way to open some files.
type Attempt struct {
	Files   []job.File
	Options data.LoadOptions
	Spec    core.Spec
	// Example names the example that the files are, if any.
	Example string
	// Held is the ID under which the worker has read the files already, or 0.
	Held int
	// Once they are open, the element with the id Focus, or else the heading, gets
	// the focus. Opened, unless nil, is then called.
	Focus  string
	Opened func(job.Description)

	// Replaces is true if the files take the place of the user's own, whose work they keep if they are much like them.
	Replaces bool

	// amends is the data that this changes, and from the columns that Spec names.
	amends *Data
	from   []job.Column
}

// carried is the settings before a new reading took columns from them, for as
// long as the user changes nothing: undoing that reading then brings them back.
type carried struct {
	spec    core.Spec
	columns []job.Column
	became  string
}

// Amendment is an attempt to read files as a change to the data, with the settings and overrides in force.
func (s *State) Amendment(files []job.File) Attempt {
	d := s.Data
	a := Attempt{Files: files, Options: d.Source.Options, Spec: s.Request(), amends: d, from: d.Preview.Columns}
	if d.carried.became == keyOf(a.Spec) {
		a.Spec, a.from = d.carried.spec, d.carried.columns
	}
	a.Options.Files = maps.Clone(a.Options.Files)
	maps.DeleteFunc(a.Options.Files, func(name string, _ data.FileOptions) bool {
		return !slices.ContainsFunc(files, func(f job.File) bool { return Holds(f, name) })
	})
	return a
}

// ChangeFile changes the way that one file is read.
func (a *Attempt) ChangeFile(file string, change func(*data.FileOptions)) {
	own, files := a.Options.Files[file], map[string]data.FileOptions{}
	change(&own)
	maps.Copy(files, a.Options.Files)
	files[file], a.Options.Files = own, files
}

// Holds reports whether a file is a source, or the archive that it lies in.
func Holds(f job.File, source string) bool {
	rest, ok := strings.CutPrefix(source, f.Name)
	return ok && (rest == "" || rest[0] == '/')
}

// Open has the worker read files, and then puts them in place of the data.
func (s *State) Open(a Attempt) {
	name := a.Files[0].Name
	if len(a.Files) > 1 {
		name = words.Count(len(a.Files), "file")
	}
	s.StartOpening(name)
	a.Options.ID = a.Spec.ID
	if a.Spec.Init == "" { // a project of teams or of an audit has no number, and the plan must be for the one on screen
		a.Spec.Clusters = cmp.Or(a.Spec.Clusters, DefaultClusters)
	}
	source := job.Source{ID: cmp.Or(a.Held, s.Serial()), Files: a.Files, Options: a.Options}
	request := job.DescribeRequest{Spec: a.Spec, From: a.from, SameFiles: a.amends != nil && slices.Equal(a.Files, a.amends.Source.Files)}
	if a.Replaces && s.Data != nil {
		request.People = s.Data.somePeople()
	}
	failed, step := "Could not open "+name, "Opening "+name
	if a.amends != nil {
		failed, step = "The data could not be changed that way, and stays as it was", "This change gives other rows, and so"
	}
	AskAbout(s, ForOpening, job.Describe, source, request, failed, func(read job.Description) {
		s.StopOpening()
		next := &Data{Example: a.Example, Form: Form{Spec: read.Spec}, Teams: TeamFormOf(core.TeamSpec{}), Screen: work.Screen{Tab: DataTab}}
		next.rows = &rows{Source: source, Preview: read.Preview, studies: map[string]*study{}, now: &settings{}}
		var losesNothing bool
		if old := s.Data; a.amends != nil {
			losesNothing = next.inherit(old) || !old.unsavedHandwork()
		} else if a.Replaces && old != nil && old.resembles(read) {
			losesNothing = next.succeed(old, read)
		}
		if losesNothing {
			s.install(next, a, read)
		} else {
			s.Discarding(setsAside(step), func() { s.install(next, a, read) })
		}
	}).IfFailed(func() {
		if a.Held == 0 { // a project's result fits only its own way of reading
			s.offerRetry(a)
		}
	})
}

// inherit takes over what the user made of the same data. It reports whether the
// names and pins could come too: rows are lined up with those of the first file.
func (d *Data) inherit(old *Data) (whole bool) {
	d.Sharing, d.WithData, d.Tab, d.models = old.Sharing, old.WithData, old.Tab, maps.Clone(old.models)
	d.Task, d.Audit, d.Teams, d.savedTeams, d.savedRules = old.Task, old.Audit, old.Teams, old.savedTeams, old.savedRules
	d.inheritBoard(old)
	d.Spec.Rules = old.Spec.Rules // even those that the method does not take
	was, is := old.Preview, d.Preview
	if old.Source.Files[0] != d.Source.Files[0] || was.Rows != is.Rows || !was.Kept.Equal(is.Kept) || was.Sources[0].Sheet != is.Sources[0].Sheet {
		return false
	}
	d.names.given, d.saved, d.Spec.Pins, d.anchor = slices.Clone(old.names.given), old.saved, old.Spec.Pins, old.anchor
	d.amends = old.Source.ID
	return true
}

func (s *State) install(d *Data, a Attempt, read job.Description) {
	s.replace(d)
	d.refitAudit(read.Refs)
	d.refitTeams(read.Refs)
	d.Spec.Rules = refitRules(d.Spec.Rules, read.Refs)
	d.Spec.Clusters = cmp.Or(d.Spec.Clusters, DefaultClusters) // a column to start from leaves it out
	d.now.key = s.Key()
	s.Do(Focus{cmp.Or(a.Focus, HeadingID)})
	if s.takePlan(read.Plan); a.Opened != nil {
		a.Opened(read)
	}
	if a.amends == nil {
		return
	}
	var lost []string
	setting.MapColumns(a.Spec, func(ref string) string {
		if read.Refs[ref] == "" && ref != a.Spec.ID && !slices.Contains(lost, ref) {
			lost = append(lost, ref)
		}
		return ref
	})
	if s.Settle(); lost != nil {
		d.carried = carried{a.Spec, a.from, keyOf(s.Request())}
		s.Notice = "The data no longer has " + data.List(lost, 6) + ", so the settings for " + words.Plural(len(lost), "it", "them") + " are gone."
	}
}

// offerRetry ties the failure on screen to its attempt, and finds out what could be changed.
func (s *State) offerRetry(a Attempt) {
	failed := s.Failure
	failed.Attempt = &a
	AskAbout(s, ForVisit, job.Survey, job.Source{ID: s.Serial(), Files: a.Files, Options: a.Options}, struct{}{}, failed.Title,
		func(found job.Findings) { failed.Findings = found })
}
