package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/unique"
)

// readHeader sets up the columns and returns the rest of the sample.
func (b *builder) readHeader(sample []Row) []Row {
	guessed := b.opts.HeaderLine == nil
	if names, ok := withSubheadings(sample); ok && guessed && b.opts.Subheadings {
		b.note(say.HeaderJoined, sample[0].Line, names.Line)
		b.header, b.layout.HeaderLine, b.layout.Subheadings = names, names.Line, true
		b.addColumns(len(names.Cells))
		return sample[2:]
	}
	p := newProfile(sample)
	header, start := p.split()
	if !guessed {
		start = min(*b.opts.HeaderLine, 1)
		header = start - 1
	}
	body := sample[start:]
	titles := sample[:start]
	if header >= max(start-2, 0) && start >= 2 {
		if names, ok := stack(sample[start-2], sample[start-1]); ok {
			b.note(say.HeaderJoined, sample[start-2].Line, names.Line)
			header, titles = start-1, sample[:start-2]
			sample[header] = names
		}
	}
	lengths, extents := make([]int, len(body)), make([]int, len(body))
	for i, row := range body {
		lengths[i], extents[i] = len(row.Cells), row.extent()
	}
	width, _ := Commonest(lengths)
	if header >= 0 {
		b.header = sample[header]
		b.layout.HeaderLine = b.header.Line
		b.header.Cells = uncommented(b.header.Cells, width)
		if extent, _ := Commonest(extents); extent == len(b.header.Cells)+1 && startDistinct(body) {
			b.header.Cells = append([]string{""}, b.header.Cells...)
			b.note(say.RowNames)
		}
		width = len(b.header.Cells)
		if values, _ := p.count(b.header); values > 0 && guessed {
			b.note(say.NumericHeader, b.header.Line, b.header.excerpt())
		}
	} else if guessed {
		b.note(say.NoHeader, body[0].Line)
	}
	for r, row := range titles {
		if r != header {
			b.skipTitle(row)
		}
	}
	if b.titles.count > 0 {
		b.note(say.TitleLeftOut, b.titles.phrase(), b.firstTitle)
	}
	b.addColumns(width)
	return body
}

// uncommented removes the "# " that NumPy puts before a header, where spaces
// made it a cell that the rows below lack.
func uncommented(names []string, width int) []string {
	if len(names) == width+1 && names[0] == "#" {
		return names[1:]
	}
	return names
}

func (b *builder) skipTitle(row Row) {
	if b.titles.add(row.Line); b.titles.count == 1 {
		b.firstTitle = row.excerpt()
	}
}

func (b *builder) addColumns(n int) {
	for i := range n {
		b.columns = append(b.columns, &data.Column{})
		b.stored[b.columns[i]] = i < len(b.hints.Fractions) && b.hints.Fractions[i]
	}
}

// stack joins a row of headings, each spanning the blanks to its right, with
// the names below, if those need it: a blank name takes its heading, and a
// repeated one gets its heading in front.
func stack(upper, lower Row) (Row, bool) {
	width := max(upper.extent(), lower.extent())
	uses, headings := map[string]int{}, map[string]bool{}
	for i := range width {
		uses[lower.cell(i)]++
		headings[upper.cell(i)] = true
	}
	spans := headings[""] || len(headings) < width
	if !spans || upper.filled() < 2 || upper.Line+1 != lower.Line || isUnits(lower) || slices.ContainsFunc(upper.Cells, isDate) {
		return Row{}, false
	}
	joined := Row{Line: lower.Line, Cells: make([]string, max(width, len(lower.Cells)))}
	heading, needed := "", false
	for i := range width {
		if upper.cell(i) != "" {
			heading = upper.cell(i)
		}
		name := lower.cell(i)
		if name == "" {
			name = upper.cell(i)
		} else if uses[name] > 1 {
			name = strings.TrimSpace(heading + " " + name)
		}
		joined.Cells[i], needed = name, needed || name != lower.cell(i)
	}
	return joined, needed
}

// startDistinct reports whether the rows' first cells all differ.
func startDistinct(rows []Row) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		seen[row.cell(0)] = true
	}
	return len(seen) == len(rows)
}

// nameColumns gives every column a name of its own, and drops those that only
// a margin or a delimiter at the end of each line made.
func (b *builder) nameColumns() {
	for last := len(b.columns) - 1; last > 0 && b.header.cell(last) == "" && isEmpty(b.columns[last]); last-- {
		b.columns = b.columns[:last]
	}
	for len(b.columns) > 1 && len(b.header.Cells) > 0 && b.header.cell(0) == "" && isEmpty(b.columns[0]) {
		b.columns, b.header.Cells = b.columns[1:], b.header.Cells[1:]
	}
	// Names as typed come first, so that a made-up one never displaces them.
	names := unique.Names{}
	typed := func(i int) string { return strings.Join(strings.Fields(b.header.cell(i)), " ") }
	for i, column := range b.columns {
		if name := typed(i); name != "" && names[name] == 0 {
			column.Name = names.Take(strings.Clone(name))
		}
	}
	var renamed []string
	for i, column := range b.columns {
		switch {
		case column.Name != "":
		case typed(i) == "":
			column.Name = names.Take("col" + strconv.Itoa(i+1))
		default:
			column.Name = names.Take(typed(i))
			renamed = append(renamed, column.Name)
		}
	}
	if len(renamed) > 0 {
		b.note(say.ColumnsRenamed, renamed)
	}
}

func isEmpty(column *data.Column) bool {
	for row := range column.Len() {
		if strings.TrimSpace(column.Cells.At(row)) != "" {
			return false
		}
	}
	return true
}
