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
	n, out := newNetwork(&p), Outcome{Least: 1}
	var best plan
	var err error
	switch {
	case !n.fitsProgramme():
	case p.Weights != nil:
		best, err = n.byWeight(ctx)
	default:
		var found integer.Solution
		if found, err = n.programme(p.Target, nil).Solve(ctx, effort); err == nil && found.Least == integer.Impossible {
			return Outcome{Impossible: true}, nil
		}
		if out.Least = max(1, found.Least); found.Values != nil {
			best = n.better(nil, n.pick(found.Values))
		}
	}
	if err == nil && best == nil {
		best, err = n.byPrices(ctx)
	}
	if err == nil && best != nil {
		out.Labels = n.apply(best)
	}
	return out, err
}

// indivisible reports whether an attribute's groups are too small for the target.
func (p *Problem) indivisible(a cut.Attribute) bool {
	totals := slices.DeleteFunc(a.Totals(), func(total int) bool { return total == 0 })
	if p.Weights != nil {
		return len(totals) > 1 && slices.Min(totals) < p.Count
	}
	return !fair.Possible(totals, 0, p.Count, 1, p.Target)
}
