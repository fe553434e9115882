package examples

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/link"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Key is the key by which a link names an example.
const Key = "example"

// Href makes a plain link to an example, which works even before the program has started.
func Href(s *state.State, name string) g.Node { return h.Href(link.To(s.Display, Key, name)) }

var jobs = map[state.Task]example.Job{state.ClustersTask: example.ClustersJob, state.TeamsTask: example.TeamsJob, state.AuditTask: example.AuditJob}

// linked is an example's link, and the key of the settings that it gives.
type linked struct {
	pairs []string
	key   string
}

func linkOf(s *state.State) *linked { return state.Model[linked](s, state.ForRows) }

func linkKey(s *state.State) string {
	return state.Basis(s.Key(), s.Data.Task, s.AuditKey(), s.TeamsRequest())
}

// Link returns the keys and values that give the example on screen with its settings.
func Link(s *state.State) []string {
	if l := linkOf(s); l.key != linkKey(s) && s.Problem() == nil {
		SpellLink(s)
	}
	return linkOf(s).pairs
}

// SpellLink has the link spell out how the settings differ from the example's, and the seed.
func SpellLink(s *state.State) {
	e, _ := Find(s, s.Data.Example)
	now := example.Example{Audit: s.Data.Audit, Teams: s.TeamsRequest()}
	*linkOf(s) = linked{slices.Concat([]string{Key, e.Name}, e.JobChanges(jobs[s.Data.Task], now), e.Changes(s.Request())), linkKey(s)}
}

// Open opens and runs the example that a link names, with the link's settings.
func Open(s *state.State, l *link.Link) {
	given := l.Rest()
	name, _ := l.Take(Key)
	e, known := Find(s, name)
	if !known {
		l.Faulty = true
		return
	}
	spec, understood := e.Changed(l.Take)
	e, named, jobUnderstood := e.JobChanged(l.Take)
	l.Faulty = l.Faulty || !understood || !jobUnderstood
	var task state.Task
	for other, name := range jobs {
		if name == named {
			task = other
		}
	}
	gather(s, e, func(files []job.File) { run(s, e, task, files, spec, l, given) })
}

// run falls back on the example's own settings if spec does not suit its files.
func run(s *state.State, e example.Example, task state.Task, files []job.File, spec core.Spec, l *link.Link, given []string) {
	same := func(a, b core.Spec) bool { return slices.Equal(e.Changes(a), e.Changes(b)) }
	s.Open(state.Attempt{Files: files, Options: e.Options(spec), Spec: spec, Example: e.Name, Opened: func(read job.Description) {
		kept := read.Spec
		if !slices.ContainsFunc(spec.Pins, func(pin core.Pin) bool {
			return pin.Row < 0 || pin.Row >= read.Preview.Rows || pin.Cluster < 1 || int(pin.Cluster) > s.Data.Spec.Clusters
		}) {
			s.Data.Spec.Pins, kept.Pins = spec.Pins, spec.Pins
		}
		if usable := same(kept, spec) && s.FormProblem() == nil && s.Data.Plan.Problem == nil; !usable && !same(spec, e.Spec) {
			l.Faulty, s.Data.Spec.Pins = true, nil
			run(s, e, task, files, e.Spec, l, given)
			return
		}
		s.Data.Task, s.Data.Audit, s.Data.Teams = task, e.Audit, state.TeamFormOf(e.Teams)
		s.Run()
		s.Writing(true)() // the link holds its pins and rules
		s.WritingTeams(true)()
		if s.Notice = l.Remark(); s.Notice == "" {
			*linkOf(s) = linked{given, linkKey(s)}
		}
		if !same(kept, spec) {
			s.Notice = "This example’s settings name " + lacking(spec, read) + " that its files lack, and those settings were left out."
		}
	}})
}

func lacking(spec core.Spec, read job.Description) string {
	var columns []string
	setting.MapColumns(spec, func(ref string) string {
		if read.Refs[ref] == "" {
			columns = append(columns, "“"+ref+"”")
		}
		return ref
	})
	if columns == nil {
		return "rows"
	}
	return "columns (" + data.List(columns, 6) + ")"
}
