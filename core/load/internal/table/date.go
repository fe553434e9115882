package table

import (
	"strings"
	"time"
)

// dateOrder lists the layouts of one way to order day and month.
type dateOrder []string

var (
	plainDates = dateOrder{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006-01", "Jan 2006", "January 2006",
		"2 Jan 2006", "2-Jan-2006", "2/Jan/2006", "2Jan2006", "2-Jan-06", "2 January 2006", "Mon, 2 Jan 2006", "Monday, 2 January 2006",
		"Jan 2, 2006", "January 2, 2006", "Jan 2 2006", "Monday, January 2, 2006",
	}
	dayFirst   = append(dateOrder{"2/1/2006", "2.1.2006", "2-1-2006", "2/1/06", "02.01.06"}, plainDates...)
	monthFirst = append(dateOrder{"1/2/2006", "1.2.2006", "1-2-2006", "1/2/06", "01.02.06"}, plainDates...)
	clocks     = []string{"15:04:05", "15:04", "15:04:05Z07:00", "15:04:05Z0700", "15:04:05Z07", "15:04Z07:00", "15:04:05 -0700", "15:04:05 UTC", "15:04:05 GMT", "3:04:05 PM", "3:04 PM", "3:04:05PM", "3:04PM"}
)

func isDate(cell string) bool {
	for _, order := range []dateOrder{dayFirst, monthFirst} {
		if _, ok := (&dateParser{order: order}).parse(cell); ok {
			return true
		}
	}
	return false
}

// dateParser tries first the layouts that fitted the cell before.
type dateParser struct {
	order               dateOrder
	lastDate, lastClock int
}

// parse returns a date, with any time of day, as days since 1970.
func (p *dateParser) parse(cell string) (float64, bool) {
	text := strings.TrimSpace(cell)
	if len(text) < 6 || len(text) > 40 || !strings.ContainsAny(text, "0123456789") {
		return 0, false
	}
	var seconds int64
	var fraction float64
	if colon := strings.IndexByte(text, ':'); colon >= 0 {
		gap := strings.LastIndexAny(text[:colon], " T")
		clock, ok := parseAny(clocks, &p.lastClock, strings.ToUpper(text[gap+1:]))
		if gap < 0 || !ok {
			return 0, false
		}
		text, seconds = strings.TrimRight(text[:gap], ", "), clock.Unix()-time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC).Unix()
		fraction = float64(clock.Nanosecond()) / 1e9
	}
	date, ok := parseAny(p.order, &p.lastDate, text)
	return (float64(date.Unix()+seconds) + fraction) / (24 * 60 * 60), ok
}

func parseAny(layouts []string, last *int, text string) (time.Time, bool) {
	for step := range layouts {
		i := (*last + step) % len(layouts)
		if t, err := time.Parse(layouts[i], text); err == nil {
			*last = i
			return t, true
		}
	}
	return time.Time{}, false
}
