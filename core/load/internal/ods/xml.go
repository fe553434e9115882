package ods

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"strconv"
	"strings"
)

// maxToken is the most bytes of one tag, or of the text between two.
const maxToken = 16 << 20

// tokenKind says what a scanner is at.
type tokenKind int

const (
	characters tokenKind = iota
	start
	end
)

// scanner walks XML without allocating, and spares the page encoding/xml. It
// drops the prefixes of names, which a file is free to choose.
type scanner struct {
	tokens *bufio.Scanner
	kind   tokenKind
	// name is of a start; content is its attributes, or the characters. Both last until next.
	name, content []byte
	literal       bool // the characters are a CDATA section
	selfClosing   bool
	depth         int
}

func newScanner(r io.Reader) *scanner {
	s := &scanner{tokens: bufio.NewScanner(r)}
	s.tokens.Buffer(make([]byte, 64<<10), maxToken)
	s.tokens.Split(func(buffer []byte, _ bool) (int, []byte, error) {
		if n := tokenLength(buffer); n > 0 {
			return n, buffer[:n], nil
		}
		return 0, nil, nil
	})
	return s
}

// tokenLength returns 0 or less if the first token is not whole yet.
func tokenLength(buffer []byte) int {
	if len(buffer) < 2 || buffer[0] != '<' {
		return bytes.IndexByte(buffer, '<')
	}
	if buffer[1] == '!' {
		for _, pair := range [][2]string{{"<!--", "-->"}, {"<![", "]]>"}, {"<!", ">"}} {
			if bytes.HasPrefix(buffer, []byte(pair[0])) {
				if at := bytes.Index(buffer, []byte(pair[1])); at >= 0 {
					return at + len(pair[1])
				}
				return 0
			}
		}
	}
	for at := 1; at < len(buffer); at++ {
		switch b := buffer[at]; b {
		case '>':
			return at + 1
		case '"', '\'':
			length := bytes.IndexByte(buffer[at+1:], b)
			if length < 0 {
				return 0
			}
			at += length + 1
		}
	}
	return 0
}

// next moves on. A tag such as <a/> is a start and then an end.
func (s *scanner) next() bool {
	if s.selfClosing {
		s.kind, s.selfClosing = end, false
		s.depth--
		return true
	}
	for s.tokens.Scan() {
		token := s.tokens.Bytes()
		switch {
		case token[0] != '<':
			s.kind, s.content, s.literal = characters, token, false
		case bytes.HasPrefix(token, []byte("<![CDATA[")):
			s.kind, s.content, s.literal = characters, token[len("<![CDATA["):len(token)-len("]]>")], true
		case token[1] == '!' || token[1] == '?':
			continue
		case token[1] == '/':
			s.kind = end
			s.depth--
		default:
			var tag []byte
			tag, s.selfClosing = bytes.CutSuffix(token[1:len(token)-1], []byte("/"))
			length := 0
			for length < len(tag) && tag[length] > ' ' {
				length++
			}
			s.kind, s.name, s.content = start, local(tag[:length]), tag[length:]
			s.depth++
		}
		return true
	}
	return false
}

func local(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

func (s *scanner) is(name string) bool { return s.kind == start && string(s.name) == name }

// inside moves on, and reports whether that stays within the element that started at depth.
func (s *scanner) inside(depth int) bool { return s.next() && s.depth >= depth }

// child moves to the start of the next child of the element that started at depth.
func (s *scanner) child(depth int) bool {
	for s.inside(depth) {
		if s.kind == start && s.depth == depth+1 {
			return true
		}
	}
	return false
}

// skip moves to the end of the element just started.
func (s *scanner) skip() {
	for depth := s.depth; s.inside(depth); {
	}
}

// attributes yields the names and raw values of the element just started.
func (s *scanner) attributes() iter.Seq2[[]byte, []byte] {
	return func(yield func(name, value []byte) bool) {
		for rest := s.content; ; {
			name, after, _ := bytes.Cut(rest, []byte("="))
			if after = bytes.TrimSpace(after); len(after) == 0 {
				return
			}
			var value []byte
			if value, rest, _ = bytes.Cut(after[1:], after[:1]); !yield(local(bytes.TrimSpace(name)), value) {
				return
			}
		}
	}
}

func (s *scanner) attribute(wanted string) string {
	for name, value := range s.attributes() {
		if string(name) == wanted {
			return unescape(value)
		}
	}
	return ""
}

func (s *scanner) text() string {
	if s.literal {
		return strings.ToValidUTF8(string(s.content), "\ufffd")
	}
	return unescape(s.content)
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

func unescape(raw []byte) string {
	text := strings.ToValidUTF8(string(raw), "\ufffd")
	if !strings.Contains(text, "&") {
		return text
	}
	var out strings.Builder
	pieces := strings.Split(text, "&")
	out.WriteString(pieces[0])
	for _, piece := range pieces[1:] {
		name, rest, closed := strings.Cut(piece, ";")
		if r := character(name); closed && r > 0 {
			out.WriteRune(r)
			out.WriteString(rest)
		} else {
			out.WriteString("&" + piece)
		}
	}
	return out.String()
}

// character returns what an entity such as amp or #38 stands for, or 0.
func character(name string) rune {
	digits, numeric := strings.CutPrefix(name, "#")
	if !numeric {
		return entities[name]
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	code, _ := strconv.ParseUint(digits, base, 21)
	return rune(code)
}
