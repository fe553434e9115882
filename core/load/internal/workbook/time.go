package workbook

import (
	"fmt"
	"math"
	"strings"
	"time"
)

const (
	secondsPerDay = 24 * 60 * 60
	lastDay       = 2_958_465 // 31 December 9999
	// longestClock is the most days that a time of day can be a duration of. More
	// is a date of which only the time is shown.
	longestClock = 3653
)

// timeText writes days as a date or a duration, if format makes them one.
func (b *book) timeText(days float64, format numberFormat) (text string, ok bool) {
	switch {
	case math.Abs(days) > lastDay:
		return "", false
	case format.elapsed, format.clock && days <= longestClock:
		return durationText(days), true
	case (format.date || format.clock) && days >= 0:
		return b.dateText(days, format.fraction), true
	}
	return "", false
}

// durationText keeps milliseconds, the finest that a spreadsheet shows.
func durationText(days float64) string {
	milliseconds := int64(math.Round(math.Abs(days) * secondsPerDay * 1000))
	seconds, sign := milliseconds/1000, ""
	if days < 0 && milliseconds > 0 {
		sign = "-"
	}
	fraction := strings.TrimRight(fmt.Sprintf(".%03d", milliseconds%1000), ".0")
	return fmt.Sprintf("%s%02d:%02d:%02d%s", sign, seconds/3600, seconds/60%60, seconds%60, fraction)
}

// dateText keeps parts of a second only if asked, since programs that write few digits leave noise there.
func (b *book) dateText(days float64, fraction bool) string {
	milliseconds := 1000 * int64(math.Round(days*secondsPerDay))
	if fraction {
		milliseconds = int64(math.Round(days * secondsPerDay * 1000))
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if b.from1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if days < 60 { // day 60 is 29 February 1900, which never was
		epoch = epoch.AddDate(0, 0, 1)
	}
	layout := time.DateTime + ".999"
	if milliseconds%(secondsPerDay*1000) == 0 {
		layout = time.DateOnly
	}
	return time.UnixMilli(epoch.UnixMilli() + milliseconds).UTC().Format(layout)
}
