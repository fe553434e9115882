package data

import (
	"slices"
	"strconv"
	"strings"
)

// Find returns the input's rows, counted from 0, that go by a text: an ID, a name in
// any order of its words, a given or family name, or "Row 12". A bare number is a row's
// place, from 1, only if the rows have no ID. Accents count only if they tell people apart.
func (r *Roster) Find(text string) []int {
	if r.indexes == nil {
		r.makeIndexes()
	}
	key := FoldText(text)
	for _, index := range r.indexes {
		if rows := index[key]; rows != nil {
			return rows
		}
	}
	if rows := r.indexes[len(r.indexes)-1][inAnyOrder(text)]; rows != nil {
		return rows
	}
	digits, worded := strings.CutPrefix(key, "row ")
	if worded {
		digits = strings.ReplaceAll(digits, ",", "")
	}
	if place, err := strconv.Atoi(digits); err == nil && place >= 1 && place <= r.rows && (worded || len(r.ids) == 0) {
		return []int{place - 1}
	}
	return r.findAccentless(text)
}

// IsPlace reports whether Find takes a text for a row's place, though it is only a number.
func (r *Roster) IsPlace(text string) bool {
	place, err := strconv.Atoi(text)
	return err == nil && len(r.ids) == 0 && slices.Equal(r.Find(text), []int{place - 1})
}

func (r *Roster) findAccentless(text string) []int {
	if r.accentless == nil {
		r.accentless = map[string][]int{}
		for row := 0; row < r.rows && len(r.names) > 0; row++ {
			names := []string{r.plainName(row)}
			for _, c := range r.names {
				names = append(names, c.Text(row))
			}
			for _, name := range names {
				key := inOrder(plainWords(name))
				if rows := r.accentless[key]; key != "" && (rows == nil || rows[len(rows)-1] != row) {
					r.accentless[key] = append(rows, row)
				}
			}
		}
	}
	return r.accentless[inOrder(plainWords(text))]
}

// plainWords is wordsIn without accents.
func plainWords(text string) []string { return wordsIn(strings.Map(unaccented, FoldText(text))) }

// makeIndexes lists the ways to go by, the surest first.
func (r *Roster) makeIndexes() {
	add := func(key func(row int) string) { r.indexes = append(r.indexes, r.index(key)) }
	addCells := func(columns []*Column) {
		for _, c := range columns {
			add(func(row int) string { return FoldText(c.Text(row)) })
		}
	}
	chief := min(len(r.ids), 1)
	addCells(r.ids[:chief])
	add(func(row int) string { return FoldText(r.InputName(row)) })
	add(func(row int) string { return FoldText(r.plainName(row)) })
	if len(r.names) > 1 { // one list, so that Lee is ambiguous between Lee Chan and Ann Lee
		parts := r.index(func(row int) string { return FoldText(r.names[0].Text(row)) })
		for key, rows := range r.index(func(row int) string { return FoldText(r.names[1].Text(row)) }) {
			parts[key] = slices.Compact(slices.Sorted(slices.Values(append(parts[key], rows...))))
		}
		r.indexes = append(r.indexes, parts)
	}
	addCells(r.ids[chief:])
	add(func(row int) string { return inAnyOrder(r.plainName(row)) })
}

func (r *Roster) index(key func(row int) string) map[string][]int {
	rows := map[string][]int{}
	for row := range r.rows {
		if k := key(row); k != "" {
			rows[k] = append(rows[k], row)
		}
	}
	return rows
}

// inAnyOrder spells "Lee, Ann" and "Ann Lee" alike.
func inAnyOrder(name string) string { return inOrder(wordsIn(name)) }

func inOrder(words []string) string { return strings.Join(slices.Sorted(slices.Values(words)), " ") }

// Likely returns the names of up to three people who may be meant by a text that Find does not know.
func (r *Roster) Likely(text string) (names []string) {
	typed := wordsIn(text)
	least := 1 + len([]rune(strings.Join(typed, "")))/4
	for row := 0; row < r.rows && len(typed) > 0; row++ {
		own := wordsIn(r.plainName(row))
		if len(r.ids) > 0 {
			own = append(own, wordsIn(r.ids[0].Text(row))...)
		}
		switch slips := slipsBetween(typed, own); {
		case slips < least:
			least, names = slips, []string{r.InputName(row)}
		case slips == least && len(names) < 3:
			names = append(names, r.InputName(row))
		}
	}
	return names
}

// slipsBetween counts the typing slips from each typed word to the nearest of a
// person's own. A word cut short, such as an initial, is one slip.
func slipsBetween(typed, own []string) (slips int) {
	for _, word := range typed {
		least := len(word) + 1
		for _, other := range own {
			least = min(least, editDistance([]rune(word), []rune(other)))
			if strings.HasPrefix(other, word) {
				least = min(least, 1)
			}
		}
		slips += least
	}
	return slips
}

// editDistance counts the letters added, dropped or changed, and the neighbours swapped.
func editDistance(a, b []rune) int {
	before, last, next := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := range a {
		next[0] = i + 1
		for j := range b {
			next[j+1] = 1 + min(last[j], last[j+1], next[j])
			if a[i] == b[j] {
				next[j+1] = last[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				next[j+1] = min(next[j+1], before[j-1]+1)
			}
		}
		before, last, next = last, next, before
	}
	return last[len(b)]
}
