package report

import "slices"

// floor is the least count that may be shown. A count of 0 always may.
type floor int

func (f floor) small(n int) bool { return n > 0 && n < int(f) }

// splits reports whether a part of a whole, or the rest of it, is small.
func (f floor) splits(part, whole int) bool { return f.small(part) || f.small(whole-part) }

func (f floor) anySmall(counts []int) bool { return slices.ContainsFunc(counts, f.small) }

// pool chooses the lines of a table to show only as their sum: those in start,
// those with a small count, and then the least of the rest until the sum gives
// no one line away. It is nil if none need be.
func (f floor) pool(lines [][]int, start []int) []int {
	// A line may be known to have a row or more, so the sum must leave room for that.
	return f.poolUntil(lines, start, func(pooled int) floor { return f + floor(pooled-1) })
}

// smallClusters returns the clusters whose sizes are shown only as their sum. It is
// enough for none of them to be small, since their numbers tell which is smallest.
func (f floor) smallClusters(sizes []int) []int {
	return f.poolUntil(transpose([][]int{sizes}), nil, func(pooled int) floor { return f * floor(pooled) })
}

// poolUntil is pool with the floor that the sum of so many lines must reach.
func (f floor) poolUntil(lines [][]int, start []int, enough func(pooled int) floor) []int {
	var pooled, rest []int
	for i, line := range lines {
		if f.anySmall(line) || slices.Contains(start, i) {
			pooled = append(pooled, i)
		} else {
			rest = append(rest, i)
		}
	}
	slices.SortStableFunc(rest, func(a, b int) int { return total(lines[a]) - total(lines[b]) })
	for len(rest) > 0 && len(pooled) > 0 && (len(pooled) == 1 || enough(len(pooled)).anySmall(sum(lines, pooled))) {
		pooled, rest = append(pooled, rest[0]), rest[1:]
	}
	slices.Sort(pooled)
	return pooled
}

func total(counts []int) (n int) {
	for _, count := range counts {
		n += count
	}
	return n
}

func sum(lines [][]int, chosen []int) []int {
	sums := make([]int, len(lines[0]))
	for _, i := range chosen {
		for j, count := range lines[i] {
			sums[j] += count
		}
	}
	return sums
}

// merge keeps the items that are not pooled, in order, and puts join's item last.
func merge[T any](items []T, pooled []int, join func() T) []T {
	var kept []T
	for i, item := range items {
		if _, found := slices.BinarySearch(pooled, i); !found {
			kept = append(kept, item)
		}
	}
	if len(pooled) > 0 {
		kept = append(kept, join())
	}
	return kept
}

func mergeRows(table [][]int, pooled []int) [][]int {
	return merge(table, pooled, func() []int { return sum(table, pooled) })
}

func mergeColumns(table [][]int, pooled []int) [][]int {
	return transpose(mergeRows(transpose(table), pooled))
}

func transpose(table [][]int) [][]int {
	turned := make([][]int, len(table[0]))
	for _, line := range table {
		for j, count := range line {
			turned[j] = append(turned[j], count)
		}
	}
	return turned
}

// left is how many lines of n remain once some are pooled.
func left(n int, pooled []int) int { return n - max(len(pooled)-1, 0) }
