// Package metric scores clusterings: how fair they are, how well they agree
// with known classes, and how well they fit the features. Labels count from 0
// throughout, and no score of finite input is NaN.
package metric

import "math"

// Table counts rows by cluster (its rows) and by group or class (its columns,
// the levels). Scores ignore levels that have no rows.
type Table [][]int

// Count tallies the rows by cluster and level. A negative code means that the
// row's level is unknown, and the row is not counted.
func Count(labels []int32, clusters int, codes []int32, levels int) Table {
	t := newTable[int](clusters, levels)
	for row, code := range codes {
		if code >= 0 {
			t[labels[row]][code]++
		}
	}
	return t
}

func newTable[T amount](clusters, levels int) [][]T {
	cells, t := make([]T, clusters*levels), make([][]T, clusters)
	for s := range t {
		t[s] = cells[s*levels : (s+1)*levels : (s+1)*levels]
	}
	return t
}

// amount is a number of rows, or their weight.
type amount interface{ int | float64 }

func (t Table) levels() int {
	if len(t) == 0 {
		return 0
	}
	return len(t[0])
}

func (t Table) margins() (sizes, totals []int, n int) { return margins(t) }

// margins returns the counted rows by cluster, by level and in all.
func margins[T amount](t [][]T) (sizes, totals []T, n T) {
	if len(t) == 0 {
		return nil, nil, 0
	}
	sizes, totals = make([]T, len(t)), make([]T, len(t[0]))
	for s, counts := range t {
		for level, count := range counts {
			sizes[s] += count
			totals[level] += count
		}
		n += sizes[s]
	}
	return sizes, totals, n
}

// entropy is that of counts summing to n, in nats.
func entropy[T amount](counts []T, n T) float64 {
	var h float64
	for _, count := range counts {
		if count > 0 {
			p := float64(count) / float64(n)
			h -= p * math.Log(p)
		}
	}
	return h
}

func countPositive[T amount](counts []T) int {
	positive := 0
	for _, count := range counts {
		if count > 0 {
			positive++
		}
	}
	return positive
}
