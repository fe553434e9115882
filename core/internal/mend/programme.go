package mend

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/integer"
	"github.com/fmsc-go/fmsc/core/metric"
)

// fitsProgramme reports whether the programme's table takes no more than 32 MB.
func (n *network) fitsProgramme() bool {
	sums := len(n.cells)
	for _, a := range n.Attributes {
		sums += 3 * a.Groups * n.Count
	}
	return int64(sums)*int64(len(n.arcs)) <= 1<<22
}

// programme asks how many rows take each arc. A row weighs what its arc's mass says.
func (n *network) programme(target float64, masses []float64) *integer.Programme {
	p := &integer.Programme{}
	supplies := make([]integer.Sum, len(n.cells))
	for i, a := range n.arcs {
		p.Most = append(p.Most, float64(len(n.cells[a.cell])))
		supplies[a.cell].Terms, supplies[a.cell].High = append(supplies[a.cell].Terms, integer.Term{Unknown: i, Times: 1}), p.Most[i]
	}
	unit := 1.0 // keeps the sums near 1, whatever the scale of the weights
	if len(masses) > 0 {
		unit = slices.Max(masses)
	}
	var heads []integer.Sum
	for _, attribute := range n.Attributes {
		counts, table := metric.Count(n.Labels, n.Count, attribute.Codes, attribute.Groups), metric.Weigh(n.Labels, n.Count, attribute.Codes, attribute.Groups, n.Weights)
		rows, totals := attribute.Totals(), table.Totals()
		for g, total := range totals {
			share := total / sum(totals)
			if total == 0 || total == sum(totals) {
				continue
			}
			for label := range int32(n.Count) {
				have, size, count := table[label][g]/unit, sum(table[label])/unit, float64(counts[label][g])
				low, high := share*target, share/target
				// Every label keeps a row of every group, so none is emptied.
				head := integer.Sum{Low: 1 - count, High: float64(rows[g]) - count, Whole: true}
				enough := integer.Sum{Low: float64(low*size) - have, High: math.Inf(1)}
				notTooMany := integer.Sum{Low: have - float64(high*size), High: math.Inf(1)}
				for i, a := range n.arcs {
					if a.from != label && a.to != label {
						continue
					}
					sign, own := 1.0, 0.0
					if a.from == label {
						sign = -1
					}
					if int(attribute.Codes[n.cells[a.cell][0]]) == g {
						own, head.Terms = 1, append(head.Terms, integer.Term{Unknown: i, Times: sign})
					}
					sign *= masses[i] / unit
					enough.Terms = append(enough.Terms, integer.Term{Unknown: i, Times: sign * (own - low)})
					notTooMany.Terms = append(notTooMany.Terms, integer.Term{Unknown: i, Times: sign * (high - own)})
				}
				heads, p.Sums = append(heads, head), append(p.Sums, enough, notTooMany)
			}
		}
	}
	// A row matters most to a small group, so branching on those first proves the most.
	slices.SortStableFunc(heads, func(a, b integer.Sum) int { return cmp.Compare(a.High-a.Low, b.High-b.Low) })
	p.Sums = slices.Concat(heads, p.Sums, supplies)
	return p
}

// meanMasses gives each arc the mean weight of its cell's rows.
func (n *network) meanMasses() []float64 {
	means, masses := make([]float64, len(n.cells)), make([]float64, len(n.arcs))
	for cell, rows := range n.cells {
		means[cell] = n.weigh(rows) / float64(len(rows))
	}
	for i, a := range n.arcs {
		masses[i] = means[a.cell]
	}
	return masses
}

func (n *network) weigh(rows []int32) (total float64) {
	for _, row := range rows {
		total += n.weight(row)
	}
	return total
}

// byWeight solves the programme in rounds, as what an arc's rows weigh is known only
// once they are picked. Each learns from the rows picked before, and aims higher if
// they missed. It returns best, which may be nil, unless it beats that.
func (n *network) byWeight(ctx context.Context, best plan) (plan, error) {
	const rounds = 40
	masses, seen := n.meanMasses(), make([]float64, len(n.arcs))
	for round, margin := 0, 0.0; round < rounds; round++ {
		for i, a := range n.arcs { // or swapping rows would seem to gain
			if a.back >= 0 && seen[i] >= seen[a.back] {
				masses[a.back] = masses[i]
			}
		}
		found, err := n.programme(min(n.Target+margin, 1), masses).Solve(ctx, integer.Impossible, effort/rounds)
		if err != nil {
			return nil, err
		}
		if found.Values == nil {
			found.Values = found.Rounded
		}
		if found.Values == nil && margin == 0 {
			break
		} else if found.Values == nil {
			margin /= 2
			continue
		}
		moves := n.pick(found.Values)
		best = n.better(best, moves)
		if short := n.Target - n.Score(n.apply(moves)); round >= rounds/4 { // by when the weights have settled
			margin = max(0, margin+max(short, short/2))
		}
		for i, rows := range moves {
			if len(rows) > 0 { // earlier rounds count for less and less
				old := seen[i] / 2
				seen[i] = old + float64(len(rows))
				masses[i] = (float64(old*masses[i]) + n.weigh(rows)) / seen[i]
			}
		}
	}
	return best, nil
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}
