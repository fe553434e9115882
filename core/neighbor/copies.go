package neighbor

import (
	"github.com/fmsc-go/fmsc/core/internal/twins"
)

// fillCopies writes the lists of row and its copies, given the first rows of the
// nearest other points in order. It returns merged, its scratch, for reuse.
func fillCopies(lists Lists, copies *twins.Points, row int32, nearest, merged []keyed) []keyed {
	k := lists.K
	add := func(first keyed, most int) {
		if copies.Count() == len(copies.Of) {
			merged = append(merged, first)
			return
		}
		rows := copies.At(copies.Of[first.row])
		for _, twin := range rows[:min(most, len(rows))] {
			merged = append(merged, keyed{key: first.key, row: twin})
		}
	}
	merged = merged[:0]
	add(keyed{row: row}, k+1)
	for _, point := range nearest {
		if len(merged) > k && point.key > merged[len(merged)-1].key {
			break
		}
		add(point, k)
	}
	sortKeyed(merged)
	for _, twin := range copies.At(copies.Of[row]) {
		at, end := int(twin)*k, int(twin+1)*k
		for m := 0; at < end; m++ {
			if merged[m].row != twin {
				lists.Index[at], lists.Dist2[at] = merged[m].row, merged[m].key
				at++
			}
		}
	}
	return merged
}
