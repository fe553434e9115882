package words

import (
	"fmt"

	"github.com/fmsc-go/fmsc/core"
)

// RepairSentence says how many labels a repair changed, and to what effect.
func RepairSentence(r *core.Repair) string {
	column, target := r.Spec.Labels, "the target "+Setting(r.Target)
	if r.Spec.Spec.Weight != "" {
		target += " on weighted shares"
	}
	switch score := "The fairness score is " + Decimal(r.FairnessAfter) + " out of 1."; {
	case !r.TargetMet:
		return fmt.Sprintf("The labels in %s miss %s, and no row was changed. %s", column, target, score)
	case r.Moved == 0:
		return fmt.Sprintf("The labels in %s already meet %s, so no row has to change. %s", column, target, score)
	}
	var steps, fewest string
	if r.Ordered {
		steps = ", each by one step,"
	}
	if r.Minimal && r.Ordered {
		fewest = " No fewer single steps would do."
	} else if r.Minimal {
		fewest = " No fewer would do."
	}
	return fmt.Sprintf("Changing %s in %s of the %s%s meets %s.%s The fairness score (1 is perfect) %s.",
		column, Int(r.Moved), Count(r.Rows, "row"), steps, target, fewest, change(r.FairnessBefore, r.FairnessAfter, Decimal))
}

// FlowGrid says how many rows of each group go from where to where; nil if none does.
// With several attributes, a row is counted once under each.
func FlowGrid(r *core.Repair) Grid {
	if len(r.Flows) == 0 {
		return nil
	}
	grid := Grid{{r.Flows[0].Attribute, "From", "To", "Rows"}}
	several := r.Flows[0].Attribute != r.Flows[len(r.Flows)-1].Attribute
	for _, flow := range r.Flows {
		if several {
			grid[0][0], flow.Group = "Group", flow.Attribute+": "+flow.Group
		}
		grid = append(grid, []string{flow.Group, flow.From, flow.To, Int(flow.Rows)})
	}
	return grid
}
