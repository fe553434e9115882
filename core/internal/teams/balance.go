package teams

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// Trait is one thing in which the teams are to be alike: Numbers, or else Codes.
type Trait struct {
	Numbers []float64 // NaN for a gap
	// Codes gives each row's category, below Levels, or -1 for none.
	Codes     []int32
	Levels    int
	Important bool
}

// What a squared miss weighs, beside that of a team's sum of standardised numbers.
const (
	spreadWeight    = 0.03 // of its sum of their standardised squares
	countWeight     = 4    // of a head count, whose miss anyone can see
	importantWeight = 9    // times the usual, which brings the teams about three times as near
)

// balance is the cost of unlike teams: the weighted squares of what each team's sums are off their due.
type balance struct {
	// values holds each row's weighted numbers, which are centred, so that every team's due is 0.
	values []float64
	width  int
	// cells holds each row's place among a team's head counts, by trait. The last place is for none.
	cells         []int32
	traits        int
	weights, dues []float64 // by place; a due is that of a team with a share of 1
	// shares is each team's part of every head count, and stress how much its misses weigh.
	shares, stress []float64

	// swing is about what a random swap costs between teams that are even.
	swing float64

	// sums and leads, by team, are what the numbers and the head counts are over their due.
	sums, leads []float64
	cost        float64
}

// Even reports whether sizes differ by one at most. Such teams are due the same head counts.
func Even(sizes []int) bool { return slices.Max(sizes)-slices.Min(sizes) <= 1 }

// Moments returns the mean and standard deviation of the values that are not NaN.
func Moments(values []float64) (mean, deviation float64) {
	var known, largest, squares float64
	for _, v := range values {
		if !math.IsNaN(v) {
			known, largest = known+1, max(largest, math.Abs(v))
		}
	}
	if largest == 0 {
		return 0, 0
	}
	for _, v := range values {
		if !math.IsNaN(v) {
			mean += v / largest // so that nothing overflows
		}
	}
	mean /= known
	for _, v := range values {
		if off := v/largest - mean; !math.IsNaN(v) {
			squares += off * off
		}
	}
	return mean * largest, math.Sqrt(squares/known) * largest
}

// standardised keeps the gaps.
func standardised(values []float64) []float64 {
	const rounding = 1e-12
	mean, deviation := Moments(values)
	if deviation <= rounding*math.Abs(mean) {
		return make([]float64, len(values))
	}
	z := make([]float64, len(values))
	for row, v := range values {
		z[row] = (v - mean) / deviation
	}
	return z
}

func newBalance(traits []Trait, rows int, sizes rule.Sizes) *balance {
	b := &balance{}
	for _, trait := range traits {
		if trait.Numbers != nil {
			b.width += 2
		} else {
			b.traits++
		}
	}
	b.values, b.cells = make([]float64, rows*b.width), make([]int32, rows*b.traits)
	numbers, counted := 0, 0
	for _, trait := range traits {
		weight := 1.0
		if trait.Important {
			weight = importantWeight
		}
		if trait.Numbers == nil {
			b.addCodes(counted, trait, weight*countWeight)
			counted++
			continue
		}
		z := standardised(trait.Numbers)
		b.addNumbers(numbers, z, weight)
		for row := range z {
			z[row] *= z[row]
		}
		b.addNumbers(numbers+1, standardised(z), weight*spreadWeight)
		numbers += 2
	}
	b.shareOut(rows, sizes)
	for _, v := range b.values {
		b.swing += 4 * v * v / float64(rows)
	}
	for place, due := range b.dues {
		share := due / float64(rows)
		b.swing += 4 * b.weights[place] * share * (1 - share)
	}
	b.swing = cmp.Or(b.swing, 1)
	return b
}

func (b *balance) addNumbers(at int, z []float64, weight float64) {
	for row, v := range z {
		if !math.IsNaN(v) {
			b.values[row*b.width+at] = v * math.Sqrt(weight)
		}
	}
}

