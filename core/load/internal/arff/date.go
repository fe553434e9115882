package arff

import (
	"strings"
	"time"
)

// isoLayouts are for a date without a pattern. Weka takes only the first.
var isoLayouts = []string{"2006-1-2T15:4:5", time.RFC3339, "2006-1-2 15:4:5", "2006-1-2"}

// fields maps the letters of Java's SimpleDateFormat to Go's layouts, by how
// many there are in a run; the last stands for any more.
var fields = map[byte][]string{
	'y': {"2006", "06", "2006"}, 'M': {"1", "1", "Jan", "January"}, 'd': {"2"}, 'D': {"__2"}, 'E': {"Mon", "Mon", "Mon", "Monday"},
	'H': {"15"}, 'h': {"3"}, 'm': {"4"}, 's': {"5"}, 'S': {"999"}, 'a': {"PM"},
	'Z': {"-0700"}, 'X': {"Z07", "Z0700", "Z07:00"},
}

// layoutsOf translates a date pattern, or returns nil if it cannot.
func layoutsOf(pattern string) []string {
	if pattern == "" {
		return isoLayouts
	}
	var layout strings.Builder
	for quoted := false; pattern != ""; {
		b, run := pattern[0], 1
		switch letter := b|' ' >= 'a' && b|' ' <= 'z'; {
		case strings.HasPrefix(pattern, "''"):
			layout.WriteByte(b)
			run = 2
		case b == '\'':
			quoted = !quoted
		case b >= '0' && b <= '9', letter && !quoted && fields[b] == nil: // Go would take a digit for a field
			return nil
		case letter && !quoted:
			run = len(pattern) - len(strings.TrimLeft(pattern, pattern[:1]))
			layout.WriteString(fields[b][min(run, len(fields[b]))-1])
		default:
			layout.WriteByte(b)
		}
		pattern = pattern[run:]
	}
	return []string{layout.String()}
}

// parseDate returns seconds since 1970.
func parseDate(layouts []string, text string) (float64, bool) {
	for _, layout := range layouts {
		// In UTC, so that the machine's own zone makes no difference.
		if t, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
			return float64(t.UnixMilli()) / 1000, true
		}
	}
	return 0, false
}
