package fair_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/loss"
)

type problem struct {
	costs data.Matrix
	start []int32
	goal  fair.Goal
}

// randomProblem has points near their clusters' centres, and groups that lean on the clusters.
func randomProblem(rng *rand.Rand, rows, clusters, attributes int) problem {
	p := problem{costs: data.NewMatrix(rows, clusters), goal: fair.Goal{MinSize: 1, MaxSize: rows, Target: 0.6 + 0.39*rng.Float64()}}
	centres := make([][2]float64, clusters)
	for s := range centres {
		centres[s] = [2]float64{3 * rng.NormFloat64(), 3 * rng.NormFloat64()}
	}
	for row := range rows {
		home := centres[row%clusters]
		x, y := home[0]+rng.NormFloat64()*float64(min(row/clusters, 1)), home[1]+rng.NormFloat64()*float64(min(row/clusters, 1))
		for s, c := range centres {
			p.costs.Row(row)[s] = (x-c[0])*(x-c[0]) + (y-c[1])*(y-c[1])
		}
		p.start = append(p.start, int32(slices.Index(p.costs.Row(row), slices.Min(p.costs.Row(row)))))
	}
	for range attributes {
		a := cut.Attribute{Groups: 2}
		for row, s := range p.start {
			if a.Codes = append(a.Codes, []int32{s % 2, rng.Int32N(2), rng.Int32N(2)}[rng.IntN(3)]); row < 2*clusters {
				a.Codes[row] = int32(row / clusters)
			}
		}
		p.goal.Attributes = append(p.goal.Attributes, a)
	}
	if rng.IntN(3) == 0 {
		p.goal.MinSize, p.goal.MaxSize = rows/clusters-rng.IntN(2), (rows+clusters-1)/clusters+rng.IntN(3)
	}
	return p
}

func (p problem) meet(t testing.TB) (labels []int32, cost, score float64) {
	t.Helper()
	outcome, err := fair.Meet(t.Context(), loss.Table{Matrix: p.costs}, p.start, p.costs.Cols, p.goal)
	if err != nil {
		t.Fatal(err)
	}
	for row, s := range outcome.Labels {
		cost += p.costs.Row(row)[s]
	}
	return outcome.Labels, cost, p.goal.Score(outcome.Labels, p.costs.Cols)
}

// heads counts one kind's rows in each of up to three clusters.
type heads [3]int

// optimum tries every table of head counts, each filled at its least cost.
func (p problem) optimum() float64 {
	clusters, rows := p.costs.Cols, len(p.start)
	cheapest := make([]map[heads]float64, 1<<len(p.goal.Attributes))
	for kind := range cheapest {
		cheapest[kind] = map[heads]float64{{}: 0}
	}
	floors, totals := make([]float64, clusters), make([][]int, len(p.goal.Attributes))
	for row, home := range p.start {
		kind := 0
		for a, attribute := range p.goal.Attributes {
			kind, totals[a] = kind|int(attribute.Codes[row])<<a, attribute.Totals()
		}
		next := map[heads]float64{}
		for before, cost := range cheapest[kind] {
			for s := range clusters {
				after := before
				after[s]++
				if known, found := next[after]; !found || cost+p.costs.Row(row)[s] < known {
					next[after] = cost + p.costs.Row(row)[s]
				}
			}
		}
		cheapest[kind] = next
		floors[home]++
	}
	table, best := make([]heads, len(cheapest)), math.Inf(1)
	allowed := func() bool {
		for s := range clusters {
			size := 0
			for _, counts := range table {
				size += counts[s]
			}
			if size < p.goal.MinSize || size > p.goal.MaxSize || float64(size) < min(floors[s], float64(rows)/float64(clusters))/2 {
				return false
			}
			for a := range totals {
				var groups [2]float64
				for kind, counts := range table {
					groups[kind>>a&1] += float64(counts[s])
				}
				for g, count := range groups {
					if ratio := count / float64(size) * float64(rows) / float64(totals[a][g]); min(ratio, 1/ratio) < p.goal.Target {
						return false
					}
				}
			}
		}
		return true
	}
	var try func(kind int, cost float64)
	try = func(kind int, cost float64) {
		if kind == len(table) {
			if allowed() {
				best = cost
			}
			return
		}
		for counts, more := range cheapest[kind] {
			if table[kind] = counts; cost+more < best {
				try(kind+1, cost+more)
			}
		}
	}
	try(0, 0)
	return best
}

