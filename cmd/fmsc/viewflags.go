package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// viewFlags make views, and say how to measure them: all of them, or as VIEW:KIND one.
type viewFlags struct {
	views, scalings, distances, transforms []string
}

func (f *viewFlags) register(set *pflag.FlagSet) {
	set.StringArrayVar(&f.views, "view", nil, "make a view, `NAME=COL,...` (repeatable); only views are then used")
	set.StringArrayVar(&f.scalings, "scaling", nil, "scale features by `KIND`: balanced, standard, none, counts or shares (default: chosen for the data; VIEW:… for one view)")
	set.StringArrayVar(&f.distances, "distance", nil, "compare rows by the distance `KIND`: euclidean or cosine (default: chosen for the data; VIEW:… for one view)")
	set.StringArrayVar(&f.transforms, "transform", nil, "pass one view's features through sigmoid or relu, `VIEW:KIND`")
}

// overlay has each kind of flag, if it was typed, replace all that was saved of its kind.
func (f *viewFlags) overlay(spec *core.Spec) error {
	if spec.Views = slices.Clone(spec.Views); len(f.views) > 0 {
		spec.Views = nil
	}
	for _, text := range f.views {
		view, err := parseView(text)
		if err != nil {
			return err
		}
		spec.Views = append(spec.Views, view)
	}
	forget(f.scalings, spec, &spec.Scaling, scalingOf)
	forget(f.distances, spec, &spec.Distance, distanceOf)
	forget(f.transforms, spec, new(core.Transform), transformOf)
	return nil
}

func scalingOf(v *core.View) *core.Scaling     { return &v.Scaling }
func distanceOf(v *core.View) *core.Distance   { return &v.Distance }
func transformOf(v *core.View) *core.Transform { return &v.Transform }

func forget[T ~string](typed []string, spec *core.Spec, all *T, own func(*core.View) *T) {
	if len(typed) > 0 {
		*all = ""
		for i := range spec.Views {
			*own(&spec.Views[i]) = ""
		}
	}
}

var quotedName = regexp.MustCompile(`(?s)^"((?:[^"]|"")+)"=(.*)`)

// cutName splits NAME=REST, where a NAME that holds an equals sign is in double quotes.
func cutName(text string) (name, rest string, found bool) {
	if parts := quotedName.FindStringSubmatch(text); parts != nil {
		return strings.ReplaceAll(parts[1], `""`, `"`), parts[2], true
	}
	name, rest, found = strings.Cut(text, "=")
	return strings.TrimSpace(name), rest, found
}

func parseView(text string) (core.View, error) {
	name, list, found := cutName(text)
	if !found || name == "" {
		return core.View{}, &data.Error{
			Cause:  fmt.Sprintf("--view %q has no name", text),
			Remedy: "write NAME=COL,..., as in --view marks=maths,art",
		}
	}
	columns, err := nameList("--view "+name, "column", list)
	return core.View{Name: name, Columns: columns}, err
}

// apply completes a spec whose roles are set. It may add to the data's notices.
func (f *viewFlags) apply(w *workspace.Workspace, spec *core.Spec) error {
	for _, text := range f.scalings {
		if err := setForViews(w, spec, text, &spec.Scaling, scalingOf); err != nil {
			return err
		}
	}
	for _, text := range f.distances {
		if err := setForViews(w, spec, text, &spec.Distance, distanceOf); err != nil {
			return err
		}
	}
	for _, text := range f.transforms {
		if !strings.Contains(text, ":") {
			return &data.Error{Cause: fmt.Sprintf("--transform %q names no view", text), Remedy: "write VIEW:KIND, or use --derive for all views"}
		}
		if err := setForViews(w, spec, text, nil, transformOf); err != nil {
			return err
		}
	}
	return nil
}

func setForViews[T ~string](w *workspace.Workspace, spec *core.Spec, text string, all *T, own func(*core.View) *T) error {
	at := strings.LastIndexByte(text, ':')
	if at < 0 {
		*all = T(text)
		return nil
	}
	if len(spec.Views) == 0 {
		if err := stateViews(w, spec); err != nil {
			return err
		}
	}
	var names []string
	for i, view := range spec.Views {
		if names = append(names, view.Name); view.Name == text[:at] {
			*own(&spec.Views[i]) = T(text[at+1:])
			return nil
		}
	}
	return &data.Error{Cause: fmt.Sprintf("there is no view %q", text[:at]), Remedy: "choose from " + data.List(names, 40)}
}

// stateViews spells out the default views. The engine will no longer say which
// columns it left out of them, so the data keeps those notices.
func stateViews(w *workspace.Workspace, spec *core.Spec) error {
	plain := *spec
	plain.Derive = false // the flags name the views that are derived from
	before := w.Plan(plain)
	if len(before.Views) == 0 && before.Problem != nil {
		return before.Problem
	}
	for _, view := range before.Views {
		spec.Views = append(spec.Views, core.View{Name: view.Name, Columns: view.Columns})
	}
	after := w.Plan(*spec)
	for _, n := range before.Notices {
		if !slices.Contains(after.Warnings, n.Text) {
			w.Data.Note(n)
		}
	}
	return nil
}
