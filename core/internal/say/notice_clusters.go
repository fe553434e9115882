package say

// Notices about the clusters themselves.
var (
	FitFailed = alert("fit-failed",
		"The fit failed: it describes the rows far worse than round clusters would, or puts nearly all of them in one cluster. Go back to the automatic settings, or try other columns.")
	WeakStructure = alert("weak-structure",
		"The structure is weak: these columns hardly go together, and random data would split about as well. Treat the clusters as an arbitrary split, or try columns that bear more on each other.")
	OneColumnDecides = alert("one-column-decides",
		"One column alone decides cluster {cluster}: before any fairness, it is wholly or nearly the rows with {column}={group}. If that is not what you meant, leave {2} out.")
	GroupMisdescribed = ofLabels(alert("group-misdescribed",
		"A cluster misdescribes a group: {count} of the {count} rows with {column} “{group}” in cluster {cluster} were moved there, and most are unlike its other rows. Do not read its profile as theirs.",
		"A cluster misdescribes a group: most of its rows there were moved, and are unlike the rest."))
	TiesSplit = ofLabels(warning("ties-split",
		"Ties were split: {count} rows have just the same features as a row in another cluster. Sort the labelled rows by those columns to see who."))
)
