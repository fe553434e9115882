package say

// Notices and errors about sampling weights.
var (
	RowsWithoutWeight = warning("rows-without-weight",
		"The weight in {column} is missing or 0 in {count row}; such rows are kept, but are in no group and add nothing to any share.",
		"The weight in {1} is missing or 0 in some rows; they are kept, but are in no group and add nothing to any share.")
	WeightsUneven = warning("weights-uneven",
		"The weights in {column} are very uneven: the effective sample size is {count}, from {count row}. A share in a small cluster may rest on a few heavy rows.",
		"The weights in {1} are very uneven, so a share in a small cluster may rest on a few heavy rows.")
	WeightIsFeature = warning("weight-is-feature",
		"{column} holds the sampling weights, but a view names it, so it also shapes the clusters.")
	WeightsOnlyScored = warning("weights-only-scored",
		"The method’s own fairness counts every row alike; {column} weights only the shares and scores. A fairness target balances the weighted shares.")
	NewRowsUnweighted = warning("new-rows-unweighted",
		"The new rows lack the weights in {column}, so each counts as much as an average old row.")
	TargetUncertainWeighted = phrase("target-uncertain-weighted",
		"Weighted rows do not divide exactly, so with {setting} clusters only a target of {score} is certain. {setting} may well be met, too.")

	BadWeight = refusal("bad-weight",
		"row {number} has {text quoted} as its weight in {text}, which is {text}",
		"a sampling weight is a number, 0 or more: correct the cell, or empty it to leave the row out of the shares")
	NoWeights = refusal("no-weights",
		"no row has a weight above zero in {text}",
		"choose the column that holds the sampling weights")
)
