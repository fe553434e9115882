package core

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// gone stands in for the row of someone who has left.
const gone = -1

// find returns the input's rows that some names stand for. Two entries may be one
// name that a comma has split, and one entry several names with spaces between.
func (r *ruleReader) find(source Rule, names []string) (people []int) {
	for i := 0; i < len(names) && r.j.problem == nil; i++ {
		rows := r.rowsOf(names[i])
		if len(rows) != 1 && i+1 < len(names) {
			if joined := r.roster.Find(names[i] + ", " + names[i+1]); len(joined) == 1 {
				rows, i = joined, i+1
			}
		}
		if len(rows) > 0 {
			people = append(people, r.only(source, names[i], rows))
		} else {
			people = append(people, r.findAmongWords(source, names[i])...)
		}
	}
	return people
}

// rowsOf finds a name in the data, or else among the words of a leaver's name.
func (r *ruleReader) rowsOf(name string) []int {
	wordsOf := func(text string) []string { return strings.Fields(data.FoldText(strings.ReplaceAll(text, ",", " "))) }
	rows := r.roster.Find(name)
	for i := 0; rows == nil && i < len(r.j.left); i++ {
		own := wordsOf(r.j.left[i])
		if !slices.ContainsFunc(wordsOf(name), func(word string) bool { return !slices.Contains(own, word) }) {
			return []int{gone}
		}
	}
	return rows
}

// findAmongWords reads "12 15" or "Ann Lee and Bo Chan", taking the longest name at each word.
func (r *ruleReader) findAmongWords(source Rule, text string) (people []int) {
	const longest = 6
	joins := func(word string) bool { return data.ContainsText([]string{"and", "&", "+", "/", "or"}, word) }
	for words := strings.Fields(text); len(words) > 0; {
		length := min(longest, len(words))
		if at := slices.IndexFunc(words[:length], joins); at == 0 {
			words = words[1:]
			continue
		} else if at > 0 {
			length = at
		}
		// Only alone will a given name do. Else "Ann Chan" would be read as Ann Lee and Bo Chan.
		phrase := strings.Join(words[:length], " ")
		name := phrase
		for length > 0 && (r.rowsOf(name) == nil || name != phrase && r.isPartOfAName(name)) {
			length--
			name = strings.Join(words[:length], " ")
		}
		if length == 0 {
			if len(r.roster.Likely(text)) > 0 { // all of it is one name, misspelt
				phrase = text
			}
			r.refuseUnknown(source, phrase)
			return nil
		}
		people, words = append(people, r.only(source, name, r.rowsOf(name))), words[length:]
	}
	return people
}

// isPartOfAName reports whether a text that finds someone is only their given or family name.
func (r *ruleReader) isPartOfAName(text string) bool {
	row, columns := r.rowsOf(text)[0], r.roster.Columns()
	if row == gone {
		return !data.ContainsText(r.j.left, text)
	}
	return len(columns) > 1 && slices.ContainsFunc(columns, func(c *data.Column) bool { return data.SameText(c.Text(row), text) })
}

func (r *ruleReader) refuseUnknown(source Rule, name string) {
	if likely := r.roster.Likely(name); len(likely) > 0 {
		r.refuse(source, say.UnknownPersonLike, name, likely)
	} else {
		r.refuse(source, say.UnknownPerson, name, r.roster.Name(0))
	}
}

// only returns the one row that a name finds, or that the filter leaves of them.
func (r *ruleReader) only(source Rule, name string, rows []int) int {
	present := slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
		_, kept := r.e.data.Kept.KeptRow(row)
		return !kept
	})
	if len(present) > 1 {
		var names []string
		for _, row := range present {
			names = append(names, r.roster.InputName(row))
		}
		r.refuse(source, say.AmbiguousPerson, name, len(present), names)
	}
	return append(present, rows...)[0]
}
