package mend

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/cut"
)

// skewed returns labels that follow a score, which the groups shift.
func skewed(random *rand.Rand, rows, count int, groups []int, ordered, weighted bool) Problem {
	p := Problem{Count: count, Ordered: ordered, Ranked: ordered, Target: 0.8, Labels: make([]int32, rows)}
	scores := make([]float64, rows)
	for _, n := range groups {
		a := cut.Attribute{Groups: n}
		for row := range rows {
			a.Codes = append(a.Codes, int32(random.IntN(n)))
			scores[row] += 0.4 * float64(a.Codes[row]) / float64((n-1)*len(groups))
		}
		p.Attributes = append(p.Attributes, a)
	}
	for row := range rows {
		scores[row] += 0.6 * random.Float64()
		if p.Labels[row] = int32(scores[row] * float64(count)); weighted {
			p.Weights = append(p.Weights, math.Exp(0.5*random.NormFloat64()))
		}
	}
	p.Gap = func(row, from, to int32) float64 { return float64(from-to) * scores[row] }
	return p
}

func (p *Problem) stays(row int) bool {
	return slices.ContainsFunc(p.Attributes, func(a cut.Attribute) bool { return a.Codes[row] < 0 })
}

// crosses reports whether two rows of the same groups pass each other on a scale.
func (p *Problem) crosses(labels []int32) bool {
	for a := range labels {
		for b := range labels {
			differ := func(attribute cut.Attribute) bool { return attribute.Codes[a] != attribute.Codes[b] }
			if p.Ordered && p.Labels[a] < p.Labels[b] && labels[a] > labels[b] && !slices.ContainsFunc(p.Attributes, differ) {
				return true
			}
		}
	}
	return false
}

// fewest tries every labelling. It returns more than the rows if none will do.
func fewest(p *Problem) int {
	best, labels := len(p.Labels)+1, slices.Clone(p.Labels)
	var try func(row, changed int)
	try = func(row, changed int) {
		switch {
		case changed >= best:
		case row < len(labels):
			try(row+1, changed)
			for to := range int32(p.Count) {
				if p.allows(p.Labels[row], to) && !p.stays(row) {
					labels[row] = to
					try(row+1, changed+1)
				}
			}
			labels[row] = p.Labels[row]
		case p.Meets(labels) && !p.crosses(labels):
			best = changed
		}
	}
	try(0, 0)
	return best
}

// solve also checks the rules that every answer must keep.
func solve(t testing.TB, p Problem) (out Outcome, changed int) {
	t.Helper()
	out, err := Solve(t.Context(), p)
	if err != nil || out.Labels != nil && !p.Meets(out.Labels) {
		t.Fatalf("the labels miss the target: %v", err)
	}
	for row, to := range out.Labels {
		if from := p.Labels[row]; to != from {
			if changed++; p.stays(row) || !p.allows(from, to) {
				t.Fatalf("row %d went from %d to %d", row, from, to)
			}
		}
	}
	if len(out.Labels) < 100 && out.Labels != nil && p.crosses(out.Labels) {
		t.Fatal("two rows passed each other")
	}
	return out, changed
}

func TestSmallCasesMatchBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var possible, impossible, weighted, worse, lost int
	for i := range 450 {
		count := 2 + i%2
		p := skewed(random, 17-2*count-random.IntN(3), count, [][]int{{2}, {3}, {2, 2}}[random.IntN(3)], random.IntN(2) == 0, i%3 == 0)
		p.Ranked, p.Target = false, []float64{0.4, 0.6, 0.75, 0.8, 0.9, 1}[random.IntN(6)]
		if random.IntN(3) == 0 {
			p.Attributes[0].Codes[0] = -1
		}
		if p.Meets(p.Labels) {
			continue
		}
		want := fewest(&p)
		switch out, changed := solve(t, p); {
		case want > len(p.Labels):
			if impossible++; !out.Impossible && (p.Weights == nil || !p.Ordered) {
				t.Errorf("case %d is not proved impossible", i)
			}
		case out.Impossible || out.Least > want:
			t.Errorf("case %d takes %d changes, but got %+v", i, want, out)
		case p.Weights == nil || !p.Ordered:
			if possible++; changed != want || out.Least != want {
				t.Errorf("case %d takes %d changes, but got %d, of at least %d", i, want, changed, out.Least)
			}
		default:
			if weighted++; out.Labels == nil {
				lost++
			} else if changed > want {
				worse++
			}
		}
	}
	t.Logf("%d exact, %d impossible; of %d on a weighted scale, %d not the fewest and %d not found", possible, impossible, weighted, worse, lost)
	if possible < 100 || impossible < 100 || worse+lost > weighted/3 {
		t.Fail()
	}
}

func TestAScaleKeepsTheOrderWithinAGroup(t *testing.T) {
	for _, weighted := range []bool{false, true} {
		p := skewed(rand.New(rand.NewPCG(3, 4)), 600, 3, []int{3}, true, weighted)
		p.Target = 0.7
		out, changed := solve(t, p)
		if changed == 0 {
			t.Fatalf("weighted %v: nothing changed", weighted)
		}
		groups := p.Attributes[0].Codes
		for a := range int32(len(groups)) {
			for b := range int32(len(groups)) {
				if groups[a] == groups[b] && p.Gap(a, 1, 0) < p.Gap(b, 1, 0) && out.Labels[a] > out.Labels[b] {
					t.Fatalf("weighted %v: row %d passed row %d", weighted, a, b)
				}
			}
		}
	}
}

func TestAProblemTooLargeToProveIsStillMended(t *testing.T) {
	p := skewed(rand.New(rand.NewPCG(5, 6)), 6000, 25, []int{10}, false, false)
	random := rand.New(rand.NewPCG(7, 8))
	for row := range 4000 {
		p.Labels[row] = int32(random.IntN(p.Count))
	}
	if _, changed := solve(t, p); changed == 0 || newNetwork(&p).fitsProgramme() {
		t.Errorf("%d rows changed, or the programme was used", changed)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, skewed(rand.New(rand.NewPCG(1, 1)), 200, 3, []int{2}, false, false)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
