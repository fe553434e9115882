package neighbor

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/twins"
)

// keyed is a row with the value it is ordered by.
type keyed struct {
	key float64
	row int32
}

func compareKeyed(a, b keyed) int {
	switch {
	case a.key < b.key:
		return -1
	case a.key > b.key:
		return 1
	}
	return int(a.row - b.row)
}

// sortKeyed orders items by key and then by row. For a list of usual length, insertion
// beats a general sort, whose comparisons are calls.
func sortKeyed(items []keyed) {
	const few = 48
	if len(items) > few {
		slices.SortFunc(items, compareKeyed)
		return
	}
	for i, item := range items {
		for ; i > 0 && compareKeyed(item, items[i-1]) < 0; i-- {
			items[i] = items[i-1]
		}
		items[i] = item
	}
}

// selectNth reorders items so that no key before n is above items[n]'s and no
// key after it is below. Pivots are scattered, so sorted input is not slow.
func selectNth(items []keyed, n int) {
	state := uint64(len(items))
	for lo, hi := 0, len(items)-1; lo < hi; {
		state = twins.Mix(state + 1)
		pivot := items[lo+int(state%uint64(hi-lo+1))].key
		i, j := lo, hi
		for i <= j {
			for items[i].key < pivot {
				i++
			}
			for items[j].key > pivot {
				j--
			}
			if i <= j {
				items[i], items[j] = items[j], items[i]
				i++
				j--
			}
		}
		switch {
		case n <= j:
			hi = j
		case n >= i:
			lo = i
		default:
			return
		}
	}
}

// median returns the median of value over rows, which must not be empty.
func median(rows []int32, scratch []keyed, value func(row int) float64) float64 {
	scratch = scratch[:len(rows)]
	for i, row := range rows {
		scratch[i].key = value(int(row))
	}
	selectNth(scratch, len(rows)/2)
	return scratch[len(rows)/2].key
}

// sample returns at most count rows, evenly spaced.
func sample(rows []int32, count int) []int32 {
	picked := make([]int32, min(count, len(rows)))
	for i := range picked {
		picked[i] = rows[i*len(rows)/len(picked)]
	}
	return picked
}
