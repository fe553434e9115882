package report

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// A rate with its base is a count, and a group's tables can be subtracted from one another.
// So a group is shown only if none of the finest counts behind all of its rates is small.

// showing is a choice of an audit's groups and measures that gives no small count away.
type showing struct {
	// hidden goes by Audit.Groups.
	hidden []bool
	// errors is true if the false positives and negatives are shown.
	errors bool
}

// cells parts a group's rows as finely as its rates do.
func cells(a *core.Audit, g core.AuditGroup, errors bool) (counts []int) {
	switch {
	case errors:
		wrong, right := g.FalsePositives, g.FalseNegatives
		adverse, other := wrong.Hits+right.Rows-right.Hits, wrong.Rows-wrong.Hits+right.Hits
		return []int{wrong.Hits, wrong.Rows - wrong.Hits, right.Hits, right.Rows - right.Hits, g.Hits - adverse, g.Rows - g.Hits - other}
	case len(a.Adverse) > 0:
		return []int{g.Hits, g.Rows - g.Hits}
	}
	for _, rate := range g.ByLabel {
		counts = append(counts, rate.Hits)
	}
	return counts
}

// showings lists the safe choices, from the fullest to those that give up more to keep a finding.
func (f floor) showings(a *core.Audit) (all []showing) {
	attributes := words.Attributes(a)
	for _, errors := range slices.Compact([]bool{a.Spec.Outcome != "", false}) {
		// Weights may follow from a row's groups, so that one attribute's rates tell of another's hidden counts.
		if s := f.together(a, errors); a.Spec.Spec.Weight == "" || len(attributes) < 2 || !slices.Contains(s.hidden, true) {
			all = append(all, s)
		}
		for _, groups := range attributes {
			all = append(all, f.alone(a, groups[0].Attribute, errors))
		}
	}
	return all
}

// together shows every attribute. Each tells the totals of the others, so groups
// are hidden as they would be pooled: until their sum gives none of them away.
func (f floor) together(a *core.Audit, errors bool) showing {
	var tables [][][]int
	var totals []int // exact if some attribute has every row; if none has, the reader cannot tell them either
	for _, groups := range words.Attributes(a) {
		var lines [][]int
		for _, g := range groups {
			lines = append(lines, cells(a, g, errors))
		}
		for cell, counts := range transpose(lines) {
			if cell == len(totals) {
				totals = append(totals, 0)
			}
			totals[cell] = max(totals[cell], total(counts))
		}
		tables = append(tables, lines)
	}
	s := showing{errors: errors}
	for _, lines := range tables {
		groups, inNoGroup := len(lines), slices.Clone(totals)
		for cell, counts := range transpose(lines) {
			inNoGroup[cell] -= total(counts)
		}
		if total(inNoGroup) > 0 {
			lines = append(lines, inNoGroup)
		}
		pooled := f.pool(lines, nil)
		for group := range groups {
			s.hidden = append(s.hidden, slices.Contains(pooled, group))
		}
	}
	return s
}

// alone shows one attribute. With no total to subtract from, only its groups with a small count need go.
func (f floor) alone(a *core.Audit, attribute string, errors bool) showing {
	s := showing{errors: errors}
	for _, g := range a.Groups {
		s.hidden = append(s.hidden, g.Attribute != attribute || f.anySmall(cells(a, g, errors)))
	}
	return s
}

// hidesTotal reports whether the number of rows, less those of the groups shown, could give a small count.
func (f floor) hidesTotal(a *core.Audit, s showing) bool {
	return slices.Contains(s.hidden, true) || slices.ContainsFunc(words.Attributes(a), func(groups []core.AuditGroup) bool {
		rest := a.Rows
		for _, g := range groups {
			rest -= g.Rows
		}
		return f.small(rest)
	})
}

// groups copies the groups that are shown, with only the rates that are.
func (s showing) groups(a *core.Audit) (shown []core.AuditGroup) {
	uncompared := map[string]bool{} // a ratio to a hidden reference gives its rate
	for i, g := range a.Groups {
		uncompared[g.Attribute] = uncompared[g.Attribute] || g.Reference && s.hidden[i]
	}
	for i, g := range a.Groups {
		if s.hidden[i] {
			continue
		}
		told := func(rate core.Rate) core.Rate {
			if uncompared[g.Attribute] {
				rate.Ratio, rate.PValue = nil, nil
			}
			return rate
		}
		kept := core.AuditGroup{Attribute: g.Attribute, Group: g.Group, Reference: g.Reference, Rate: told(g.Rate), ByLabel: make([]core.Rate, len(g.ByLabel))}
		for label := 0; label < len(g.ByLabel) && len(a.Adverse) == 0; label++ {
			kept.ByLabel[label] = told(g.ByLabel[label])
		}
		if s.errors {
			kept.FalsePositives, kept.FalseNegatives = new(told(*g.FalsePositives)), new(told(*g.FalseNegatives))
		}
		shown = append(shown, kept)
	}
	return shown
}
