package answer

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

var numbered = regexp.MustCompile(`^(-?\d{1,2})(?:\s*[-–=.:)]\s*\pL.*|\s*\(\pL.*\))?$|^\pL[^\d]*\((-?\d{1,2})\)$`)

// rankNumbered ranks answers that carry their own number, as "1 - Not at all", "2" and "Agree (4)" do.
func rankNumbered(answers []string) (ranks []float64) {
	for _, answer := range answers {
		m := numbered.FindStringSubmatch(answer)
		if m == nil {
			return nil
		}
		ranks = append(ranks, plainNumber(m[1]+m[2]))
	}
	return ranks
}

var (
	amount    = regexp.MustCompile(`(\d{1,3}(?:[, ]\d{3})+|\d+(?:\.\d+)?)(k\b|m\b)?`)
	below     = regexp.MustCompile(`^(under|below|less than|fewer than|younger than|up to|<|≤)|(or|and) (under|below|less|fewer|younger)\b`)
	above     = regexp.MustCompile(`^(over|above|more than|older than|at least|>|≥)|(or|and) (over|above|more|older|up|higher)\b|\+|plus$`)
	between   = regexp.MustCompile(`^\D{0,8}\s*(-|–|—|to|and|to under|to less than|but less than|but under)\s*\D{0,4}$`)
	manyWords = regexp.MustCompile(`(\pL+\PL+){5}`)
)

// band is a range of amounts. One that is open below has low -Inf.
type band struct{ low, high float64 }

func parseBand(answer string) (b band, ranged, ok bool) {
	text := strings.ToLower(answer)
	places := amount.FindAllStringSubmatchIndex(text, -1)
	if len(places) == 0 {
		return band{}, false, text == "none"
	}
	value := func(at []int) (v, factor float64) {
		suffix := ""
		if at[4] >= 0 {
			suffix = text[at[4]:at[5]]
		}
		return plainNumber(strings.NewReplacer(",", "", " ", "").Replace(text[at[2]:at[3]])), map[string]float64{"": 1, "k": 1e3, "m": 1e6}[suffix]
	}
	first, factor := value(places[0])
	switch {
	case manyWords.MatchString(text) || len(places) > 2:
		return band{}, false, false
	case len(places) == 2:
		second, secondFactor := value(places[1])
		if factor == 1 && first < second { // as in $40-75k
			factor = secondFactor
		}
		b = band{first * factor, second * secondFactor}
		return b, true, b.low < b.high && between.MatchString(text[places[0][1]:places[1][0]])
	case below.MatchString(text):
		return band{math.Inf(-1), first * factor}, true, true
	case above.MatchString(text):
		return band{first * factor, math.Inf(1)}, true, true
	}
	return band{first * factor, first * factor}, false, true
}

// rankBands ranks ranges such as "18-29" or "$25,000 to $49,999", which must not overlap.
func rankBands(answers []string) []float64 {
	bands, anyRanged := make([]band, len(answers)), false
	for i, answer := range answers {
		b, ranged, ok := parseBand(answer)
		if bands[i], anyRanged = b, anyRanged || ranged; !ok {
			return nil
		}
	}
	sorted := slices.SortedFunc(slices.Values(bands), func(a, b band) int { return cmp.Or(cmp.Compare(a.high, b.high), cmp.Compare(a.low, b.low)) })
	ranks := make([]float64, len(bands))
	for i, b := range sorted {
		if !anyRanged || i > 0 && b.low < sorted[i-1].high && !(math.IsInf(b.low, -1) && sorted[i-1].high == 0) {
			return nil
		}
		ranks[i] = float64(slices.Index(sorted, bands[i]))
	}
	return ranks
}
