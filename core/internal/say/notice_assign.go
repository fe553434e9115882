package say

// Notices about placing new rows.
var (
	SentFar = alert("sent-far",
		"{count new row} went to neither of the two nearest clusters, as the old rows cannot make room. Check the column nearest_cluster, or cluster all the rows again.")
	TargetNotHeld = alert("target-not-held",
		"The target {setting} was not met over old and new rows together, as the old rows stay where they are. Cluster all the rows again to meet it.")
	SizesNotHeld = alert("sizes-not-held",
		"The size limits are broken: with the new rows, cluster {cluster} has {count}, and should have {setting} to {setting}.")
	FeaturesLacking  = alert("features-lacking", "The new rows lack {column 12}, so a typical value was used.")
	FairnessUnscored = warning("fairness-unscored", "Fairness could not be scored, because {cell}.")
	NewGroup         = warning("new-group",
		"{column} has a new group, {group}; its rows are placed, but not counted in fairness.")
	NewCategories = warning("new-categories",
		"{column} has categories that the clusters were not made from: {group 8}. They match none of the old ones.")
	ColumnChanged = warning("column-changed",
		"{column} does not hold numbers as it did before, so a typical value was used.")
)
