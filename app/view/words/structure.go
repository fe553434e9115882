package words

import "github.com/fmsc-go/fmsc/core"

// Structure names the verdict on the clusters; empty if there is none.
func Structure(s core.Structure) string {
	return map[core.Structure]string{
		core.StructureDistinct:  "Distinct groups",
		core.StructureContinuum: "A continuum, usefully cut",
		core.StructureLittle:    "Little structure",
		core.StructureFailed:    "Not usable",
	}[s]
}

// StructureMeaning explains a verdict that has no alert of its own to do so.
func StructureMeaning(s core.Structure) string {
	return map[core.Structure]string{
		core.StructureDistinct:  "The rows gather in groups, with few rows in between.",
		core.StructureContinuum: "The clusters differ, but shade into each other: a row near a border could be on either side.",
	}[s]
}

// OlderRecipe warns that a saved result would not come again; empty if it would.
func OlderRecipe(r *core.Result) string {
	if r.Recipe >= core.Recipe || r.Spec.Method == core.MethodGiven || r.Spec.Preset == core.PresetPaper && !limitsSizes(r.Spec) {
		return ""
	}
	return "These clusters come from an earlier release of FMSC. They stay as saved, but a new run would use a newer recipe and may give other clusters."
}

// Strain warns when over a tenth of the rows are misfits; empty otherwise. It
// gives no figure, from which a report's reader could work out a hidden count.
func Strain(r *core.Result) string {
	if 10*len(r.Misfits) <= r.Rows {
		return ""
	}
	return "Over a tenth of rows are misfits"
}

// Sound reports whether a result may be shown in green. No tick stands above an alert.
func Sound(r *core.Result) bool {
	return len(r.Alerts) == 0 && !r.Structure.Doubtful() && !Missed(r.TargetMet) && !Missed(r.SizesMet) && len(r.Broken) == 0 &&
		(r.Spec.Fairness == nil || Balanced(r)) && Strain(r) == ""
}
