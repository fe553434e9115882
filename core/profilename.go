package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/core/data"
)

// The lengths, in characters, that a name and its parts aim for.
const nameLength, topicLength, answerLength = 64, 30, 40

// nameProfiles names each cluster by two traits, or more if the name is taken.
func nameProfiles(profiles []Profile, sizes []int, topics topics) {
	taken := map[string]bool{}
	for s := range profiles {
		p := &profiles[s]
		traits, phrase := p.Traits, func(t Trait) string { return t.phrase(topics) }
		fits, enough := func(t Trait) bool { return t.speaksFor(sizes[s]) }, 2
		if first := slices.IndexFunc(traits, fits); len(p.Words) > 0 && (first < 0 || math.Abs(traits[first].Effect) < p.Words[0].Effect) {
			traits, phrase, fits, enough = p.Words, func(t Trait) string { return t.Level }, func(Trait) bool { return true }, 3
		}
		var parts []string
		capital := true // a column's name keeps its case; only our own words get one
		for i, t := range traits {
			name := strings.Join(parts, ", ")
			if full := len(parts) >= enough || utf8.RuneCountInString(name+phrase(t)) > nameLength; full && name != "" && !taken[name] {
				break
			}
			if fits(t) {
				capital = capital && (name != "" || t.Kind != data.Category)
				parts, traits[i].Named = append(parts, phrase(t)), true
			}
		}
		name := cmp.Or(strings.Join(parts, ", "), "near the average")
		if taken[name] {
			name = fmt.Sprintf("%s (%d)", name, s+1)
		}
		if taken[name] = true; capital {
			first, size := utf8.DecodeRuneInString(name)
			name = string(unicode.ToUpper(first)) + name[size:]
		}
		p.Name = name
	}
}

// speaksFor reports whether a trait is notable, and true of enough of a cluster's rows to name it.
func (t Trait) speaksFor(size int) bool {
	const notable = 0.3
	switch {
	case math.Abs(t.Effect) < notable || 2*t.Known < size:
		return false
	case t.Kind != data.Category:
		return true
	case t.Effect < 0:
		return 2*(t.Known-t.Rows) >= size
	}
	return 5*t.Rows >= 2*size
}

func (t Trait) phrase(topics topics) string {
	topic := topics.of(cmp.Or(t.Question, t.Column))
	words := map[data.Kind][2]string{data.Number: {"low ", "high "}, data.Date: {"early ", "late "}}[t.Kind]
	switch {
	case t.Kind == data.Category && t.Effect < 0:
		return topic + ": not " + clipped(t.Level)
	case t.Kind == data.Category:
		return topic + ": " + clipped(t.Level)
	case t.Effect > 0:
		return words[1] + topic
	}
	return words[0] + topic
}

func clipped(answer string) string {
	letters := []rune(answer)
	if len(letters) <= answerLength+4 {
		return answer
	}
	start := string(letters[:answerLength])
	if at := strings.LastIndexByte(start, ' '); at > 0 {
		start = start[:at]
	}
	return strings.TrimRight(start, ",;:") + "…"
}

// topics counts the questions that use each word.
type topics map[string]int

func topicsOf(columns []*data.Column) topics {
	uses, seen := topics{}, map[string]bool{}
	for _, c := range columns {
		if question := cmp.Or(c.Question, c.Label, c.Name); !seen[question] {
			seen[question] = true
			for _, word := range strings.Fields(question) {
				uses[bareWord(word)]++
			}
		}
	}
	return uses
}

func bareWord(word string) string { return strings.ToLower(strings.TrimFunc(word, unicode.IsPunct)) }

// of shortens a long question to the run of its words that the other questions
// share least. Short words count for little, as they do in most languages.
func (uses topics) of(question string) string {
	words := strings.Fields(question)
	if utf8.RuneCountInString(question) <= topicLength+6 || len(words) < 4 {
		return strings.TrimRight(question, "?:")
	}
	var best []string
	most := math.Inf(-1)
	for first := range words {
		worth, length := 0.0, -1
		for last, word := range words[first:] {
			if length += 1 + utf8.RuneCountInString(word); length > topicLength && last > 0 {
				break
			}
			worth += float64(min(max(utf8.RuneCountInString(bareWord(word))-2, 0), 4))/float64(max(uses[bareWord(word)], 1)) - 0.3
			if worth > most {
				best, most = words[first:first+last+1], worth
			}
			if strings.ContainsAny(word[len(word)-1:], "?.") { // what follows is an instruction
				break
			}
		}
		if strings.HasSuffix(words[first], "?") {
			break
		}
	}
	return strings.TrimFunc(strings.Join(best, " "), unicode.IsPunct)
}
