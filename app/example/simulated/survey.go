package simulated

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// visitor is a kind of library user: where its answers centre on each scale, from
// 0 to 4, how likely it is to tick each service, and what it writes about.
type visitor struct {
	scales   [6]float64
	services [5]float64
	women    float64
	wishes   []string
}

var visitors = []visitor{
	{[6]float64{3.6, 3.6, 0.6, 0.8, 3.4, 3}, [5]float64{0.95, 0.3, 0.1, 0.05, 0.1}, 0.66, []string{"new novels", "shorter waits for reserved novels", "a book club"}},
	{[6]float64{3.2, 1.2, 3.7, 0.6, 1.2, 2}, [5]float64{0.2, 0.2, 0.8, 0.05, 0.9}, 0.34, []string{"quiet desks", "later opening in exam weeks", "sockets at the desks"}},
	{[6]float64{2.2, 2.6, 0.8, 3.7, 3, 3.4}, [5]float64{0.7, 0.1, 0.1, 0.9, 0.05}, 0.7, []string{"story time for children", "picture books for children", "room for prams"}},
	{[6]float64{0.5, 1, 0.8, 0.6, 1.4, 1.4}, [5]float64{0.1, 0.85, 0.1, 0.05, 0.05}, 0.36, []string{"audiobooks in the app", "a simpler app", "online renewals"}},
}

var agreement = []string{"Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"}

var surveyScales = []struct {
	question string
	answers  []string
}{
	{"How often do you visit?", []string{"Never", "Rarely", "Sometimes", "Often", "Very often"}},
	{"I come for the books", agreement},
	{"I come to work or study", agreement},
	{"I come with children", agreement},
	{"The opening hours suit me", agreement},
	{"How satisfied are you?", []string{"Very dissatisfied", "Dissatisfied", "Neutral", "Satisfied", "Very satisfied"}},
}

func survey() []byte {
	var out bytes.Buffer
	table, random := csv.NewWriter(&out), seeded(1)
	header := []string{"Timestamp", "Gender", "Age"}
	for _, scale := range surveyScales {
		header = append(header, scale.question)
	}
	_ = table.Write(append(header, "Services used", "What should we improve?", "weight")) // a buffer takes all
	for i := range 800 {
		_ = table.Write(append([]string{fmt.Sprintf("2024-03-%02d %02d:%02d", 1+i/40, 9+i%40/4, i%4*15)}, visitors[random.IntN(len(visitors))].answer(random)...))
	}
	table.Flush()
	return out.Bytes()
}

func (v visitor) answer(random *rand.Rand) []string {
	gender, age := "Man", random.IntN(4)
	if random.Float64() < v.women {
		gender = "Woman"
	}
	row := []string{gender, []string{"18-29", "30-44", "45-64", "65+"}[age]}
	for q, scale := range surveyScales {
		answer := scale.answers[int(min(max(math.Round(v.scales[q]+between(random, -1.2, 1.2)), 0), 4))]
		if q > 3 && random.IntN(15) == 0 {
			answer = "Don't know"
		}
		row = append(row, answer)
	}
	var used []string
	for i, service := range []string{"Loans", "E-books", "Wi-Fi", "Events", "Study rooms"} {
		if random.Float64() < v.services[i] {
			used = append(used, service)
		}
	}
	wish := ""
	if random.IntN(4) > 0 {
		asks := slices.Clone(v.wishes)
		random.Shuffle(len(asks), func(a, b int) { asks[a], asks[b] = asks[b], asks[a] })
		wish = []string{"Please give us ", "I would like ", "We need "}[random.IntN(3)] + strings.Join(asks[:1+random.IntN(2)], " and ")
	}
	return append(row, strings.Join(used, "; "), wish, fmt.Sprintf("%.2f", (1.4-0.27*float64(age))*between(random, 0.85, 1.15)))
}
