package setting

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

// Guess is something that the loaders guess about a file, and a field of data.FileOptions overrides.
type Guess struct {
	// Key is the field's name in JSON.
	Key, Flag, Usage, Label string
	// Choices lists the usual values. Unless Takes says what they are, the flag
	// takes others too, for the loaders to judge.
	Choices []Choice
	Takes   string
	// Found is the value by which a file was read, or "" if the guess has no bearing on it.
	Found func(data.Source) string
	// menu returns the choices for a file. One with no Format could not be read.
	menu func(*Guess, data.Source) []Choice
}

// Guesses lists them in the order that reading needs them.
var Guesses = []*Guess{{
	Key: "sheet", Flag: "sheet", Label: "Sheet", Usage: "read the sheet, or JSON list, with this `NAME` or number",
	Found: func(f data.Source) string { return f.Sheet },
	menu: func(_ *Guess, f data.Source) (choices []Choice) {
		if isWorkbook(f) {
			return numbered("Sheet", 20)
		}
		for _, name := range f.Sheets {
			choices = append(choices, Choice{Value: name, Name: name})
		}
		return choices
	},
}, {
	Key: "encoding", Flag: "encoding", Label: "Encoding", Usage: "decode text as `NAME`, such as UTF-8 or Windows-1250",
	Choices: encodings(), menu: when(func(f data.Source) bool { return isText(f) || f.Format == "SPSS" || f.Format == "ARFF" }),
	Found: func(f data.Source) string { return string(orZero(f.Dialect).Encoding) },
}, {
	Key: "delimiter", Flag: "delimiter", Label: "Delimiter", Usage: "split cells at `CHAR`, or at comma, semicolon, tab, pipe or space",
	Choices: []Choice{{",", "Comma", "comma"}, {";", "Semicolon", "semicolon"}, {"\t", "Tab", "tab"}, {"|", "Pipe", "pipe"}, {" ", "Spaces", "space"}, {":", "Colon", ""}},
	menu:    when(isText),
	Found:   func(f data.Source) string { return orZero(f.Dialect).Delimiter },
}, {
	Key: "header_line", Flag: "header-line", Label: "Header", Usage: "take the column names from line `N`; 0 if there are none",
	Found: ofLayout(func(l data.Layout) string { return strconv.Itoa(l.HeaderLine) }),
	menu: func(_ *Guess, f data.Source) []Choice {
		if !isTable(f) {
			return nil
		}
		return append([]Choice{{Value: "0", Name: "None"}}, numbered("Line", min(orZero(f.Layout).HeaderLine, 200)+30)...)
	},
}, {
	Key: "decimal", Flag: "decimal", Label: "Decimals", Usage: "take `MARK`, point or comma, for the start of a fraction",
	Choices: []Choice{{string(data.DecimalPoint), "Point", "point"}, {string(data.DecimalComma), "Comma", "comma"}}, Takes: "point or comma",
	menu: when(func(f data.Source) bool { return !isMatrix(f) }),
	Found: ofLayout(func(l data.Layout) string {
		return string(map[bool]data.Decimal{false: data.DecimalPoint, true: data.DecimalComma}[l.DecimalComma])
	}),
}, {
	Key: "date_order", Flag: "date-order", Label: "Date order", Usage: "read 1/2/2024 in `ORDER`: dmy or mdy",
	Choices: []Choice{{Value: string(data.DayFirst), Name: "Day first"}, {Value: string(data.MonthFirst), Name: "Month first"}}, Takes: "dmy or mdy",
	menu:  when(func(f data.Source) bool { return f.Format == "" && isTable(f) || orZero(f.Layout).DateOrder != "" }),
	Found: ofLayout(func(l data.Layout) string { return string(l.DateOrder) }),
}, {
	Key: "transpose", Flag: "samples-in", Label: "Samples", Usage: "find a matrix's samples along `AXIS`: rows or columns",
	Choices: []Choice{{"false", "In rows", "rows"}, {"true", "In columns", "columns"}}, Takes: "rows or columns",
	menu: when(func(f data.Source) bool { return f.Transposed != nil || f.As == "" || f.As == data.AsFeatures }),
	Found: func(f data.Source) string {
		if f.Transposed == nil {
			return ""
		}
		return strconv.FormatBool(*f.Transposed)
	},
}, {
	Key: "as", Flag: "as", Label: "Content", Usage: "read a file as `KIND`: features, a similarity or distance matrix, or a list of edges",
	Choices: []Choice{
		{Value: string(data.AsFeatures), Name: "Features"}, {Value: string(data.AsSimilarity), Name: "Similarities"},
		{Value: string(data.AsDistance), Name: "Distances"}, {Value: string(data.AsEdges), Name: "Edge list"},
	},
	Takes: "features, similarity, distance or edges", menu: when(func(data.Source) bool { return true }),
	Found: func(f data.Source) string { return string(f.As) },
}}

