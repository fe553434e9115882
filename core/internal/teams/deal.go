package teams

import (
	"cmp"
	"slices"
)

// BackAndForth deals the rows from the highest value down, to the teams in order and then in reverse.
func BackAndForth(values []float64, sizes []int) []int32 {
	order, labels := make([]int32, len(values)), make([]int32, len(values))
	for row := range order {
		order[row] = int32(row)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(values[b], values[a]) })
	open := make([]int32, len(sizes))
	for team := range open {
		open[team] = int32(team)
	}
	for round := 0; len(order) > 0; round++ {
		open = slices.DeleteFunc(open, func(team int32) bool { return sizes[team] <= round })
		for _, team := range open {
			labels[order[0]], order = team, order[1:]
		}
		slices.Reverse(open)
	}
	return labels
}
