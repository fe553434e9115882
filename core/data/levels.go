package data

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

// Levels is a column read as categories.
type Levels struct {
	// Names lists the levels: numbers by value, texts alphabetically.
	Names []string
	// Codes holds each row's index into Names, or -1 for a gap.
	Codes []int32
	// Merged lists the levels that were typed in more than one way.
	Merged []string
}

// Levels reads the column as categories. Texts with the same FoldText are one
// level, named by its commonest spelling.
func (c *Column) Levels() Levels {
	if c.Numeric() {
		return c.numberLevels()
	}
	return c.textLevels()
}

func (c *Column) numberLevels() Levels {
	firstRow := map[float64]int{}
	for row, v := range slices.Backward(c.Numbers) {
		if !math.IsNaN(v) {
			firstRow[v] = row
		}
	}
	values := slices.Sorted(maps.Keys(firstRow))
	levels := Levels{Names: make([]string, len(values)), Codes: make([]int32, len(c.Numbers))}
	for i, v := range values {
		if levels.Names[i] = strings.TrimSpace(c.Text(firstRow[v])); c.Kind == Tick && IsGap(levels.Names[i]) {
			levels.Names[i] = "not ticked"
		}
	}
	for row, v := range c.Numbers {
		levels.Codes[row] = -1
		if i, found := slices.BinarySearch(values, v); found {
			levels.Codes[row] = int32(i)
		}
	}
	return levels
}

func (c *Column) textLevels() Levels {
	type spelling struct {
		text, key string
		rows      int
		code      int32
	}
	byText := map[string]*spelling{}
	ofRow := make([]*spelling, c.Len())
	for row := range ofRow {
		text := c.Text(row)
		if byText[text] == nil {
			byText[text] = &spelling{text: text, key: FoldText(text), code: -1}
		}
		ofRow[row] = byText[text]
		ofRow[row].rows++
	}
	spellings := slices.SortedFunc(maps.Values(byText), func(a, b *spelling) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(b.rows, a.rows), cmp.Compare(a.text, b.text))
	})
	spellings = slices.DeleteFunc(spellings, func(s *spelling) bool { return c.MeansNothing(s.text) })

	levels := Levels{Codes: make([]int32, len(ofRow))}
	for i, s := range spellings {
		if i == 0 || s.key != spellings[i-1].key {
			levels.Names = append(levels.Names, strings.TrimSpace(s.text))
		} else {
			levels.Merged = append(levels.Merged, levels.Names[len(levels.Names)-1])
		}
		s.code = int32(len(levels.Names) - 1)
	}
	levels.Merged = slices.Compact(levels.Merged)
	for row, s := range ofRow {
		levels.Codes[row] = s.code
	}
	return levels
}
