// Package markup walks the XML of workbooks and OpenDocument files. It is not API.
package markup

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"strconv"
	"strings"
)

// MaxToken is the most bytes of one tag, or of the text between two.
const MaxToken = 16 << 20

// Kind says what a Scanner is at.
type Kind int

// The kinds.
const (
	Characters Kind = iota
	Start
	End
)

// Scanner walks XML without allocating, and spares the page encoding/xml. It
// drops the prefixes of names, which a file is free to choose.
type Scanner struct {
	tokens *bufio.Scanner
	Kind   Kind
	// Name is of a start; content is its attributes, or the characters. Both last until Next.
	Name, content []byte
	literal       bool // the characters are a CDATA section
	selfClosing   bool
	Depth         int
}

// NewScanner starts before the first token.
func NewScanner(r io.Reader) *Scanner {
	s := &Scanner{tokens: bufio.NewScanner(r)}
	s.tokens.Buffer(make([]byte, 64<<10), MaxToken)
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

// Next moves on. A tag such as <a/> is a start and then an end.
func (s *Scanner) Next() bool {
	if s.selfClosing {
		s.Kind, s.selfClosing = End, false
		s.Depth--
		return true
	}
	for s.tokens.Scan() {
		token := s.tokens.Bytes()
		switch {
		case token[0] != '<':
			s.Kind, s.content, s.literal = Characters, token, false
		case bytes.HasPrefix(token, []byte("<![CDATA[")):
			s.Kind, s.content, s.literal = Characters, token[len("<![CDATA["):len(token)-len("]]>")], true
		case token[1] == '!' || token[1] == '?':
			continue
		case token[1] == '/':
			s.Kind = End
			s.Depth--
		default:
			var tag []byte
			tag, s.selfClosing = bytes.CutSuffix(token[1:len(token)-1], []byte("/"))
			length := 0
			for length < len(tag) && tag[length] > ' ' {
				length++
			}
			s.Kind, s.Name, s.content = Start, local(tag[:length]), tag[length:]
			s.Depth++
		}
		return true
	}
	return false
}

func local(name []byte) []byte { return name[bytes.IndexByte(name, ':')+1:] }

// Is reports whether the scanner is at the start of an element with this name.
func (s *Scanner) Is(name string) bool { return s.Kind == Start && string(s.Name) == name }

// Inside moves on, and reports whether that stays within the element that started at depth.
func (s *Scanner) Inside(depth int) bool { return s.Next() && s.Depth >= depth }

// Child moves to the start of the next child of the element that started at depth.
func (s *Scanner) Child(depth int) bool {
	for s.Inside(depth) {
		if s.Kind == Start && s.Depth == depth+1 {
			return true
		}
	}
	return false
}

// Skip moves to the end of the element just started.
func (s *Scanner) Skip() {
	for depth := s.Depth; s.Inside(depth); {
	}
}

// Attributes yields the names and raw values of the element just started.
func (s *Scanner) Attributes() iter.Seq2[[]byte, []byte] {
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

// Raw returns an attribute with its entities as they are, or nil.
func (s *Scanner) Raw(wanted string) []byte {
	for name, value := range s.Attributes() {
		if string(name) == wanted {
			return value
		}
	}
	return nil
}

// Attribute returns an attribute's text, or "".
func (s *Scanner) Attribute(name string) string { return Unescape(s.Raw(name)) }

// Content moves to the end of the element just started, and returns its characters.
func (s *Scanner) Content() (text string) {
	var more strings.Builder // which only text with comments or CDATA needs
	for depth := s.Depth; s.Inside(depth); {
		if s.Kind == Characters && text == "" {
			text = s.Text()
		} else if s.Kind == Characters {
			more.WriteString(s.Text())
		}
	}
	return text + more.String()
}

// Err returns why Next stopped, unless it was at the end of the stream.
func (s *Scanner) Err() error { return s.tokens.Err() }

// Text returns the characters that the scanner is at.
func (s *Scanner) Text() string {
	if s.literal {
		return strings.ToValidUTF8(string(s.content), "\ufffd")
	}
	return Unescape(s.content)
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

// Unescape decodes the entities, and leaves any other & as it is.
func Unescape(raw []byte) string {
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
