package words

import (
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// People writes a head count, as in "1 person" and "30 people".
func People(n int) string { return Int(n) + " " + Plural(n, "person", "people") }

// TeamsOutline reads as "121 people in 4 teams of 30 or 31".
func TeamsOutline(t *core.Teams) string {
	least, most := slices.Min(t.Sizes), slices.Max(t.Sizes)
	sizes := Int(least)
	if most == least+1 {
		sizes += " or " + Int(most)
	} else if most > least {
		sizes += " to " + Int(most)
	}
	return People(t.Rows) + " in " + Count(len(t.Sizes), "team") + " of " + sizes
}

// TeamsVerdict is the outline and the checks, as sentences.
func TeamsVerdict(t *core.Teams) string {
	text := TeamsOutline(t) + "."
	for _, check := range TeamChecks(t) {
		text += " " + check.Text + "."
	}
	return text
}

// Check is a verdict in a few words, with no figure. It may be neither good nor bad.
type Check struct {
	Text      string
	Good, Bad bool
}

// TeamChecks judges the evenness, the sizes, the rules and the wishes. None is good while any is bad.
func TeamChecks(t *core.Teams) (checks []Check) {
	judge := func(asked, failed bool, good, bad string) {
		if failed {
			checks = append(checks, Check{Text: bad, Bad: true})
		} else if asked {
			checks = append(checks, Check{Text: good, Good: true})
		}
	}
	uneven := UnevenColumns(t)
	judge(false, len(t.Columns) == 0, "", "Drawn by lot")
	judge(len(t.Columns) > 0, uneven != nil, "Alike in "+compared(t), "Uneven in "+data.List(uneven, 3))
	judge(false, len(t.Spec.Spec.Sizes) == 0 && slices.Max(t.Sizes) > slices.Min(t.Sizes)+1, "", "Sizes are uneven")
	hasRules := slices.ContainsFunc(t.Spec.Spec.Rules, core.Rule.Binds)
	judge(hasRules, len(t.Broken) > 0, rulesKept, "Not every rule is kept")
	judge(false, notice.Has(t.Notices, "rule-column-idle"), "", "A column gave no rule")
	judge(t.Wishes > 0, len(t.Unmet) > 0, "Everyone who listed friends has one", "Not everyone has a friend they listed")
	if slices.ContainsFunc(checks, func(c Check) bool { return c.Bad }) {
		for i := range checks {
			checks[i].Good = false
		}
	}
	return checks
}

func compared(t *core.Teams) string {
	switch {
	case !slices.ContainsFunc(t.Columns, func(c core.TeamColumn) bool { return c.Means != nil }):
		return "head counts"
	case !slices.ContainsFunc(t.Columns, func(c core.TeamColumn) bool { return c.Counts != nil }):
		return "averages"
	}
	return "averages and head counts"
}

const rulesKept = "Every rule is kept"

// RulesKept is empty unless the clusters had rules, and keep them all.
func RulesKept(r *core.Result) string {
	if len(r.Broken) > 0 || !slices.ContainsFunc(r.Spec.Rules, core.Rule.Binds) {
		return ""
	}
	return rulesKept
}

// UnevenColumns names those in which the teams differ enough to be noticed.
func UnevenColumns(t *core.Teams) (names []string) {
	for _, column := range t.Columns {
		if column.UnevenInMissing() {
			names = append(names, column.Name+" (people with no value)")
		} else if column.Uneven {
			names = append(names, column.Name)
		}
	}
	return names
}

// BrokenHeading heads a list of so many broken rules.
func BrokenHeading(count int) string {
	return Count(count, "rule") + Plural(count, " is", " are") + " not kept"
}

// BrokenTexts words the first few rules, and counts the rest. The texts name people.
func BrokenTexts(broken []core.BrokenRule, most int) (texts []string) {
	for _, rule := range broken[:min(len(broken), most)] {
		texts = append(texts, rule.Text)
	}
	if more := len(broken) - most; more > 0 {
		texts = append(texts, "And "+Int(more)+" more.")
	}
	return texts
}

// Unmet says who has none of the friends they listed, or only how many if t lacks its People.
func Unmet(t *core.Teams) string {
	if len(t.Unmet) == 0 {
		return ""
	}
	text := "Of the " + People(t.Wishes) + " who listed friends, " + Int(len(t.Unmet)) + Plural(len(t.Unmet), " has", " have") + " none of them in their team"
	if t.People == nil {
		return text + "."
	}
	names := make([]string, len(t.Unmet))
	for i, row := range t.Unmet {
		names[i] = t.People[row]
	}
	return text + ": " + data.List(names, 12) + "."
}

// Placed says where late arrivals went; it is empty if there were none.
func Placed(t *core.Teams) string {
	if len(t.Placed) == 0 || t.People == nil {
		return ""
	}
	places := make([]string, len(t.Placed))
	for i, row := range t.Placed {
		places[i] = t.People[row] + " in " + t.Names[t.Labels[row]-1]
	}
	return "Newly placed: " + data.List(places, 12) + "."
}
