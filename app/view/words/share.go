package words

import (
	"cmp"
	"math"
	"slices"
)

// Amount is a number of rows, or their sampling weight.
type Amount interface{ int | float64 }

// Percents writes each part's share of the sum, rounded so that the figures add
// up to 100, unless that would make equal parts look unequal. If any part is
// small enough for Percent to add a decimal, all get one.
func Percents[T Amount](parts []T) []string {
	var sum T
	for _, part := range parts {
		sum += part
	}
	whole, decimals, perCent := float64(cmp.Or(sum, 1)), 0, 1.0
	if slices.ContainsFunc(parts, func(part T) bool { return part > 0 && float64(part)/whole < smallShare }) {
		decimals, perCent = 1, 10
	}
	units, rests, order := make([]float64, len(parts)), make([]float64, len(parts)), make([]int, len(parts))
	spare, equals := 100*perCent, map[T]float64{}
	for i, part := range parts {
		units[i], rests[i] = math.Modf(100 * perCent * float64(part) / whole)
		order[i], spare = i, spare-units[i]
		equals[part]++
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rests[b], rests[a]) })
	texts, raised := make([]string, len(parts)), map[T]float64{}
	for _, i := range order {
		part := parts[i]
		if raised[part] == 0 && rests[i] > 0 && equals[part] <= spare {
			raised[part], spare = 1, spare-equals[part]
		}
		if share := float64(part) / whole; share < 0.001 || share > 0.999 {
			texts[i] = Percent(share)
		} else {
			texts[i] = Fixed((units[i]+raised[part])/perCent, decimals) + "%"
		}
	}
	return texts
}

// Reference is the group by which a target is explained, everywhere: the smallest.
func Reference[T Amount](totals []T) int { return slices.Index(totals, slices.Min(totals)) }

// Band gives the shares of a cluster that a target above 0 allows a group, against all others together.
func Band(share, target float64) (low, high float64) {
	return max(share*target, 1-(1-share)/target), min(share/target, 1-(1-share)*target)
}
