package core

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/feature"
)

// Profile says what sets a cluster apart.
type Profile struct {
	// Name is a suggestion, made from the strongest traits that much of the cluster has.
	Name string `json:"name"`
	// Traits holds up to five features, the most telling first.
	Traits []Trait `json:"traits"`
	// Described holds one trait for each of Spec.Describe and the truth.
	Described []Trait `json:"described"`
	// Words holds up to eight words of free text as levels, the most telling first.
	Words []Trait `json:"words,omitempty"`
}

// Trait compares a cluster with all rows on one column, in the column's own units.
// Its figures follow Spec.Weight, and its counts of rows do not.
type Trait struct {
	Column string `json:"column"`
	// Question is what the column asks, if its name is not that. Topic is short for either, if it is long.
	Question string    `json:"question,omitempty"`
	Topic    string    `json:"topic,omitempty"`
	Kind     data.Kind `json:"kind"`
	// Level is the category or answer meant, or a run of a scale's answers. Value and
	// Overall are then its shares of the rows, and otherwise the means. Gaps are not counted.
	Level   string  `json:"level,omitempty"`
	Value   float64 `json:"value"`
	Overall float64 `json:"overall"`
	// Effect is Value less Overall, in standard deviations over all rows.
	Effect float64 `json:"effect"`
	// Known counts the cluster's rows that have a value. If it is 0, Value means nothing.
	Known int `json:"known"`
	// Rows counts those with the Level, and OverallKnown the rows behind Overall. The first release gave neither.
	Rows         int `json:"rows,omitempty"`
	OverallKnown int `json:"overall_known,omitempty"`
	// Named is true if the profile's Name tells of the trait.
	Named bool `json:"named,omitempty"`
}

// Profiles describes each cluster of a result.
func (e *Engine) Profiles(ctx context.Context, r *Result) ([]Profile, error) {
	const maxTraits = 5
	t, err := e.tabulate(ctx, r)
	if err != nil {
		return nil, err
	}
	profiles := make([]Profile, len(r.Sizes))
	keep := func(traits []Trait) {
		for s, trait := range traits {
			// A question that under half of them answered says less of a cluster's rows.
			strength := func(t Trait) float64 { return math.Abs(t.Effect) * float64(min(2*t.Known, r.Sizes[s])) }
			if trait.Effect != 0 {
				profiles[s].Traits = ranked(profiles[s].Traits, trait, maxTraits, strength)
			}
		}
	}
	seen := map[feature.Input]bool{}
	for _, input := range slices.Concat(t.job.inputs...) {
		if seen[input] || input.IsWords() {
			continue
		}
		if seen[input] = true; input.Column != nil {
			keep(t.traitsOf(input.Column))
		}
		for col := 0; input.Block != nil && col < input.Block.Cols && ctx.Err() == nil; col++ {
			keep(strongest([]Line{t.featureMean(input.FeatureName(col), input.Block, col)}, false))
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	for i, column := range t.job.columns {
		if column.Role == RoleDescribe || column.Role == RoleTruth {
			for s, trait := range t.traitsOf(e.data.Columns[i]) {
				profiles[s].Described = append(profiles[s].Described, trait)
			}
		}
	}
	for s, words := range t.tellingWords() {
		for _, word := range words {
			profiles[s].Words = append(profiles[s].Words, word.trait(s, word.Base()))
		}
	}
	nameProfiles(profiles, r.Sizes)
	nameByRank(profiles, t.job.orderName)
	for s, name := range r.Names[:min(len(r.Names), len(profiles))] {
		profiles[s].Name = name
	}
	return profiles, nil
}

// traitsOf returns one trait per cluster. Of answers that exclude each other, it is the one most in excess.
func (t *tabulator) traitsOf(c *data.Column) []Trait {
	lines := t.lines(c)
	if c.Kind == data.Scale {
		lines = append(lines, scaleEnds(lines)...)
	}
	return strongest(lines, c.Kind != data.Multi)
}

// scaleEnds joins the answers at either end of a scale, as in "Agree or Strongly agree".
func scaleEnds(answers []Line) (ends []Line) {
	for count := 2; count < len(answers); count++ {
		low, high := answers[:count], answers[len(answers)-count:]
		ends = append(ends, joined(low, "“"+low[count-1].Level+"” or below"), joined(high, "“"+high[0].Level+"” or above"))
	}
	return ends
}

// joined adds up the shares of some answers. Unless they are two short ones, it has the given level.
func joined(answers []Line, level string) Line {
	sum := answers[0]
	sum.Values, sum.Rows = slices.Clone(sum.Values), slices.Clone(sum.Rows)
	for _, answer := range answers[1:] {
		sum.Overall += answer.Overall
		for s := range sum.Values {
			sum.Values[s], sum.Rows[s] = sum.Values[s]+answer.Values[s], sum.Rows[s]+answer.Rows[s]
			if sum.Rows[s] == sum.Known[s] && sum.Rows[s] > 0 {
				sum.Values[s] = 1 // whatever the rounding
			}
		}
	}
	if both := sum.Level + " or " + answers[1].Level; len(answers) == 2 && len(both) <= answerLength+4 && !strings.Contains(both, ",") && strings.Count(both, " or ") == 1 {
		level = both
	}
	sum.Level, sum.Spread = level, shareSpread(sum.Overall)
	return sum
}

// strongest picks the line of the largest effect for each cluster: signed, or of either sign.
func strongest(lines []Line, signed bool) []Trait {
	if len(lines) == 0 {
		return nil
	}
	traits, base := make([]Trait, len(lines[0].Known)), lines[0].Base()
	for s := range traits {
		best, most := 0, math.Inf(-1)
		for i := range lines {
			effect := lines[i].Effect(s)
			if !signed {
				effect = math.Abs(effect)
			}
			if effect > most {
				best, most = i, effect
			}
		}
		traits[s] = lines[best].trait(s, base)
	}
	return traits
}

func (l *Line) trait(cluster, base int) Trait {
	t := Trait{
		Column: l.Column, Question: l.Question, Kind: l.Kind, Level: l.Level,
		Value: l.Values[cluster], Overall: l.Overall, Effect: l.Effect(cluster), Known: l.Known[cluster], OverallKnown: base,
	}
	if l.Rows != nil {
		t.Rows = l.Rows[cluster]
	}
	return t
}
