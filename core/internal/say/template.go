package say

import (
	"fmt"
	"strconv"
	"strings"
)

// Template is a wording, cut at its slots. A slot is a kind and its options in braces:
//
//	{column quoted}  in quotation marks, as Go writes them
//	{count row}      with its noun: "1 row", "2 rows"
//	{score .2}       to two decimals
//	{group 8}        a list, of at most eight items and a count of the rest
//	{phrase|; }      a list with another separator than a comma
//	{2}              the second argument again, written as in its own slot
type Template []Part

// Part is some text and the slot after it, if any.
type Part struct {
	Text string
	Slot *Slot
	// Again, unless 0, is the place, from 1, of an argument to repeat.
	Again int
}

// Slot says what an argument is, and how to write it.
type Slot struct {
	Kind, Noun, Separator string
	Quoted                bool
	// Decimals and Most are 0 for no limit.
	Decimals, Most int
}

func parse(wording string) (t Template) {
	from := 0
	for at := 0; at < len(wording)-1; at++ {
		if wording[at] != '{' || wording[at+1] == '"' { // an example of JSON is no slot
			continue
		}
		inside, _, _ := strings.Cut(wording[at+1:], "}")
		part := Part{Text: wording[from:at]}
		if part.Again, _ = strconv.Atoi(inside); part.Again == 0 {
			part.Slot = parseSlot(inside)
		}
		t, from = append(t, part), at+len(inside)+2
	}
	return append(t, Part{Text: wording[from:]})
}

func parseSlot(text string) *Slot {
	text, separator, own := strings.Cut(text, "|")
	if !own {
		separator = ", "
	}
	kind, options, _ := strings.Cut(text, " ")
	s := &Slot{Kind: kind, Separator: separator}
	for option := range strings.FieldsSeq(options) {
		switch n, err := strconv.Atoi(strings.TrimPrefix(option, ".")); {
		case option == "quoted":
			s.Quoted = true
		case err != nil:
			s.Noun = strings.TrimSpace(s.Noun + " " + option)
		case option[0] == '.':
			s.Decimals = n
		default:
			s.Most = n
		}
	}
	return s
}

// Slots lists the slots in the order of their arguments.
func (t Template) Slots() (slots []*Slot) {
	for _, part := range t {
		if part.Slot != nil {
			slots = append(slots, part.Slot)
		}
	}
	return slots
}

// Fill puts in the arguments, already written.
func (t Template) Fill(args []string) string {
	var text strings.Builder
	next := 0
	for _, part := range t {
		if text.WriteString(part.Text); part.Slot != nil {
			text.WriteString(args[next])
			next++
		} else if part.Again > 0 {
			text.WriteString(args[part.Again-1])
		}
	}
	return text.String()
}

// Bare writes a value without quotation marks or noun.
func (s *Slot) Bare(value any) string {
	if x, ok := value.(float64); ok && s.Decimals > 0 {
		return strconv.FormatFloat(x, 'f', s.Decimals, 64)
	}
	return fmt.Sprint(value)
}

// Dress gives a bare value its quotation marks or noun.
func (s *Slot) Dress(bare string) string {
	switch {
	case s.Quoted:
		return strconv.Quote(bare)
	case s.Noun == "":
		return bare
	case bare == "1":
		return "1 " + s.Noun
	}
	return bare + " " + s.Noun + "s"
}

// Kept returns how many of a list's items are written.
func (s *Slot) Kept(items int) int {
	if s.Most > 0 {
		return min(items, s.Most)
	}
	return items
}

// Join writes a list of which more items were left off.
func (s *Slot) Join(items []string, more int) string {
	if more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(items, s.Separator), more)
	}
	return strings.Join(items, s.Separator)
}
