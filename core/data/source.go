package data

import (
	"cmp"
	"maps"
	"strings"
)

// LoadOptions says how to read files. The zero value leaves all to guesses.
type LoadOptions struct {
	// ID names a column on which to join the files that have it.
	ID string `json:"id,omitempty"`
	// Recognise has the loaders find ordered scales, several choices, tick boxes,
	// codes for no answer, and the columns that survey tools add.
	Recognise bool `json:"recognise,omitempty"`
	// FileOptions applies to every file.
	FileOptions
	// Files holds, by file name, options that win over those for every file.
	Files map[string]FileOptions `json:"files,omitempty"`

	// Where keeps the rows that pass every condition, once the files are joined.
	Where []Condition `json:"where,omitempty"`
	// ExactKeys matches IDs only as they are written, as the first release did.
	ExactKeys bool `json:"exact_keys,omitempty"`
	// Earlier, unless nil, says that the files hold new rows for data that was read before.
	Earlier *Earlier `json:"-"`
}

// Earlier is what was settled about data, of which a few new rows could tell
// nothing. They are joined on the same keys, and may lack a value that Where lists.
type Earlier struct {
	Sources []Source
	// Questions and Separators give those of Tick and Multi columns, by name.
	Questions, Separators map[string]string
}

// FileOptions overrides the guesses about a file. A field left at its zero
// value, or one that the file's format has no use for, changes nothing.
type FileOptions struct {
	// Delimiter is one character, or "tab", "space", "comma", "semicolon" or "pipe".
	Delimiter string `json:"delimiter,omitempty"`
	// Encoding is one of the constants, or a common spelling such as "latin1".
	Encoding Encoding `json:"encoding,omitempty"`
	// Sheet is a workbook's sheet, by name or by number from 1, or the key of
	// a list of records in a JSON object.
	Sheet string `json:"sheet,omitempty"`
	// HeaderLine is the line of the column names, from 1; 0 if there is none.
	HeaderLine *int `json:"header_line,omitempty"`
	// Subheadings looks for a second header row that holds options, as LoadOptions.Recognise does too.
	Subheadings bool      `json:"subheadings,omitempty"`
	Decimal     Decimal   `json:"decimal,omitempty"`
	DateOrder   DateOrder `json:"date_order,omitempty"`
	// Kinds sets the kinds of columns, by name. Names that the file lacks are
	// passed over, as they may belong to another file.
	Kinds map[string]Kind `json:"kinds,omitempty"`
	// Levels makes columns scales, and lists their answers from low to high.
	Levels map[string][]string `json:"levels,omitempty"`
	// Missing lists values that mean no answer, by column, and under "" for all. A list
	// that is empty, or holds "", is all that a column has; any other adds to the guesses.
	Missing map[string][]string `json:"missing,omitempty"`
	As      Reading             `json:"as,omitempty"`
	// Transpose says whether a matrix has its samples in columns.
	Transpose *bool `json:"transpose,omitempty"`

	// Key names the column on which the file is joined to the others. It wins over
	// RowOrder and LoadOptions.ID. If the other file has none, its values find it.
	Key string `json:"key,omitempty"`
	// RowOrder pairs the file's rows with the others' in order, whatever their values say.
	RowOrder bool `json:"row_order,omitempty"`
}

// For returns the options that apply to a file. One without options of its own
// takes those of its folder or archive.
func (o LoadOptions) For(file string) FileOptions {
	own, found := o.Files[file]
	for !found && strings.Contains(file, "/") {
		file = file[:strings.LastIndex(file, "/")]
		own, found = o.Files[file]
	}
	return FileOptions{
		Delimiter:   cmp.Or(own.Delimiter, o.Delimiter),
		Encoding:    cmp.Or(own.Encoding, o.Encoding),
		Sheet:       cmp.Or(own.Sheet, o.Sheet),
		HeaderLine:  cmp.Or(own.HeaderLine, o.HeaderLine),
		Subheadings: own.Subheadings || o.Subheadings || o.Recognise,
		Decimal:     cmp.Or(own.Decimal, o.Decimal),
		DateOrder:   cmp.Or(own.DateOrder, o.DateOrder),
		Kinds:       laidOver(o.Kinds, own.Kinds),
		Levels:      laidOver(o.Levels, own.Levels),
		Missing:     laidOver(o.Missing, own.Missing),
		As:          cmp.Or(own.As, o.As),
		Transpose:   cmp.Or(own.Transpose, o.Transpose),

		Key:      cmp.Or(own.Key, o.Key),
		RowOrder: own.RowOrder || o.RowOrder,
	}
}

