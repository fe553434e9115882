package feature

import (
	"math"
	"slices"
	"sort"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/metric"
)

// Muted is the weight of what has no bearing on the rest of the data.
const Muted = 0.1

// hushStrays lowers the weight of categories and yes/no columns that go with no
// other column. Each splits the rows perfectly, so it would decide the clusters
// though it says nothing of the rest. It returns the names of the faintest.
func hushStrays(rows int, fits []fitted) (refs []string) {
	const (
		sampleRows = 3000
		related    = 0.2 // the Cramér's V that earns full weight
		halved     = 0.5
	)
	if len(fits) < 2 || !slices.ContainsFunc(fits, fitted.discrete) || slices.ContainsFunc(fits, func(f fitted) bool { return f.Block != nil }) {
		return nil
	}
	sample := dense.Sample(rows, sampleRows, dense.FixedRand())
	columns := make([]binned, len(fits))
	for i, f := range fits {
		columns[i] = f.bins(sample)
	}
	weights, strays := slices.Repeat([]float64{1}, len(fits)), 0
	for i, f := range fits {
		if f.discrete() {
			weights[i] = min(strongestTie(columns, i, related)/related, 1)
		}
		if weights[i] < halved {
			strays++
		}
	}
	// Where strays are half the table, they are what the user wants clustered.
	least := Muted
	if 2*strays >= len(fits) {
		least = halved
	}
	for i, weight := range weights {
		if fits[i].Encoders[0].Scale *= max(weight, least); max(weight, least) < halved {
			refs = append(refs, fits[i].Ref)
		}
	}
	return refs
}

func (f fitted) discrete() bool { return f.twoValued && !f.isTick() || f.levels.Codes != nil }

// binned is a column as a few classes, with gaps as class 0.
type binned struct {
	codes []int32
	count int
}

func (f fitted) bins(sample []int32) binned {
	const parts = 5
	values := make([]float64, len(sample))
	for i, row := range sample {
		if f.choices.Of != nil { // by whether its commonest option was chosen
			values[i] = f.Encoders[0].leads(f.choices, row)
		} else if f.levels.Codes == nil {
			values[i] = f.Column.Numbers[row]
		} else {
			values[i] = float64(f.levels.Codes[row] % (2 * MaxLevels)) // bounds the table; merged levels only weaken a tie
		}
	}
	codes, count := Bins(values, f.levels.Codes == nil, parts)
	return binned{codes, count}
}

// strongestTie returns the largest association of a column with one of those
// around it, beyond what chance gives. It stops looking at enough.
func strongestTie(columns []binned, i int, enough float64) (strongest float64) {
	const reach = 50
	own := columns[i]
	for other := max(0, i-reach); other < min(len(columns), i+reach) && strongest < enough; other++ {
		if other != i {
			strongest = max(strongest, association(own, columns[other]))
		}
	}
	return strongest
}

// association is Cramér's V, less what chance could give.
func association(a, b binned) float64 {
	const deviations = 2.5
	// V² is a χ² over rows × the smaller freedom, and χ² varies by √(2 × freedoms).
	v, f, g := metric.Count(a.codes, a.count, b.codes, b.count).CramersV(), a.freedom(), b.freedom()
	return math.Sqrt(max(0, v*v-deviations*math.Sqrt(2*f*g)/(float64(len(a.codes))*min(f, g))))
}

func (b binned) freedom() float64 {
	classes := b.count - 1
	if slices.Contains(b.codes, 0) {
		classes++
	}
	return float64(max(classes-1, 1))
}

// Bins gives each value a bin of its own, or, if they are ordered and many,
// sorts them into parts of equal size. Gaps share bin 0.
func Bins(values []float64, ordered bool, parts int) (bins []int32, count int) {
	const enough = 150
	// A thinned sample sets the parts well enough, if it shows that the values are many.
	var sorted, edges []float64
	for _, step := range []int{max(1, len(values)/enough), 1} {
		sorted = sorted[:0]
		for i := 0; i < len(values); i += step {
			if !math.IsNaN(values[i]) {
				sorted = append(sorted, values[i])
			}
		}
		dense.Sort(sorted)
		if edges = slices.Compact(slices.Clone(sorted)); ordered && len(edges) > 2*parts {
			for i := range parts - 1 {
				edges[i] = sorted[(i+1)*len(sorted)/parts]
			}
			edges = append(edges[:parts-1], math.Inf(1))
			break
		}
	}
	bins = make([]int32, len(values))
	for i, v := range values {
		if !math.IsNaN(v) {
			bins[i] = 1 + int32(sort.SearchFloat64s(edges, v))
		}
	}
	return bins, len(edges) + 1
}
