package table

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

var (
	// knownUnit may follow its number without a space; 1st and 5b are labels.
	knownUnit = regexp.MustCompile(`^(?i:[kcmµμn][gml][²³]?|lbs?|oz|ft|in|mi|ms|sec|min|hrs?|yrs?|mph|kph|km/h|m/s|kcal|k?wh|kw|[kmg]?hz|[kmgt]b|bpm|mmhg|cc|px|[°º][cf]?)$|^([gmsh]|m[²³])$`)
	unitWord  = regexp.MustCompile(`^[\pL°][\pL°/²³]{0,15}\.?$`)
	clock     = regexp.MustCompile(`^\s*-?(\d{1,6}):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?\s*(?i:([ap])m)?\s*$`)
)

// cutUnit splits a cell such as "12 kg". The unit is "" for any other cell.
func cutUnit(cell string) (number, unit string) {
	text := strings.TrimSpace(cell)
	end := strings.LastIndexAny(text, "0123456789") + 1
	number, unit = text[:end], strings.TrimLeftFunc(text[end:], unicode.IsSpace)
	spaced := len(number)+len(unit) < len(text)
	if end > 0 && (spaced && unitWord.MatchString(unit) || knownUnit.MatchString(unit)) && IsNumber(number) {
		return number, unit
	}
	return cell, ""
}

// sameUnit takes "1 year" and "2 Years" alike, but not "m" and "ms".
func sameUnit(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.EqualFold(a, b) || len(a) > 1 && strings.EqualFold(a+"s", b)
}

// readMeasures reads numbers that all have one unit, or none.
func (t *typer) readMeasures(column *data.Column) {
	bare := &data.Column{Name: column.Name}
	var first string
	for row := range column.Len() {
		if row%(cellsPerCheck/8) == 0 && t.ctx.Err() != nil {
			return
		}
		number, unit := cutUnit(column.Cells.At(row))
		if first == "" {
			first = unit
		}
		if unit != "" && !sameUnit(first, unit) {
			if knownUnit.MatchString(first) && knownUnit.MatchString(unit) {
				t.note(say.MixedUnits, column.Name, first, unit, t.place(row))
			}
			return
		}
		bare.Cells.Append(number)
	}
	var marks evidence
	for _, cell := range probe(bare) {
		marks.add(cell)
	}
	if t.readNumbers(bare, marks); bare.Kind == data.Number {
		column.Kind, column.Numbers = bare.Kind, bare.Numbers
		t.note(say.UnitRead, column.Name, strings.TrimSuffix(first, "."))
	}
}

// parseHours reads a time of day or a duration, such as 9:30 for 9.5.
func parseHours(cell string) (float64, bool) {
	parts := clock.FindStringSubmatch(cell)
	if parts == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(parts[1])
	minutes, _ := strconv.Atoi(parts[2])
	seconds, _ := strconv.ParseFloat("0"+parts[3], 64)
	switch strings.ToLower(parts[4]) {
	case "a":
		hours %= 12
	case "p":
		hours = hours%12 + 12
	}
	value := (float64(hours*60+minutes)*60 + seconds) / 3600
	if strings.Contains(cell, "-") {
		value = -value
	}
	return value, true
}
