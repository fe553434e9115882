package fair

// tally holds what the clusters have of each kind, by cluster and kind.
type tally struct {
	heads []float64
	// masses adds up the sampling weights. It is nil without any, and where rows
	// may be split: each then has the typical mass of its kind.
	masses []float64
}

// member is a row that moves, by its place in the crowd.
type member struct{ row, kind int32 }

var nobody = member{none, none}

func (c *crowd) tally(labels []int32) tally {
	t := tally{heads: make([]float64, c.clusters*c.count)}
	for row, s := range labels {
		t.heads[int(s)*c.count+int(c.kinds[row])]++
	}
	if c.masses != nil {
		t.masses = make([]float64, len(t.heads))
		for row, s := range labels {
			t.masses[int(s)*c.count+int(c.kinds[row])] += c.masses[row]
		}
	}
	return t
}

// of returns one cluster's part.
func (t tally) of(s, kinds int) tally {
	own := tally{heads: t.heads[s*kinds : (s+1)*kinds]}
	if t.masses != nil {
		own.masses = t.masses[s*kinds : (s+1)*kinds]
	}
	return own
}
