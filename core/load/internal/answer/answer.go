// Package answer reads a table's columns as the answers to questions: ordered
// scales, several choices, tick boxes and codes for no answer. It changes how
// cells are understood, never the cells. It is not API.
package answer

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// mostAnswers is more than any closed question offers.
const mostAnswers = 30

// column is a table's column, with what the user declared of it.
type column struct {
	*data.Column
	kind     data.Kind
	order    []string
	question string
	// codesDeclared is true if the user has listed all the cells that mean no answer, even if none does.
	codesDeclared bool
	// personal is true if it holds names or notes, whose commas part no choices.
	personal bool
}

type reader struct {
	table          *data.Dataset
	columns        []*column
	guess, newRows bool
	// highCoded counts the columns with an 8 or a 9 above a short scale, once that is needed.
	highCoded int
	// What was guessed, for the notices.
	scales, multis, questions, flags []string
	codes                            []notice.Notice
}

// Read applies what opts declares of the table's columns. With guess, it recognises the rest.
// earlier is nil unless these are new rows for clusters that were made before.
func Read(ctx context.Context, table *data.Dataset, opts data.FileOptions, guess bool, earlier *data.Earlier) error {
	r := &reader{table: table, guess: guess, newRows: earlier != nil}
	earlier = cmp.Or(earlier, &data.Earlier{})
	kinds, orders, missing := byName(opts.Kinds), byName(opts.Levels), byName(opts.Missing)
	questions, separators := byName(earlier.Questions), byName(earlier.Separators)
	for _, c := range table.Columns {
		own := &column{Column: c}
		if c.Numeric() && c.Numbers == nil { // a scale or a box that is yet to be read
			c.Kind = data.Category
		}
		own.kind, _ = kinds(c.Name)
		own.order, _ = orders(c.Name)
		own.question, _ = questions(c.Name)
		own.Separator, _ = separators(c.Name)
		codes, declared := missing(c.Name)
		if own.codesDeclared = declared && isWhole(codes); !own.codesDeclared {
			everywhere, declared := opts.Missing[""]
			codes, own.codesDeclared = slices.Concat(codes, everywhere), declared && isWhole(everywhere)
		}
		own.declareCodes(codes)
		r.columns = append(r.columns, own)
	}
	if guess {
		r.setAsideRecords()
		r.setAsidePersonal()
	}
	for _, c := range r.columns {
		if err := cmp.Or(ctx.Err(), r.read(c)); err != nil {
			return err
		}
	}
	r.readTicks()
	r.lendOrders()
	r.note()
	return ctx.Err()
}

func isWhole(codes []string) bool { return len(codes) == 0 || slices.Contains(codes, "") }

// byName looks up options by a column's name. Case and spacing matter only where they tell two apart.
func byName[T any](options map[string]T) func(name string) (T, bool) {
	folded := map[string]T{}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		folded[data.FoldText(name)] = options[name]
	}
	return func(name string) (value T, ok bool) {
		if value, ok = options[name]; ok || len(options) == 0 {
			return value, ok
		}
		value, ok = folded[data.FoldText(name)]
		return value, ok
	}
}

func (r *reader) read(c *column) error {
	switch {
	case c.order != nil || c.kind == data.Scale:
		return r.declareScale(c)
	case c.kind == data.Multi && c.Separator == "" && len(c.answers(2)) == 1 && separatorIn(c.answers(2)) == "":
		c.kind = data.Tick // one box of several
	case c.kind == data.Multi:
		c.readChoices(cmp.Or(c.Separator, separatorIn(sample(c.Column)), ","))
	case c.kind == data.Words:
		c.Kind, c.Numbers, c.Aside = data.Words, nil, ""
	case r.guess && (c.kind == "" || c.kind == data.Number):
		r.recognise(c)
	}
	return nil
}

func (r *reader) recognise(c *column) {
	unordered := c.Literal && c.Order != nil // a program declared its categories, and gave them no order
	guessable := c.kind == "" && !c.personal && c.Cells.Len() > 0 && c.Kind != data.Scale && c.Kind != data.Date && !unordered
	switch {
	case guessable && r.findChoices(c):
		r.multis = append(r.multis, c.Name)
	case guessable && c.Aside == "" && c.findScale():
		r.scales = append(r.scales, c.Name)
		r.noteCodes(c)
	case c.Kind == data.Number && c.Aside == "" && !c.codesDeclared && !c.Literal && r.findCodes(c):
		r.noteCodes(c)
	default:
		return
	}
	// What was said of its cells as numbers no longer holds.
	r.table.Notes = slices.DeleteFunc(r.table.Notes, func(n notice.Notice) bool {
		return c.Kind != data.Number && slices.Contains([]string{say.StrayCell, say.StrayCells, say.DoubtfulDecimal}, n.Code) && n.Args[0].Text == c.Name
	})
	r.table.Notices = notice.Texts(r.table.Notes)
}

func (r *reader) noteCodes(c *column) {
	if len(c.NoAnswer) > 0 && !c.codesDeclared {
		r.codes = append(r.codes, notice.New(say.ColumnCodes, c.NoAnswer, c.Name))
	}
}

func (r *reader) note() {
	if len(r.scales)+len(r.codes)+len(r.multis)+len(r.questions)+len(r.flags) > 0 {
		r.table.Sources[0].Recognised = true
	}
	if len(r.scales) > 0 {
		r.table.Note(notice.New(say.ScalesFound, r.scales))
	}
	if len(r.codes) > 0 {
		r.table.Note(notice.New(say.CodesFound, r.codes))
	}
	if len(r.multis) > 0 {
		r.table.Note(notice.New(say.ChoicesFound, r.multis))
	}
	if len(r.flags) > 0 {
		r.table.Note(notice.New(say.FlagsFound, r.flags))
	}
	if len(r.questions) > 0 {
		r.table.Note(notice.New(say.TicksFound, r.questions))
	}
}

// answers lists the column's different cells that are no gaps, in order of
// appearance. It stops once it has more than most.
func (c *column) answers(most int) (found []string) {
	seen, folded := map[string]bool{}, map[string]bool{}
	for row := 0; row < c.Len() && len(found) <= most; row++ {
		if cell := c.Text(row); !seen[cell] {
			seen[strings.Clone(cell)] = true
			if key := data.FoldText(cell); !folded[key] && !c.MeansNothing(cell) {
				folded[key], found = true, append(found, strings.TrimSpace(cell))
			}
		}
	}
	return found
}

// sample returns some of a column's cells that are not gaps, from all over it.
func sample(c *data.Column) (cells []string) {
	const size = 1000
	for row := 0; row < c.Len(); row += c.Len()/size + 1 {
		if cell := c.Text(row); !c.MeansNothing(cell) {
			cells = append(cells, strings.TrimSpace(cell))
		}
	}
	return cells
}

// number gives each row the value of its cell, which is asked for once for each spelling.
func (c *column) number(value func(cell string) float64) {
	numbers, known := make([]float64, c.Len()), map[string]float64{}
	for row := range numbers {
		cell := c.Text(row)
		v, seen := known[cell]
		if !seen {
			v = value(cell)
			known[strings.Clone(cell)] = v
		}
		numbers[row] = v
	}
	if c.Cells.Len() == 0 { // the numbers were all that it had to show
		for row := range numbers {
			c.Cells.Append(strconv.FormatFloat(c.Numbers[row], 'f', -1, 64))
		}
	}
	c.Numbers = numbers
}
