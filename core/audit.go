package core

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/chance"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/internal/release"
)

// shuffles is enough to tell a p-value of 0.001.
const shuffles = 999

// Audit gives each protected group's rates in a grouping that the data has, says
// whether their differences could be chance, and looks for where they concentrate.
func (e *Engine) Audit(ctx context.Context, spec AuditSpec) (*Audit, error) {
	j, err := e.resolveAudit(spec)
	if err != nil {
		return nil, err
	}
	q := e.resolveQuestion(j)
	if j.problem != nil {
		return nil, j.problem
	}
	a := &Audit{Format: AuditFormat, Release: release.Name(), Rows: e.data.Rows, Levels: j.labels.Names, Adverse: q.adverse, Wrong: q.wrong, Findings: []Finding{}, Spec: j.asked}
	byLabel := newComparison(j.job, j.labels.Codes, len(a.Levels), nil)
	references := j.references(byLabel.tallies(byLabel.table, gauge{measure: MeasureLabel, outcome: anyOutcome}))
	if j.problem != nil {
		return nil, j.problem
	}
	for at, groups := range j.groups {
		for g, name := range groups.Levels {
			a.Groups = append(a.Groups, AuditGroup{Attribute: groups.Name, Group: name, Reference: g == references[at], ByLabel: make([]Rate, len(a.Levels))})
		}
	}
	byLabel.references = references
	for label := range a.Levels {
		byLabel.record(a, gauge{MeasureLabel, label, anyOutcome})
	}
	tested := byLabel
	if q.hits != nil {
		tested = newComparison(j.job, q.hits, 2, q.outcomes)
		tested.references = references
	}
	rng := rand.New(rand.NewPCG(uint64(*j.spec.Seed), 0))
	null, err := tested.table.Shuffle(ctx, rng, shuffles, func(t *chance.Table) float64 { return tested.largestGap(t, q.gauges) })
	if err != nil {
		return nil, err
	}
	for _, gauge := range q.gauges {
		tested.record(a, gauge)
	}
	a.conclude(tested, q.gauges, null)
	if a.Hotspot, err = e.findHotspot(ctx, j, q, rng); err != nil {
		return nil, err
	}
	e.findProxies(j.job)
	j.noteSmallGroups(a)
	a.Proxies = j.proxies
	a.Notices, _ = j.noted()
	return a, nil
}

// references returns each attribute's reference group: the one asked for, or else the largest.
func (j *auditJob) references(tallies [][]chance.Tally) (references []int) {
	var known []string
	for a, groups := range j.groups {
		chosen := slices.IndexFunc(groups.Levels, func(name string) bool { return data.ContainsText(j.asked.References, name) })
		if known = append(known, groups.Levels...); chosen < 0 {
			chosen = slices.Index(tallies[a], slices.MaxFunc(tallies[a], func(p, q chance.Tally) int { return cmp.Compare(p.Rows, q.Rows) }))
		}
		references = append(references, chosen)
	}
	for _, name := range j.asked.References {
		if !data.ContainsText(known, name) {
			j.reject(say.UnknownReference, name, known)
		}
	}
	return references
}

// conclude gives every tested rate its p-value, and finds each measure's best-supported difference.
func (a *Audit) conclude(c *comparison, gauges []gauge, null chance.Null) {
	strongest := map[Measure]float64{}
	for _, gauge := range gauges {
		first := 0
		for at, tallies := range c.tallies(c.table, gauge) {
			reference := c.references[at]
			for g, tally := range tallies {
				if g == reference || tally.Rows == 0 || tallies[reference].Rows == 0 {
					continue
				}
				gap := chance.Gap(tally, tallies[reference])
				found := Finding{gauge.measure, gauge.shownLabel(), first + g, first + reference, null.P(gap)}
				if a.Groups[first+g].Of(gauge.measure, gauge.label).PValue = &found.PValue; tally.Rate() < tallies[reference].Rate() {
					found.Higher, found.Lower = found.Lower, found.Higher
				}
				if best, known := strongest[gauge.measure]; !known || math.Abs(gap) > best {
					a.Findings = append(slices.DeleteFunc(a.Findings, func(f Finding) bool { return f.Measure == gauge.measure }), found)
					strongest[gauge.measure] = math.Abs(gap)
				}
			}
			first += len(tallies)
		}
	}
	// A difference in errors leads if it is sound, as true differences in outcome cannot account for it.
	weight := func(f Finding) float64 {
		if f.PValue <= Significance && (f.Measure == MeasureFalsePositive || f.Measure == MeasureFalseNegative) {
			return 1e9 + strongest[f.Measure]
		}
		return strongest[f.Measure]
	}
	if slices.SortStableFunc(a.Findings, func(p, q Finding) int { return cmp.Compare(weight(q), weight(p)) }); len(a.Findings) > 0 {
		a.PValue = new(slices.MinFunc(a.Findings, func(p, q Finding) int { return cmp.Compare(p.PValue, q.PValue) }).PValue)
	}
}

func (j *auditJob) noteSmallGroups(a *Audit) {
	var small []string
	for i := range a.Groups {
		g := &a.Groups[i]
		if g.Rows = g.ByLabel[0].Rows; g.Rows < SmallGroup {
			small = append(small, g.Group)
		}
	}
	if small != nil {
		j.note(say.SmallGroups, SmallGroup, small)
	}
}
