package fair_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/cut"
)

// weighted gives the rows weights with a long tail, which lean on the first attribute.
func (p problem) weighted(rng *rand.Rand, spread float64) problem {
	lean := math.Exp(spread * rng.NormFloat64())
	for _, g := range p.goal.Attributes[0].Codes {
		p.goal.Weights = append(p.goal.Weights, 250*math.Exp(spread*rng.NormFloat64())*[]float64{1, lean}[g])
	}
	return p
}

// recount scores up to 64 clusters of two groups without the package's help.
func (p problem) recount(labels []int32) float64 {
	score := 1.0
	for _, attribute := range p.goal.Attributes {
		var table [64][2]float64
		var totals [2]float64
		for row, g := range attribute.Codes {
			table[labels[row]][g] += p.goal.Weights[row]
			totals[g] += p.goal.Weights[row]
		}
		for _, cell := range table[:p.costs.Cols] {
			for g := range 2 {
				ratio := cell[g] / max(cell[0]+cell[1], 1e-300) * (totals[0] + totals[1]) / totals[g]
				score = min(score, ratio, 1/ratio)
			}
		}
	}
	return score
}

// bruteForce tries every labelling.
func (p problem) bruteForce() float64 {
	rows, clusters, best := len(p.start), p.costs.Cols, math.Inf(1)
	labels, sizes, before := make([]int32, rows), make([]int, clusters), make([]float64, clusters)
	for _, s := range p.start {
		before[s]++
	}
	var try func(row int, cost float64)
	try = func(row int, cost float64) {
		if row == rows {
			for s, size := range sizes {
				if size < p.goal.MinSize || float64(size) < min(before[s], float64(rows)/float64(clusters))/2 {
					return
				}
			}
			if p.recount(labels) >= p.goal.Target {
				best = cost
			}
			return
		}
		for s, more := range p.costs.Row(row) {
			if labels[row] = int32(s); cost+more < best && sizes[s] < p.goal.MaxSize {
				sizes[s]++
				try(row+1, cost+more)
				sizes[s]--
			}
		}
	}
	try(0, 0)
	return best
}

func TestTheGapToTheWeightedOptimum(t *testing.T) {
	var feasible, missed, total, worst float64
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 4))
		clusters := 2 + rng.IntN(2)
		p := randomProblem(rng, 22-4*clusters+rng.IntN(3), clusters, 1+rng.IntN(2)).weighted(rng, 0.6)
		best := p.bruteForce()
		labels, cost, score := p.meet(t)
		if math.Abs(score-p.recount(labels)) > 1e-12 {
			t.Errorf("seed %d: a score of %g recounts as %g", seed, score, p.recount(labels))
		}
		switch met := score >= p.goal.Target-cut.Tolerance; {
		case math.IsInf(best, 1):
		case !met:
			feasible, missed = feasible+1, missed+1
		case cost < best*(1-1e-6):
			t.Errorf("seed %d: a cost of %g beats the optimum, %g", seed, cost, best)
		default:
			feasible, total, worst = feasible+1, total+cost/best-1, max(worst, cost/best-1)
		}
	}
	t.Logf("%g of %g feasible targets missed; the cost is %.3f%% above the optimum on average, and %.1f%% at worst", missed, feasible, 100*total/feasible, 100*worst)
	if feasible < 200 || missed > 0.03*feasible || total/feasible > 0.03 {
		t.Fail()
	}
}

func TestWhatTheWeightedDealReachesIsMet(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 5))
		rows, clusters := 20+rng.IntN(200), 2+rng.IntN(5)
		p := randomProblem(rng, rows, clusters, 1+rng.IntN(2)).weighted(rng, 1.5*rng.Float64())
		p.goal.Target = p.recount(p.goal.Deal(rows, clusters))
		if labels, _, _ := p.meet(t); p.recount(labels) < p.goal.Target-cut.Tolerance || !p.fits(labels) {
			t.Errorf("seed %d: the deal scores %g, and the result %g", seed, p.goal.Target, p.recount(labels))
		}
	}
}

func (p problem) fits(labels []int32) bool {
	sizes := make([]int, p.costs.Cols)
	for _, s := range labels {
		sizes[s]++
	}
	return slices.Min(sizes) >= p.goal.MinSize && slices.Max(sizes) <= p.goal.MaxSize
}

func TestEqualWeightsChangeNoLabel(t *testing.T) {
	for seed := range uint64(10) {
		p := randomProblem(rand.New(rand.NewPCG(seed, 6)), 90, 4, 2)
		plain, _, _ := p.meet(t)
		p.goal.Weights = slices.Repeat([]float64{0.37}, len(plain))
		if labels, _, _ := p.meet(t); !slices.Equal(labels, plain) {
			t.Errorf("seed %d: the labels differ", seed)
		}
	}
}

func TestLargeWeightedCrowdsKeepTheLimits(t *testing.T) {
	for seed, shape := range [][3]int{{30_000, 5, 2}, {6000, 60, 1}, {2000, 8, 3}} {
		rng := rand.New(rand.NewPCG(uint64(seed), 7))
		p := randomProblem(rng, shape[0], shape[1], shape[2]).weighted(rng, 1)
		p.goal.Target, p.goal.MinSize, p.goal.MaxSize = 0.95, shape[0]/shape[1], shape[0]/shape[1]
		p.goal.Pinned = make([]bool, shape[0])
		copy(p.goal.Pinned, slices.Repeat([]bool{true}, 50))
		if labels, _, _ := p.meet(t); p.recount(labels) < 0.95-cut.Tolerance || !p.fits(labels) || !slices.Equal(labels[:50], p.start[:50]) {
			t.Errorf("%v: score %g", shape, p.recount(labels))
		}
	}
}
