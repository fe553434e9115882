package arff

import (
	"strconv"
	"strings"
)

const (
	blanks     = " \t"
	separators = ", \t"
)

// lines yields the lines that are neither blank nor comments.
type lines struct {
	rest string
	// number counts from 1, and ended tells if the latest had a line ending.
	number int
	ended  bool
}

func (l *lines) next() (string, bool) {
	for l.rest != "" {
		end := strings.IndexAny(l.rest, "\r\n")
		if end < 0 {
			end = len(l.rest)
		}
		line := l.rest[:end]
		l.ended = end < len(l.rest)
		l.rest = strings.TrimPrefix(strings.TrimPrefix(l.rest[end:], "\r"), "\n")
		l.number++
		if line = strings.Trim(line, blanks); line != "" && line[0] != '%' {
			return line, true
		}
	}
	return "", false
}

// token is a name or value.
type token struct {
	text   string
	quoted bool
}

func (t token) isGap() bool { return !t.quoted && (t.text == "?" || t.text == "") }

// cutToken takes a token from the start of text. One without quotation marks ends
// at a brace, a comment or any of ends. It is not ok if a quotation mark is left open.
func cutToken(text, ends string) (t token, rest string, ok bool) {
	text = strings.TrimLeft(text, blanks)
	if text != "" && (text[0] == '\'' || text[0] == '"') {
		return cutQuoted(text)
	}
	end := 0
	for end < len(text) && text[end] != '{' && text[end] != '}' && text[end] != '%' && strings.IndexByte(ends, text[end]) < 0 {
		end++
	}
	return token{text: strings.TrimRight(text[:end], blanks)}, strings.TrimLeft(text[end:], blanks), true
}

func cutQuoted(text string) (t token, rest string, ok bool) {
	var out strings.Builder
	for at := 1; at < len(text); at++ {
		switch b := text[at]; {
		case b == text[0]:
			return token{text: out.String(), quoted: true}, strings.TrimLeft(text[at+1:], blanks), true
		case b != '\\' || at+1 == len(text):
			out.WriteByte(b)
		default:
			if r, _, tail, err := strconv.UnquoteChar(text[at:], 0); err == nil && text[at+1] != 'x' {
				out.WriteRune(r)
				at = len(text) - len(tail) - 1
			} else { // any other character stands for itself
				at++
				out.WriteByte(text[at])
			}
		}
	}
	return token{}, "", false
}

// cutList appends to list the tokens up to a brace, a comment or the end, but stops
// once it has more than most. Commas part them, and if spaced is true so do blanks.
func cutList(list []token, text string, spaced bool, most int) (_ []token, rest string, ok bool) {
	ends := ","
	if spaced {
		ends = separators
	}
	for len(list) <= most {
		if text = strings.TrimLeft(text, blanks); spaced {
			text = strings.TrimLeft(text, separators)
		}
		if atEnd(text) || text[0] == '{' || text[0] == '}' {
			break
		}
		var t token
		if t, text, ok = cutToken(text, ends); !ok {
			return list, "", false
		}
		list, text = append(list, t), strings.TrimPrefix(text, ",")
	}
	return list, text, true
}

// atEnd reports whether at most a comment is left of a line.
func atEnd(rest string) bool { return rest == "" || rest[0] == '%' }
