package load

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
)

// looseKey spells an ID without its case, punctuation and leading zeros. It is empty for a gap.
func looseKey(c *data.Column, row int) string {
	if c.Kind == data.Number || c.Kind == data.Date {
		return links.Key(c, row, true)
	}
	var key []rune
	parted := false
	for _, r := range data.FoldText(links.Key(c, row, false)) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) {
			parted = true
			continue
		}
		if parted && len(key) > 0 && unicode.IsDigit(key[len(key)-1]) && unicode.IsDigit(r) {
			key = append(key, '.') // 1-23 is not 12-3
		}
		key, parted = append(key, r), false
	}
	for len(key) > 1 && key[0] == '0' && unicode.IsDigit(key[1]) {
		key = key[1:]
	}
	return string(key)
}

// Patterns for a column's name, as plainName spells it.
var (
	idName      = regexp.MustCompile(`(id|key|code|number|no|nr)$|^id`)
	counterName = regexp.MustCompile(`^(col\d+|unnamed\d*|x|n|no|nr|index|idx|obs|line|row(id|no|num|number|name)?|)$`)
	rankName    = regexp.MustCompile(`rank|^(position|place|order)$`)
	madeUpName  = regexp.MustCompile(`^col\d+$`)
)

// plainName spells StudentID and student_id alike.
func plainName(c *data.Column) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, data.FoldText(c.Name))
}

// values is what a column holds, as far as it bears on being a key.
type values struct {
	*data.Column
	name string
	// key spells a row's cell; it is empty for a gap.
	key func(row int) string
	// rowOf holds the first row of each key, and filled counts the rows that have one.
	rowOf  map[string]int
	filled int
	// numbers is nil unless all are whole. They lie on a grid of places, step apart, from least.
	numbers             map[float64]bool
	least, step, places float64
}

func valuesOf(ctx context.Context, c *data.Column, exact bool) *values {
	v := &values{Column: c, name: plainName(c), rowOf: make(map[string]int, c.Len())}
	if v.key = func(row int) string { return looseKey(c, row) }; exact {
		v.key = func(row int) string { return links.Key(c, row, c.Numeric()) }
	}
	for row := c.Len() - 1; row >= 0 && (row%rowsPerCheck != 0 || ctx.Err() == nil); row-- {
		if key := v.key(row); key != "" {
			v.rowOf[key], v.filled = row, v.filled+1
		}
	}
	if !c.Numeric() || v.filled == 0 || slices.ContainsFunc(c.Numbers, isFraction) {
		return v
	}
	v.numbers, v.least = make(map[float64]bool, len(v.rowOf)), math.Inf(1)
	greatest := math.Inf(-1)
	for row, x := range c.Numbers {
		if !c.Lacks(row) {
			v.numbers[x], v.least, greatest = true, min(v.least, x), max(greatest, x)
		}
	}
	for x := range v.numbers {
		for rest := x - v.least; rest > 0 && v.step != 1; {
			v.step, rest = rest, math.Mod(v.step, rest)
		}
	}
	if greatest >= 1<<53 { // such numbers are rounded, and as good as text
		v.step = 1
	}
	v.step = max(v.step, 1)
	v.places = (greatest-v.least)/v.step + 1
	return v
}

func isFraction(x float64) bool { return x != math.Trunc(x) && !math.IsNaN(x) }

func (v *values) measures() bool { return v.Kind == data.Number && v.numbers == nil }

// repeats is the share of the filled rows that repeat an earlier one.
func (v *values) repeats() float64 { return 1 - float64(len(v.rowOf))/float64(max(v.filled, 1)) }

// blurred reports whether the loose spelling makes different IDs alike.
func (v *values) blurred() bool { return !v.Numeric() && v.repeats() > 0 && blurs(v.Column) }

// serial reports whether the numbers were dealt out, as IDs and ranks are: so
// many measurements in so small a range would have repeated.
func (v *values) serial() bool {
	n := float64(v.filled)
	return v.numbers != nil && v.repeats() < 0.02 && (n*n >= 16*v.places || n >= 6 && n == v.places)
}

// counts reports whether the column numbers the rows as they stand.
func (v *values) counts() bool {
	for row, x := range v.Numbers {
		if x != v.least+float64(row) {
			return false
		}
	}
	return v.numbers != nil && v.least <= 1
}

// namedAsID reports whether both the name and the values are those of an ID.
func (v *values) namedAsID() bool {
	return v.Aside != "" && idName.MatchString(v.name) && !counterName.MatchString(v.name)
}

// chance estimates how often an unrelated column like other would hit one of v's
// values: from v's own repeats, and from how crowded v is around other's numbers.
func (v *values) chance(other *values) float64 {
	chance := max(2*v.repeats(), 0.01)
	if v.numbers == nil || other.numbers == nil {
		return min(chance, 1)
	}
	beside := 0
	for x := range other.numbers {
		for _, near := range []float64{x - v.step, x + v.step} {
			if near != x && v.numbers[near] {
				beside++
			}
		}
	}
	return min(1, max(chance, float64(beside)/float64(2*len(other.numbers)), float64(len(v.numbers))/v.places))
}

// surprise is the least −log probability of so many hits in so many tries, by Chernoff's bound.
func surprise(hits, tries int, chance float64) float64 {
	share := float64(hits) / float64(tries)
	if !(share > chance) {
		return 0
	}
	total := float64(hits) * math.Log(share/chance)
	if hits < tries {
		total += float64(tries-hits) * math.Log((1-share)/(1-chance))
	}
	return total
}
