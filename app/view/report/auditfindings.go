package report

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// apply returns a copy of an audit with only the groups shown, and findings among those.
func (s showing) apply(a *core.Audit) *core.Audit {
	told := *a
	if told.Groups, told.Findings = s.groups(a), nil; !s.errors {
		told.Spec.Outcome, told.Spec.Right = "", ""
	}
	left := differences(&told)
	for _, found := range a.Findings {
		// The audit's own choice stands if it can; the rest are in order of support.
		at := slices.IndexFunc(left, func(f core.Finding) bool { return sameFinding(a, found, &told, f) })
		if at < 0 {
			at = slices.IndexFunc(left, func(f core.Finding) bool { return f.Measure == found.Measure })
		}
		if at >= 0 {
			told.Findings = append(told.Findings, left[at])
		}
	}
	if at := slices.IndexFunc(told.Findings, significant); at > 0 {
		lead := told.Findings[at]
		told.Findings = slices.Insert(slices.Delete(told.Findings, at, at+1), 0, lead)
	}
	return &told
}

// differences lists every comparison of a group with its reference, the best supported first.
func differences(a *core.Audit) (all []core.Finding) {
	for i := range a.Groups {
		reference := slices.IndexFunc(a.Groups, func(g core.AuditGroup) bool { return g.Reference && g.Attribute == a.Groups[i].Attribute })
		if reference < 0 {
			continue
		}
		for _, gauge := range words.Gauges(a) {
			own, other := a.Groups[i].Of(gauge.Measure, gauge.Label), a.Groups[reference].Of(gauge.Measure, gauge.Label)
			if own.PValue == nil || own.Rate == nil || other.Rate == nil {
				continue
			}
			f := core.Finding{Measure: gauge.Measure, Label: gauge.Label, Higher: i, Lower: reference, PValue: *own.PValue}
			if *own.Rate < *other.Rate {
				f.Higher, f.Lower = reference, i
			}
			all = append(all, f)
		}
	}
	rows := func(f core.Finding) int { return a.Groups[f.Higher].Rows + a.Groups[f.Lower].Rows }
	slices.SortStableFunc(all, func(p, q core.Finding) int { return cmp.Or(cmp.Compare(p.PValue, q.PValue), rows(q)-rows(p)) })
	return all
}

func significant(f core.Finding) bool { return f.PValue <= core.Significance }

func sameFinding(a *core.Audit, f core.Finding, b *core.Audit, other core.Finding) bool {
	same := func(i, j int) bool {
		return a.Groups[i].Attribute == b.Groups[j].Attribute && a.Groups[i].Group == b.Groups[j].Group
	}
	return f.Measure == other.Measure && f.Label == other.Label && same(f.Higher, other.Higher) && same(f.Lower, other.Lower)
}

// How much of an audit's headline a showing keeps.
const (
	noHeadline = iota
	anyHeadline
	soundHeadline // a difference that is unlikely by chance
	ownHeadline
)

func (s showing) headline(a *core.Audit) int {
	switch told := s.apply(a); {
	case len(told.Findings) == 0:
		return noHeadline
	case !significant(told.Findings[0]): // not worth hiding more for
		return anyHeadline
	case sameFinding(a, a.Findings[0], told, told.Findings[0]):
		return ownHeadline
	}
	return soundHeadline
}

// bestShowing is the fullest of those that keep the most of the headline.
func (f floor) bestShowing(a *core.Audit) showing {
	return slices.MaxFunc(f.showings(a), func(p, q showing) int { return p.headline(a) - q.headline(a) })
}
