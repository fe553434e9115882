package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// viewFlags say how to measure the views: all of them, or as VIEW:KIND one.
type viewFlags struct {
	scalings, distances, transforms []string
	derive                          bool
}

func (f *viewFlags) register(set *pflag.FlagSet) {
	set.StringArrayVar(&f.scalings, "scaling", nil, "scale features by `KIND`: balanced, standard, none, counts or shares (default: chosen for the data; VIEW:… for one view)")
	set.StringArrayVar(&f.distances, "distance", nil, "compare rows by the distance `KIND`: euclidean or cosine (default: chosen for the data; VIEW:… for one view)")
	set.StringArrayVar(&f.transforms, "transform", nil, "pass one view's features through sigmoid or relu, `VIEW:KIND`")
	set.BoolVar(&f.derive, "derive", false, "replace each view by its sigmoid and ReLU transforms, as the paper does")
}

// apply completes a spec whose roles are set. It may add to the notices of d.
func (f *viewFlags) apply(d *core.Dataset, spec *core.Spec) error {
	for _, text := range f.scalings {
		if err := setForViews(d, spec, text, &spec.Scaling, func(v *core.View) *core.Scaling { return &v.Scaling }); err != nil {
			return err
		}
	}
	for _, text := range f.distances {
		if err := setForViews(d, spec, text, &spec.Distance, func(v *core.View) *core.Distance { return &v.Distance }); err != nil {
			return err
		}
	}
	for _, text := range f.transforms {
		if !strings.Contains(text, ":") {
			return &data.Error{Cause: fmt.Sprintf("--transform %q names no view", text), Remedy: "write VIEW:KIND, or use --derive for all views"}
		}
		if err := setForViews(d, spec, text, nil, func(v *core.View) *core.Transform { return &v.Transform }); err != nil {
			return err
		}
	}
	spec.Derive = f.derive
	return nil
}

func setForViews[T ~string](d *core.Dataset, spec *core.Spec, text string, all *T, own func(*core.View) *T) error {
	at := strings.LastIndexByte(text, ':')
	if at < 0 {
		*all = T(text)
		return nil
	}
	if len(spec.Views) == 0 {
		if err := stateViews(d, spec); err != nil {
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
func stateViews(d *core.Dataset, spec *core.Spec) error {
	engine := core.NewEngine(d, core.Options{})
	before := engine.Plan(*spec)
	if len(before.Views) == 0 && before.Problem != nil {
		return before.Problem
	}
	for _, view := range before.Views {
		spec.Views = append(spec.Views, core.View{Name: view.Name, Columns: view.Columns})
	}
	after := engine.Plan(*spec)
	d.Notices = append(d.Notices, slices.DeleteFunc(before.Warnings, func(w string) bool { return slices.Contains(after.Warnings, w) })...)
	return nil
}
