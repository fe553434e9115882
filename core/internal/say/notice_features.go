package say

// Notices about which columns are features, and how they are prepared.
var (
	ViewLeftOut    = warning("view-left-out", "The view {column} was left out, because nothing in it varies.")
	TruthIsFeature = alert("truth-is-feature",
		"{column} is both the truth and a feature, so the agreement scores flatter the result.")
	ColumnLeftOut  = note("column-left-out", "{column} was left out because {setting}.")
	ColumnsLeftOut = note("columns-left-out", "Each of {column 12} was left out because {setting}.")
	UnitShared     = note("unit-shared",
		"These columns seem to be in one unit, so they share one scale: {column 12}.")
	StraysHushed = note("strays-hushed",
		"These columns go with no other, so they count for little: {column 12}. Standardised scaling gives them a full say.")
	BlockStandardised = note("block-standardised",
		"The features of {column 12} were standardised, because their scales differ so much that one would decide alone.")
	GapsFilled = warning("gaps-filled",
		"Gaps were filled with the column's median, or for a category its average mix: {phrase 12}.")
	ExtremesHeld = note("extremes-held",
		"Extreme values were reined in, so that they do not flatten the rest of their column: {phrase 12}.")
	ManyCategories = warning("many-categories",
		"{column} has {count} categories; all but the {setting} commonest count as one.")
	ColumnCount = phrase("column-count",
		"{column} ({count})",
		"{1}")
	ColumnScore = phrase("column-score",
		"{column} ({score .2})",
		"{1}")
	Proxies = warning("proxies",
		"These features are a proxy for {column}, and can sort the rows by it (1 would be a copy): {phrase 8}.")
)
