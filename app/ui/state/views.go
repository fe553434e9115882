package state

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// OwnViews reports whether the settings list the views, rather than leaving
// the engine to make one of each file.
func (s *State) OwnViews() bool { return len(s.Data.Spec.Views) > 0 }

func (s *State) Views() []core.View {
	if s.OwnViews() {
		return s.Data.Spec.Views
	}
	return s.PlannedViews()
}

// PlannedViews returns the plan's views without their defaults filled in, which
// would outrank later changes to the advanced settings. A derived pair is
// shown as the view it came from.
func (s *State) PlannedViews() []core.View {
	var views []core.View
	for _, v := range s.Data.Plan.Views {
		if v.Transform != core.TransformReLU {
			views = append(views, core.View{Name: UnderivedName(v), Columns: v.Columns})
		}
	}
	return views
}

func UnderivedName(v core.View) string {
	return strings.TrimSuffix(v.Name, " ("+string(v.Transform)+")")
}

// TakeOverViews puts a copy of the views shown into the settings, for editing.
func (s *State) TakeOverViews() {
	own := s.OwnViews()
	s.Data.Spec.Views = slices.Clone(s.Views())
	if own {
		return
	}
	if len(s.Data.Spec.Views) == 0 {
		s.Data.Spec.Views = []core.View{{Name: FreeViewName(nil)}}
	}
	// The plan may not yet know of the latest roles.
	stated := s.StatedRoles()
	s.leaveViews(func(ref string) bool { return stated[ref] != "" })
}

// leaveViews takes some columns out of every view.
func (s *State) leaveViews(leaving func(ref string) bool) {
	s.Data.Spec.Views = slices.Clone(s.Data.Spec.Views)
	for i, view := range s.Data.Spec.Views {
		s.Data.Spec.Views[i].Columns = Without(view.Columns, leaving)
	}
}

// MoveToView puts a column in view to and no other.
func (s *State) MoveToView(ref string, to int) {
	s.leaveViews(func(r string) bool { return r == ref })
	s.Data.Spec.Views[to].Columns = append(s.Data.Spec.Views[to].Columns, ref)
}

func ViewOf(views []core.View, ref string) int {
	return slices.IndexFunc(views, func(v core.View) bool { return slices.Contains(v.Columns, ref) })
}

func FreeViewName(views []core.View) string {
	for n := len(views) + 1; ; n++ {
		name := "View " + strconv.Itoa(n)
		if !slices.ContainsFunc(views, func(v core.View) bool { return v.Name == name }) {
			return name
		}
	}
}
