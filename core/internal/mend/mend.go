// Package mend finds the fewest changes of label that meet a fairness target.
//
// Rows with the same groups and label are alike to the target, so an integer programme
// settles how many go from where to where, and only then are the rows picked.
package mend

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/integer"
)

// Problem is a grouping to mend. A row that lacks a group of any attribute stays.
type Problem struct {
	Labels []int32
	// Count is the number of labels.
	Count      int
	Attributes []cut.Attribute
	// Weights is nil, or as in fair.Goal.
	Weights []float64
	Target  float64
	// Ordered lets a row move only to the next label, up or down.
	Ordered bool
	// Gap says how far a row is from the border between two labels.
	Gap func(row, from, to int32) float64
	// Ranked makes rows move in the order of their gaps, even if heavier ones would do more.
	Ranked bool
	// Seed draws lots among equal rows.
	Seed uint64
}

// Outcome is a mended grouping.
type Outcome struct {
	// Labels is nil if none was found that meets the target.
	Labels []int32
	// Least is a number of changes that is proved necessary.
	Least int
	// Impossible is true if it is proved that no changes will do.
	Impossible bool
}

// effort is about a second's arithmetic.
const effort = 1 << 30

// Score returns the worst fairness score of labels over the attributes.
func (p *Problem) Score(labels []int32) float64 {
	return (&fair.Goal{Attributes: p.Attributes, Weights: p.Weights}).Score(labels, p.Count)
}

// Meets reports whether labels meet the target.
func (p *Problem) Meets(labels []int32) bool { return p.Score(labels) >= p.Target-cut.Tolerance }

// Solve mends labels that miss the target.
func Solve(ctx context.Context, p Problem) (Outcome, error) {
	p.Weights = fair.Uneven(p.Weights)
	if slices.ContainsFunc(p.Attributes, p.indivisible) {
		return Outcome{Impossible: true}, nil
	}
	n := newNetwork(&p)
	var best plan
	least, exact := 1, n.uniform && n.fitsProgramme()
	proved := func() bool { return least == integer.Impossible || best != nil && best.size() <= least }
	search := func(effort int64) error {
		known := integer.Impossible
		if best != nil {
			known = best.size()
		}
		found, err := n.programme(p.Target, n.meanMasses()).Solve(ctx, known, effort)
		if least = max(least, found.Least); found.Values != nil {
			best = n.better(best, n.pick(found.Values))
		}
		return err
	}
	// Most problems end with a short search. The rest are better off with a rival to beat.
	var err error
	if exact {
		err = search(effort / 32)
	}
	if err == nil && !proved() {
		best, err = n.byPrices(ctx, best)
	}
	switch {
	case err != nil || proved():
	case exact:
		err = search(effort)
	case n.fitsProgramme():
		best, err = n.byWeight(ctx, best)
	}
	switch {
	case err != nil:
		return Outcome{}, err
	case best == nil:
		return Outcome{Impossible: least == integer.Impossible}, nil
	}
	return Outcome{Labels: n.apply(best), Least: least}, nil
}

// indivisible reports whether an attribute's groups are too small for the target.
func (p *Problem) indivisible(a cut.Attribute) bool {
	totals := slices.DeleteFunc(a.Totals(), func(total int) bool { return total == 0 })
	if p.Weights != nil {
		return len(totals) > 1 && slices.Min(totals) < p.Count
	}
	return !fair.Possible(totals, 0, p.Count, 1, p.Target)
}
