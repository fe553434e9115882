package say

// Notices and errors about a table's columns as the answers to questions.
var (
	ScalesFound = note("scales-found",
		"these columns were read as ordered scales: {column 8}. If one has no order, set its kind to category.")
	CodesFound = warning("codes-found",
		"these values were taken to mean no answer: {phrase 6|; }. If one is a real answer, say which values mean none in its column.")
	ColumnCodes = phrase("column-codes",
		"{group 3} in {column}",
		"some in {2}")
	ChoicesFound = note("choices-found",
		"these columns were read as several choices in one cell: {column 8}. If that is wrong, set the kind.")
	TicksFound = note("ticks-found",
		"the tick boxes of these questions count as one question each, and a row with all of them blank as having skipped it: {column 8|; }.")
	FlagsFound = note("flags-found",
		"these columns hold only a yes or a blank, so a blank counts as no: {column 8}.")
	AnswersOffScale = warning("answers-off-scale",
		"{column} has answers that its scale did not have when the clusters were made, and which count as gaps: {group 5}.")
	HardlyAnswered = alert("hardly-answered",
		"{count row} answered under a third of what most did. They were spread among the clusters by what little they said, so their own clusters mean little, and profiles count only the answers given. Consider leaving them out with a row filter.",
		"Some rows answered under a third of what most did. They were spread among the clusters by what little they said, and profiles count only the answers given.")

	OrderUnknown = refusal("order-unknown",
		"the order of its answers ({text 8}) is not known",
		"list its levels from low to high")
	LevelTwice = refusal("level-twice",
		"its levels list {text quoted} twice",
		"list each once, from low to high")
	LevelUnlisted = refusal("level-unlisted",
		"it holds answers that its levels do not list: {text quoted 5}",
		"add them to the levels, or to the values that mean no answer")
	NoWords = refusal("no-words",
		"no word of {text 5} is used by two rows or more, so there is nothing to compare them by",
		"choose a column of longer texts, or set its kind to category")
)
