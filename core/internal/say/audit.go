package say

// Notices and errors about audits.
var (
	UnlabelledRows = warning("unlabelled-rows",
		"{column} is missing in {count row}, which are not counted.",
		"{1} is missing in some rows, which are not counted.")
	OutcomeMissing = warning("outcome-missing",
		"{column} is missing in {count row}, which are in no error rate.",
		"{1} is missing in some rows, which are in no error rate.")
	SmallGroups = warning("small-groups",
		"These groups have under {setting} rows, too few for their rates to say much, either way: {group 8}.",
		"Some groups have under {1} rows, too few for their rates to say much, either way.")
	LabelsFollow = note("labels-follow",
		"These columns nearly give {column} away, so the search for the worst-hit rows did not use them: {column 8}.")
	UnevenByChance = note("uneven-by-chance",
		"Left alone, the clusters are no more uneven than chance would make them: groups of these sizes, dealt out by lot, often differ as much.")

	UnknownLabel = refusal("unknown-label",
		"no row has {text} {text quoted}",
		"choose from {text 12}")
	UnknownReference = refusal("unknown-reference",
		"there is no group {text quoted} to compare with",
		"choose from {text 12}")
	AllAdverse = refusal("all-adverse",
		"every label of {text} is called adverse",
		"name only those that are bad for a row")
	OutcomeWithoutAdverse = refusal("outcome-without-adverse",
		"an outcome says when an adverse label was right, but no label is called adverse",
		"name the labels that are bad for a row")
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
