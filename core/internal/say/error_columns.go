package say

// Errors about columns, views and groups.
var (
	ProtectedTwice = refusal("protected-twice",
		"{text} is protected twice",
		"name it once")
	TooManyCombinations = refusal("too-many-combinations",
		"{text} makes more than {number} groups",
		"cross fewer attributes, or balance each on its own")
	EmptyTruth = refusal("empty-truth",
		"the truth column {text} is empty",
		"choose a column that holds the known classes")
	CutsWithoutNumbers = refusal("cuts-without-numbers",
		"{text} does not hold numbers, so it takes no cut points",
		"drop them")
	BadCuts = refusal("bad-cuts",
		"the cut points of {text} must be finite, and fewer than {number}",
		"give a few ordinary numbers")
	NeedsCuts = refusal("needs-cuts",
		"{text} has more than {number} different values, too many to balance",
		"split it into bands at cut points, such as {text}:{text}")
	TooManyGroups = refusal("too-many-groups",
		"{text} has more than {number} different values, too many to balance",
		"choose a column with a few groups")
	UnknownGroup = refusal("unknown-group",
		"{text} has no group {text quoted}",
		"choose from {text 50}")
	NoGroups = refusal("no-groups",
		"no row is in any group of {text}",
		"choose a column that says each row's group")
	ScalingNeedsNumbers = refusal("scaling-needs-numbers",
		"the scaling {text quoted} needs numbers, but {text} holds categories",
		"leave it out of the view, or choose another scaling")
	UnknownScaling = refusal("unknown-scaling",
		"there is no scaling {text quoted}",
		`use "balanced", "standard", "none", "counts" or "shares"`)
	UnknownDistance = refusal("unknown-distance",
		"there is no distance {text quoted}",
		`use "euclidean" or "cosine"`)
	UnknownTransform = refusal("unknown-transform",
		"there is no transform {text quoted}",
		`use "sigmoid" or "relu"`)
	GraphNotAlone = refusal("graph-not-alone",
		"the view {text quoted} mixes a ready graph with other features",
		"give it a view of its own")
	EmptyView = refusal("empty-view",
		"the view {text quoted} has no columns",
		"name its columns, or remove it")
	ViewNamedTwice = refusal("view-named-twice",
		"two views are named {text quoted}",
		"give each its own name")
	NoFeatures = refusal("no-features",
		"there is nothing to cluster by: no column that varies is left once IDs, free text and columns with other roles are set aside",
		"add columns that describe the rows, or name the ones to use in a view")
	ViewTooLarge = refusal("view-too-large",
		"{number} rows of {number} features are more than the {number} values a view can hold",
		"use fewer columns, leaving out first those with many categories; or leave the scaling of a sparse matrix automatic")
	AmbiguousColumn = refusal("ambiguous-column",
		"{number} columns are named {text quoted}",
		"say which, as in {text}")
	UnknownColumn = refusal("unknown-column",
		"there is no column {text quoted}",
		"choose from {text}")
	NoColumns = refusal("no-columns",
		"there is no column {text quoted}",
		"add a file that holds it")
	UnevenDataset = refusal("uneven-dataset",
		"{text} has {number} rows, but the data set has {number}",
		"give every column and block one entry per row")
)
