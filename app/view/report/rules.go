package report

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const lacksRules = "the rules that tell of single people"

// tellableRules returns rules with no one's name in them. Those from a file stay, as a command
// names only the file. With a floor, a broken never-alone rule would give a count of 1 away.
func (f floor) tellableRules(rules []core.Rule, broken []core.BrokenRule, personal []string) (told []core.Rule) {
	alone := f > 0 && slices.ContainsFunc(broken, func(b core.BrokenRule) bool { return b.Kind == core.RuleNeverAlone })
	for _, rule := range rules {
		switch {
		case rule.File != "":
			told = append(told, core.Rule{Kind: rule.Kind, File: rule.File})
		case rule.Value != "" && data.ContainsText(personal, rule.Column):
		case rule.Column != "" && (!alone || rule.Kind != core.RuleNeverAlone):
			told = append(told, rule)
		}
	}
	return told
}

// addRules gives the sizes and the rules. withheld says that there are others.
func (f *facts) addRules(spec core.Spec, withheld bool) {
	var sizes, files []string
	for _, size := range spec.Sizes {
		sizes = append(sizes, words.Int(size))
	}
	f.add("Sizes", data.List(sizes, maxListed))
	byKind := map[core.RuleKind][]string{}
	for _, rule := range spec.Rules {
		if text := ruleText(rule); text != "" {
			byKind[rule.Kind] = append(byKind[rule.Kind], text)
		} else if !slices.Contains(files, rule.File) {
			files = append(files, rule.File)
		}
	}
	for _, kind := range []struct {
		kind core.RuleKind
		term string
	}{
		{core.RuleTogether, "Together"}, {core.RuleApart, "Apart"}, {core.RuleNeverAlone, "Never alone"}, {core.RuleFixed, "Fixed"}, {core.RuleWish, "Wishes"},
		{core.RuleCorrect, "Names corrected"}, {core.RuleSkip, "Wishes skipped"},
	} {
		f.add(kind.term, strings.Join(byKind[kind.kind], "; "))
	}
	f.add("Rules from", data.List(files, maxListed))
	if withheld {
		f.add("Rules not shown", "Those that tell of single people")
	}
}

// ruleText is empty for a rule of which only the file is told.
func ruleText(rule core.Rule) string {
	switch {
	case rule.Column != "" && rule.Value != "":
		return rule.Column + " “" + rule.Value + "”"
	case rule.Column != "":
		return "by the column " + rule.Column
	case len(rule.People) == 0:
		return ""
	case rule.Kind == core.RuleFixed:
		return strings.Join(rule.People, ", ") + " in team " + rule.Team
	case rule.Kind == core.RuleCorrect:
		return strings.Join(rule.People, " read as ")
	case rule.Kind == core.RuleWish:
		return rule.People[0] + " with " + strings.Join(rule.People[1:], " or ")
	}
	return strings.Join(rule.People, ", ")
}
