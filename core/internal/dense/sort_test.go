package dense

import (
	"math"
	"slices"
	"testing"
)

func TestSortMatchesTheStandardOne(t *testing.T) {
	rng := FixedRand()
	for name, draw := range map[string]func() float64{
		"bell":      rng.NormFloat64,
		"ties":      func() float64 { return float64(rng.IntN(5) - 2) },
		"near ties": func() float64 { return float64(rng.IntN(40)-20) * (1e9 + rng.Float64()) },
		"extremes":  func() float64 { return math.Ldexp(rng.NormFloat64(), rng.IntN(2200)-1100) },
	} {
		got := make([]float64, 3000)
		for i := range got {
			got[i] = draw()
		}
		want := slices.Sorted(slices.Values(got))
		if Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s are out of order", name)
		}
	}
}
