package core

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/teams"
)

const (
	// widestEvened is the most features of a matrix that teams are evened out on.
	widestEvened = 1000
	// maxTeamFigures bounds the teams times the means and head counts of each.
	maxTeamFigures = 20_000_000
)

// evened is a column on which teams are to be alike.
type evened struct {
	name            string
	important, date bool
	// numbers is nil unless it holds some; a gap is NaN.
	numbers []float64
	// grades is nil unless it holds letter grades. Their head counts could be even, and yet the top ones all in one small team.
	grades []float64
	// tallies sort the rows into categories, with -1 for none. A choice among several has one of its own.
	tallies []data.Levels
	// gaps is nil, or holds 0 for each row that has no value and -1 for the others.
	gaps []int32
}

// resolveEvened lists the protected attributes, and then the features.
func (e *Engine) resolveEvened(t *teamJob) {
	for a, attribute := range t.attributes {
		levels := data.Levels{Names: t.groups[a].Levels, Codes: attribute.Codes}
		t.add(evened{name: t.groups[a].Name, important: true, tallies: []data.Levels{levels}}, func(row int) bool { return levels.Codes[row] < 0 })
	}
	important := map[feature.Input]bool{}
	for _, ref := range t.asked.Important {
		input, err := e.findInput(ref)
		t.fail(err)
		important[input] = true
		protected := input.Column != nil && t.columns[slices.Index(e.data.Columns, input.Column)].Role == RoleProtected
		if err == nil && !protected && !slices.Contains(slices.Concat(t.inputs...), input) {
			t.reject(say.NotEvenedColumn, input.Ref)
		}
	}
	var passed []string
	seen := map[feature.Input]bool{}
	for _, input := range slices.Concat(t.inputs...) {
		switch {
		case seen[input]:
		case input.IsGraph() || input.IsWords() || input.Block != nil && input.Block.Cols > widestEvened:
			passed = append(passed, input.Ref)
		case input.Block != nil:
			t.addBlock(input, important[input])
		default:
			e.addColumn(t, input, important[input])
		}
		seen[input] = true
	}
	if passed != nil {
		t.note(say.NotEvened, passed)
	}
	if len(t.evened) == 0 {
		t.note(say.TeamsByLot)
	}
	if figures := t.figures(); figures*len(t.names) > maxTeamFigures {
		t.reject(say.TeamsTooLarge, len(t.names), figures, maxTeamFigures)
	}
}

func (t *teamJob) add(column evened, lacks func(row int) bool) {
	for row := range t.rows {
		if lacks(row) {
			if column.gaps == nil {
				column.gaps = slices.Repeat([]int32{-1}, t.rows)
			}
			column.gaps[row] = 0
		}
	}
	t.evened = append(t.evened, column)
}

func (t *teamJob) addNumbers(column evened, value func(row int) float64) {
	column.numbers = make([]float64, t.rows)
	for row := range column.numbers {
		if column.numbers[row] = value(row); math.IsInf(column.numbers[row], 0) {
			column.numbers[row] = math.NaN()
		}
	}
	t.add(column, func(row int) bool { return math.IsNaN(column.numbers[row]) })
}

func (t *teamJob) addBlock(input feature.Input, important bool) {
	m := input.Block.Dense()
	for col := range m.Cols {
		t.addNumbers(evened{name: input.FeatureName(col), important: important}, func(row int) float64 { return m.Values[row*m.Cols+col] })
	}
}

func (e *Engine) addColumn(t *teamJob, input feature.Input, important bool) {
	c := input.Column
	column := evened{name: input.Ref, important: important, date: c.Kind == data.Date}
	switch {
	case c.Numeric() && e.distinctIn(c) > 2: // two values are better counted
		t.addNumbers(column, func(row int) float64 { return c.Numbers[row] })
	case c.Kind == data.Multi:
		choices := c.Choices()
		counts := make([]int, len(choices.Options))
		for _, option := range slices.Concat(choices.Of...) {
			counts[option]++
		}
		for _, option := range t.commonest(input.Ref, counts) {
			column.tallies = append(column.tallies, relabel(t.rows, choices.Options[option:option+1], func(row int) int32 {
				return min(int32(slices.Index(choices.Of[row], int32(option))), 0)
			}))
		}
		t.add(column, func(row int) bool { return choices.Of[row] == nil })
	default:
		levels := withNA(c, e.levelsOf(c), false)
		counts, names := make([]int, len(levels.Names)), slices.Repeat([]string{"(others)"}, len(levels.Names))
		for _, code := range levels.Codes {
			if code >= 0 {
				counts[code]++
			}
		}
		for _, code := range t.commonest(input.Ref, counts) {
			names[code] = levels.Names[code]
		}
		column.tallies = []data.Levels{relabel(t.rows, names, func(row int) int32 { return levels.Codes[row] })}
		column.grades = gradePlaces(column.tallies[0])
		t.add(column, func(row int) bool { return levels.Codes[row] < 0 })
	}
}

// commonest returns in order the values that are counted one by one.
func (t *teamJob) commonest(column string, counts []int) []int {
	values := make([]int, len(counts))
	for value := range values {
		values[value] = value
	}
	if len(values) > MaxGroups {
		t.note(say.RareValuesPooled, column, MaxGroups)
		slices.SortStableFunc(values, func(a, b int) int { return counts[b] - counts[a] })
		values = slices.Sorted(slices.Values(values[:MaxGroups]))
	}
	return values
}

func (t *teamJob) traits() (traits []teams.Trait) {
	for _, column := range t.evened {
		for _, numbers := range [][]float64{column.numbers, column.grades} {
			if numbers != nil {
				traits = append(traits, teams.Trait{Numbers: numbers, Important: column.important})
			}
		}
		for _, levels := range column.tallies {
			traits = append(traits, teams.Trait{Codes: levels.Codes, Levels: len(levels.Names), Important: column.important})
		}
		if column.gaps != nil {
			traits = append(traits, teams.Trait{Codes: column.gaps, Levels: 1, Important: column.important})
		}
	}
	return traits
}

// figures counts the sums that are kept for each team.
func (t *teamJob) figures() (count int) {
	for _, trait := range t.traits() {
		count += max(trait.Levels, 2)
	}
	return count
}

// memory is about the most bytes that making the teams takes, beyond the data.
func (t *teamJob) memory() int64 {
	const perRow, perTrait, perFigure = 400, 24, 32
	return int64(t.rows)*int64(perRow+perTrait*len(t.traits())) + int64(perFigure*len(t.names))*int64(t.figures())
}
