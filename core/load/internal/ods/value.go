package ods

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/load/internal/spell"
)

// stored is a cell's type, and the attribute that holds its value for each type.
type stored struct{ kind, number, date, time, truth, text string }

// cell writes the value as the text that package table reads. What the sheet
// shows is used only if no value is stored.
func (v stored) cell(shown []byte, decimalComma bool) (text string, number bool) {
	switch v.kind {
	case "float", "currency", "percentage":
		if text = numberText(v.number, v.kind == "percentage"); text == "" {
			break
		}
		if len(shown) > len(text) && strings.TrimLeft(string(shown), "0") == text && !strings.Contains(text, ".") {
			return string(shown), true // a postcode such as 00501
		}
		if decimalComma {
			text = strings.Replace(text, ".", ",", 1)
		}
		return text, true
	case "date":
		text = strings.TrimSuffix(strings.Replace(v.date, "T", " ", 1), " 00:00:00")
	case "time":
		text = clockText(v.time)
	case "boolean":
		text = truths[v.truth]
	default:
		text = v.text
	}
	return cmp.Or(strings.ToValidUTF8(text, "\ufffd"), string(shown)), false
}

var truths = map[string]string{"true": "TRUE", "1": "TRUE", "false": "FALSE", "0": "FALSE"}

func numberText(stored string, percent bool) string {
	value, err := strconv.ParseFloat(strings.TrimSpace(stored), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return ""
	}
	if !percent {
		return spell.Number(value)
	}
	// Moving the point in the text keeps 0.07 from becoming 7.000000000000001.
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	value, _ = strconv.ParseFloat(digits+"e"+strconv.Itoa(power+2), 64)
	return spell.Number(value) + "%"
}

var duration = regexp.MustCompile(`^(-?)P(?:0+Y)?(?:0+M)?(?:(\d{1,7})D)?(?:T(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,12}(?:\.\d+)?)S)?)?$`)

// clockText rewrites a duration such as PT18H30M00S.
func clockText(stored string) string {
	parts := duration.FindStringSubmatch(stored)
	if parts == nil {
		return ""
	}
	var seconds float64
	for i, unit := range []float64{spell.SecondsPerDay, 3600, 60, 1} {
		n, _ := strconv.ParseFloat(parts[i+2], 64) // 0 if absent
		seconds += n * unit
	}
	if parts[1] == "-" {
		seconds = -seconds
	}
	return spell.Clock(seconds)
}