// Kinds lists the ways to read a column.
var Kinds = []Choice{
	{Value: string(data.Number), Name: "Number"}, {Value: string(data.Category), Name: "Category"},
	{Value: string(data.Date), Name: "Date"}, {Value: string(data.Text), Name: "Text"},
	{Value: string(data.Scale), Name: "Scale"}, {Value: string(data.Multi), Name: "Choices"},
	{Value: string(data.Tick), Name: "Tick box"}, {Value: string(data.Words), Name: "Words"},
}

// Menu returns the choices worth offering for a file; nil if the guess has no bearing on it.
func (g *Guess) Menu(f data.Source) []Choice { return g.menu(g, f) }

// Text returns the override, or "" for none.
func (g *Guess) Text(o data.FileOptions) string { return textOf(fieldOf(&o, g.Key)) }

// Set takes a value, or a flag's spelling of one, and "" for none. It returns
// what it would take instead, or "" if it took the text.
func (g *Guess) Set(o *data.FileOptions, text string) (takes string) {
	at := slices.IndexFunc(g.Choices, func(c Choice) bool { return text == c.Value || strings.EqualFold(text, c.Spelling()) })
	if at >= 0 {
		text = g.Choices[at].Value
	} else if text != "" && g.Takes != "" {
		return g.Takes
	}
	if !setText(fieldOf(o, g.Key), text) || orZero(o.HeaderLine) < 0 {
		return "a line from 1 on, or 0 for no header" // the one number among them
	}
	return ""
}

// Spelling writes a value as the flag takes it.
func (g *Guess) Spelling(value string) string {
	for _, c := range g.Choices {
		if c.Value == value {
			return c.Spelling()
		}
	}
	return value
}

func encodings() (choices []Choice) {
	for _, name := range []string{
		"UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1252", "Windows-1250, Central European", "Windows-1251, Cyrillic", "Windows-1253, Greek",
		"Windows-1254, Turkish", "Windows-1255, Hebrew", "Windows-1256, Arabic", "Windows-1257, Baltic", "Windows-1258, Vietnamese",
		"ISO-8859-2", "ISO-8859-15", "KOI8-R", "Macintosh",
	} {
		value, _, _ := strings.Cut(name, ",")
		choices = append(choices, Choice{Value: value, Name: name})
	}
	return choices
}

func when(applies func(data.Source) bool) func(*Guess, data.Source) []Choice {
	return func(g *Guess, f data.Source) []Choice {
		if !applies(f) {
			return nil
		}
		return g.Choices
	}
}

func ofLayout(part func(data.Layout) string) func(data.Source) string {
	return func(f data.Source) string {
		if f.Layout == nil {
			return ""
		}
		return part(*f.Layout)
	}
}

func numbered(noun string, last int) (choices []Choice) {
	for n := 1; n <= last; n++ {
		choices = append(choices, Choice{Value: strconv.Itoa(n), Name: noun + " " + strconv.Itoa(n)})
	}
	return choices
}

func orZero[T any](p *T) T { return *cmp.Or(p, new(T)) }

// A file that could not be read has only its name to go by.
func unreadAs(f data.Source, extensions ...string) bool {
	return f.Format == "" && slices.Contains(extensions, strings.ToLower(path.Ext(f.Name)))
}

func isWorkbook(f data.Source) bool { return unreadAs(f, ".xlsx", ".xlsm", ".ods") }

func isMatrix(f data.Source) bool {
	return f.Transposed != nil && f.Layout == nil || unreadAs(f, ".mat", ".npy", ".npz")
}

func isTable(f data.Source) bool { return f.Layout != nil || f.Format == "" && !isMatrix(f) }

func isText(f data.Source) bool {
	return f.Dialect != nil || f.Format == "" && isTable(f) && !isWorkbook(f)
}
