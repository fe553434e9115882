package say

// Errors about editing, exporting and reusing a result.
var (
	BadPin = refusal("bad-pin",
		"row {number} is pinned to cluster {number}, but there are {number row} and {number cluster}",
		"remove that pin")
	TooManyPins = refusal("too-many-pins",
		"{number} rows are pinned to cluster {number}, which may hold only {number}",
		"unpin some, or allow larger clusters")
	PinsLeaveTooFew = refusal("pins-leave-too-few",
		"the pinned rows leave too few others to give every cluster {number}",
		"unpin some, or allow smaller clusters")
	PinsEmptyCluster = refusal("pins-empty-cluster",
		"the pinned rows would leave cluster {number} empty",
		"keep a row in it, or use fewer clusters")
	ForeignResult = refusal("foreign-result",
		"the result, of {number row}, does not belong to this data, of {number row}",
		"open the files that it was made from, or run again")
	NewerModel = refusal("newer-model",
		"the saved clusters come from a newer FMSC",
		"update FMSC")
	ModelWithoutFeatures = refusal("model-without-features",
		"the saved clusters rest on a ready graph or on no features, so a new row has no place among them",
		"cluster all the rows again")
	ModelDamaged = refusal("model-damaged",
		"the saved clusters are damaged",
		"save them again from the original data")
	UnknownRow = refusal("unknown-row",
		"there is no row {number}",
		"choose from 1 to {number}")
	UnknownView = refusal("unknown-view",
		`there is no view "{text}"`,
		"choose one of the result's views")
	NothingToHold = refusal("nothing-to-hold",
		"the saved clusters have no fairness target or size limits to hold",
		"assign without holding it")
	TooFewFeatures = refusal("too-few-features",
		"the new rows lack most of what the clusters were made from: {text 12}",
		"give the new rows the same columns as the old")
	GroupsUnknown = refusal("groups-unknown",
		"the new rows' groups are unknown",
		"give the new rows the protected columns")
	TargetNeedsGroups = refusal("target-needs-groups",
		"{text}",
		"the target needs the new rows' groups, so give them the protected columns, or place them without holding it")
	SheetTooLarge = refusal("sheet-too-large",
		"the table has {number} rows and {number} columns, but a sheet holds at most {number} and {number}",
		"save it as CSV instead")
	CellTooLong = refusal("cell-too-long",
		"the cell is longer than the {number} characters that a sheet allows",
		"save it as CSV instead")
)
