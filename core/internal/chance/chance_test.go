package chance_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/internal/chance"
)

func TestWilsonsInterval(t *testing.T) {
	var tally chance.Tally
	for row := range 50 {
		tally.Add(2.5, row < 15)
	}
	if low, high := tally.Interval(); math.Abs(low-0.19104) > 1e-5 || math.Abs(high-0.43750) > 1e-5 {
		t.Errorf("15 of 50 gives %v to %v", low, high)
	}
}

// The cases reach each way of dealing: exact counts, row by row, and by the normal law.
func TestDealingByCellsIsShufflingRows(t *testing.T) {
	const times = 400
	for _, c := range []struct {
		rows     int
		weighted bool
	}{{90, false}, {90, true}, {60_000, false}, {60_000, true}} {
		rng := rand.New(rand.NewPCG(1, 2))
		labels, groups := make([]int32, c.rows), make([]int32, c.rows)
		var weights []float64
		for row := range labels {
			if labels[row], groups[row] = min(rng.Int32N(4), 2), min(rng.Int32N(5), 2); c.weighted {
				weights = append(weights, rng.ExpFloat64())
			}
		}
		gap := func(table *chance.Table) float64 {
			var tallies [3]chance.Tally
			for i := range table.Cells {
				table.Cells[i].Count(&tallies[groups[table.Cells[i].Row]], 1)
			}
			return chance.Gap(tallies[0], tallies[2])
		}
		got, err := chance.NewTable(labels, 3, [][]int32{groups}, weights).Shuffle(t.Context(), rng, times, gap)
		if err != nil {
			t.Fatal(err)
		}
		want := make([]float64, times)
		for i := range want {
			rng.Shuffle(c.rows, func(a, b int) { labels[a], labels[b] = labels[b], labels[a] })
			want[i] = gap(chance.NewTable(labels, 3, [][]int32{groups}, weights))
		}
		slices.Sort(want)
		for _, at := range []int{times / 10, times / 2, times * 9 / 10} {
			if math.Abs(got[at]-want[at]) > 0.35 {
				t.Errorf("%+v: gap %d of %d is %.2f, want %.2f", c, at, times, got[at], want[at])
			}
		}
	}
}
