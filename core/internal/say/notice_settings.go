package say

// Notices about the settings and the protected groups.
var (
	NeighborsLowered = note("neighbors-lowered",
		"With only {setting} rows, the neighbours were lowered from {setting} to {setting}.")
	Approximate = note("approximate",
		"To save time on so many rows, any neighbours are approximate (at least 95% of the true ones), and the choice of fit and first guess may come from a sample. The setting “exact” turns both off.")
	LabelsMissing = warning("labels-missing",
		"{column} is missing in {count row}; such rows are scored as one more cluster.")
	StartMissing    = warning("start-missing", "{column} is missing in {count row}; such rows start in any cluster.")
	SpellingsMerged = note("spellings-merged",
		"In {column}, spellings that differ only in case, spacing or the like count as one group: {group 8}.")
	LikelyInitials = warning("likely-initials",
		"In {column}, these count as different groups: {phrase|; }. If they mean the same, spell them alike in the file.")
	GroupMissing = warning("group-missing",
		"{column} is missing in {count row}; such rows are kept, but not counted in its fairness.")
	GroupsExempt = note("groups-exempt",
		"Exempt in {column}, and so clustered but not counted in its fairness: {group 8}.")
	OneGroup = warning("one-group",
		"{column} has only one group, {group}, so fairness is trivial: every clustering has it.")
	EmptyBands = warning("empty-bands",
		"The cut points of {column} leave a band with no rows: {group 8|; }. Check them against the column’s values.")
	GroupPair   = phrase("group-pair", "“{group}” and “{group}”")
	TruthUnfair = alert("truth-unfair",
		"The classes in {column} have a fairness of only {score .2}, below the target {setting}, so clusters that meet the target cannot match them fully.",
		"Clusters that meet the target {3} cannot fully match the classes in {1}, which are less fair than that.")
)
