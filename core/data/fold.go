package data

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FoldText maps to one key the spellings that differ only in case, spacing or
// padding, a last full stop, full-width letters or the way an accent is encoded.
func FoldText(s string) string {
	s = strings.ToLower(strings.Join(strings.Fields(strings.TrimRight(s, "\x00")), " "))
	if strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = compose(strings.Map(Narrow, s))
	}
	stem := strings.TrimSuffix(s, ".")
	if last, _ := utf8.DecodeLastRuneInString(stem); unicode.IsLetter(last) {
		return stem
	}
	return s
}

// SameText reports whether two texts have the same FoldText.
func SameText(a, b string) bool { return FoldText(a) == FoldText(b) }

// ContainsText reports whether any of the texts is the SameText as text.
func ContainsText(texts []string, text string) bool {
	return slices.ContainsFunc(texts, func(other string) bool { return SameText(other, text) })
}

// Narrow maps the full-width forms of East Asian keyboards to ASCII.
func Narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// accented lists, for each combining mark, pairs of a letter and that letter
// with the mark. Unicode's full tables would weigh on the page's download.
var accented = map[rune]string{
	'\u0300': "aàeèiìoòuù", '\u0301': "aáeéiíoóuúyýcćlĺnńrŕsśzź", '\u0302': "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷ",
	'\u0303': "aãnñoõiĩuũ", '\u0304': "aāeēiīoōuū", '\u0306': "aăeĕgğiĭoŏuŭ", '\u0307': "cċeėgġzż",
	'\u0308': "aäeëiïoöuüyÿ", '\u030a': "aåuů", '\u030b': "oőuű", '\u030c': "cčdďeělľnňrřsštťzž",
	'\u0326': "sștț", '\u0327': "cçgģkķlļnņrŗsştţ", '\u0328': "aąeęiįuų",
}

// compose joins small Latin letters with the accents that macOS stores apart.
func compose(s string) string {
	var out []rune
	for _, r := range s {
		if pairs, last := []rune(accented[r]), len(out)-1; last >= 0 {
			if i := slices.Index(pairs, out[last]); i%2 == 0 {
				out[last] = pairs[i+1]
				continue
			}
		}
		out = append(out, r)
	}
	return string(out)
}

// SortKey maps names to texts that sort as a reader expects: whatever their case
// and accents, and with "Row 2" before "Row 10".
func SortKey(s string) string {
	const digitsPadded = 12
	var key strings.Builder
	var digits []rune
	for _, r := range FoldText(s) + " " {
		if '0' <= r && r <= '9' {
			digits = append(digits, r)
			continue
		}
		if r == ',' && digits != nil { // as in 1,000
			continue
		}
		if digits != nil {
			key.WriteString(strings.Repeat("0", max(digitsPadded-len(digits), 0)) + string(digits))
			digits = nil
		}
		key.WriteRune(unaccented(r))
	}
	return key.String()
}

func unaccented(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	const stroked = "oølłdđiısßaæoœ"
	for _, pairs := range append(slices.Collect(maps.Values(accented)), stroked) {
		if at := strings.IndexRune(pairs, r); at > 0 {
			return rune(pairs[at-1]) // every plain letter is one byte
		}
	}
	return r
}
