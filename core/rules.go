package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Rule says who goes with whom. It lists People, or has a Column stand for many such rules.
type Rule struct {
	Kind RuleKind `json:"kind"`
	// People holds names or IDs, as data.Roster.Find takes them.
	People []string `json:"people,omitempty"`
	// Team is the name or number of the team in which People are fixed.
	Team   string `json:"team,omitempty"`
	Column string `json:"column,omitempty"`
	// Value is the one that is never to be alone in Column.
	Value string `json:"value,omitempty"`
	// For limits a correction to the wishes of one person.
	For string `json:"for,omitempty"`
	// File and Place say where the rule was written, for errors.
	File  string `json:"file,omitempty"`
	Place string `json:"place,omitempty"`
}

// RuleKind is what a Rule asks.
type RuleKind string

// The kinds of rule. RuleFixed and RuleWish are only for teams.
const (
	// RuleTogether keeps People, or the rows that share a value in Column, in one group.
	// If Column names people of the list, it binds each row to those whom it names.
	RuleTogether RuleKind = "together"
	// RuleApart keeps them in different groups.
	RuleApart RuleKind = "apart"
	// RuleNeverAlone lets no group hold just one of People, or of the rows with Value in
	// Column. Without a Value, it holds for each of the column's values.
	RuleNeverAlone RuleKind = "never-alone"
	// RuleFixed puts People in Team, or each row in the team that Column names.
	RuleFixed RuleKind = "fixed"
	// RuleWish gives the first of People one of the others, or each row one of the
	// friends listed in Column, where that can be done. A person's wishes add up to one.
	RuleWish RuleKind = "wish"
	// RuleCorrect reads the first of People as the second, wherever another rule has that name and it is in Doubt.
	RuleCorrect RuleKind = "correct"
	// RuleSkip passes over such names among the friends in wishes.
	RuleSkip RuleKind = "skip"
)

// Corrects reports whether rules of the kind only say how to read the names in others.
func (k RuleKind) Corrects() bool { return k == RuleCorrect || k == RuleSkip }

// Binds reports whether a result can break the rule, as it cannot a wish or a correction.
func (r Rule) Binds() bool { return r.Kind != RuleWish && !r.Kind.Corrects() }

// BrokenRule is a rule that a result does not keep.
type BrokenRule struct {
	// Kind is BrokenSize for a group that lacks its size.
	Kind RuleKind `json:"kind"`
	// Rows lists those, from 0, through which it is broken.
	Rows []int32 `json:"rows"`
	// Text names the people, so it is not for a report that hides rows.
	Text string `json:"text"`
}

// BrokenSize is the Kind of a BrokenRule about a size.
const BrokenSize RuleKind = "size"

// ruleWords lists the ways in which a line of rules may open.
var ruleWords = []struct {
	word string
	kind RuleKind
}{
	{"together", RuleTogether}, {"apart", RuleApart}, {"fixed", RuleFixed}, {"wishes", RuleWish}, {"wish", RuleWish},
	{"never-alone", RuleNeverAlone}, {"never alone", RuleNeverAlone}, {"never_alone", RuleNeverAlone},
	{"correct", RuleCorrect}, {"skip", RuleSkip},
}

// ParseRules reads one rule from each line of text, as in
//
//	together: Ana, Ben
//	apart: Cy, Di, Ed
//	fixed 2: Ana
//	wish Ana: Ben, Cy
//	never-alone: sex=F
//	correct Anna: Ana
//	skip: Bob, for Cy
//
// Commas, semicolons, tabs and colons all part the names, so a sheet's cells will do.
// It passes over blank lines, those that start with #, and a heading. file may be empty.
func ParseRules(text, file string) (rules []Rule, err error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for number, line := range strings.Split(text, "\n") {
		cells, place := ruleCells(line), fmt.Sprintf("line %d", number+1)
		if len(cells) == 1 { // a sheet quotes a whole line that was typed in one cell
			cells = ruleCells(cells[0])
		}
		if len(cells) == 0 || strings.HasPrefix(cells[0], "#") || strings.HasPrefix(cells[0], "sep=") ||
			len(rules) == 0 && data.ContainsText([]string{"rule", "rules", "kind", "type"}, cells[0]) {
			continue
		}
		r, problem := parseRule(cells)
		if problem != nil {
			problem.File, problem.Place = file, place
			return nil, problem
		}
		r.File, r.Place = file, place
		rules = append(rules, r)
	}
	return rules, nil
}

