package report

import "github.com/fmsc-go/fmsc/core"

// hidesMoves reports whether a small number of rows that moved would follow from
// an attribute's counts before and after, by cluster and group, with the price.
func (f floor) hidesMoves(r *core.Result, attribute int, before, after [][]int) bool {
	if f.splits(r.Price.Moved, r.Rows) {
		return true
	}
	prices, ungrouped := r.Price.Groups[attribute], r.Price.Moved
	for group, was := range transpose(before) {
		moved := ungrouped // for the rows in no group, which come last
		if group < len(prices) {
			moved = prices[group].Moved
		}
		ungrouped -= moved
		// These moved, yet no difference shows them: others took their places.
		replaced := moved
		for s := range was {
			gain := after[s][group] - was[s]
			if replaced -= max(gain, 0); f.small(max(gain, -gain)) {
				return true
			}
		}
		// Between two clusters, half of them went each way, so who went and stayed is known.
		if len(was) == 2 && f.anySmall([]int{min(was[0], after[0][group]) - replaced/2, min(was[1], after[1][group]) - replaced/2}) {
			return true
		}
		if f.splits(moved, total(was)) || (2 * f).small(replaced) {
			return true
		}
	}
	return false
}
