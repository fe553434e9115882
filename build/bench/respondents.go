//go:build !js

package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
)

// The simulated survey's segments, and its protected column.
const (
	segments     = 6
	surveyGender = "Gender"
)

// question is some columns of an export, and how a respondent of a segment fills them.
type question struct {
	columns []string
	answer  func(segment int) []string
}

// writeSurvey writes the answers to 200 questions, as a survey tool exports them.
func writeSurvey(path string, respondents int) error {
	rng := rand.New(rand.NewPCG(1, 1))
	questions := []question{genderQuestion(rng)}
	for _, kind := range []struct {
		count int
		ask   func(rng *rand.Rand, number int) question
	}{{170, scaleQuestion}, {18, categoryQuestion}, {5, choicesQuestion}, {5, ticksQuestion}, {1, textQuestion}} {
		for range kind.count {
			questions = append(questions, kind.ask(rng, len(questions)+1))
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	table, row := csv.NewWriter(file), []string{"Respondent ID"}
	for _, q := range questions {
		row = append(row, q.columns...)
	}
	_ = table.Write(row) // Error reports any failure
	for i := range respondents {
		segment := rng.IntN(segments)
		row = append(row[:0], "R_"+strconv.Itoa(1_000_000+i))
		for _, q := range questions {
			row = append(row, q.answer(segment)...)
		}
		_ = table.Write(row)
	}
	table.Flush()
	return errors.Join(table.Error(), file.Close())
}

// genderQuestion makes every segment 70% one group, so that a target of 0.8 moves rows.
func genderQuestion(rng *rand.Rand) question {
	return question{[]string{surveyGender}, func(segment int) []string {
		if (rng.Float64() < 0.7) == (segment%2 == 0) {
			return []string{"Woman"}
		}
		return []string{"Man"}
	}}
}

// leanings gives each segment a value from 0 to 1.
func leanings(rng *rand.Rand) (of [segments]float64) {
	for segment := range of {
		of[segment] = rng.Float64()
	}
	return of
}

func scaleQuestion(rng *rand.Rand, number int) question {
	scales := [][]string{
		{"Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"},
		{"Very dissatisfied", "Somewhat dissatisfied", "Neither satisfied nor dissatisfied", "Somewhat satisfied", "Very satisfied"},
		{"Not at all important", "Slightly important", "Moderately important", "Very important", "Extremely important"},
		{"Never", "Rarely", "Sometimes", "Often", "Always"},
	}
	scale, leaning := scales[number%len(scales)], leanings(rng)
	return question{[]string{fmt.Sprintf("Q%d. What is your view of this part of the service?", number)}, func(segment int) []string {
		switch chance := rng.Float64(); {
		case chance < 0.04:
			return []string{"Don't know"}
		case chance < 0.06:
			return []string{""}
		}
		return []string{scale[int(max(0, min(4, math.Round(1+2*leaning[segment]+rng.NormFloat64()))))]}
	}}
}

var surveyOptions = []string{"Local shop", "Supermarket", "Website", "Mobile app", "Telephone", "Market stall", "Catalogue", "Social media"}

func categoryQuestion(rng *rand.Rand, number int) question {
	options, leaning := surveyOptions[:3+number%6], leanings(rng)
	return question{[]string{fmt.Sprintf("Q%d. Which do you use most?", number)}, func(segment int) []string {
		place := leaning[segment]
		if rng.IntN(2) == 0 {
			place = rng.Float64()
		}
		return []string{options[int(place*float64(len(options)))]}
	}}
}

// ticksQuestion has a column for each option, which holds its name or nothing.
func ticksQuestion(rng *rand.Rand, number int) (q question) {
	var chances [][segments]float64
	for _, option := range surveyOptions {
		q.columns, chances = append(q.columns, fmt.Sprintf("Q%d. Which have you tried? - %s", number, option)), append(chances, leanings(rng))
	}
	q.answer = func(segment int) []string {
		cells := make([]string, len(surveyOptions))
		for i, option := range surveyOptions {
			if rng.Float64() < 0.1+0.5*chances[i][segment] {
				cells[i] = option
			}
		}
		return cells
	}
	return q
}

// choicesQuestion has the ticked options in one cell.
func choicesQuestion(rng *rand.Rand, number int) question {
	boxes := ticksQuestion(rng, number)
	return question{[]string{fmt.Sprintf("Q%d. Which would you recommend?", number)}, func(segment int) []string {
		return []string{strings.Join(slices.DeleteFunc(boxes.answer(segment), func(cell string) bool { return cell == "" }), ";")}
	}}
}

// textQuestion draws 5 to 25 of 8,000 made-up words by Zipf's law. A third come from the segment's own ranking.
func textQuestion(rng *rand.Rand, number int) question {
	const vocabulary = 8_000
	syllables := strings.Fields("ba con de fi gor ha in jo ke lu men no or pre qui ra sto ter un vi")
	zipf := rand.NewZipf(rng, 1.05, 2, vocabulary-1)
	return question{[]string{fmt.Sprintf("Q%d. What should we change?", number)}, func(segment int) []string {
		words := make([]string, 5+rng.IntN(21))
		for i := range words {
			rank, n := int(zipf.Uint64()), len(syllables)
			if rng.IntN(3) == 0 {
				rank = (rank + 1_000*(segment+1)) % vocabulary
			}
			words[i] = syllables[rank%n] + syllables[rank/n%n] + syllables[rank/n/n]
		}
		return []string{strings.Join(words, " ") + "."}
	}}
}
