package say

// Errors about the settings of a run.
var (
	NewerSettings = refusal("newer-settings",
		"the settings are in format {number}, and this version reads up to {number}",
		"update FMSC")
	TooFewClusters = refusal("too-few-clusters",
		"the rows cannot be split into {number cluster}",
		"ask for 2 or more")
	TooFewRows = refusal("too-few-rows",
		"{number} clusters were asked for, but the data has only {number row}",
		"ask for fewer clusters")
	UnknownMethod = refusal("unknown-method",
		"there is no method {text quoted}",
		"choose from {text}")
	SettingNotTaken = refusal("setting-not-taken",
		"the method {text} takes no {text}",
		"drop that setting, or use a method that does: {text}")
	MethodTooLarge = refusal("method-too-large",
		"{text} would need a table of {number} rows by {number} clusters, more than its limit of {number} values",
		"use fmsc, fsc or lkm, which suit many clusters")
	BadNeighbors = refusal("bad-neighbors",
		"the number of neighbours must be from 1 to {number}, not {number}",
		"5 to 15 suit most data")
	UnknownWidth = refusal("unknown-width",
		"there is no width {text quoted}",
		`use "local" or "median"`)
	BadCompactness = refusal("bad-compactness",
		"compactness must be from 0 to {number}, not {number}",
		"0.02 suits most tables")
	UnknownFit = refusal("unknown-fit",
		"there is no fit {text quoted}",
		`use "compact" or "graph"`)
	UnknownPreset = refusal("unknown-preset",
		"there is no preset {text quoted}",
		`use "paper" or none`)
	EnforcedAndMeasured = refusal("enforced-and-measured",
		"fairness cannot both be enforced, by a target or λ, and only be measured",
		"drop one of them")
	NothingToMeasure = refusal("nothing-to-measure",
		"fairness is to be measured, but no attribute is protected",
		"name a protected attribute")
	TargetAndLambda = refusal("target-and-lambda",
		"a fairness target and λ are two ways to ask for the same thing",
		"give one of them")
	TargetWithPreset = refusal("target-with-preset",
		"the paper preset uses λ, not a fairness target",
		"drop the target or the preset")
	BadTarget = refusal("bad-target",
		"the fairness target must be from 0 to 1, not {number}",
		"0.8 is usual")
	TargetWithoutAttribute = refusal("target-without-attribute",
		"there is a fairness target, but no attribute is protected",
		"name a protected attribute, or drop the target")
	BadLambda = refusal("bad-lambda",
		"λ must be from 0 to {number}, not {number}",
		"the paper tries 0.00001 to 10")
	LambdaWithoutAttribute = refusal("lambda-without-attribute",
		"λ weighs fairness, but no attribute is protected",
		"name a protected attribute, or drop λ")
	NegativeSize = refusal("negative-size",
		"a cluster's size cannot be negative",
		"give a number of rows")
	EqualAndLimited = refusal("equal-and-limited",
		"equal sizes leave no room for a smallest or largest size",
		"ask for one or the other")
	MinSizeAboveRows = refusal("min-size-above-rows",
		"the smallest size, {number}, is more than the {number} rows",
		"lower it")
	MinSizeAboveMax = refusal("min-size-above-max",
		"the smallest size, {number}, is above the largest, {number}",
		"swap or change them")
	MinSizeTooLarge = refusal("min-size-too-large",
		"{number} clusters of at least {number} rows need {number} rows, but there are {number}",
		"lower the smallest size to {number}, or use fewer clusters")
	MaxSizeTooSmall = refusal("max-size-too-small",
		"{number} clusters of at most {number} rows hold {number} rows, but there are {number}",
		"raise the largest size to {number}, or use more clusters")
	NoLabels = refusal("no-labels",
		"there are no labels to score",
		"name the column that holds them")
	EmptyLabels = refusal("empty-labels",
		"the labels column {text} is empty",
		"choose a column that says each row's cluster")
	LabelsAndClusters = refusal("labels-and-clusters",
		"{text} has {number label}, but {number} clusters were asked for",
		"ask for that many clusters, or leave the number out")
	UnknownAxis = refusal("unknown-axis",
		"{text quoted} cannot be swept",
		"sweep fairness or lambda")
	NothingToSweep = refusal("nothing-to-sweep",
		"there is no fairness to trade without a protected attribute",
		"name one")
	BadRepeats = refusal("bad-repeats",
		"the number of {text} must be from 1 to {number}, not {number}",
		"5 is usual")
	NoNeighbors = refusal("no-neighbors",
		"the method {text} links no neighbours",
		"choose from {text}")
	BadOrder = refusal("bad-order",
		"the clusters cannot be numbered by {text}, which has no average",
		"choose a column of numbers or dates")
	TooFewDistinctRows = refusal("too-few-distinct-rows",
		"{number} clusters were asked for, but the data has only {number distinct row}",
		"ask for fewer clusters, or use more columns")
)