func TestTheGapToTheExactOptimum(t *testing.T) {
	var feasible, missed, total, worst float64
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 1))
		clusters, attributes := 2+rng.IntN(2), 1+rng.IntN(2)
		rows := 12 + rng.IntN(40)
		if clusters*attributes == 6 {
			rows = 12 + rng.IntN(8)
		}
		p := randomProblem(rng, rows, clusters, attributes)
		best := p.optimum()
		_, cost, score := p.meet(t)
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
	if feasible < 300 || missed > 1 || total/feasible > 0.005 || worst > 0.25 {
		t.Fail()
	}
}

func TestAHigherTargetNeverScoresLower(t *testing.T) {
	for seed := range uint64(25) {
		rng := rand.New(rand.NewPCG(seed, 2))
		p, before := randomProblem(rng, 20+rng.IntN(150), 2+rng.IntN(4), 1+rng.IntN(2)), 0.0
		for _, p.goal.Target = range []float64{0.5, 0.7, 0.79, 0.8, 0.81, 0.85, 0.9, 0.93, 0.95, 0.96, 0.98, 0.99, 0.995, 1} {
			_, _, score := p.meet(t)
			if score < before {
				t.Errorf("seed %d: a target of %g scores %g, and a lower one %g", seed, p.goal.Target, score, before)
			}
			before = score
		}
	}
}

func TestAChainOfShortMovesBeatsALongOne(t *testing.T) {
	// On a line, the first cluster has a row too many and the last a row too few.
	places := []float64{0, 0, 4, 10, 14, 20}
	p := problem{costs: data.NewMatrix(len(places), 3), start: []int32{0, 0, 0, 1, 1, 2}, goal: fair.Goal{MinSize: 2, MaxSize: 2}}
	for row, x := range places {
		for s := range 3 {
			p.costs.Row(row)[s] = math.Pow(x-10*float64(s), 2)
		}
	}
	if labels, _, _ := p.meet(t); !slices.Equal(labels, []int32{0, 0, 1, 1, 2, 2}) {
		t.Errorf("labels %v", labels)
	}
}

func TestLargeCrowdsManyClustersAndPinsKeepTheLimits(t *testing.T) {
	for seed, shape := range [][3]int{{30_000, 5, 2}, {6000, 60, 1}, {1200, 200, 1}} {
		rng := rand.New(rand.NewPCG(uint64(seed), 3))
		p := randomProblem(rng, shape[0], shape[1], shape[2])
		p.goal.Target, p.goal.MinSize, p.goal.MaxSize = 0.9, shape[0]/shape[1], shape[0]/shape[1]
		if seed < 2 {
			p.goal.Pinned = make([]bool, shape[0])
			copy(p.goal.Pinned, slices.Repeat([]bool{true}, 50))
		} else {
			p.goal.Target = p.goal.Score(p.goal.Deal(shape[0], shape[1]), shape[1])
		}
		labels, _, score := p.meet(t)
		sizes := make([]int, shape[1])
		for _, s := range labels {
			sizes[s]++
		}
		if score < p.goal.Target-cut.Tolerance || slices.Max(sizes) != p.goal.MaxSize || seed < 2 && !slices.Equal(labels[:50], p.start[:50]) {
			t.Errorf("%v: score %g against %g, largest size %d", shape, score, p.goal.Target, slices.Max(sizes))
		}
	}
}

// patience is a context that ends once it has been asked so many times.
type patience struct {
	context.Context
	asks *int
}

func (p patience) Err() error {
	if *p.asks--; *p.asks < 0 {
		return context.Canceled
	}
	return nil
}

// Twin clusters make the gain worth taking tiny, and like rows can swap places at no
// cost, which rounding must not turn into a gain.
func TestTheSearchEndsAmongTies(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 40 {
		p := randomProblem(rng, 42, 6, 1)
		for row := range p.start {
			costs := p.costs.Row(row)
			copy(costs, p.costs.Row(row%6))
			p.start[row] = int32(row % 6)
			costs[row%6^1] = costs[row%6] + 1e-6
		}
		asks := 20000
		if _, err := fair.Meet(patience{t.Context(), &asks}, loss.Table{Matrix: p.costs}, p.start, 6, p.goal); err != nil {
			t.Fatal(err)
		}
	}
}
