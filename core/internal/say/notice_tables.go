package say

// Notices about reading a table. They follow the name of its file.
var (
	HeaderJoined = note("header-joined", "joined lines {setting} and {setting} into one header.")
	RowNames     = note("row-names",
		"the header is one name short, so the first column was taken for row names, as R writes them.")
	NumericHeader = warning("numeric-header",
		"line {setting} ({cell quoted}) holds numbers but was read as column names. If it is data, set the header line to 0.")
	NoHeader = warning("no-header",
		"found no header, so the columns are named col1, col2 and so on. If line {setting} holds their names, set it as the header line.")
	TitleLeftOut   = note("title-left-out", "left out a title or extra header on {phrase} ({cell quoted}).")
	ColumnsRenamed = note("columns-renamed", "repeated column names became {column quoted 5}.")
	FooterLeftOut  = note("footer-left-out",
		"left out line {row} ({cell quoted}) as a total or note below the table.",
		"left out a line as a total or note below the table.")
	TotalKept = warning("total-kept",
		"line {row} is the sum of the rows above it but was kept as data. If it is a total, delete it.")
	MixedUnits = warning("mixed-units",
		"column {column quoted} mixes the units {cell} and {cell} ({phrase}), so it was not read as numbers. Convert it to one unit.",
		"column {1} mixes units, so it was not read as numbers. Convert it to one unit.")
	UnitRead      = note("unit-read", "column {column quoted} was read as numbers in {group}.")
	MixedDecimals = warning("mixed-decimals",
		"column {column quoted} mixes numbers with text that has decimal commas; {cell quoted} was read as a fraction. If it means thousands, retype it without the point.")
	TimesAsHours = note("times-as-hours",
		"in column {column quoted}, times such as {cell quoted} were read as hours.")
	DoubtfulDecimal = warning("doubtful-decimal",
		"in column {column quoted}, {cell quoted} could hold a decimal mark or a thousands separator; it was read as {cell}. If that is wrong, set the decimal mark.")
	DoubtfulDates = warning("doubtful-dates",
		"in column {column quoted}, dates such as {cell quoted} were read {setting} first, but could be {setting} first. If they are, set the date order.")
	StrayCell = warning("stray-cell",
		"in column {column quoted}, {cell quoted} {phrase} is not a {setting} and counts as a gap.",
		"in column {1}, cells that are not {4}s count as gaps.")
	StrayCells = warning("stray-cells",
		"in column {column quoted}, {count} cells are not {setting}s and count as gaps; the first is {cell quoted} {phrase}.",
		"in column {1}, cells that are not {3}s count as gaps.")
	ShortRows      = warning("short-rows", "too few cells on {phrase}; the missing ones at the end count as gaps.")
	HeaderRepeated = note("header-repeated", "left out a repeat of the header on {phrase}.")
	FileCut        = alert("file-cut",
		"the file seems to be cut off: it ends on line {row}, in the middle of a row. The cells that are missing count as gaps, and later rows may be lost. Save or download it again in full.")
	OneLine = phrase("one-line",
		"line {row}",
		"some lines")
	SomeLines = phrase("some-lines",
		"{count} lines, from line {row} on",
		"some lines")
	OnLine     = phrase("on-line", "on line {row}")
	InRecord   = phrase("in-record", "in record {row}")
	PartlyUTF8 = warning("partly-utf8",
		"some bytes of the text are not UTF-8, so those were read as Windows-1252. If letters look wrong, set the encoding.")
	NotUTF8 = warning("not-utf8",
		"the text is not UTF-8, so it was read as Windows-1252. If letters look wrong, set the encoding.")
	RowsUnwrapped = note("rows-unwrapped",
		"each row was one quoted cell, so it was split at its commas. To keep one column, set the delimiter.")
)
