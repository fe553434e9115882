package fair_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// keeps checks the rules, sizes and pins.
func (p problem) keeps(labels []int32) bool {
	sizes := dense.Sizes(labels, p.costs.Cols)
	for row, pinned := range p.goal.Pinned {
		if pinned && labels[row] != p.start[row] {
			return false
		}
	}
	return slices.Min(sizes) >= p.goal.MinSize && slices.Max(sizes) <= p.goal.MaxSize && (p.goal.Sizes == nil || slices.Equal(sizes, p.goal.Sizes)) &&
		!slices.ContainsFunc(p.goal.Rules, func(r rule.Rule) bool { return r.Culprits(labels) != nil })
}

// leastUnderRules returns the least cost within the whole goal, and whether the rules and sizes alone can hold.
func (p problem) leastUnderRules() (least float64, feasible bool) {
	rows, clusters := len(p.start), p.costs.Cols
	blocks, floors := rule.BlocksOf(p.goal.Rules, rows), dense.Sizes(p.start, clusters)
	labels, least := make([]int32, rows), math.Inf(1)
	var place func(block int, cost float64)
	place = func(block int, cost float64) {
		switch {
		case cost >= least:
		case block < len(blocks.Rows):
			for s := range int32(clusters) {
				sum := cost
				for _, row := range blocks.Rows[block] {
					labels[row], sum = s, sum+p.costs.Row(int(row))[s]
				}
				place(block+1, sum)
			}
		case p.keeps(labels):
			feasible = true
			for s, size := range dense.Sizes(labels, clusters) {
				if p.goal.Target > 0 && p.goal.Sizes == nil && float64(size) < min(float64(floors[s]), float64(rows)/float64(clusters))/2 {
					return
				}
			}
			if p.goal.Score(labels, clusters) >= p.goal.Target {
				least = cost
			}
		}
	}
	place(0, 0)
	return least, feasible
}

func TestRulesAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	var solvable, missed, outranked int
	var mean, worst float64
	for trial := range 300 {
		rows, clusters := 8+rng.IntN(3), 2+rng.IntN(2)
		p := randomProblem(rng, rows, clusters, trial%2)
		p.goal.Target *= 0.8 * float64(trial%2)
		for range 1 + rng.IntN(5) {
			r := rule.Rule{Kind: []rule.Kind{rule.Together, rule.Apart, rule.NeverAlone}[rng.IntN(3)]}
			for _, row := range rng.Perm(rows)[:2+rng.IntN(2)+int(r.Kind/rule.NeverAlone)] {
				r.Rows = append(r.Rows, int32(row))
			}
			p.goal.Rules = append(p.goal.Rules, r)
		}
		if trial%3 == 0 {
			p.goal.MinSize, p.goal.MaxSize, p.goal.Sizes = 1, rows, slices.Repeat([]int{2}, clusters)
			for range rows - 2*clusters {
				p.goal.Sizes[rng.IntN(clusters)]++
			}
		}
		if trial%5 == 0 {
			p.goal.Pinned = make([]bool, rows)
			p.goal.Pinned[rng.IntN(rows)] = true
		}
		least, feasible := p.leastUnderRules()
		if !feasible {
			continue
		}
		labels, cost, score := p.meet(t)
		switch {
		case !p.keeps(labels):
			t.Errorf("trial %d: %v breaks a rule or size that can be kept", trial, labels)
		case math.IsInf(least, 1):
			outranked++
		case score < p.goal.Target-1e-9:
			missed++
		default:
			solvable, mean, worst = solvable+1, mean+cost/least-1, max(worst, cost/least-1)
		}
	}
	mean /= float64(solvable)
	t.Logf("%d cases solved, %d targets missed, %d out of reach; cost %.2f%% above the least on average, %.0f%% at worst", solvable, missed, outranked, 100*mean, 100*worst)
	if missed > 0 || mean > 0.01 || solvable < 150 || outranked == 0 {
		t.Fail()
	}
}

// plant adds rules that a fair deal keeps, and which has nothing to do with the costs.
func (p *problem) plant(rng *rand.Rand, together, apart, sized bool) {
	rows, clusters := len(p.start), p.costs.Cols
	planted, members := p.goal.Deal(rows, clusters), make([][]int32, clusters)
	for range 4 * rows { // rows of the same groups change places
		i, j := rng.IntN(rows), rng.IntN(rows)
		if !slices.ContainsFunc(p.goal.Attributes, func(a cut.Attribute) bool { return a.Codes[i] != a.Codes[j] }) {
			planted[i], planted[j] = planted[j], planted[i]
		}
	}
	for _, row := range rng.Perm(rows) {
		members[planted[row]] = append(members[planted[row]], int32(row))
	}
	add := func(kind rule.Kind, rows ...int32) {
		p.goal.Rules = append(p.goal.Rules, rule.Rule{Kind: kind, Rows: rows})
	}
	for s, rest := range members {
		add(rule.NeverAlone, slices.Concat(rest[:2], members[(s+1)%clusters][2:5])...)
		for together && len(rest) > 1 {
			size := min(2+rng.IntN(4), len(rest))
			add(rule.Together, rest[:size]...)
			rest = rest[size:]
		}
	}
	for i := 0; apart && i < rows/clusters; i++ {
		var set []int32
		for _, s := range rng.Perm(clusters) {
			set = append(set, members[s][i])
		}
		if !together {
			add(rule.Apart, set...)
		} else if i%2 == 0 {
			add(rule.Apart, set[:2]...)
		}
	}
	p.goal.MinSize, p.goal.MaxSize, p.goal.Target = 1, rows, min(0.9, 0.95*p.goal.Score(planted, clusters))
	if sized {
		p.goal.Sizes = dense.Sizes(planted, clusters)
	}
}

