package say

// Notices about putting files together.
var (
	RowsUnlinked = warning("rows-unlinked",
		"{count} of the rows have no link in {column}, which so says nothing of where they belong.")
	RowsMatched = note("rows-matched",
		"its rows are in another order than those of {file}, so they were matched on {column quoted}.")
	RowsPairedInOrder = warning("rows-paired-in-order",
		"its rows were paired with those of {file} in order, though their {column quoted} differs. To match on it, name it as the ID.")
	RowsLacking = warning("rows-lacking",
		"it lacks {count} of the rows of {file}, such as ID {cell quoted}; they get gaps in its columns.")
	RowsUnmatched = warning("rows-unmatched",
		"left out {count} of its rows, such as ID {cell quoted}, that are not in {file}.")
	NodesAsRows  = warning("nodes-as-rows", "took its nodes for the rows of {file}, counted from {setting}.")
	FilesLeftOut = warning("files-left-out",
		"Left out {media 20}: {cell}.",
		"Some files were left out, as they could not be read or used.")
	NumbersAsFileNames = warning("numbers-as-file-names", "took the numbers in {column quoted} for the names of the {setting}.")
	FilesWithoutRow    = warning("files-without-row",
		"it has no row for {count} of the {setting}, which get gaps in its columns: {media 20}.")
	RowsWithoutFile = warning("rows-without-file",
		"left out {count} of its rows, whose file is missing or unreadable: {media quoted 20}.")
	LowSampleRate = warning("low-sample-rate",
		"All recordings are compared below 4 kHz only, because some have a low sample rate: {media 5}.")
	PinsDropped = warning("pins-dropped",
		"The project's pins were dropped, because this is not the data that they were made for.")
)
