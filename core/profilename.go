package core

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/core/data"
)

// The lengths, in characters, that a name and its parts aim for.
const nameLength, topicLength, answerLength = 64, 40, 32

// nameProfiles names each cluster by two traits, or more if the name is taken.
func nameProfiles(profiles []Profile, sizes []int) {
	taken, shorten := map[string]bool{}, shortener()
	for s := range profiles {
		p := &profiles[s]
		for _, traits := range [][]Trait{p.Traits, p.Described} {
			for i, t := range traits {
				traits[i].Topic = shorten(cmp.Or(t.Question, t.Column))
			}
		}
		traits, phrase := p.Traits, Trait.phrase
		fits, enough := func(t Trait) bool { return t.speaksFor(sizes[s]) }, 2
		if first := slices.IndexFunc(traits, fits); len(p.Words) > 0 && (first < 0 || 2*math.Abs(traits[first].Effect) < p.Words[0].Effect) {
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

func (t Trait) phrase() string {
	topic := strings.TrimRight(cmp.Or(t.Topic, t.Question, t.Column), "?:")
	words := map[data.Kind][2]string{data.Number: {"low ", "high "}, data.Date: {"early ", "late "}}[t.Kind]
	switch {
	case t.Kind == data.Category && t.Effect < 0:
		return topic + ": not " + clipped(t.Level, answerLength)
	case t.Kind == data.Category:
		return topic + ": " + clipped(t.Level, answerLength)
	case strings.Count(topic, " ") >= 3 && t.Effect > 0:
		return topic + ": " + strings.TrimSpace(words[1])
	case strings.Count(topic, " ") >= 3:
		return topic + ": " + strings.TrimSpace(words[0])
	case t.Effect > 0:
		return words[1] + topic
	}
	return words[0] + topic
}

// clipped ends a text at a whole word, within about so many characters.
func clipped(text string, length int) string {
	letters := []rune(text)
	if len(letters) <= length+4 {
		return text
	}
	words := strings.Fields(string(letters[:length+1]) + "…")
	for words = words[:max(len(words)-1, 1)]; len(words) > 2 && utf8.RuneCountInString(words[len(words)-1]) <= 3; {
		words = words[:len(words)-1]
	}
	return strings.TrimRight(strings.Join(words, " "), ",;:…") + "…"
}

// shortener returns a function that shortens a long question. It keeps the start of the point, whose
// verb a yes or no answers. As globals, the patterns would link package regexp into the page's interface.
func shortener() func(question string) string {
	// What one row of a grid asks about, as in "How important is … - Price".
	gridItem := regexp.MustCompile(`(?s)^.{15,}(?:\s[-–]\s+(.{3,})|\[(.{3,})\])$`)
	// How English questions open before they come to the point.
	preamble := regexp.MustCompile(`(?i)^([^,]{1,45}, +(?:is|are|do|does|did|would|how|what|who|which) )?` +
		`(?:(?:which of (?:these|the following)|to what extent|what's|what is|what|is|are|do|does|did|have|has|would|will|you|your|it|ever|a|an|the|typically|usually|generally) +)*`)
	return func(question string) string {
		if utf8.RuneCountInString(question) <= topicLength || strings.Count(question, " ") < 3 {
			return ""
		}
		if item := gridItem.FindStringSubmatch(question); item != nil {
			return clipped(item[1]+item[2], topicLength)
		}
		if end := strings.Index(question, "? "); end > 0 {
			question = question[:end+1] // what follows is an instruction
		}
		return clipped(cmp.Or(preamble.ReplaceAllString(question, ""), question), topicLength)
	}
}
