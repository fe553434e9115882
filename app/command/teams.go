package command

import (
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Teams returns the fmsc teams command that makes teams of the named files, and
// then moves some people. The moves count the input's rows.
func Teams(files []string, options data.LoadOptions, teams core.TeamSpec, moves []core.Pin) string {
	var f flags
	s := teams.Spec
	if teams.Teams != 0 {
		f.add("teams", strconv.Itoa(teams.Teams))
	}
	if teams.Size != 0 {
		f.add("size", strconv.Itoa(teams.Size))
	}
	f.add("names", setting.JoinNames(teams.Names))
	f.add("keep", teams.Keep)
	// Teams pass over the settings for clustering, and their command has no flags for them.
	taken := core.Spec{
		Protected: s.Protected, Crossed: s.Crossed, ID: s.ID, Ignore: s.Ignore, Describe: s.Describe, Truth: s.Truth, Weight: s.Weight,
		Sizes: s.Sizes, Rules: s.Rules, Seed: s.Seed,
	}
	for _, view := range s.Views {
		taken.Views = append(taken.Views, core.View{Name: view.Name, Columns: view.Columns})
	}
	if len(s.Views) == 1 {
		f.add("columns", setting.JoinNames(s.Views[0].Columns))
		taken.Views = nil
	}
	f.add("important", setting.JoinNames(teams.Important))
	if teams.EvenFirst {
		f = append(f, Flag{Name: "even-first"})
	}
	f = append(f, Flags(options, taken)...)
	f.add("move", pinList(moves))
	return line("teams", files, f)
}

// RuleFlag names the flag that reads rules of a kind from a column.
func RuleFlag(kind core.RuleKind) string {
	if kind == core.RuleWish {
		return "wishes"
	}
	return string(kind)
}

// rules keeps their order, on which the labels depend. A rule that has a File stands for all of that file.
func (f *flags) rules(spec core.Spec) {
	sizes := make([]string, len(spec.Sizes))
	for i, size := range spec.Sizes {
		sizes[i] = strconv.Itoa(size)
	}
	f.add("sizes", strings.Join(sizes, ","))
	for i, rule := range spec.Rules {
		switch {
		case rule.File != "" && i > 0 && spec.Rules[i-1].File == rule.File:
		case rule.File != "":
			f.add("rules", rule.File)
		case rule.Column == "":
			f.add("rule", rule.Line())
		case rule.Kind == core.RuleNeverAlone && rule.Value != "":
			f.add(RuleFlag(rule.Kind), setting.QuoteName(rule.Column, "=")+"="+rule.Value)
		default:
			f.add(RuleFlag(rule.Kind), rule.Column)
		}
	}
}
