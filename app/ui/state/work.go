package state

import (
	"cmp"
	"path"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/work"
)

// Resume puts a project's work on screen, once its data and settings are there.
func (s *State) Resume(o *job.Opened) {
	if o.Audit != nil {
		s.resumeAudit(o)
		return
	}
	if o.Board != nil {
		s.resumeTeams(o)
		return
	}
	d := s.Data
	d.Spec.Pins, d.Sharing, d.Screen = o.Work.Spec.Pins, o.Work.Sharing, o.Work.Screen
	d.WithData, d.Tab, d.names.given = o.WithData, cmp.Or(d.Tab, ResultsTab), o.Work.OtherNames
	s.accept(&o.Outcome, cmp.Or(o.Run, &o.Outcome))
	for i, name := range o.Work.Names {
		if name != "" {
			s.NameCluster(i, name)
		}
	}
	d.studies[job.Stability.Name] = &study{basis: (*State).Key, key: d.now.key, current: true, answer: o.Work.Stability}
	s.Writing(true)()
}

// Work returns the result, which must belong to the settings, with all that the user has made of it.
func (s *State) Work() work.Work {
	d, r := s.Data, s.Outcome().Result
	return work.Work{
		Spec: s.Request(), Result: r, Moves: work.MovesOf(d.now.run.Result, r), Names: s.Names(), OtherNames: s.otherNames(),
		Stability: Answer(s, job.Stability), Screen: d.Screen, Sharing: d.Sharing,
	}
}

// BaseName begins the name of every file saved from this data.
func (s *State) BaseName() string { return Stem(s.Data.Preview.Sources[0].Name) }

// Stem is a file's name without its folder and ending.
func Stem(name string) string {
	name = strings.TrimSuffix(path.Base(name), ".gz")
	return strings.TrimSuffix(name, path.Ext(name))
}
