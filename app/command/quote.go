package command

import (
	"strings"
	"unicode"
)

// Quote makes text one word to a POSIX shell.
func Quote(text string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-+=:,./@", r)
	}
	if text != "" && text[0] != '=' && !strings.ContainsFunc(text, special) { // zsh expands a leading =
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
