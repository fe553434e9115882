package say

// Notices and errors about audits.
var (
	UnlabelledRows = warning("unlabelled-rows",
		"{column} is missing in {count row}, which are not counted.",
		"{1} is missing in some rows, which are not counted.")

	NothingToAudit = refusal("nothing-to-audit",
		"there are no groups to compare",
		"choose a protected attribute, such as sex or race")
	LabelsHaveARole = refusal("labels-have-a-role",
		"{text} cannot be the grouping and play another part too",
		"choose another column for one of them")
	NoGrouping = refusal("no-grouping",
		"{text} is no grouping, which takes from 2 to {number} different labels",
		"choose a column of classes, bands or decisions")
)
