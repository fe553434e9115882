// Package fair assigns rows to clusters within a fairness target, size limits and rules,
// at the least loss of fit, and tells beforehand which targets are out of reach.
//
// It finds prices under which the cheapest clusters keep the limits if rows may
// be split, and then makes the rows whole by chains of moves. Under rules it moves
// whole blocks from the start, against the same limits.
package fair

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
)

// Outcome is the partition found.
type Outcome struct {
	// Labels keeps the start's numbers, matched by overlap.
	Labels []int32
	// Trace is the cost of each better partition found within the limits. It is
	// empty if the start is kept.
	Trace []float64
}

// Meet returns the cheapest partition that it finds within the goal, which is the
// start if that will do. Without pins, rules or given sizes, it meets the goal
// whenever the deal does. If it finds none, it keeps the sizes and rules, and comes as near the target as it can.
func Meet(ctx context.Context, costs Costs, start []int32, clusters int, goal Goal) (Outcome, error) {
	c := newCrowd(&goal, start, clusters)
	var found *solution
	var err error
	if c.ruled() && goal.Target > 0 {
		if c, err = c.conceding(ctx, costs); err != nil {
			return Outcome{Labels: start}, err
		}
	}
	if goal.Target == 0 || c.triesTargetFirst() && c.possible(goal.Target) {
		found, err = c.reach(ctx, costs, goal.Target)
	}
	if found == nil && err == nil && goal.Target > 0 {
		found, err = c.climb(ctx, costs, goal.Target)
	}
	if found == nil || err != nil {
		return Outcome{Labels: start}, err
	}
	return Outcome{found.labels, found.trace}, nil
}

// triesTargetFirst reports whether the crowd is too dear to solve at every rung on the way.
func (c *crowd) triesTargetFirst() bool { return !c.small() || c.ruled() }

// climb bisects towards a target, at rungs that do not depend on it. A solution
// from a lower rung never scores above one from a higher, so neither does that
// of a lower target. It also finds the highest rung below a target out of reach.
func (c *crowd) climb(ctx context.Context, costs Costs, target float64) (*solution, error) {
	meets := func(s *solution, target float64) bool { return s != nil && s.score >= target-cut.Tolerance/2 }
	// below is the best solution short of the target, and above the least that meets it.
	var below, above *solution
	if c.startKeeps(c.limits(0)) {
		if below = (&solution{labels: c.start, score: c.score(c.start)}); meets(below, target) {
			return below, nil
		}
	}
	try := func(rung float64) (s *solution, err error) {
		if meets(below, rung) {
			return below, nil
		}
		if c.possible(rung) {
			s, err = c.reach(ctx, costs, rung)
		}
		if above != nil && (s == nil || s.score > above.score) {
			s = above
		}
		return s, err
	}
	triedTarget := c.triesTargetFirst()
	for low, high := 0, rungs+1; high-low > c.finestRung(low); {
		step := roundest(low, high)
		rung := float64(step) / rungs
		s, err := try(rung)
		if s == nil && err == nil && rung < target && !triedTarget { // the search may be luckier there
			s, err = try(target)
			triedTarget = true
		}
		switch {
		case err != nil || meets(s, target) && rung <= target:
			return s, err
		case meets(s, target):
			above, high = s, step
		case s == nil:
			high, triedTarget = step, triedTarget || rung == target
		default:
			below, low = s, step
		}
	}
	for _, rung := range []float64{target, c.score(c.goal.Deal(len(c.rows), c.clusters)), 0} {
		if rung == target && triedTarget {
			continue
		}
		if s, err := try(min(rung, target)); s != nil || err != nil {
			return s, err
		}
	}
	return nil, nil
}

// finestRung returns the steps between rungs: hundredths of a target, and
// thousandths near 1. Among many clusters, each that fails takes long.
func (c *crowd) finestRung(low int) int {
	switch {
	case c.ruled() && !c.small():
		return 50
	case c.clusters > maxOffers || c.ruled():
		return 25
	case low < 990:
		return 11
	}
	return 1
}

// rungs is the number of steps from a target of 0 to one of 1.
const rungs = 1000

// roundest returns the roundest step strictly between two others, so that the usual
// targets are reached in a step or two. The default target comes first.
func roundest(low, high int) int {
	const usual = 800
	if low < usual && usual < high {
		return usual
	}
	for _, unit := range []int{100, 50, 10, 5} {
		if step := int(math.Round(float64(low+high)/float64(2*unit))) * unit; low < step && step < high && step < rungs {
			return step
		}
	}
	return (low + high) / 2
}

// possible returns false only with a proof that the target is out of reach.
func (c *crowd) possible(target float64) bool {
	if c.masses != nil { // the proof counts heads
		return true
	}
	for a, attribute := range c.goal.Attributes {
		known := int(sum(c.totals(a)))
		if !slices.Contains(c.waived[a], true) && !Possible(attribute.Totals(), len(c.rows)-known, c.clusters, c.goal.MinSize, target) {
			return false
		}
	}
	return true
}