func TestPlantedRulesAndTarget(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 0))
	for trial := range 48 {
		rows, clusters := []int{60, 240, 1200}[trial%3], 2+rng.IntN(5)
		p := randomProblem(rng, rows, clusters, 1+rng.IntN(2))
		if trial%5 == 0 {
			for range rows {
				p.goal.Weights = append(p.goal.Weights, 0.5+rng.Float64())
			}
		}
		p.plant(rng, trial&1 > 0, trial&2 > 0, trial&4 > 0)
		if labels, _, score := p.meet(t); !p.keeps(labels) || score < p.goal.Target-1e-9 {
			t.Errorf("trial %d, %d rows in %d: rules kept %v, score %.3f of %.3f", trial, rows, clusters, p.keeps(labels), score, p.goal.Target)
		}
	}
}

// One rule that costs nothing sends the same problem to the search by blocks.
func TestBlocksCostAsLittleAsKinds(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 0))
	var mean, worst float64
	const trials = 12
	for trial := range trials {
		p := randomProblem(rng, []int{200, 1000, 6000}[trial%3], 3+rng.IntN(5), 1+trial%2)
		labels, plain, _ := p.meet(t)
		p.goal.Rules = []rule.Rule{{Kind: rule.Together, Rows: []int32{0, int32(1 + slices.Index(labels[1:], labels[0]))}}}
		labels, cost, score := p.meet(t)
		if !p.keeps(labels) || score < p.goal.Target-1e-9 {
			t.Errorf("trial %d: score %.3f of %.3f", trial, score, p.goal.Target)
		}
		mean, worst = mean+(cost/plain-1)/trials, max(worst, cost/plain-1)
	}
	t.Logf("cost is %.2f%% more on average, and %.2f%% at worst", 100*mean, 100*worst)
	if worst > 0.02 {
		t.Fail()
	}
}

func BenchmarkRules(b *testing.B) {
	for _, rules := range []string{"together", "apart", "together apart sizes"} {
		for _, rows := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(rules, " ", rows), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(8, 0))
				p := randomProblem(rng, rows, 8, 1)
				p.plant(rng, strings.Contains(rules, "together"), strings.Contains(rules, "apart"), strings.Contains(rules, "sizes"))
				for b.Loop() {
					if labels, _, score := p.meet(b); !p.keeps(labels) || score < p.goal.Target-1e-9 {
						b.Fatalf("rules kept %v, score %.3f", p.keeps(labels), score)
					}
				}
			})
		}
	}
}

func TestFullApartSetsTakeTheirBestOrder(t *testing.T) {
	const rows, clusters = 600, 6
	p := randomProblem(rand.New(rand.NewPCG(9, 0)), rows, clusters, 0)
	p.goal = fair.Goal{MinSize: 1, MaxSize: rows}
	var least float64
	for set := range slices.Chunk(rand.New(rand.NewPCG(9, 1)).Perm(rows), clusters) {
		r := rule.Rule{Kind: rule.Apart}
		byTaken := slices.Repeat([]float64{math.Inf(1)}, 1<<clusters) // the least cost of filling some clusters
		byTaken[0] = 0
		for _, row := range set {
			r.Rows = append(r.Rows, int32(row))
		}
		for taken := range 1<<clusters - 1 {
			for s, cost := range p.costs.Row(set[bits.OnesCount(uint(taken))]) {
				if more := taken | 1<<s; more != taken {
					byTaken[more] = min(byTaken[more], byTaken[taken]+cost)
				}
			}
		}
		p.goal.Rules, least = append(p.goal.Rules, r), least+byTaken[1<<clusters-1]
	}
	if labels, cost, _ := p.meet(t); !p.keeps(labels) || cost > least*1.0001 {
		t.Errorf("rules kept %v at a cost of %.2f; the least is %.2f", p.keeps(labels), cost, least)
	}
}

func TestPlantedTangleOfPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 0))
	for trial := range 12 {
		rows, clusters := []int{45, 300, 1500}[trial%3], 2+trial%4
		p := randomProblem(rng, rows, clusters, 1)
		planted := p.goal.Deal(rows, clusters)
		for len(p.goal.Rules) < rows*clusters/2 { // each row is in about as many as there are clusters
			if a, b := rng.Int32N(int32(rows)), rng.Int32N(int32(rows)); planted[a] != planted[b] {
				p.goal.Rules = append(p.goal.Rules, rule.Rule{Kind: rule.Apart, Rows: []int32{a, b}})
			}
		}
		p.goal.MinSize, p.goal.MaxSize, p.goal.Target = 1, rows, 0.8*p.goal.Score(planted, clusters)
		if labels, _, score := p.meet(t); !p.keeps(labels) || score < p.goal.Target-1e-9 {
			t.Errorf("trial %d, %d rows in %d: rules kept %v, score %.3f of %.3f", trial, rows, clusters, p.keeps(labels), score, p.goal.Target)
		}
	}
}

func TestLongLineOfPairsInTwoClusters(t *testing.T) {
	const rows = 3000
	rng := rand.New(rand.NewPCG(11, 0))
	p := randomProblem(rng, rows, 2, 0)
	p.goal = fair.Goal{MinSize: 1, MaxSize: rows}
	for line, i := rng.Perm(rows), 1; i < rows; i++ {
		p.goal.Rules = append(p.goal.Rules, rule.Rule{Kind: rule.Apart, Rows: []int32{int32(line[i-1]), int32(line[i])}})
	}
	if labels, _, _ := p.meet(t); !p.keeps(labels) {
		t.Error("a rule is broken")
	}
}