func (b *balance) addCodes(at int, trait Trait, weight float64) {
	first := len(b.weights)
	b.weights, b.dues = append(b.weights, make([]float64, trait.Levels+1)...), append(b.dues, make([]float64, trait.Levels+1)...)
	for level := range trait.Levels {
		b.weights[first+level] = weight * 2 / float64(min(trait.Levels, 2)) // a lone count has no mirror to add its miss
	}
	for row, code := range trait.Codes {
		if code < 0 {
			code = int32(trait.Levels)
		}
		b.cells[row*b.traits+at] = int32(first) + code
		b.dues[first+int(code)]++
	}
}

func (b *balance) shareOut(rows int, sizes rule.Sizes) {
	teams, all := float64(len(sizes.Most)), 0.0
	even := Even(slices.Concat(sizes.Least, sizes.Most))
	for team, most := range sizes.Most {
		size := float64(most+sizes.Least[team]) / 2
		if even {
			size = float64(rows) / teams
		}
		b.shares, all = append(b.shares, size), all+size
	}
	for team, size := range b.shares {
		b.shares[team], b.stress = size/all, append(b.stress, all/teams/cmp.Or(size, 1))
	}
}

// reset counts the teams of labels afresh.
func (b *balance) reset(labels []int32) {
	b.sums, b.leads, b.cost = make([]float64, len(b.shares)*b.width), make([]float64, len(b.shares)*len(b.dues)), 0
	for row, team := range labels {
		b.add(int32(row), team, 1)
	}
	for team, share := range b.shares {
		sums, leads := b.of(int32(team))
		for _, sum := range sums {
			b.cost += b.stress[team] * sum * sum
		}
		for place := range leads {
			leads[place] -= share * b.dues[place]
			b.cost += b.stress[team] * b.weights[place] * leads[place] * leads[place]
		}
	}
}

func (b *balance) of(team int32) (sums, leads []float64) {
	return b.sums[int(team)*b.width:][:b.width], b.leads[int(team)*len(b.dues):][:len(b.dues)]
}

func (b *balance) row(row int32) (values []float64, cells []int32) {
	return b.values[int(row)*b.width:][:b.width], b.cells[int(row)*b.traits:][:b.traits]
}

// add puts a row in a team, or with a sign of -1 takes it out, and returns the change in cost.
func (b *balance) add(row, team int32, sign float64) (change float64) {
	sums, leads := b.of(team)
	values, cells := b.row(row)
	for i, v := range values {
		change += v * (v + 2*sign*sums[i])
		sums[i] += sign * v
	}
	for _, place := range cells {
		change += b.weights[place] * (1 + 2*sign*leads[place])
		leads[place] += sign
	}
	return change * b.stress[team]
}

func (b *balance) move(row, from, to int32) { b.cost += b.add(row, from, -1) + b.add(row, to, 1) }

// swapCost returns the change in cost, were row x of team s to swap with row y of team t.
func (b *balance) swapCost(x, s, y, t int32) (change float64) {
	sumsS, leadsS := b.of(s)
	sumsT, leadsT := b.of(t)
	valuesX, cellsX := b.row(x)
	valuesY, cellsY := b.row(y)
	stressS, stressT := b.stress[s], b.stress[t]
	var squares, gainS, gainT float64
	for i, v := range valuesX {
		d := valuesY[i] - v
		squares, gainS, gainT = squares+d*d, gainS+d*sumsS[i], gainT-d*sumsT[i]
	}
	for i, out := range cellsX {
		if in := cellsY[i]; in != out {
			weightIn, weightOut := b.weights[in], b.weights[out]
			squares += weightIn + weightOut
			gainS += weightIn*leadsS[in] - weightOut*leadsS[out]
			gainT += weightOut*leadsT[out] - weightIn*leadsT[in]
		}
	}
	return stressS*(squares+2*gainS) + stressT*(squares+2*gainT)
}
