package dense

import (
	"math"
	"slices"
)

// Sort is slices.Sort for values that are not NaN, and several times as fast from a
// thousand of them. It sorts by the leading bits without comparing, and then settles near ties.
func Sort(values []float64) {
	const few, passes, bits = 600, 4, 9
	if len(values) < few {
		slices.Sort(values)
		return
	}
	lead := func(v float64) uint64 { // rises with v
		raw := math.Float64bits(v)
		return (raw ^ (uint64(int64(raw)>>63) | 1<<63)) >> (64 - passes*bits)
	}
	var starts [passes][1 << bits]int32
	for _, v := range values {
		for pass, key := 0, lead(v); pass < passes; pass, key = pass+1, key>>bits {
			starts[pass][key%(1<<bits)]++
		}
	}
	from, to := values, make([]float64, len(values))
	for pass := range starts { // an even number, so that the last fills values
		next, passed := &starts[pass], int32(0)
		for digit, count := range next {
			next[digit], passed = passed, passed+count
		}
		for _, v := range from {
			digit := lead(v) >> (pass * bits) % (1 << bits)
			to[next[digit]] = v
			next[digit]++
		}
		from, to = to, from
	}
	for at := 1; at < len(values); at++ {
		if values[at] < values[at-1] {
			lo, hi, key := at-1, at+1, lead(values[at])
			for lo > 0 && lead(values[lo-1]) == key {
				lo--
			}
			for hi < len(values) && lead(values[hi]) == key {
				hi++
			}
			slices.Sort(values[lo:hi])
			at = hi
		}
	}
}