func parseRule(cells []string) (r Rule, problem *data.Error) {
	for _, opening := range ruleWords {
		length := min(len(opening.word), len(cells[0]))
		rest := cells[0][length:]
		if strings.EqualFold(cells[0][:length], opening.word) && (rest == "" || strings.TrimSpace(rest) != rest) {
			r.Kind, cells[0] = opening.kind, strings.TrimSpace(rest)
			break
		}
	}
	if r.Kind == "" {
		return r, fault.New(say.UnknownRule, cells[0])
	}
	r.People = slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	if last := len(r.People) - 1; r.Kind.Corrects() && last > 0 && strings.HasPrefix(r.People[last], forWord) {
		r.People, r.For = r.People[:last], strings.TrimPrefix(r.People[last], forWord)
	}
	switch {
	case len(r.People) == 0, r.Kind == RuleFixed && len(r.People) == 1:
		return r, fault.New(say.RuleIncomplete, r.Kind, r.Kind.example())
	case r.Kind == RuleFixed:
		r.Team, r.People = r.People[0], r.People[1:]
	case r.Kind == RuleNeverAlone && len(r.People) == 1 && strings.Contains(r.People[0], "="):
		column, value, _ := strings.Cut(r.People[0], "=")
		r.Column, r.Value, r.People = strings.TrimSpace(column), strings.TrimSpace(value), nil
	}
	return r, nil
}

const ruleSeparators, forWord = ",;:\t", "for "

// ruleCells splits a line, except within double quotes, and drops the empty cells.
func ruleCells(line string) (cells []string) {
	var cell []rune
	quoted, last := false, rune(0)
	for _, r := range line + "\n" {
		switch {
		case r == '"' || r == '“' || r == '”':
			if quoted = !quoted; quoted && last == '"' { // doubled, as in CSV
				cell = append(cell, r)
			}
		case r == '\n' || !quoted && strings.ContainsRune(ruleSeparators, r):
			if text := strings.TrimFunc(string(cell), unicode.IsSpace); text != "" {
				cells = append(cells, text)
			}
			cell = nil
		default:
			cell = append(cell, r)
		}
		last = r
	}
	return cells
}

// Line writes the rule as ParseRules reads it. It is empty for a rule that is read
// from a Column, unless that is never-alone.
func (r Rule) Line() string {
	quote := func(text string) string {
		if strings.ContainsAny(text, ruleSeparators+`"`) {
			return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		return text
	}
	head, people := string(r.Kind), make([]string, len(r.People))
	for i, person := range r.People {
		people[i] = quote(person)
	}
	switch {
	case r.Column != "" && r.Kind == RuleNeverAlone:
		people = []string{quote(r.Column + "=" + r.Value)}
	case r.Column != "":
		return ""
	case r.Kind == RuleFixed:
		head += " " + quote(r.Team)
	case (r.Kind == RuleWish || r.Kind == RuleCorrect) && len(people) > 1:
		head, people = head+" "+people[0], people[1:]
	}
	if r.For != "" {
		people = append(people, quote(forWord+r.For))
	}
	return head + ": " + strings.Join(people, ", ")
}

func (k RuleKind) example() string {
	r := Rule{Kind: k, People: []string{"NAME", "NAME"}, Team: "2"}
	if k == RuleNeverAlone {
		r.Column, r.Value = "COLUMN", "VALUE"
	}
	return cmp.Or(r.Line(), string(k))
}
