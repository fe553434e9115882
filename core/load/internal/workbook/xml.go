package workbook

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/load/internal/markup"
)

func flag(t *markup.Scanner, name string) bool {
	value := string(t.Raw(name))
	return value == "1" || value == "true"
}

// codeUnit is how a workbook writes a character that XML cannot hold.
var codeUnit = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func decoded(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return codeUnit.ReplaceAllStringFunc(text, func(m string) string {
		code, _ := strconv.ParseUint(m[2:6], 16, 16)
		return string(rune(code))
	})
}

// richText reads up to the end of the element just opened, and joins its runs
// of text, less their phonetic guides.
func richText(t *markup.Scanner) string {
	var text strings.Builder
	for depth := t.Depth; t.Inside(depth); {
		if t.Is("rPh") {
			t.Skip()
		} else if t.Is("t") {
			text.WriteString(decoded(t.Content()))
		}
	}
	return text.String()
}

// whole reads a small number that is not negative, or returns -1.
func whole(digits []byte) int {
	if len(digits) == 0 || len(digits) > 9 {
		return -1
	}
	n := 0
	for _, b := range digits {
		if b-'0' > 9 {
			return -1
		}
		n = n*10 + int(b-'0')
	}
	return n
}
