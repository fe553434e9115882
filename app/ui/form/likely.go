package form

import (
	"slices"
	"strings"
	"unicode"
)

// mostOffered is how many likely columns are offered for protection.
const mostOffered = 3

// protectedWords are the words by which a column is likely to hold a protected attribute.
const protectedWords = "sex gender race ethnicity ethnic age religion disability disabled nationality citizenship marital marriage caste sexuality"

// likelyProtected goes by whole words, so that "Age group" and "raceEthnicity" count and "average" does not.
func likelyProtected(name string) bool {
	var spaced []rune
	last := ' '
	for _, r := range name {
		if !unicode.IsLetter(r) || unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced = append(spaced, ' ')
		}
		if unicode.IsLetter(r) {
			spaced = append(spaced, unicode.ToLower(r))
		}
		last = r
	}
	likely := strings.Fields(protectedWords)
	return slices.ContainsFunc(strings.Fields(string(spaced)), func(word string) bool { return slices.Contains(likely, word) })
}
