package say

// Notices and errors about repairs.
var (
	RepairMayBeUnlawful = warning("repair-may-be-unlawful",
		"Changing individuals’ outcomes because of their group may be unlawful. This is a calculation, and no legal finding: take advice before you act on it.")
	RepairHarms = alert("repair-harms",
		"The repair gives an adverse label to {count row} that had none. It seeks the fewest changes, and does not prefer helping one group to harming another.",
		"The repair gives an adverse label to rows that had none.")
	RepairForFew = alert("repair-for-few",
		"{column} has groups of under {setting} rows, whose shares may be chance and yet force many changes: {group 8}. Audit first, and consider pooling or exempting them.")
	RepairShiftsTotals = warning("repair-shifts-totals",
		"The labels do not keep their totals: {phrase 8|; }.")
	TotalShift = phrase("total-shift",
		"{group quoted} goes from {count} to {count row}")
	RepairIsNoRatio = note("repair-is-no-ratio",
		"The target compares each group’s share of a label with its share of all rows. It is not the four-fifths rule: the ratio of two groups’ rates may still be under it. Audit the repaired labels to see.")
	RepairNotProved = warning("repair-not-proved",
		"The repair changes {count row}, which is not proved to be the fewest. No repair changes fewer than {count row}.",
		"The repair is not proved to make the fewest changes.")
	RepairWeighted = warning("repair-weighted",
		"With the weights in {column}, the repair is not proved to make the fewest changes.")
	RepairByLot = warning("repair-by-lot",
		"No score or feature tells which rows are nearest a border, so those that move were drawn by lot.")
	RepairScoreMissing = warning("repair-score-missing",
		"{column} is missing in {count row}, which are the last to move.",
		"{1} is missing in some rows, which are the last to move.")
	RepairImpossible = alert("repair-impossible",
		"The target {setting} cannot be met{phrase|}, so no row was changed. You could lower the target, or pool or exempt small groups.")
	RepairNotFound = alert("repair-not-found",
		"No repair that meets the target {setting} was found{phrase|}, though one may exist, so no row was changed. You could lower the target, or pool or exempt small groups.")
	BySingleSteps = phrase("by-single-steps", " by single steps on the scale")

	ByNeedsNumbers = refusal("by-needs-numbers",
		"{text} holds no numbers, so it cannot tell which rows are nearest a border",
		"choose a column such as a score")
	ByTellsNothing = refusal("by-tells-nothing",
		"{text} does not rise or fall with {text}, so it cannot tell which rows are nearest a border",
		"choose the score from which the labels were made")
)
