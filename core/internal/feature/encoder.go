// Package feature turns columns and blocks into the matrices that are clustered.
package feature

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// Encoder holds how one column becomes features, so that new rows can be
// treated like the old ones.
type Encoder struct {
	// A number is replaced by Fill if missing, held within Low and High, bent
	// about Middle unless Bend is 0, and becomes (x − Centre)·Scale.
	Fill   float64 `json:"fill,omitempty"`
	Low    float64 `json:"low,omitempty"`
	High   float64 `json:"high,omitempty"`
	Middle float64 `json:"middle,omitempty"`
	Bend   float64 `json:"bend,omitempty"`
	Centre float64 `json:"centre,omitempty"`
	Scale  float64 `json:"scale"`

	// A category becomes one feature per level: (1 or 0, less Shares)·Scale. A
	// gap lies at 0, the average; a level not listed matches none.
	Levels []string  `json:"levels,omitempty"`
	Shares []float64 `json:"shares,omitempty"`
	// Mirror is the second of two levels, whose feature would only mirror the first's.
	Mirror string `json:"mirror,omitempty"`
	// Several is true if a cell may name several of the Levels.
	Several bool `json:"several,omitempty"`
}

// Width returns the number of features that the encoder writes.
func (e *Encoder) Width() int { return max(1, len(e.Levels)) }

// MaxLevels is the most levels of a category that get a feature of their own.
const MaxLevels = 50

// largest keeps squared distances finite, also in 32 bits.
const largest = 1e15

// vast keeps a column's variance finite.
const vast = 1e150

// strided is one column of numbers, on its own or inside a matrix.
type strided struct {
	values      []float64
	count, step int
}

func (s strided) at(i int) float64 { return s.values[i*s.step] }

func (s strided) twoValued() bool {
	var seen []float64
	for i := 0; i < s.count && len(seen) <= 2; i++ {
		if v := s.at(i); !isGap(v) && !slices.Contains(seen, v) {
			seen = append(seen, v)
		}
	}
	return len(seen) == 2
}

func isGap(v float64) bool { return v-v != 0 } // NaN or ±Inf

// tally counts the cells that an encoder had to repair.
type tally struct{ gaps, held int }

// fitNumbers fills gaps with the median. With standardise it also gives the
// column unit variance, after reining in any wild values.
// all describes the values within ±vast.
func fitNumbers(column strided, all moments, standardise bool) (Encoder, tally) {
	e := Encoder{Low: -vast, High: vast, Scale: 1}
	if !standardise {
		if e.Low, e.High = -largest, largest; math.Abs(all.mean)+all.farthest > largest {
			all = e.measure(column)
		}
	}
	e.Fill = all.mean // for new rows, if there are no gaps here to need the median
	repairs := tally{gaps: column.count - all.count}
	// No row can lie more than √(n−1) deviations out, so small tables need a lower bar.
	suspect := standardise && all.farthest > all.deviation*min(8, 0.8*math.Sqrt(float64(all.count-1)))
	if repairs.gaps > 0 || suspect {
		sorted := sortedSample(column)
		e.Fill = sorted[len(sorted)/2]
		if suspect {
			e.setFences(sorted)
		}
	}
	if standardise {
		tame := all
		if suspect {
			tame = e.measure(column)
			repairs.held = all.count - tame.count
		}
		e.Centre = tame.mean
		if tame.deviation > 0 {
			e.Scale = 1 / tame.deviation
		}
	}
	return e, repairs
}

// setFences marks as wild what lies beyond the middle 98% by several times its
// width. One such value would inflate the deviation and flatten the column.
func (e *Encoder) setFences(sorted []float64) {
	const reach = 6
	if len(sorted) < 5 {
		return
	}
	trim := max(1, len(sorted)/100)
	low, high := sorted[trim], sorted[len(sorted)-1-trim]
	if low < high {
		e.Low, e.High = low-reach*(high-low), high+reach*(high-low)
	}
}

type moments struct {
	count                     int
	mean, deviation, farthest float64
}

