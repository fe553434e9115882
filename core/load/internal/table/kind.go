package table

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// probeRows is how many cells, spread over a column, decide which kinds to try.
const probeRows = 400

// reading is a column's cells parsed one way.
type reading struct {
	values []float64
	parsed int
	strays []int // rows that are neither values nor gaps
}

// typer decides the kinds of a table's columns.
type typer struct {
	*builder
	ctx     context.Context
	decimal mark
	// doubtful is true if nothing in the table settles its decimal mark.
	doubtful bool
	// chosen is true while the column in hand has its kind from the user.
	chosen bool
}

func (b *builder) typeColumns(ctx context.Context) error {
	t := &typer{builder: b, ctx: ctx}
	var whole evidence
	own := make([]evidence, len(b.columns))
	for i, column := range b.columns {
		if err := ctx.Err(); err != nil {
			return err
		}
		var stored evidence
		for _, cell := range probe(column) {
			if b.stored[column] && isStored(cell) {
				stored.add(cell)
			} else {
				own[i].add(cell)
			}
		}
		if own[i].comma > 0 && stored.doubtful != "" && b.opts.Decimal == "" {
			b.note(say.MixedDecimals, column.Name, excerpt(stored.doubtful))
		}
		whole.point += own[i].point
		whole.comma += own[i].comma
		if !strings.Contains(whole.doubtful, ",") && own[i].doubtful != "" {
			whole.doubtful = own[i].doubtful
		}
	}
	t.decimal, t.doubtful = point, whole.point == whole.comma
	if b.hints.CommaLikely && strings.Contains(whole.doubtful, ",") {
		t.decimal = comma
	}
	if i := slices.IndexFunc(own, func(e evidence) bool { return e.separator() != 0 }); i >= 0 {
		t.decimal = own[i].separator().other()
	}
	t.decimal = whole.mark(t.decimal)
	if b.opts.Decimal != "" {
		t.decimal = mark(b.opts.Decimal[0])
	}
	b.layout.DecimalComma = t.decimal == comma
	kinds := b.chosenKinds()
	for i, column := range b.columns {
		if t.chosen = kinds[i] != ""; !t.chosen {
			t.typeColumn(column, own[i])
			setAside(column, i == 0, b.layout.HeaderLine > 0 && b.header.cell(i) == "")
		} else if err := t.typeAs(column, kinds[i], own[i]); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// storedNumber reads a cell that the format may have stored as a number, which
// no decimal comma in the texts around it may change.
func storedNumber(cell string) (float64, bool) {
	if digits, ok := strings.CutSuffix(cell, "%"); ok {
		value, ok := parseBare(digits, point)
		return value / 100, ok
	}
	return parseBare(cell, point)
}

func isStored(cell string) bool {
	_, ok := storedNumber(cell)
	return ok
}

// probe returns some of a column's cells that are not gaps, from all over it.
func probe(column *data.Column) []string {
	var cells []string
	n := column.Len()
	step := n/probeRows + 1
	for start := 0; start < n; start += step {
		for row := start; row < min(start+step, n); row++ {
			if cell := column.Cells.At(row); !data.IsGap(cell) {
				cells = append(cells, cell)
				break
			}
		}
	}
	return cells
}

// mostly reports whether at least half of the cells pass.
func mostly(cells []string, pass func(string) bool) bool {
	passed, failed := 0, 0
	for _, cell := range cells {
		if pass(cell) {
			passed++
		} else {
			failed++
		}
		if 2*max(passed, failed) > len(cells) {
			break
		}
	}
	return passed > 0 && passed >= failed
}

func (t *typer) typeColumn(column *data.Column, marks evidence) {
	cells := probe(column)
	column.Kind = data.Category
	switch {
	case mostly(cells, IsNumber):
		t.readNumbers(column, marks)
	case mostly(cells, isDate):
		t.readDates(column)
	default:
		t.readOtherNumbers(column, cells)
	}
}

// readOtherNumbers reads yes and no, times, or numbers with a unit.
func (t *typer) readOtherNumbers(column *data.Column, cells []string) {
	switch {
	case mostly(cells, IsYesNo):
		if r := t.read(column, 0, parseYesNo); len(r.strays) == 0 || t.chosen {
			t.accept(column, data.Number, r)
		}
	case mostly(cells, clock.MatchString):
		if t.accept(column, data.Number, t.read(column, 0, parseHours)) {
			t.note(say.TimesAsHours, column.Name, excerpt(cells[0]))
		}
	case mostly(cells, func(cell string) bool { _, unit := cutUnit(cell); return unit != "" }):
		t.readMeasures(column)
	}
}

// IsYesNo reports whether a cell says yes or no.
func IsYesNo(cell string) bool {
	_, ok := parseYesNo(cell)
	return ok
}

func parseYesNo(cell string) (float64, bool) {
	switch strings.ToLower(strings.TrimSpace(cell)) {
	case "yes", "y", "true":
		return 1, true
	case "no", "n", "false":
		return 0, true
	}
	return 0, false
}

// read parses every cell; a nonzero decimal turns on the fast path for plain
// numbers. It stops early if the context ends.
func (t *typer) read(column *data.Column, decimal mark, parse func(string) (float64, bool)) reading {
	r := reading{values: make([]float64, column.Len())}
	for row := range r.values {
		if row%(cellsPerCheck/4) == 0 && t.ctx.Err() != nil {
			break
		}
		if decimal != 0 {
			// A call of its own to At keeps this cell off the heap.
			if value, ok := parsePlain(column.Cells.At(row), decimal); ok {
				r.values[row] = value
				r.parsed++
				continue
			}
		}
		r.values[row] = math.NaN()
		cell := column.Cells.At(row)
		if data.IsGap(cell) {
			continue
		}
		value, ok := parse(cell)
		if !ok {
			r.strays = append(r.strays, row)
			continue
		}
		if r.parsed++; !math.IsInf(value, 0) {
			r.values[row] = value
		}
	}
	return r
}

func (t *typer) readNumbers(column *data.Column, marks evidence) {
	decimal, settled := t.decimal, t.opts.Decimal != ""
	if !settled {
		decimal = marks.mark(decimal)
	}
	r := t.read(column, decimal, func(cell string) (float64, bool) {
		if t.stored[column] {
			if value, ok := storedNumber(cell); ok {
				return value, true
			}
		}
		if value, ok := parseNumber(cell, decimal); ok {
			return value, true
		}
		return parseNumber(cell, decimal.other())
	})
	if !t.accept(column, data.Number, r) || marks.doubtful == "" || settled {
		return
	}
	mixed := marks.point > 0 && marks.comma > 0
	unsettled := t.doubtful && marks.point+marks.comma == 0
	if usual := !t.hints.CommaLikely && decimal == point && !strings.Contains(marks.doubtful, ","); mixed || unsettled && !usual {
		value, _ := parseNumber(marks.doubtful, decimal)
		t.note(say.DoubtfulDecimal, column.Name, excerpt(marks.doubtful), value)
	}
}

func (t *typer) readDates(column *data.Column) {
	if chosen := t.opts.DateOrder; chosen != "" {
		order := dayFirst
		if chosen == data.MonthFirst {
			order = monthFirst
		}
		t.layout.DateOrder = chosen
		t.accept(column, data.Date, t.read(column, 0, (&dateParser{order: order}).parse))
		return
	}
	r := t.read(column, 0, (&dateParser{order: dayFirst}).parse)
	other := t.read(column, 0, (&dateParser{order: monthFirst}).parse)
	tied, order := other.parsed == r.parsed, data.DayFirst
	if other.parsed > r.parsed || tied && t.layout.DateOrder == data.MonthFirst {
		r, other, order = other, r, data.MonthFirst
	}
	if !t.accept(column, data.Date, r) {
		return
	}
	if !tied {
		t.layout.DateOrder = order
		return
	}
	for row, value := range r.values {
		if value != other.values[row] && !math.IsNaN(value) {
			read, unread := "day", "month"
			if t.layout.DateOrder = order; order == data.MonthFirst {
				read, unread = unread, read
			}
			t.note(say.DoubtfulDates, column.Name, excerpt(column.Cells.At(row)), read, unread)
			return
		}
	}
}

// accept gives the column the reading if the cells that do not fit it are
// strays: few, or a few words such as "refused" among many different values.
func (t *typer) accept(column *data.Column, kind data.Kind, r reading) bool {
	if !t.chosen && len(r.strays) > max(1, r.parsed/10) {
		words := distinctUpTo(4, len(r.strays), func(i int) string { return column.Cells.At(r.strays[i]) })
		if words > 3 && len(r.strays) > r.parsed/3 || distinctUpTo(words+11, column.Len(), column.Cells.At) <= words+10 {
			return false
		}
	}
	if t.chosen && r.parsed == 0 && len(r.strays) > 0 || !t.chosen && r.parsed <= len(r.strays) {
		return false
	}
	column.Kind, column.Numbers = kind, r.values
	if len(r.strays) > 0 {
		cell, place := excerpt(column.Cells.At(r.strays[0])), t.place(r.strays[0])
		if len(r.strays) == 1 {
			t.note(say.StrayCell, column.Name, cell, place, kind)
		} else {
			t.note(say.StrayCells, column.Name, len(r.strays), kind, cell, place)
		}
	}
	return true
}

// distinctUpTo counts the different values among n, stopping at most.
func distinctUpTo[T comparable](most, n int, at func(int) T) int {
	seen := map[T]struct{}{}
	for i := 0; i < n && len(seen) < most; i++ {
		seen[at(i)] = struct{}{}
	}
	return len(seen)
}
