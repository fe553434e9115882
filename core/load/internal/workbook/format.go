package workbook

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// numberFormat is what a cell's style says about the meaning of its number.
// Rounding, separators and currencies are only display, and are ignored.
type numberFormat struct {
	date, clock, percent bool
	// elapsed marks a duration, and fraction a time shown to parts of a second.
	elapsed, fraction bool
	// digits is the least number of digits, as in a postcode shown as 00501.
	digits int
}

// builtInFormat follows the list in ECMA-376, part 1, 18.8.30.
func builtInFormat(id int) numberFormat {
	within := func(low, high int) bool { return low <= id && id <= high }
	switch {
	case within(9, 10):
		return numberFormat{percent: true}
	case id == 46:
		return numberFormat{elapsed: true}
	case within(18, 21), within(32, 33), within(45, 47):
		return numberFormat{clock: true, fraction: id == 47}
	case within(14, 22), within(27, 31), within(34, 36), within(50, 58):
		return numberFormat{date: true}
	}
	return numberFormat{}
}

var (
	elapsed = regexp.MustCompile(`\[(h+|m+|s+)\]`)
	// literal matches quoted and escaped text, padding, colours, locales and conditions.
	literal = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p`)
	// timeCode matches a word of codes for dates and times. Some programs leave
	// other words unquoted, as in USD 0.00 or Standard.
	timeCode       = regexp.MustCompile(`\b[ymdhs][ymdhstz]*\b`)
	secondFraction = regexp.MustCompile(`s[.,]0+`)
)

func formatOfCode(code string) numberFormat {
	code = strings.ToLower(code)
	bare, _, _ := strings.Cut(literal.ReplaceAllString(elapsed.ReplaceAllString(code, "$1"), " "), ";")
	fraction := secondFraction.MatchString(bare)
	bare = secondFraction.ReplaceAllString(bare, "s")
	words := timeCode.FindAllString(bare, -1)
	codes := strings.Join(words, "")
	switch {
	case strings.Contains(bare, "%"):
		return numberFormat{percent: true}
	case len(code) > 1 && len(code) < 30 && strings.Trim(code, "0") == "":
		return numberFormat{digits: len(code)}
	// Beside digits one such word is a currency or unit, as in DM 0.00; more are a time, as in h:mm:00.
	case codes == "", strings.ContainsAny(bare, "#?"), strings.HasPrefix(strings.TrimSpace(bare), "0"),
		len(words) == 1 && strings.Contains(bare, "0"):
		return numberFormat{}
	case elapsed.MatchString(code):
		return numberFormat{elapsed: true}
	}
	clock := strings.ContainsAny(codes, "hs") && !strings.ContainsAny(codes, "yd")
	return numberFormat{clock: clock, date: !clock, fraction: fraction}
}

// numberText writes a stored number as the text that the table logic reads.
func (b *book) numberText(stored string, format numberFormat) string {
	if format == (numberFormat{}) && len(stored) < 16 && !strings.ContainsAny(stored, ".eE") {
		return stored
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(stored), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return stored
	}
	if text, ok := b.timeText(value, format); ok {
		return text
	}
	suffix := ""
	if format.percent {
		// Moving the point in the text keeps 0.07 from becoming 7.000000000000001.
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
		power, _ := strconv.Atoi(exponent)
		value, _ = strconv.ParseFloat(digits+"e"+strconv.Itoa(power+2), 64)
		suffix = "%"
	}
	style := byte('f')
	if size := math.Abs(value); size >= 1e21 || size < 1e-9 {
		style = 'g'
	}
	text := strconv.FormatFloat(value, style, -1, 64)
	if len(text) < format.digits && whole([]byte(text)) >= 0 {
		text = strings.Repeat("0", format.digits-len(text)) + text
	}
	if b.decimalComma {
		text = strings.Replace(text, ".", ",", 1)
	}
	return text + suffix
}
