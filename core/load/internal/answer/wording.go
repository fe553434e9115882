package answer

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

// ladders lists the scales whose answers share no word, from low to high. A slash parts synonyms.
var ladders = []string{
	"no, maybe/perhaps, yes",
	"never, almost never/hardly ever/very rarely, rarely/seldom/not often, once in a while/occasionally, sometimes/some of the time, " +
		"about half the time/half the time, fairly often/quite often, often/frequently/regularly, usually/most of the time/mostly, very often/very frequently, " +
		"almost always/nearly always, always/all the time/all of the time/every time",
	"terrible/awful, very poor/very bad, poor/bad, below average, fair, average/ok/okay/acceptable/neutral, above average, good, very good, excellent, outstanding",
	"none/not at all/none at all/nothing, very little/not much/not very much/not too much, a little/a little bit/little/slightly, some/somewhat, " +
		"moderately/a moderate amount/a fair amount, quite a bit/quite a lot, a lot/very/very much/much, a great deal/extremely/completely",
	"definitely not/definitely no/definitely will not, probably not/probably no/probably will not, maybe/possibly/might or might not, " +
		"probably/probably yes/probably will, very probably, definitely/definitely yes/definitely will",
	"none, mild, moderate, severe, very severe",
}

func rankListed(answers []string) []float64 {
	for _, ladder := range ladders {
		var ranks []float64
		rungs := strings.Split(ladder, ", ")
		for _, answer := range answers {
			if at := slices.IndexFunc(rungs, func(rung string) bool { return slices.Contains(strings.Split(rung, "/"), plainWords(answer)) }); at >= 0 {
				ranks = append(ranks, float64(at))
			}
		}
		if len(ranks) == len(answers) {
			return ranks
		}
	}
	return nil
}

// degrees lists the words that grade another, from the weakest. The bare word lies at the empty entry.
var degrees = []string{
	"slightly/a little/a bit/mildly/tend to/lean", "somewhat/partly/partially", "moderately", "fairly/rather", "",
	"quite/pretty/mostly", "very/much/highly", "strongly/very strongly", "extremely/completely/totally/entirely/absolutely/fully",
}

// opposites gives the positive word for those that no prefix negates.
var opposites = map[string]string{
	"bad": "good", "poor": "good", "poorly": "well", "difficult": "easy", "hard": "easy", "oppose": "support", "opposed": "support", "against": "support",
	"worse": "better", "false": "true", "low": "high", "lower": "higher", "negative": "positive", "less": "more", "weak": "strong", "sad": "happy",
	"small": "large", "slow": "fast",
}

var (
	middle    = regexp.MustCompile(`^(neither .*|neutral|undecided|medium|moderate|average|mixed|about the same|the same|no change|(about )?right)$`)
	negation  = regexp.MustCompile(`\bnot (at all|very|too|so|that|really)?\b|\bat all\b`)
	yesOrNo   = regexp.MustCompile(`^(yes|no|i am|i) `)
	negatives = []string{"dis", "un", "in", "im", "ir"}
)

// grade parts an answer such as "Very unlikely" into its word and how strongly that is meant, or denied.
func grade(answer string) (word string, strength float64, graded bool) {
	word, sign := yesOrNo.ReplaceAllString(plainWords(answer), ""), 1.0
	bare := float64(1 + slices.Index(degrees, ""))
	if denial := strings.Join(negation.FindAllString(word, -1), ""); denial != "" {
		word, strength = strings.Join(strings.Fields(negation.ReplaceAllString(word, " ")), " "), -1
		if strings.Contains(denial, "at all") {
			strength = -float64(len(degrees))
		} else if strings.TrimSpace(denial) == "not" {
			strength = -bare
		}
		return word, strength, true
	}
	rest := word
	for i, synonyms := range degrees {
		for degree := range strings.SplitSeq(synonyms, "/") {
			if cut := strings.TrimSuffix(strings.TrimPrefix(word, degree+" "), " "+degree); degree != "" && len(cut) < len(rest) {
				rest, strength = cut, float64(i+1)
			}
		}
	}
	if rest == "favor" || rest == "favour" {
		rest = "support"
	}
	if graded = strength != 0; !graded {
		strength = bare
	}
	if positive, found := opposites[rest]; found {
		rest, sign = positive, -1
	}
	return rest, sign * strength, graded || sign < 0
}

// rankGraded ranks answers that grade one word, such as agree, satisfied, likely or important.
func rankGraded(answers []string) []float64 {
	ranks, words, evidence := make([]float64, len(answers)), make([]string, len(answers)), 0
	for i, answer := range answers {
		graded := middle.MatchString(plainWords(answer))
		if !graded {
			words[i], ranks[i], graded = grade(answer)
		}
		if graded {
			evidence++
		}
	}
	stems := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "" })
	if len(stems) < 2 {
		return nil
	}
	stem := slices.MinFunc(stems, func(a, b string) int { return len(a) - len(b) })
	for i, word := range words {
		if prefix, same := strings.CutSuffix(word, stem); same && slices.Contains(negatives, prefix) {
			ranks[i] = -ranks[i]
			evidence++
		} else if word != "" && word != stem {
			return nil
		}
	}
	if evidence == 0 {
		return nil
	}
	return ranks
}

var (
	rate    = regexp.MustCompile(`^(?:(less than|more than|at least|about) )?(once or twice|once|twice|(?:a few|several|a couple of|many|\w+(?: (?:to |or )?\d+)?) (?:times?|days?))(?: times)?(?: (?:a|an|per|each|every) (day|week|fortnight|month|year))?(?: or (less|more))?(?: often)?$`)
	every   = regexp.MustCompile(`^(?:(less than|almost|nearly) )?(?:every )?(day|daily|week|weekly|fortnight|fortnightly|month|monthly|quarterly|year|yearly|annually)(?: or (less|more))?$`)
	perYear = map[string]float64{
		"": 1, "day": 365, "daily": 365, "week": 52, "weekly": 52, "fortnight": 26, "fortnightly": 26,
		"month": 12, "monthly": 12, "quarterly": 4, "year": 1, "yearly": 1, "annually": 1,
	}
	amounts = map[string]float64{
		"once": 1, "one": 1, "once or twice": 1.5, "twice": 2, "two": 2, "a couple of": 2, "a few": 2.5, "three": 3, "several": 3.5,
		"four": 4, "five": 5, "many": 5.5, "six": 6, "seven": 7,
	}
	leaning = map[string]float64{"less than": 0.9, "almost": 0.9, "nearly": 0.9, "less": 0.99, "more": 1.01, "at least": 1.01, "more than": 1.1}
)

// rankRates ranks answers such as "Twice" or "A few times a month" by how often they mean.
func rankRates(answers []string) []float64 {
	ranks := make([]float64, len(answers))
	for i, answer := range answers {
		lean := func(before, after string) float64 { return cmp.Or(leaning[before], leaning[after], 1) }
		text := plainWords(answer)
		if m := every.FindStringSubmatch(text); m != nil {
			ranks[i] = perYear[m[2]] * lean(m[1], m[3])
		} else if m := rate.FindStringSubmatch(text); m != nil {
			count := strings.Fields(m[2])
			phrase := strings.Join(count[:len(count)-1], " ")
			ranks[i] = cmp.Or(amounts[m[2]], amounts[phrase], amounts[count[0]], plainNumber(count[0])) * perYear[m[3]] * lean(m[1], m[4])
		} else if text != "never" {
			return nil
		}
	}
	if slices.ContainsFunc(ranks, math.IsNaN) {
		return nil
	}
	return ranks
}
