package data

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Choices is a Multi column read as sets of options.
type Choices struct {
	// Options lists them alphabetically, each as first spelt.
	Options []string
	// Of holds each row's indices into Options; nil if it skipped the question. Equal rows share theirs.
	Of [][]int32
}

// SplitChoices parts a cell into the options that it names.
func SplitChoices(cell, separator string) (options []string) {
	for option := range strings.SplitSeq(cell, separator) {
		if option = strings.TrimSpace(option); option != "" {
			options = append(options, option)
		}
	}
	return options
}

// Choices reads the column as several choices in each cell. Options with the same FoldText are one.
func (c *Column) Choices() Choices {
	levels, names := c.textLevels(), map[string]string{}
	keys := make([][]string, len(levels.Names))
	for i, cell := range levels.Names {
		for _, option := range SplitChoices(cell, cmp.Or(c.Separator, ",")) {
			if key := FoldText(option); !c.MeansNothing(option) {
				keys[i], names[key] = append(keys[i], key), cmp.Or(names[key], option)
			}
		}
	}
	order, choices := slices.Sorted(maps.Keys(names)), Choices{Of: make([][]int32, c.Len())}
	for _, key := range order {
		choices.Options = append(choices.Options, names[key])
	}
	sets := make([][]int32, len(keys))
	for i := range keys {
		for _, key := range slices.Compact(slices.Sorted(slices.Values(keys[i]))) {
			at, _ := slices.BinarySearch(order, key)
			sets[i] = append(sets[i], int32(at))
		}
	}
	for row, code := range levels.Codes {
		if code >= 0 {
			choices.Of[row] = sets[code]
		}
	}
	return choices
}
