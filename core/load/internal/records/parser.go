package records

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

const (
	maxDepth = 64
	// valuesPerCheck is the work between two looks at the context.
	valuesPerCheck = 1 << 14
)

// parser is a cursor in JSON text. Unlike encoding/json it keeps the order of
// keys and numbers as typed, and takes what Python and people write: NaN,
// Infinity, comments and a comma before a closing bracket.
type parser struct {
	ctx             context.Context
	text            string
	at, depth, work int
}

// peek skips spaces, comments and code fences, and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	for p.at < len(p.text) {
		switch b, rest := p.text[p.at], p.text[p.at:]; {
		case b <= ' ':
			p.at++
		case b == '/' && strings.HasPrefix(rest, "//"), b == '`' && strings.HasPrefix(rest, "```"):
			_, after, _ := strings.Cut(rest, "\n")
			p.at = len(p.text) - len(after)
		case b == '/' && strings.HasPrefix(rest, "/*"):
			_, after, _ := strings.Cut(rest, "*/")
			p.at = len(p.text) - len(after)
		default:
			return b
		}
	}
	return 0
}

func (p *parser) fail(cause string) error {
	if p.at >= len(p.text) {
		cause = "it ends too soon"
	}
	before := p.text[:min(p.at, len(p.text))]
	return fault.At(fmt.Sprintf("line %d, character %d", strings.Count(before, "\n")+1, len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))+1), say.InvalidJSON, cause)
}

func (p *parser) tick() error {
	if p.work++; p.work%valuesPerCheck == 0 {
		return p.ctx.Err()
	}
	return nil
}

// each calls visit with the cursor at each value of the object or array under
// it, and the value's key, if any. Visit must move past the value.
func (p *parser) each(visit func(key string) error) error {
	closing := p.peek() + 2 // as from [ to ], and from { to }
	if p.depth++; p.depth > maxDepth {
		return p.fail(fmt.Sprintf("it is nested more than %d deep", maxDepth))
	}
	for p.at++; p.peek() != closing; {
		key, err := "", p.tick()
		if err == nil && closing == '}' {
			key, err = p.key()
		}
		if err == nil {
			err = visit(key)
		}
		if err != nil {
			return err
		}
		if next := p.peek(); next == ',' {
			p.at++
		} else if next != closing {
			return p.fail(fmt.Sprintf("a comma or %c is missing", closing))
		}
	}
	p.at++
	p.depth--
	return nil
}

// eachLine is each for the values that follow one another in JSON Lines.
func (p *parser) eachLine(visit func(key string) error) error {
	for p.peek() != 0 {
		if err := p.tick(); err != nil {
			return err
		}
		if err := visit(""); err != nil {
			return err
		}
		if p.peek() == ',' {
			p.at++
		}
	}
	return nil
}

func (p *parser) key() (string, error) {
	if p.peek() != '"' {
		return "", p.fail("a key in double quotation marks is missing")
	}
	key, err := p.quoted()
	if err == nil && p.peek() != ':' {
		return "", p.fail("a colon is missing")
	}
	p.at++
	return key, err
}

func isNested(opening byte) bool { return opening == '{' || opening == '[' }

// cell reads any value as text: "" for null, and an object or array as typed.
func (p *parser) cell() (string, error) {
	opening := p.peek()
	start := p.at
	if opening == '"' {
		return p.quoted()
	}
	if isNested(opening) {
		if err := p.each(p.skip); err != nil {
			return "", err
		}
		return p.text[start:p.at], nil
	}
	plain := true
	for ; p.at < len(p.text); p.at++ {
		b := p.text[p.at]
		if b <= ' ' || b == ',' || b == ']' || b == '}' || b == '/' {
			break
		}
		plain = plain && b-'0' <= 9
	}
	switch word := p.text[start:p.at]; {
	case word == "null":
		return "", nil
	case word != "" && plain, word == "true", word == "false", word == "NaN", table.IsNumber(word):
		return word, nil
	}
	p.at = start
	return "", p.fail("a value is missing, or is text without double quotation marks")
}

func (p *parser) skip(string) error {
	_, err := p.cell()
	return err
}

func (p *parser) quoted() (string, error) {
	start, escaped := p.at, false
	for p.at++; p.at < len(p.text) && p.text[p.at] != '"'; p.at++ {
		if p.text[p.at] == '\\' {
			escaped = true
			p.at++
		}
	}
	if p.at >= len(p.text) {
		p.at = start
		return "", p.fail("a quotation mark is not closed")
	}
	p.at++
	if !escaped {
		return p.text[start+1 : p.at-1], nil
	}
	var text string
	if json.Unmarshal([]byte(p.text[start:p.at]), &text) != nil {
		p.at = start
		return "", p.fail("a text holds a stray backslash or line break")
	}
	return text, nil
}

// member is a value in an object or array.
type member struct {
	key     string
	at, end int
}

// members lists the values in the object or array at a place.
func (p *parser) members(at int) ([]member, error) {
	var members []member
	p.at = at
	err := p.each(func(key string) error {
		p.peek()
		start := p.at
		err := p.skip(key)
		members = append(members, member{key: key, at: start, end: p.at})
		return cmp.Or(err, limit.Shape(len(members), 1))
	})
	return members, err
}

// opening returns the first byte of the value at a place and, in an array, of its first element.
func (p *parser) opening(at int) (outer, inner byte) {
	p.at = at
	if outer = p.peek(); outer == '[' {
		p.at++
		inner = p.peek()
	}
	p.at = at
	return outer, inner
}
