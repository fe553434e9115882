package answer

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/core/data"
)

// offScale matches the answers that decline to take a place on a scale.
var offScale = regexp.MustCompile(`^(i )?(am )?((really )?(do not|dont) know|dk|not sure|unsure|(would )?(prefer|rather) not to (say|answer|respond|disclose)|(would )?rather not say|` +
	`(refuse|decline)[ds]?( to (say|answer|state))?|no (answer|opinion|response|comment)|not (applicable|answered|asked|stated)|(does not|doesnt) apply|` +
	`(cannot|cant) (say|choose|remember)|skipped|missing|na|n a)( (or )?(refused|not sure|no answer|no opinion|not applicable|dont know|na|n a))?$`)

// plainWords lowers a cell, and leaves only its words and digits, a space apart.
func plainWords(cell string) string {
	cell = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(cell))
	return strings.Join(strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}

func declines(cell string) bool {
	return offScale.MatchString(plainWords(cell)) || strings.TrimSpace(cell) == "-99"
}

// declareCodes makes gaps of the cells that the user says mean no answer.
func (c *column) declareCodes(codes []string) {
	for _, code := range codes {
		value, err := strconv.ParseFloat(strings.TrimSpace(code), 64)
		used, key := false, data.FoldText(code)
		for row := range c.Len() {
			if c.Kind == data.Number && err == nil && c.Numbers[row] != value {
				continue
			}
			if c.Kind == data.Number && err == nil || data.FoldText(c.Text(row)) == key {
				if used = true; !c.Numeric() {
					break
				}
				c.Numbers[row] = math.NaN()
			}
		}
		if used && code != "" && !slices.Contains(c.NoAnswer, code) {
			c.NoAnswer = append(c.NoAnswer, code)
		}
	}
	if c.Kind == data.Category && c.kind == "" && len(c.NoAnswer) > 0 && !slices.ContainsFunc(c.answers(c.Len()), func(cell string) bool { return math.IsNaN(plainNumber(cell)) }) {
		c.Kind = data.Number // only the words for no answer kept it from being one
		c.number(func(cell string) float64 {
			if c.MeansNothing(cell) {
				return math.NaN()
			}
			return plainNumber(cell)
		})
	}
}

func plainNumber(cell string) float64 {
	if v, err := strconv.ParseFloat(strings.TrimSpace(cell), 64); err == nil && !math.IsInf(v, 0) {
		return v
	}
	return math.NaN()
}

// customary reports whether a number is one of those that stand for no answer:
// 97 to 99, 77 and 88 with any number of leading digits alike, or -1 to -9.
func customary(v float64) bool {
	digits := strconv.FormatFloat(math.Abs(v), 'f', -1, 64)
	switch {
	case len(digits) == 1:
		return v < 0
	case strings.Trim(digits, "9") == "", strings.Trim(digits, "8") == "", strings.Trim(digits, "7") == "":
		return true
	}
	return strings.TrimLeft(digits, "9") == "7" || strings.TrimLeft(digits, "9") == "8"
}

// spread is a column's values, with the customary codes apart.
type spread struct {
	codes []float64
	// least and most bound the others. few lists those, in order, if they are a few whole numbers.
	least, most float64
	few         []float64
}

func spreadOf(numbers []float64) spread {
	const fewest = 12
	s, codes, few := spread{least: math.Inf(1), most: math.Inf(-1)}, map[float64]bool{}, map[float64]bool{}
	for _, v := range numbers {
		whole := v == math.Trunc(v)
		switch {
		case math.IsNaN(v) || codes[v]:
		case whole && (v < 0 || v >= 77) && customary(v):
			codes[v] = true
		case !whole:
			few = nil
			fallthrough
		default:
			if s.least, s.most = min(s.least, v), max(s.most, v); few != nil {
				if few[v] = true; len(few) > fewest {
					few = nil
				}
			}
		}
	}
	s.codes, s.few = slices.Sorted(maps.Keys(codes)), slices.Sorted(maps.Keys(few))
	return s
}

// standsApart reports whether a customary number cannot be a value like the column's others.
func (s spread) standsApart(code float64) bool {
	scale := len(s.few) >= 2 && s.least >= 0 && s.most <= 12
	switch {
	case code > -7 && code < 0: // beside 0, these may be the lower half of a scale
		return scale && s.least >= 1 && s.codes[0] != -s.most // as is -2 beside 2
	case code > -77 && code < 0:
		return scale
	case code < 0:
		return s.least >= 0 || code < 20*s.least
	}
	return scale || code >= 997 && code > 7*s.most && s.most > s.least
}

// findCodes makes gaps of the numbers that stand for no answer.
func (r *reader) findCodes(c *column) bool {
	s := spreadOf(c.Numbers)
	codes := slices.DeleteFunc(slices.Clone(s.codes), func(code float64) bool { return !s.standsApart(code) })
	if high := highCodes(s); high != nil && r.sharesHighCodes() {
		codes = append(codes, high...)
	}
	for _, code := range codes {
		c.NoAnswer = append(c.NoAnswer, strconv.FormatFloat(code, 'f', -1, 64))
	}
	for row := 0; len(codes) > 0 && row < len(c.Numbers); row++ {
		if slices.Contains(codes, c.Numbers[row]) {
			c.Numbers[row] = math.NaN()
		}
	}
	return len(codes) > 0
}

// highCodes returns an 8 or a 9 that lies well above a short scale from 1.
func highCodes(s spread) []float64 {
	scale := 0
	for scale < len(s.few) && s.few[scale] == float64(scale+1) {
		scale++
	}
	if high := s.few[scale:]; scale >= 2 && len(high) > 0 && high[0] >= max(8, float64(scale+2)) && s.most <= 9 {
		return high
	}
	return nil
}

// sharesHighCodes reports whether several columns have them. One alone may be a count.
func (r *reader) sharesHighCodes() bool {
	const several = 3
	if r.highCoded == 0 { // counted once, before any column has lost its codes
		for _, c := range r.columns {
			if c.Kind == data.Number && highCodes(spreadOf(c.Numbers)) != nil {
				r.highCoded++
			}
		}
	}
	return r.highCoded >= several
}
