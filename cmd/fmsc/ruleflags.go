package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// ruleFlagNames are those that clusters and teams share, with --sizes.
const ruleFlagNames = "sizes together apart never-alone rules rule"

// ruleFlags say who goes with whom. They keep the typed order across flags, as the labels depend on it.
type ruleFlags struct{ typed []typedRule }

type typedRule struct {
	flag, text string
	// kind is empty unless the flag names a column.
	kind core.RuleKind
}

// ruleValue is the pflag.Value of one rule flag.
type ruleValue struct {
	typedRule
	all *ruleFlags
}

func (v *ruleValue) Type() string   { return "stringArray" }
func (v *ruleValue) String() string { return v.text }

func (v *ruleValue) Set(text string) error {
	v.text = text
	v.all.typed = append(v.all.typed, v.typedRule)
	return nil
}

func (f *ruleFlags) add(set *pflag.FlagSet, flag string, kind core.RuleKind, usage string) {
	set.Var(&ruleValue{typedRule{flag: flag, kind: kind}, f}, flag, usage+" (repeatable)")
}

func (f *ruleFlags) addColumn(set *pflag.FlagSet, kind core.RuleKind, usage string) {
	f.add(set, command.RuleFlag(kind), kind, usage)
}

func (f *ruleFlags) register(set *pflag.FlagSet) {
	f.addColumn(set, core.RuleTogether, "keep together the rows that share a value in column `COL`, or that it names")
	f.addColumn(set, core.RuleApart, "keep apart the rows that share a value in column `COL`, or that it names")
	f.addColumn(set, core.RuleNeverAlone, "let no row with `COL=VALUE` be the only such row where it goes; COL alone means each value")
	f.registerLines(set)
}

func (f *ruleFlags) registerLines(set *pflag.FlagSet) {
	f.add(set, "rules", "", "read rules by name or ID, one to a line, from a text or spreadsheet `FILE`")
	f.add(set, "rule", "", "add one such `LINE`, as in 'apart: Ana, Ben'")
}

func (f *ruleFlags) registerForTeams(set *pflag.FlagSet) {
	f.addColumn(set, core.RuleFixed, "put people in the team that column `COL` names, where it names one")
	f.addColumn(set, core.RuleWish, "give everyone one of the friends they list in the columns `COL,...`, where that can be done")
}

// files lists those that no output may replace.
func (f *ruleFlags) files() (paths []string) {
	for _, typed := range f.typed {
		if typed.flag == "rules" {
			paths = append(paths, typed.text)
		}
	}
	return paths
}

// read returns the typed rules. Names may hold an equals sign, so they are parsed against d's columns.
func (f *ruleFlags) read(ctx context.Context, d *core.Dataset) (all []core.Rule, err error) {
	for _, typed := range f.typed {
		rules := []core.Rule{{Kind: typed.kind, Column: typed.text}}
		switch _, unknown := d.Find(typed.text); {
		case typed.flag == "rule":
			rules, err = ruleLines(typed.text)
		case typed.text == "":
			err = &data.Error{Cause: "--" + typed.flag + " names nothing", Remedy: "give it a value, or drop it"}
		case typed.flag == "rules":
			rules, err = ruleFile(ctx, typed.text)
		case typed.kind == core.RuleNeverAlone && unknown != nil:
			rules[0].Column, rules[0].Value, _ = cutName(typed.text)
		case unknown != nil && len(setting.SplitNames(typed.text)) > 0:
			rules = nil
			for _, column := range setting.SplitNames(typed.text) {
				rules = append(rules, core.Rule{Kind: typed.kind, Column: column})
			}
		}
		if err != nil {
			return nil, err
		}
		all = append(all, rules...)
	}
	return all, nil
}

// ruleLines gives --rule as the place of any fault.
func ruleLines(text string) ([]core.Rule, error) {
	const place = "--rule"
	rules, err := core.ParseRules(text, "")
	if problem, ok := errors.AsType[*data.Error](err); ok {
		problem.Place = place
	}
	for i := range rules {
		rules[i].Place = place
	}
	return rules, err
}

func ruleFile(ctx context.Context, path string) ([]core.Rule, error) {
	files, err := filesAt(ctx, path)
	if err != nil {
		return nil, err
	}
	if files[0].InFolder {
		return nil, &data.Error{File: path, Cause: "--rules takes a file, and this is a folder", Remedy: "name the file of rules"}
	}
	rules, err := workspace.ReadRules(ctx, files[0])
	if err == nil && len(rules) == 0 {
		err = &data.Error{File: path, Cause: "the file holds no rule", Remedy: "write one to a line, as in “apart: Ana, Ben”, or drop --rules"}
	}
	return rules, err
}

func parseSizes(list string) (sizes []int, err error) {
	for text := range strings.SplitSeq(list, ",") {
		size, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil {
			return nil, &data.Error{Cause: fmt.Sprintf("--sizes %q are not whole numbers", list), Remedy: "write them as in --sizes 10,10,8"}
		}
		sizes = append(sizes, size)
	}
	return sizes, nil
}

// brokenSummary lists the rules that are not kept.
func brokenSummary(broken []core.BrokenRule) string {
	return bullets(words.BrokenHeading(len(broken)), words.BrokenTexts(broken, summaryRows))
}

// brokenError is nil if every rule is kept.
func brokenError(broken []core.BrokenRule) error {
	if len(broken) == 0 {
		return nil
	}
	return fmt.Errorf("%w: %s broken", errRulesBroken, words.Int(len(broken)))
}
