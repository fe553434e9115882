package project

import (
	"slices"

	"github.com/fmsc-go/fmsc/core"
)

// sound reports whether the parts of an audit fit together, so that nothing
// that shows it can index out of range or follow a nil.
func (p *Audit) sound() bool {
	a := p.Audit
	if a.Rows < 1 || len(p.Files) == 0 || !soundSelection(p.Kept, a.Rows) || !soundLabels(a) {
		return false
	}
	if h := a.Hotspot; h != nil && (h.Rows < 1 || h.Rows > h.Searched || h.Searched > a.Rows ||
		h.Measure == core.MeasureLabel || !measures(a, h.Measure) || !soundRate(h.Inside) || !soundRate(h.Outside)) {
		return false
	}
	return (a.PValue != nil) == (len(a.Findings) > 0) &&
		!slices.ContainsFunc(a.Groups, func(g core.AuditGroup) bool { return !soundGroup(a, g) }) &&
		!slices.ContainsFunc(a.Findings, func(f core.Finding) bool { return !soundFinding(a, f) }) &&
		!slices.ContainsFunc(a.Proxies, func(p core.Proxy) bool { return !isShare(&p.Strength) })
}

// soundLabels reports whether the labels differ, and some but not all are adverse if any need be.
func soundLabels(a *core.Audit) bool {
	distinct := slices.Compact(slices.Sorted(slices.Values(a.Levels)))
	return len(a.Levels) > 0 && len(distinct) == len(a.Levels) && len(a.Adverse) < len(a.Levels) && (a.Spec.Outcome == "" || len(a.Adverse) > 0) &&
		!slices.ContainsFunc(a.Adverse, func(label string) bool { return !slices.Contains(a.Levels, label) })
}

// measures reports whether an audit's groups have rates by a measure.
func measures(a *core.Audit, measure core.Measure) bool {
	switch measure {
	case core.MeasureAdverse:
		return len(a.Adverse) > 0
	case core.MeasureFalsePositive, core.MeasureFalseNegative:
		return a.Spec.Outcome != ""
	default:
		return measure == core.MeasureLabel
	}
}

func soundGroup(a *core.Audit, g core.AuditGroup) bool {
	for _, errors := range []*core.Rate{g.FalsePositives, g.FalseNegatives} {
		if (errors != nil) != (a.Spec.Outcome != "") || errors != nil && (!soundRate(*errors) || errors.Rows > g.Rows) {
			return false
		}
	}
	return g.Group != "" && g.Rows <= a.Rows && soundRate(g.Rate) && len(g.ByLabel) == len(a.Levels) &&
		!slices.ContainsFunc(g.ByLabel, func(r core.Rate) bool { return !soundRate(r) || r.Rows != g.Rows })
}

func soundRate(r core.Rate) bool {
	return r.Hits >= 0 && r.Hits <= r.Rows && (r.Rate == nil || isShare(r.Rate) && isShare(r.Low) && isShare(r.High))
}

// isShare allows for rounding.
func isShare(x *float64) bool { return x != nil && *x > -1e-6 && *x < 1+1e-6 }

func soundFinding(a *core.Audit, f core.Finding) bool {
	return measures(a, f.Measure) && f.Label >= 0 && f.Label < len(a.Levels) && !slices.ContainsFunc([]int{f.Higher, f.Lower}, func(g int) bool {
		return g < 0 || g >= len(a.Groups) || a.Groups[g].Of(f.Measure, f.Label).Rate == nil
	})
}