// measure describes the values within the encoder's fences.
func (e *Encoder) measure(column strided) moments {
	var m moments
	var origin, sum, squares float64
	least, most := math.Inf(1), math.Inf(-1)
	for i := range column.count {
		v := column.at(i)
		if !(v >= e.Low && v <= e.High) {
			continue
		}
		if m.count == 0 {
			origin = v // near the mean, so that values about 1e9 keep their spread
		}
		m.count++
		sum += v - origin
		squares += (v - origin) * (v - origin)
		if v < least {
			least = v
		}
		if v > most {
			most = v
		}
	}
	if m.count > 0 {
		n := float64(m.count)
		m.mean, m.deviation = origin+sum/n, math.Sqrt(max(0, squares/n-sum/n*sum/n))
		m.farthest = max(most-m.mean, m.mean-least)
	}
	return m
}

// sortedSample returns the column's values, evenly thinned if they are many.
func sortedSample(column strided) []float64 {
	const size = 20_000
	known := make([]float64, 0, column.count)
	for i := range column.count {
		if v := column.at(i); !isGap(v) {
			known = append(known, v)
		}
	}
	if len(known) == 0 {
		return []float64{0}
	}
	if len(known) > size {
		for i := range size {
			known[i] = known[i*len(known)/size]
		}
		known = known[:size]
	}
	dense.Sort(known)
	return known
}

func (e *Encoder) writeNumbers(dst data.Matrix, col int, column strided) {
	for i := range column.count {
		v := column.at(i)
		switch {
		case isGap(v):
			v = e.Fill
		case v < e.Low:
			v = e.Low
		case v > e.High:
			v = e.High
		}
		dst.Values[i*dst.Cols+col] = (e.bend(v) - e.Centre) * e.Scale
	}
}

// fitLevels gives a standardised category a total variance of 1, like a number,
// however many levels it has. A balanced one has its levels a mismatch apart.
func fitLevels(levels data.Levels, scaling Scaling) (Encoder, tally) {
	counts := make([]int, len(levels.Names))
	var repairs tally
	for _, code := range levels.Codes {
		if code < 0 {
			repairs.gaps++
		} else {
			counts[code]++
		}
	}
	e := Encoder{Scale: 1}
	variance := e.takeCommonest(levels.Names, counts, len(levels.Codes)-repairs.gaps)
	if len(e.Levels) == 2 {
		e.Levels, e.Shares, e.Mirror, variance = e.Levels[:1], e.Shares[:1], e.Levels[1], e.Shares[0]*(1-e.Shares[0])
	}
	switch {
	case scaling == Standard && variance > 0:
		e.Scale = 1 / math.Sqrt(variance)
	case scaling == Balanced && e.Mirror != "":
		e.Scale = mismatch
	case scaling == Balanced: // two features differ
		e.Scale = mismatch / math.Sqrt2
	}
	return e, repairs
}

// takeCommonest fills in the Levels and their Shares of some rows, and returns their variance in all.
func (e *Encoder) takeCommonest(names []string, counts []int, rows int) (variance float64) {
	order := make([]int, len(names))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	for _, code := range order[:min(len(order), MaxLevels)] {
		share := float64(counts[code]) / float64(rows)
		e.Levels, e.Shares = append(e.Levels, names[code]), append(e.Shares, share)
		variance += share * (1 - share)
	}
	return variance
}

func (e *Encoder) feature(name string) int {
	return slices.IndexFunc(e.Levels, func(level string) bool { return data.SameText(level, name) })
}

func (e *Encoder) features(names []string) []int {
	features := make([]int, len(names))
	for code, name := range names {
		features[code] = e.feature(name)
	}
	return features
}

func (e *Encoder) writeLevels(dst data.Matrix, col int, levels data.Levels) {
	features := e.features(levels.Names)
	for i, code := range levels.Codes {
		if code >= 0 {
			e.writeRow(dst.Row(i)[col:], features, code)
		}
	}
}

func (e *Encoder) writeRow(out []float64, features []int, codes ...int32) {
	for j, share := range e.Shares {
		out[j] = -share * e.Scale
	}
	for _, code := range codes {
		if j := features[code]; j >= 0 {
			out[j] += e.Scale
		}
	}
}
