package state

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

// NoticeResearch turns the Research switch on if anything behind it is in use,
// as when a link, a project or an earlier run brought it.
func (s *State) NoticeResearch() {
	s.Research = s.Research || s.Data.Tab == CompareTab || s.usesResearch()
}

func (s *State) usesResearch() bool {
	spec := s.Data.Spec
	return slices.ContainsFunc(spec.Views, func(v core.View) bool { return v.Scaling != "" || v.Distance != "" }) ||
		slices.ContainsFunc(setting.All, func(f *setting.Setting) bool {
			return f.Research && f.Text(spec) != "" && f.Text(spec) != f.Default
		})
}

// LeaveResearch turns the switch off. Its settings go back to their defaults, so
// that nothing out of sight shapes a result.
func (s *State) LeaveResearch() {
	d, used := s.Data, s.usesResearch()
	if s.Scoring() {
		d.Spec.Init = "" // a column to score is not thereby one to start from
	}
	for _, f := range setting.All {
		if f.Research {
			d.forgetTyped(f.Key)
		}
		if f.Research && f.Text(d.Spec) != f.Default {
			f.Set(&d.Spec, "")
		}
	}
	d.Spec.Views = slices.Clone(d.Spec.Views)
	for i := range d.Spec.Views {
		d.Spec.Views[i].Scaling, d.Spec.Views[i].Distance = "", ""
	}
	if d.Tab == CompareTab {
		d.Tab = ResultsTab
	}
	s.Research, s.Notice = false, ""
	s.Settle()
	if used {
		s.Notice = "Research is off, so its settings are back at their defaults."
	}
}
