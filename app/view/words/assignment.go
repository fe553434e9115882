package words

import (
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// Assignment says how new rows were placed in old's clusters, and how fair all of them then are.
func Assignment(a *core.Assignment, old *core.Result) string {
	text := "Placed " + Count(a.Rows, "new row") + "."
	if a.Moved > 0 {
		text += " To hold " + Limits(old.Spec) + ", " + Int(a.Moved) + " went to a cluster other than the nearest."
	}
	if a.Fairness == nil || old.Metrics.Equity == nil {
		return text
	}
	score := "fairness score"
	if Weighted(old) {
		score = "weighted " + score
	}
	text += " With old and new rows together, the " + score + " " + change(old.Metrics.Fairness, *a.Fairness, Decimal)
	switch target := old.Spec.Fairness; {
	case target == nil:
		return text + "."
	case Below(*a.Fairness, *target) && Decimal(*a.Fairness) == Decimal(*target):
		return text + ", which before rounding is just under the target of " + Setting(*target) + "."
	case Below(*a.Fairness, *target):
		return text + ", which misses the target of " + Setting(*target) + "."
	default:
		return text + ", which meets the target of " + Setting(*target) + "."
	}
}

// mostAssigned is the most clusters that an AssignmentGrid lists.
const mostAssigned = 20

// AssignmentGrid counts the new and old rows of each cluster that got any.
func AssignmentGrid(a *core.Assignment, old *core.Result, names []string) Grid {
	grid, more := Grid{{"Cluster", "New rows", "Old rows"}}, 0
	for s, size := range a.Sizes {
		if size > 0 && len(grid) > mostAssigned {
			more++
		} else if size > 0 {
			grid = append(grid, []string{Int(s+1) + ". " + names[s], Int(size), Int(old.Sizes[s])})
		}
	}
	if more > 0 {
		grid = append(grid, []string{Int(more) + " more"})
	}
	return grid
}

// Limits names what new rows can be held to; empty if nothing.
func Limits(spec core.Spec) string {
	var limits []string
	if spec.Fairness != nil {
		limits = append(limits, "the fairness target")
	}
	if limitsSizes(spec) {
		limits = append(limits, "the size limits")
	}
	return strings.Join(limits, " and ")
}

func limitsSizes(spec core.Spec) bool { return spec.EqualSizes || spec.MinSize+spec.MaxSize > 0 }
