package table

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"
)

// FuzzCell holds the parsers of numbers, times and dates to the standard library.
func FuzzCell(f *testing.F) {
	for _, cell := range []string{
		"-3.5", "1e3", "1,234.5", "1.234,5", "12,34,567", "(7.50 €)", "USD 1 234", "12%", `="007"`, "−１２", "7.5kg",
		"1:15 pm", "2024-03-01", "2024-03-01T09:30:00+02:00", "1/3/2024 9:30", "March 1, 2024",
	} {
		f.Add(cell)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		for _, decimal := range []mark{point, comma} {
			if value, ok := parseNumber(cell, decimal); ok && math.IsNaN(value) {
				t.Errorf("%q is a number, but NaN", cell)
			}
		}
		if want, err := strconv.ParseFloat(cell, 64); err == nil && strings.Trim(cell, "0123456789+-.eE") == "" {
			for decimal, text := range map[mark]string{point: cell, comma: strings.ReplaceAll(cell, ".", ",")} {
				if got, ok := parseNumber(text, decimal); !ok || got != want {
					t.Errorf("%q was read as %v, %v", text, got, ok)
				}
			}
		}
		if number, _ := cutUnit(cell); !strings.Contains(cell, number) {
			t.Errorf("%q has the number %q", cell, number)
		}
		if hours, ok := parseHours(cell); ok && (math.IsNaN(hours) || hours < 0 && !strings.Contains(cell, "-")) {
			t.Errorf("%q was read as %v hours", cell, hours)
		}
		for _, order := range []dateOrder{dayFirst, monthFirst} {
			days, ok := (&dateParser{order: order}).parse(cell)
			for last := range order {
				if again, _ := (&dateParser{order: order, lastDate: last}).parse(cell); ok && again != days {
					t.Errorf("%q is day %v, but %v after a date like %s", cell, days, again, order[last])
				}
			}
			if want, err := time.Parse(time.DateOnly, cell); err == nil && (!ok || days != float64(want.Unix())/86400) {
				t.Errorf("%q was read as day %v, %v", cell, days, ok)
			}
		}
	})
}
