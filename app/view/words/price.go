package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Target says whether r met its target, as in "Target 0.8 met"; empty without one.
func Target(r *core.Result) string {
	switch {
	case r.Spec.MeasureOnly:
		return "Fairness measured, not enforced"
	case r.Spec.Fairness == nil:
		return ""
	case !Balanced(r):
		return "Nothing to balance"
	}
	verdict := " met"
	if Missed(r.TargetMet) {
		verdict = " not met"
	}
	if r.Spec.Weight != "" {
		verdict += " on weighted shares"
	}
	return "Target " + Setting(*r.Spec.Fairness) + verdict
}

// Balanced reports whether r had a target, and groups for it to balance.
func Balanced(r *core.Result) bool {
	return r.TargetMet != nil && slices.ContainsFunc(r.Attributes, func(a core.Groups) bool { return len(a.Levels) > 1 })
}

// Uncounted says whose rows the fairness scores leave out; empty if nobody's.
func Uncounted(r *core.Result) string {
	var whose []string
	for a, groups := range r.Attributes {
		if groups.Missing == 0 {
			continue
		}
		text := "rows with no " + groups.Name
		if len(r.Attributes) == len(r.Spec.Protected) && len(r.Spec.Protected[a].Exempt) > 0 {
			text = "rows whose " + groups.Name + " is exempt (" + data.List(r.Spec.Protected[a].Exempt, 4) + ") or missing"
		}
		whose = append(whose, text)
	}
	if whose == nil {
		return ""
	}
	if r.Spec.Weight != "" {
		whose = append(whose, "any with no weight")
	}
	return "Not counted: " + strings.Join(whose, "; ") + "."
}

// Misfits says how many rows sit far from their cluster, given that count in words.
func Misfits(count string) string {
	return "Misfits: " + count + " placed far from their cluster, with another clearly nearer."
}

// Alerts splits r's alerts into the account of a missed target, if any, and the rest.
// Every release puts that account first.
func Alerts(r *core.Result) (miss string, others []string) {
	if Missed(r.TargetMet) && len(r.Alerts) > 0 {
		return r.Alerts[0], r.Alerts[1:]
	}
	return "", r.Alerts
}

// Moved reports whether fairness moved any row.
func Moved(r *core.Result) bool { return r.Price != nil && r.Price.Moved > 0 }

// Mover names what took r's rows out of their baseline clusters.
func Mover(r *core.Result) string {
	if r.Edited {
		return "Fairness and changes by hand"
	}
	return "Fairness"
}

// PriceGrid gives each group's part of r's Price, which must not be nil, for
// the attribute at the given index.
func PriceGrid(r *core.Result, attribute int) Grid {
	groups := r.Attributes[attribute]
	grid := Grid{{groups.Name, "Rows moved", "Distance to centre", "Change"}}
	for group, p := range r.Price.Groups[attribute] {
		growth := "–"
		if p.DistanceBefore > 0 {
			growth = Fixed(100*(p.DistanceAfter/p.DistanceBefore-1), 1) + "%"
			if p.DistanceAfter > p.DistanceBefore && growth != "0.0%" {
				growth = "+" + growth
			}
		}
		grid = append(grid, []string{
			groups.Levels[group], Part(p.Moved, groups.Totals[group]), Decimal(p.DistanceBefore) + " → " + Decimal(p.DistanceAfter), growth,
		})
	}
	return grid
}

// PriceKey explains PriceGrid.
const PriceKey = "The further a group’s rows lie from their clusters’ centres, on average, the less well the clusters describe that group."

// TruthFairness says how fair the known classes are; empty if there are none.
func TruthFairness(r *core.Result) string {
	if r.TruthFairness == nil {
		return ""
	}
	return fmt.Sprintf("The known classes in %s have a fairness score of %s themselves.", r.Spec.Truth, Decimal(*r.TruthFairness))
}
