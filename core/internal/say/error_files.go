package say

// Errors about finding, unpacking and joining files.
var (
	NoFiles = refusal("no-files",
		"there is no file to read",
		"choose at least one data file")
	ForeignFormat = refusal("foreign-format",
		"the file is {text}, which FMSC cannot read",
		"{text}")
	Documentation = refusal("documentation",
		"the name is that of a document or program",
		"")
	ArchivesTooDeep = refusal("archives-too-deep",
		"archives lie too deep inside one another",
		"unpack them first")
	UnknownMember = refusal("unknown-member",
		"it is not among the open recordings or pictures",
		"open the files again")
	UnknownReading = refusal("unknown-reading",
		"it cannot be read as {text quoted}",
		"choose features, similarity, distance or edges")
	NoDataFiles = refusal("no-data-files",
		"the folder or archive holds no data file",
		"choose tables, matrices, recordings or pictures")
	RowsDiffer = refusal("rows-differ",
		"it has {number} rows, but {text} has {number}",
		"give every file the same rows in the same order, or name an ID column that both have")
	RowsNeedID = refusal("rows-need-id",
		"it has {number} rows, but {text} has {number}",
		"give every file the same rows in the same order, or name an ID column that both have, such as {text quoted}")
	RepeatedID = refusal("repeated-id",
		"rows {number} and {number} both have the ID {text quoted}",
		"keep one row for each ID, or put this file first")
	NoSharedIDs = refusal("no-shared-ids",
		"none of its IDs, such as {text quoted}, is in {text}, whose first is {text quoted}",
		"write the IDs alike in both files")
	NodesUnplaced = refusal("nodes-unplaced",
		"no column of {text} holds the names of its nodes, such as {text quoted}",
		"add such a column there, and name it as the ID")
	ArchiveDamaged = refusal("archive-damaged",
		"the archive is damaged or cut short",
		"pack or download it again")
	ArchiveTooLarge = refusal("archive-too-large",
		"it unpacks to more than the limit of {number} GiB",
		"pack a sample of the data")
	ArchiveLocked = refusal("archive-locked",
		"the archive has a password or an unusual compression",
		"unpack it first")
	GzipTooLarge = refusal("gzip-too-large",
		"it unpacks to more than the limit of {number} GiB, or is cut short",
		"pack a sample of the data")
	TooManyFiles = refusal("too-many-files",
		"there is more than the limit of {number} files",
		"keep a sample of them")
	TooMuchData = refusal("too-much-data",
		"there is more than the limit of {number} {text}",
		"keep a sample of the rows, or fewer columns")
)
