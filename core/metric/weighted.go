package metric

// Weighted is a Table that adds up the rows' sampling weights in place of counting them.
type Weighted [][]float64

// Weigh is Count with a weight for each row. Nil weights are all 1.
func Weigh(labels []int32, clusters int, codes []int32, levels int, weights []float64) Weighted {
	if weights == nil {
		return Count(labels, clusters, codes, levels).weighted()
	}
	t := newTable[float64](clusters, levels)
	for row, code := range codes {
		if code >= 0 {
			t[labels[row]][code] += weights[row]
		}
	}
	return t
}

func (t Table) weighted() Weighted {
	w := newTable[float64](len(t), t.levels())
	for s, counts := range t {
		for level, count := range counts {
			w[s][level] = float64(count)
		}
	}
	return w
}

// Totals returns each level's weight over all clusters.
func (t Weighted) Totals() []float64 {
	_, totals, _ := margins(t)
	return totals
}
