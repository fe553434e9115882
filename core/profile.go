package core

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/metric"
)

// Profile says what sets a cluster apart.
type Profile struct {
	// Name is a suggestion, made from the strongest traits.
	Name string `json:"name"`
	// Traits holds up to five features, the most telling first.
	Traits []Trait `json:"traits"`
	// Described holds one trait for each of Spec.Describe and the truth.
	Described []Trait `json:"described"`
}

// Trait compares a cluster with all rows on one column, in the column's own units.
type Trait struct {
	Column string    `json:"column"`
	Kind   data.Kind `json:"kind"`
	// Level is the category meant. Value and Overall are then its shares of the
	// rows, and otherwise the means. Gaps are not counted.
	Level   string  `json:"level,omitempty"`
	Value   float64 `json:"value"`
	Overall float64 `json:"overall"`
	// Effect is Value less Overall, in standard deviations over all rows.
	Effect float64 `json:"effect"`
	// Known counts the cluster's rows that have a value. If it is 0, Value means nothing.
	Known int `json:"known"`
}

const (
	maxTraits = 5
	// notable is the least effect that earns a place in a name.
	notable = 0.3
)

// Profiles describes each cluster of a result.
func (e *Engine) Profiles(ctx context.Context, r *Result) ([]Profile, error) {
	j, _, err := e.reopen(ctx, r)
	if err != nil {
		return nil, err
	}
	profiles, labels := make([]Profile, len(r.Sizes)), fromZero(r.Labels)
	keep := func(traits []Trait) {
		for s, trait := range traits {
			kept := profiles[s].Traits
			at := len(kept)
			for at > 0 && math.Abs(trait.Effect) > math.Abs(kept[at-1].Effect) {
				at--
			}
			if at < maxTraits && trait.Effect != 0 {
				profiles[s].Traits = slices.Insert(kept[:min(len(kept), maxTraits-1)], at, trait)
			}
		}
	}
	seen := map[feature.Input]bool{}
	for _, input := range slices.Concat(j.inputs...) {
		if seen[input] {
			continue
		}
		if seen[input] = true; input.Column != nil {
			keep(e.traitsOf(input.Column, labels, len(profiles)))
		}
		for col := 0; input.Block != nil && col < input.Block.Cols && ctx.Err() == nil; col++ {
			if block := input.Block; block.Sparse != nil {
				keep(sparseTraits(input.FeatureName(col), labels, r.Sizes, block.Sparse, col))
			} else {
				keep(numberTraits(input.FeatureName(col), data.Number, labels, len(profiles), block.Values[col:], block.Cols))
			}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	for i, column := range j.columns {
		if column.Role == RoleDescribe || column.Role == RoleTruth {
			for s, trait := range e.traitsOf(e.data.Columns[i], labels, len(profiles)) {
				profiles[s].Described = append(profiles[s].Described, trait)
			}
		}
	}
	nameProfiles(profiles)
	nameByRank(profiles, j.orderName)
	for s, name := range r.Names[:min(len(r.Names), len(profiles))] {
		profiles[s].Name = name
	}
	return profiles, nil
}

// traitsOf returns one trait per cluster. For a category it is the level that the
// cluster has most in excess.
func (e *Engine) traitsOf(c *data.Column, labels []int32, clusters int) []Trait {
	if c.Numeric() && e.distinctIn(c) > 2 {
		return numberTraits(e.refs[c], c.Kind, labels, clusters, c.Numbers, 1)
	}
	levels := e.levelsOf(c)
	if len(levels.Names) == 0 || len(levels.Names)*clusters > maxDenseCells {
		return nil
	}
	traits, shares := make([]Trait, clusters), groupsIn(levels).Shares()
	for s, counts := range metric.Count(labels, clusters, levels.Codes, len(levels.Names)) {
		known := 0
		for _, count := range counts {
			known += count
		}
		traits[s] = Trait{Column: e.refs[c], Kind: data.Category, Known: known}
		for level, overall := range shares {
			share := float64(counts[level]) / float64(max(known, 1))
			effect := (share - overall) / math.Sqrt(max(overall*(1-overall), 0.01))
			if known > 0 && (traits[s].Level == "" || effect > traits[s].Effect) {
				traits[s].Level, traits[s].Value, traits[s].Overall, traits[s].Effect = levels.Names[level], share, overall, effect
			}
		}
	}
	return traits
}

// numberTraits takes each row's value from values, stride apart.
func numberTraits(name string, kind data.Kind, labels []int32, clusters int, values []float64, stride int) []Trait {
	known := func(v float64) bool { return math.Abs(v) < 1e150 }
	// Offsets from one of the values keep the sums exact enough, whatever their size.
	var origin float64
	for row := range labels {
		if known(values[row*stride]) {
			origin = values[row*stride]
			break
		}
	}
	tallies := make([]tally, clusters)
	var squares float64
	for row, s := range labels {
		if v := values[row*stride]; known(v) {
			t, offset := &tallies[s], v-origin
			t.count++
			t.sum += offset
			squares += offset * offset
		}
	}
	return traitsFrom(name, kind, tallies, origin, squares)
}

// sparseTraits is numberTraits for a column of a sparse matrix.
func sparseTraits(name string, labels []int32, sizes []int, cells *data.Sparse, col int) []Trait {
	tallies := make([]tally, len(sizes))
	for s, size := range sizes {
		tallies[s].count = float64(size)
	}
	rows, values := cells.Column(col)
	for e, row := range rows {
		tallies[labels[row]].sum += values[e]
	}
	return traitsFrom(name, data.Number, tallies, 0, dense.Dot(values, values))
}

// tally sums a cluster's values.
type tally struct{ count, sum float64 }

// traitsFrom takes sums, and the sum of all squares, measured from origin.
func traitsFrom(name string, kind data.Kind, tallies []tally, origin, squares float64) []Trait {
	var all tally
	for _, t := range tallies {
		all.count, all.sum = all.count+t.count, all.sum+t.sum
	}
	shift := all.sum / max(all.count, 1)
	variance := squares/max(all.count, 1) - shift*shift
	traits := make([]Trait, len(tallies))
	for s, t := range tallies {
		traits[s] = Trait{Column: name, Kind: kind, Value: origin + shift, Overall: origin + shift, Known: int(t.count)}
		if t.count > 0 && variance > 0 {
			traits[s].Value, traits[s].Effect = origin+t.sum/t.count, (t.sum/t.count-shift)/math.Sqrt(variance)
		}
	}
	return traits
}

// nameProfiles names each cluster by two traits, or more if the name is taken.
func nameProfiles(profiles []Profile) {
	taken := map[string]bool{}
	for s := range profiles {
		var parts []string
		for _, t := range profiles[s].Traits {
			if math.Abs(t.Effect) < notable || len(parts) >= 2 && !taken[strings.Join(parts, ", ")] {
				break
			}
			parts = append(parts, t.phrase())
		}
		name := cmp.Or(strings.Join(parts, ", "), "near the average")
		if taken[name] {
			name = fmt.Sprintf("%s (%d)", name, s+1)
		}
		taken[name] = true
		// A column's name keeps its case; only our own words get a capital.
		if letters := []rune(name); len(parts) == 0 || profiles[s].Traits[0].Kind != data.Category {
			name = string(unicode.ToUpper(letters[0])) + string(letters[1:])
		}
		profiles[s].Name = name
	}
}

func (t Trait) phrase() string {
	words := [2]string{"low ", "high "}
	switch t.Kind {
	case data.Date:
		words = [2]string{"early ", "late "}
	case data.Category, data.Text:
		return t.Column + ": " + t.Level
	case data.Number:
	}
	if t.Effect > 0 {
		return words[1] + t.Column
	}
	return words[0] + t.Column
}
