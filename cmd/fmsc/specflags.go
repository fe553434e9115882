package main

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// specFlags are the flags that make a core.Spec. They check only their own
// syntax; the engine checks the rest, as it does for the page.
type specFlags struct {
	groups groupFlags
	views  viewFlags
	rules  ruleFlags
}

func (f *specFlags) register(set *pflag.FlagSet) {
	set.String("clusters", "", "make `N` clusters, or as many as auto suggests (required without --sizes or --init)")
	f.groups.register(set)
	for _, s := range setting.All {
		switch name, kind := s.FlagName(), s.Kind(); {
		case s.Usage == "":
		case kind == setting.Switch:
			set.Bool(name, false, s.Usage)
		case kind == setting.Whole:
			usual, _ := strconv.ParseInt(s.Default, 10, 64) // 0 without one
			set.Int64(name, usual, s.Usage)
		case kind == setting.Number:
			set.Float64(name, 0, s.Usage)
		case kind == setting.Names:
			set.StringArray(name, nil, s.Usage)
		default:
			set.String(name, s.Default, s.Usage)
		}
	}
	set.String("sizes", "", "make one cluster or team of each of the sizes `A,B,...`")
	f.rules.register(set)
	f.views.register(set)
}

// overlay lays the typed flags over spec, but for those that take the data to parse.
func (f *specFlags) overlay(set *pflag.FlagSet, spec *core.Spec) error {
	typed := slices.DeleteFunc(slices.Clone(setting.All), func(s *setting.Setting) bool { return !set.Changed(s.FlagName()) })
	for _, s := range typed {
		s.Displace(spec)
	}
	if err := overlaySizes(set, spec); err != nil {
		return err
	}
	if len(f.groups.protected) > 0 {
		spec.Protected, spec.Crossed = nil, false
	}
	for _, s := range typed {
		name := s.FlagName()
		text := set.Lookup(name).Value.String()
		if lists, err := set.GetStringArray(name); err == nil && s.Kind() == setting.Names {
			names, err := nameList("--"+name, "column", lists...)
			if err != nil {
				return err
			}
			text = setting.JoinNames(names)
		}
		if s.Usage != "" {
			s.Set(spec, text) // the flag has checked its kind
		}
	}
	setting.StateDefaults(spec)
	if err := overlayClusters(set, spec); err != nil {
		return err
	}
	if spec.Crossed && len(spec.Protected)+len(f.groups.protected) < 2 {
		return &data.Error{Cause: "--cross needs two or more attributes", Remedy: "repeat --protected for each, or drop --cross"}
	}
	if err := refuseZero(set, "neighbors", "max-size"); err != nil {
		return err
	}
	return f.views.overlay(spec)
}

// overlaySizes has typed sizes replace the saved number of clusters, and all that depends on it.
func overlaySizes(set *pflag.FlagSet, spec *core.Spec) (err error) {
	if set.Changed("sizes") {
		setting.Clusters.Displace(spec)
		spec.Clusters, spec.MinSize, spec.MaxSize, spec.EqualSizes = 0, 0, 0, false
		spec.Sizes, err = parseSizes(set.Lookup("sizes").Value.String())
	}
	return err
}

func overlayClusters(set *pflag.FlagSet, spec *core.Spec) error {
	const remedy = "write, say, --clusters 4 or --clusters auto"
	switch text, _ := set.GetString("clusters"); {
	case set.Lookup("clusters") == nil:
	case strings.EqualFold(text, "auto"):
		spec.Clusters, spec.AutoClusters = 0, true
	case text != "" && !setting.Clusters.Set(spec, text):
		return &data.Error{Cause: fmt.Sprintf("--clusters %q is not a whole number", text), Remedy: remedy}
	case text == "" && spec.Clusters == 0 && !spec.AutoClusters && spec.Init == "" && spec.Sizes == nil:
		return &data.Error{Cause: "the number of clusters is missing", Remedy: remedy}
	}
	return nil
}

// complete adds the flags that take the data to parse. Typed rules replace all that were saved.
func (f *specFlags) complete(ctx context.Context, w *workspace.Workspace, spec *core.Spec) (err error) {
	if f.rules.typed != nil {
		if spec.Rules, err = f.rules.read(ctx, w.Data); err != nil {
			return err
		}
	}
	if err := f.groups.apply(w.Data, spec); err != nil {
		return err
	}
	return f.views.apply(w, spec)
}

// nameList splits lists of names at commas, except within double quotes.
func nameList(flag, noun string, lists ...string) (all []string, err error) {
	for _, list := range lists {
		names := setting.SplitNames(list)
		if len(names) == 0 {
			return nil, &data.Error{Cause: flag + " names no " + noun, Remedy: "list " + noun + "s with commas between them"}
		}
		all = append(all, names...)
	}
	return all, nil
}

// numberList parses numbers with commas between them.
func numberList(list string) (numbers []float64, ok bool) {
	for text := range strings.SplitSeq(list, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}
