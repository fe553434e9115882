package state

import (
	"maps"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Form is the settings as edited; Request gives them as they are run. Copies share
// its slices and maps, so change those only by replacing them.
type Form struct {
	Spec core.Spec
	// typed holds fields' texts as typed, valid or not.
	typed map[string]string
	// anchor is the result whose numbers the pins have. Without one they are taken at their word.
	anchor *job.Outcome
}

// Request returns the settings as they are run. Pins wait while their clusters' numbers mean nothing.
func (s *State) Request() core.Spec {
	spec, anchor := s.Edited(), s.Data.anchor
	if s.Scoring() {
		spec = spec.Scoring(spec.Init)
	} else if spec = s.Method().Adapt(spec); spec.Init != "" {
		spec.Clusters = 0
	}
	if anchor != nil && (spec.Init != anchor.Result.Spec.Init || spec.Init == "" && spec.Clusters != len(anchor.Result.Sizes)) {
		spec.Pins = nil
	}
	return spec
}

// Edited returns the settings without the parts that are only half made, or that others override.
func (s *State) Edited() core.Spec {
	spec := setting.InForce(s.Data.Spec)
	spec.Views = Without(spec.Views, func(v core.View) bool { return len(v.Columns) == 0 })
	// Other methods have their own switch for a target, and λ overrides both.
	spec.MeasureOnly = spec.MeasureOnly && len(spec.Protected) > 0 && spec.Lambda == nil && s.Method().Targeted
	if spec.Fairness = nil; s.Targeted() {
		spec.Fairness = new(s.Target())
	}
	if len(spec.Pins) == 0 {
		spec.Pins = nil
	}
	return spec
}

// Chosen returns the settings of the result on screen, with the defaults filled in.
func (s *State) Chosen() core.Spec {
	if shown := s.Shown(); shown != nil {
		return shown.Result.Spec
	}
	return core.Spec{}
}

// FormProblem says why the settings, some aside, do not amount to a Spec, if they do not.
func (s *State) FormProblem(aside ...*setting.Setting) *data.Error {
	for _, f := range setting.All {
		if _, typed := s.Data.typed[f.Key]; !typed && f.Text(s.Data.Spec) == "" && f != setting.Clusters {
			continue
		}
		if _, ok := s.FieldText(f); !ok && s.Takes(f) && !slices.Contains(aside, f) {
			return unusable(f)
		}
	}
	if problem := s.cutsProblem(); problem != nil {
		return problem
	}
	if _, ok := s.ClusterSizes(); !ok {
		return &data.Error{Cause: "the clusters’ sizes are not usable", Remedy: "enter " + SizesDemand}
	}
	if (s.OwnViews() || len(s.Data.Spec.Ignore) > 0) && !slices.Contains(s.Roles(), core.RoleFeature) {
		return &data.Error{Cause: "there is nothing to compare rows by", Remedy: "tick at least one column to group by"}
	}
	return nil
}

func unusable(f *setting.Setting) *data.Error {
	return &data.Error{Cause: "“" + f.Label + "” has no usable value", Remedy: "enter " + f.Demand()}
}

func (s *State) cutsProblem() *data.Error {
	for _, a := range s.Data.Spec.Protected {
		if _, ok := s.CutsText(a); !ok {
			return &data.Error{Cause: "the cut points of " + a.Column + " are not usable", Remedy: "enter " + CutsDemand}
		}
	}
	return nil
}

// Problem is FormProblem, TeamsProblem or AuditProblem, by the task on screen.
func (s *State) Problem() *data.Error {
	switch {
	case s.Teaming():
		return s.TeamsProblem()
	case s.Auditing():
		return s.AuditProblem()
	}
	return s.FormProblem()
}

// Takes reports whether a setting's value would reach the engine.
func (s *State) Takes(f *setting.Setting) bool {
	spec := s.Data.Spec
	if f == setting.Clusters {
		return !s.Scoring() && s.Method().Adapt(spec).Init == ""
	}
	return (f.Idle == nil || !f.Idle(spec)) && f.TakenBy(s.Method())
}

// Set gives a setting the text of its control. A number that is not usable is kept only as typed.
func (s *State) Set(f *setting.Setting, text string) {
	ok := true
	if f.IsNumber() {
		s.Data.keepTyped(f.Key, text)
		text, ok = f.Typed(text)
	}
	if ok {
		f.Set(&s.Data.Spec, text)
	}
}

// FieldText returns what a setting's control shows, and whether that is acceptable.
func (s *State) FieldText(f *setting.Setting) (text string, ok bool) {
	text, typed := s.Data.typed[f.Key]
	if !typed {
		text = f.Text(s.Data.Spec)
	}
	_, ok = f.Typed(text)
	return text, ok || !f.IsNumber()
}

// ReplaceSpec changes the settings other than by typing, and has the fields that this affects show their new values.
func (s *State) ReplaceSpec(spec core.Spec) {
	for _, f := range setting.All {
		if f.Text(spec) != f.Text(s.Data.Spec) {
			s.Data.forgetTyped(f.Key)
		}
	}
	s.Data.Spec = spec
}

func (f *Form) keepTyped(key, text string) {
	typed := map[string]string{}
	maps.Copy(typed, f.typed)
	typed[key], f.typed = text, typed
}

func (f *Form) forgetTyped(key string) {
	f.typed = maps.Clone(f.typed)
	delete(f.typed, key)
}
