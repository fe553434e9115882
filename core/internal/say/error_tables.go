package say

// Errors about reading a table.
var (
	NoRows = refusal("no-rows",
		"the file has a header but no rows of data",
		"export it again with its rows")
	EmptyFile = refusal("empty-file",
		"the file is empty",
		"check that it was saved or downloaded in full")
	CutInRow = refusal("cut-in-row",
		"the file seems to be cut off, as it ends in the middle of a row",
		"save or download it again in full, or delete that line")
	RaggedRow = refusal("ragged-row",
		"the row has {number} cells, but the table is {number} wide",
		"put quotation marks around cells that hold the delimiter, give every column a name, and write NA for a gap; or set the delimiter or header line")
	BadHeaderLine = refusal("bad-header-line",
		"{text quoted} cannot be the header line",
		"choose a line from 1 on, or 0 for no header")
	BadDecimal = refusal("bad-decimal",
		"{text quoted} cannot be the decimal mark",
		`choose "." or ","`)
	BadDateOrder = refusal("bad-date-order",
		"{text quoted} cannot be the date order",
		"choose dmy for day first or mdy for month first")
	BadKind = refusal("bad-kind",
		"{text quoted} cannot be the kind of column {text quoted}",
		"choose number, category, scale, multi, words, date or text")
	HeaderLineUnusable = refusal("header-line-unusable",
		"the header line is blank, inside a cell or past the end",
		"choose the line that holds the column names, or 0 for no header")
	KindUnfilled = refusal("kind-unfilled",
		"its kind is set to {text}, but no cell holds one",
		"choose another kind, or leave it to be guessed")
	UnknownSheet = refusal("unknown-sheet",
		"there is no {text} {text quoted}",
		"choose from {text 40}")
	CutInQuote = refusal("cut-in-quote",
		"the file seems to be cut off, as it ends inside a quoted cell",
		"save or download it again in full; if it is whole, close the quotation mark")
	UnclosedQuote = refusal("unclosed-quote",
		"a cell opens with a quotation mark that is not closed at its end",
		`close it, and write a quotation mark inside a cell as ""`)
	UnknownEncoding = refusal("unknown-encoding",
		"the encoding {text quoted} is not known",
		"choose UTF-8, UTF-16LE, UTF-16BE, Windows-1250 to -1258, ISO-8859-2 to -16, KOI8-R or Macintosh, or save the file as UTF-8")
	BadDelimiter = refusal("bad-delimiter",
		"{text quoted} cannot be the delimiter",
		"give tab, space, or one ASCII character other than a quotation mark")
	NoTable = refusal("no-table",
		"the file does not look like a table, as its lines do not split into the same columns",
		"choose the file that holds the rows of data; if this is the one, set its delimiter or header line")
	NoSamples = refusal("no-samples",
		"there is no column of samples",
		"keep one column of feature names, then a column of numbers for each sample")
	SampleNotNumbers = refusal("sample-not-numbers",
		"samples are set to be columns, but this one holds no numbers",
		"keep one column of feature names, then a column of numbers for each sample")
)
