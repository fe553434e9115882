// Package words puts numbers and results into plain English, so that the page
// and the command line say the same thing. It is not part of the library API.
package words

import (
	"math"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
)

// Int writes n with its thousands separated, as in "12,345".
func Int(n int) string { return Fixed(float64(n), 0) }

// Row names the row with an index, as in "Row 1" for 0.
func Row[T int | int32](index T) string { return "Row " + Int(int(index)+1) }

// Fixed writes x with the given number of decimals and its thousands
// separated. What is not a finite number becomes a dash.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return "–"
	}
	text := strconv.FormatFloat(math.Abs(x), 'f', decimals, 64)
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	if x < 0 && strings.ContainsAny(text, "123456789") {
		return "−" + text
	}
	return text
}

// Decimal writes a score to three decimals.
func Decimal(x float64) string { return Fixed(x, 3) }

// Setting writes a number as a user would type it, as in "0.8" and "0.00001".
func Setting(x float64) string { return setting.Plain(x) }

// PowerOfTen writes ten to a power, as in "0.1" and "10⁻⁵".
func PowerOfTen(exponent int) string {
	if exponent >= -1 && exponent <= 2 {
		return Setting(math.Pow10(exponent))
	}
	return "10" + strings.Map(func(r rune) rune {
		if r == '-' {
			return '⁻'
		}
		return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0']
	}, strconv.Itoa(exponent))
}

// smallShare is the least that rounds to 10.0%.
const smallShare = 0.0995

// Percent writes a share of 1. It adds a decimal near either end, and says
// "0%" or "100%" only of exactly none or all.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.001:
		return "<0.1%"
	case share > 0.999 && share < 1:
		return ">99.9%"
	case share > 0 && share < smallShare, share > 0.99 && share < 1:
		return Fixed(100*share, 1) + "%"
	}
	return Fixed(100*share, 0) + "%"
}

// Part writes a count with its share of a whole, as in "30 (7.5%)".
func Part(n, whole int) string {
	return Int(n) + " (" + Percent(float64(n)/float64(max(whole, 1))) + ")"
}

// Count writes n with a noun that takes -s, as in "1 row" and "1,200 rows".
func Count(n int, noun string) string {
	return Int(n) + " " + Plural(n, noun, noun+"s")
}

// Plural picks the form that goes with n.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