func laidOver[T any](all, own map[string]T) map[string]T {
	if len(all) == 0 {
		return own
	}
	both := maps.Clone(all)
	maps.Copy(both, own)
	return both
}

// Decimal is the character before a number's fraction.
type Decimal string

// The decimal marks.
const (
	DecimalPoint Decimal = "."
	DecimalComma Decimal = ","
)

// DateOrder says how to read a date such as 1/2/2024.
type DateOrder string

// The orders of day and month.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

// Reading says what a file's numbers stand for. The zero value is features,
// unless the file is unmistakably a graph.
type Reading string

// The readings. All but AsFeatures make a ready graph.
const (
	AsFeatures   Reading = "features"
	AsDistance   Reading = "distance"
	AsSimilarity Reading = "similarity"
	AsEdges      Reading = "edges"
)

// Source describes one file and how it was read.
type Source struct {
	Name string `json:"name"`
	// Format is the format in a word or two, such as "CSV" or "MAT v5".
	Format string `json:"format"`
	Rows   int    `json:"rows"`
	// Sheet is the one read among Sheets: a workbook's sheets, or the lists of
	// records in a JSON object.
	Sheet  string   `json:"sheet,omitempty"`
	Sheets []string `json:"sheets,omitempty"`
	// Dialect is nil unless the file is delimited text.
	Dialect *Dialect `json:"dialect,omitempty"`
	// Layout is nil unless the file is a table of cells.
	Layout *Layout `json:"layout,omitempty"`
	// As is what the file was read as; empty for recordings and pictures.
	As Reading `json:"as,omitempty"`
	// Transposed is true if the table, or any matrix, was read with its samples
	// in columns. It is nil for a table read as usual.
	Transposed *bool `json:"transposed,omitempty"`
	// Recognised is true if LoadOptions.Recognise changed how a column is read.
	Recognised bool `json:"recognised,omitempty"`
	// MatchedOn names the file's column by which its rows were matched with those
	// of the other files. It is empty if they were taken in order.
	MatchedOn string `json:"matched_on,omitempty"`

	// MatchedWith names the column of an earlier file that MatchedOn was matched
	// with, and Matched counts the first file's rows that found a partner here.
	MatchedWith string `json:"matched_with,omitempty"`
	Matched     int    `json:"matched,omitempty"`
	// Columns names those that could be chosen as the key. Only load.Survey lists them.
	Columns []string `json:"columns,omitempty"`
}

// Dialect is how a file of delimited text is written.
type Dialect struct {
	Encoding Encoding `json:"encoding"`
	// BOM is true if the file starts with a byte-order mark.
	BOM bool `json:"bom,omitempty"`
	// Delimiter is one character. A space stands for any run of spaces and tabs.
	Delimiter string `json:"delimiter"`
	// SepLine is true if the first line declares the delimiter, as in "sep=;".
	SepLine bool   `json:"sep_line,omitempty"`
	Newline string `json:"newline"`
}

// Encoding names a text encoding.
type Encoding string

// The encodings of delimited text.
const (
	UTF8        Encoding = "UTF-8"
	UTF16LE     Encoding = "UTF-16LE"
	UTF16BE     Encoding = "UTF-16BE"
	Windows1252 Encoding = "Windows-1252"
)

// Layout is where a table lies in its file and how it writes numbers.
type Layout struct {
	// HeaderLine is the line of the column names, from 1; 0 if there is none.
	HeaderLine int `json:"header_line"`
	// Subheadings is true if that line holds the options of the questions above it.
	Subheadings bool `json:"subheadings,omitempty"`
	// FirstLine is the line of the first row of data.
	FirstLine int `json:"first_line"`
	// FooterRows counts the totals and notes left out below the data.
	FooterRows   int  `json:"footer_rows,omitempty"`
	DecimalComma bool `json:"decimal_comma,omitempty"`
	// DateOrder is empty unless the order of day and month matters to a column.
	DateOrder DateOrder `json:"date_order,omitempty"`
}

// RowsSheet names the sheet that holds the rows when a workbook is written with
// several. It is the one read back, unless another is chosen.
const RowsSheet = "Rows"
