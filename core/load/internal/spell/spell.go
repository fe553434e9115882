// Package spell writes stored numbers, dates and times as the cells that package
// table reads and package save exports. It is not API.
package spell

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// SecondsPerDay converts seconds to the days that a Date column holds.
const SecondsPerDay = 24 * 60 * 60

// Number writes a value in the fewest digits that read back as it.
func Number(value float64) string {
	switch size := math.Abs(value); {
	case size < 1e15 && value == math.Trunc(value):
		return strconv.FormatInt(int64(value), 10)
	case size >= 1e21 || size < 1e-9:
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// Date writes seconds since 1970, with the time of day unless it is midnight.
func Date(seconds float64) string {
	text := time.UnixMilli(int64(math.Round(seconds * 1000))).UTC().Format("2006-01-02 15:04:05.999")
	return strings.TrimSuffix(text, " 00:00:00")
}

// Clock writes a time of day or a duration, whose hours may pass 24.
func Clock(seconds float64) string {
	ms := int64(math.Round(math.Abs(seconds) * 1000))
	text := fmt.Sprintf("%02d:%02d:%02d", ms/3_600_000, ms/60_000%60, ms/1000%60)
	if ms%1000 != 0 {
		text += strings.TrimRight(fmt.Sprintf(".%03d", ms%1000), "0")
	}
	if seconds < 0 && ms > 0 {
		return "-" + text
	}
	return text
}
