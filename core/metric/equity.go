package metric

import "math"

// Fairness is the lowest min(r, 1/r) over clusters and groups, where r is the
// group's share of the cluster over its share of all rows. 1 is perfect.
//
// Like Balance and MNCE, it is 1 if the data has under two groups, and
// otherwise 0 if some cluster has no counted row.
func (t Table) Fairness() float64 { return t.weighted().Fairness() }

// Balance is the lowest ratio, over clusters, of the smallest group's count to
// the largest group's. Read it against BalanceCeiling.
func (t Table) Balance() float64 { return t.weighted().Balance() }

// BalanceCeiling is the balance of the data itself, which no clustering exceeds.
func (t Table) BalanceCeiling() float64 { return t.weighted().BalanceCeiling() }

// MNCE, the minimal normalised conditional entropy, is the lowest group
// entropy of a cluster over the group entropy of the data.
func (t Table) MNCE() float64 { return t.weighted().MNCE() }

// Fairness is Table.Fairness on weighted shares.
func (t Weighted) Fairness() float64 {
	return t.worstCluster(func(counts []float64, size float64, totals []float64, n float64) float64 {
		worst := 1.0
		for group, total := range totals {
			if total > 0 {
				have, due := counts[group]*n, total*size
				worst = min(worst, min(have, due)/max(have, due))
			}
		}
		return worst
	})
}

// Balance is Table.Balance on weighted shares.
func (t Weighted) Balance() float64 {
	return t.worstCluster(func(counts []float64, _ float64, totals []float64, _ float64) float64 {
		return balance(counts, totals)
	})
}

// BalanceCeiling is Table.BalanceCeiling on weighted shares.
func (t Weighted) BalanceCeiling() float64 {
	_, totals, n := margins(t)
	if n == 0 {
		return 1
	}
	return balance(totals, totals)
}

// MNCE is Table.MNCE on weighted shares.
func (t Weighted) MNCE() float64 {
	return t.worstCluster(func(counts []float64, size float64, totals []float64, n float64) float64 {
		return entropy(counts, size) / entropy(totals, n)
	})
}

func (t Weighted) worstCluster(score func(counts []float64, size float64, totals []float64, n float64) float64) float64 {
	sizes, totals, n := margins(t)
	if countPositive(totals) < 2 {
		return 1
	}
	worst := math.Inf(1)
	for s, counts := range t {
		if sizes[s] == 0 {
			return 0
		}
		worst = min(worst, score(counts, sizes[s], totals, n))
	}
	return worst
}

func balance(counts, totals []float64) float64 {
	smallest, largest := math.Inf(1), 0.0
	for group, count := range counts {
		if totals[group] > 0 {
			smallest, largest = min(smallest, count), max(largest, count)
		}
	}
	return smallest / largest
}
