package spss

import (
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/spell"
)

// The types of print format that say what a number means.
var (
	dateFormats = []int{20, 22, 23, 24, 28, 29, 30, 38, 39, 41} // DATE, DATETIME, ADATE, JDATE, MOYR, QYR, WKYR, EDATE, SDATE, YMDHMS
	timeFormats = []int{21, 25, 40}                             // TIME, DTIME, MTIME
)

const (
	zeroPadded = 16 // the format N
	// Dates are seconds since 14 October 1582. These are the starts of 1970 and of 10000.
	unixEpoch = 141_428 * spell.SecondsPerDay
	endOfTime = unixEpoch + 2_932_897*spell.SecondsPerDay
)

// form is how a stored number becomes a cell and a column's value.
type form struct {
	kind   data.Kind
	hours  bool
	text   func(float64) string
	number func(float64) float64
}

var (
	plain = form{kind: data.Number, text: spell.Number, number: func(value float64) float64 { return value }}
	clock = form{kind: data.Number, hours: true, text: spell.Clock, number: func(seconds float64) float64 { return seconds / 3600 }}
	date  = form{
		kind:   data.Date,
		text:   func(seconds float64) string { return spell.Date(seconds - unixEpoch) },
		number: func(seconds float64) float64 { return (seconds - unixEpoch) / spell.SecondsPerDay },
	}
)

// formOf follows a variable's print format, if its valid values can be what that says.
func formOf(v *variable, valid func(float64) bool) form {
	within := func(low, high float64) bool {
		return !slices.ContainsFunc(v.column.Numbers, func(value float64) bool { return valid(value) && (value < low || value >= high) })
	}
	switch {
	case slices.Contains(dateFormats, v.format) && within(0, endOfTime):
		return date
	case slices.Contains(timeFormats, v.format) && within(-endOfTime, endOfTime):
		return clock
	case v.format == zeroPadded && within(0, math.MaxFloat64):
		padded := plain
		padded.text = func(value float64) string {
			text := spell.Number(value)
			return strings.Repeat("0", max(0, v.digits-len(text))) + text
		}
		return padded
	}
	return plain
}
