package mat

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// characters returns the size cells of a character matrix. MATLAB gives a
// character beyond U+FFFF two cells, as in UTF-16, and SciPy gives it one.
func (e element) characters(size int) (cells []rune) {
	if e.kind != miUTF8 {
		for i := range e.len() {
			cells = append(cells, rune(e.index(i)))
		}
		return cells
	}
	inOne := utf8.RuneCount(e.bytes) >= size
	for _, r := range string(e.bytes) {
		if high, low := utf16.EncodeRune(r); !inOne && utf16.RuneLen(r) == 2 {
			cells = append(cells, high, low)
		} else {
			cells = append(cells, r)
		}
	}
	return cells
}

// readText reads a matrix of characters as a vector of its rows.
func (a *array) readText(e element) error {
	cells := e.characters(a.size)
	if len(cells) < a.size {
		return errDamaged
	}
	if err := limit.Shape(a.rows, 1); err != nil {
		return err
	}
	a.texts = make([]string, a.rows)
	var line []uint16
	for row := range a.texts {
		line = line[:0]
		for i := range len(cells) / a.rows {
			if r := cells[i*a.rows+row]; utf16.IsSurrogate(r) {
				line = append(line, uint16(r))
			} else {
				line = utf16.AppendRune(line, r)
			}
		}
		a.texts[row] = strings.TrimRight(string(utf16.Decode(line)), " \x00")
	}
	a.size, a.dims = a.rows, nil
	if a.rows > 1 {
		a.dims = []int{a.rows}
	}
	return nil
}
