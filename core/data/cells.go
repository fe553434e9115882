package data

import (
	"slices"
	"strings"
)

const (
	// A column is coded if its first trialCells hold at most mostSpellings texts, and
	// until it has more. So few are quicker to search than to hash.
	trialCells    = 256
	mostSpellings = 32
)

// Cells stores a column's texts in one buffer, at four bytes a cell where a
// []string would take sixteen. A long column of a few texts, such as the answers
// to a question, takes one byte a cell in all. The zero value is empty and ready to use.
type Cells struct {
	text []byte
	ends []uint32
	// codes, unless nil, holds each cell's place in spellings, and the buffer is empty.
	codes     []uint8
	spellings []string
}

// Append adds a cell.
func (c *Cells) Append(cell string) {
	if c.codes != nil {
		if c.appendCode(cell) {
			return
		}
		c.spellOut()
	}
	if c.appendText(cell); len(c.ends) == trialCells {
		c.tryCodes()
	}
}

func (c *Cells) appendText(cell string) {
	c.text = append(c.text, cell...)
	c.ends = append(c.ends, uint32(len(c.text)))
}

// appendCode reports false if the cell would be one spelling too many.
func (c *Cells) appendCode(cell string) bool {
	code := slices.Index(c.spellings, cell)
	if code < 0 {
		if code = len(c.spellings); code == mostSpellings {
			return false
		}
		c.spellings = append(c.spellings, strings.Clone(cell)) // or it would keep its whole file alive
	}
	c.codes = append(c.codes, uint8(code))
	return true
}

func (c *Cells) tryCodes() {
	var coded Cells
	for i := range c.ends {
		if !coded.appendCode(c.At(i)) {
			return
		}
	}
	*c = coded
}

func (c *Cells) spellOut() {
	var plain Cells
	for _, code := range c.codes {
		plain.appendText(c.spellings[code])
	}
	*c = plain
}

// Len returns the number of cells.
func (c *Cells) Len() int { return len(c.ends) + len(c.codes) }

// At returns cell i.
func (c *Cells) At(i int) string {
	if c.codes != nil {
		return c.spellings[c.codes[i]]
	}
	var start uint32
	if i > 0 {
		start = c.ends[i-1]
	}
	return string(c.text[start:c.ends[i]])
}

// bytes returns about how much memory the cells hold.
func (c *Cells) bytes() int64 {
	total := int64(cap(c.text)) + 4*int64(cap(c.ends)) + int64(cap(c.codes))
	for _, spelling := range c.spellings {
		total += int64(len(spelling))
	}
	return total
}
