package workbook

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/markup"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
	"github.com/fmsc-go/fmsc/core/notice"
)

// sheetCells is the content of one sheet.
type sheetCells struct {
	grid   table.Grid
	merges []merge
	// uncomputed counts formulas saved without a result.
	uncomputed, hiddenRows int
	hiddenColumns          []bool
}

// merge is the first column of a merged range of several rows.
type merge struct {
	column, top, bottom int
	text                string
}

// sheetReader holds the place reached in a sheet's XML.
type sheetReader struct {
	sheetCells
	book            *book
	line, column    int
	started, hidden bool // of the row
	cell            storedCell
	formulas        formulas
	// dropResults is true once the results of formulas have proved to be placeholders.
	dropResults bool
}

// storedCell is a cell as the XML has it.
type storedCell struct {
	kind    string
	style   int
	value   string
	formula bool
}

// readSheet reads a sheet, or about its first most cells if that is not 0.
func (b *book) readSheet(s sheet, most int) (*sheetCells, error) {
	r := &sheetReader{book: b}
	err := r.read(s, most)
	if err == nil && most == 0 && b.computesOnLoad && r.formulas.onlyZeros() {
		r = &sheetReader{book: b, dropResults: true}
		err = r.read(s, 0)
	}
	return &r.sheetCells, err
}

func (r *sheetReader) read(s sheet, most int) error {
	return r.book.walk(s.part, func(t *markup.Scanner) error {
		if most > 0 && r.grid.Cells() >= most {
			return errEnough
		}
		return r.visit(t)
	})
}

func (r *sheetReader) visit(t *markup.Scanner) error {
	switch string(t.Name) {
	case "c":
		r.readCell(t)
		return r.keepCell()
	case "col":
		r.hideColumns(t)
	case "row":
		r.line = max(whole(t.Raw("r")), r.line+1)
		r.column, r.started, r.hidden = 0, false, flag(t, "hidden")
	case "mergeCell":
		first, last, _ := bytes.Cut(t.Raw("ref"), []byte(":"))
		column, top := reference(first)
		if _, bottom := reference(last); column > 0 && bottom > top {
			r.merges = append(r.merges, merge{column: column - 1, top: top, bottom: bottom})
		}
	}
	return nil
}

func (r *sheetReader) readCell(t *markup.Scanner) {
	column, _ := reference(t.Raw("r"))
	r.column = cmp.Or(column, r.column+1)
	r.cell = storedCell{kind: string(t.Raw("t")), style: whole(t.Raw("s"))}
	for depth := t.Depth; t.Child(depth); {
		switch string(t.Name) {
		case "v":
			r.cell.value = cmp.Or(decoded(t.Content()), r.cell.value)
		case "is":
			r.cell.value = richText(t)
		case "f":
			if r.cell.formula = true; r.book.computesOnLoad && string(t.Raw("t")) == "array" {
				r.formulas.addArray(t.Raw("ref"))
			}
		}
	}
}

func (r *sheetReader) keepCell() error {
	if r.cell.formula = r.cell.formula || r.formulas.inArray(r.column, r.line); r.cell.formula {
		if r.formulas.count(r.cell.value); r.dropResults {
			r.cell.value = ""
		}
	}
	text, number := r.cell.value, r.cell.kind == "" || r.cell.kind == "n"
	switch kind := r.cell.kind; {
	case text == "":
		if r.cell.formula && kind != "str" {
			r.uncomputed++
		}
	case kind == "s":
		i := whole([]byte(strings.TrimSpace(text)))
		if i < 0 || i >= r.book.texts.Len() {
			return damaged(fmt.Sprintf("the text of a cell on line %d is missing", r.line))
		}
		text = r.book.texts.At(i)
	case kind == "b":
		if text = "FALSE"; r.cell.value == "1" || r.cell.value == "true" {
			text = "TRUE"
		}
	case number:
		var format numberFormat
		if style := max(r.cell.style, 0); style < len(r.book.formats) {
			format = r.book.formats[style]
		}
		text = r.book.numberText(text, format)
	}
	if r.cell = (storedCell{}); text == "" || r.column == 0 {
		return nil
	}
	if !r.started {
		if r.started = true; r.hidden {
			r.hiddenRows++
		}
		if err := r.grid.StartRow(r.line); err != nil {
			return err
		}
	}
	return r.grid.Set(r.column-1, text, number)
}

// reference reads a cell's name such as B7, counting from 1. The column is 0 if there is none.
func reference(name []byte) (column, line int) {
	at := 0
	for ; at < min(len(name), 3) && name[at]-'A' < 26; at++ {
		column = column*26 + int(name[at]-'A') + 1
	}
	return column, whole(name[at:])
}

// mergeFiller returns a function that repeats a merged cell's text in each
// row that the cell spans, given the rows in order.
func (s *sheetCells) mergeFiller() func(table.Row) error {
	waiting := slices.SortedStableFunc(slices.Values(s.merges), func(a, b merge) int { return a.top - b.top })
	var active []merge
	var filled int64
	return func(row table.Row) error {
		active = slices.DeleteFunc(active, func(m merge) bool { return m.bottom < row.Line })
		for ; len(waiting) > 0 && waiting[0].top <= row.Line; waiting = waiting[1:] {
			if m := waiting[0]; m.top == row.Line && s.grid.Uses(m.column) && len(active) < len(row.Cells) {
				m.text = row.Cells[m.column]
				active = append(active, m)
			}
		}
		for _, m := range active {
			row.Cells[m.column] = cmp.Or(row.Cells[m.column], m.text)
			filled += int64(len(m.text))
		}
		return limit.Bytes(filled)
	}
}

func (s *sheetCells) notices(columns []*data.Column) []notice.Notice {
	var notices []notice.Notice
	if s.uncomputed > 0 {
		notices = append(notices, notice.New(say.FormulasUncomputed, s.uncomputed))
	}
	if s.hiddenRows > 0 {
		notices = append(notices, notice.New(say.HiddenRows, s.hiddenRows))
	}
	if names := s.hiddenNames(columns); len(names) > 0 {
		notices = append(notices, notice.New(say.HiddenColumns, names))
	}
	return notices
}
