package rule

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomRules(rng *rand.Rand, rows, groups, count, longest int) (rules []Rule) {
	for range count {
		r := Rule{Kind: Kind(rng.IntN(5)), Group: rng.Int32N(int32(groups))}
		for _, row := range rng.Perm(rows)[:1+rng.IntN(longest)] {
			r.Rows = append(r.Rows, int32(row))
		}
		rules = append(rules, r)
	}
	return rules
}

func TestLedgerFollowsARecount(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	const rows, groups = 30, 9
	rules := randomRules(rng, rows, groups, 40, 16)
	l := NewLedger(rules, make([]int32, rows), groups)
	for range 500 {
		l.Move(rng.Int32N(rows), rng.Int32N(groups))
		if fresh := NewLedger(rules, l.Labels, groups); fresh.Breaches != l.Breaches || fresh.Unmet != l.Unmet {
			t.Fatalf("followed %d and %d, recounted %d and %d", l.Breaches, l.Unmet, fresh.Breaches, fresh.Unmet)
		}
		for at, r := range rules {
			blamed := slices.DeleteFunc(slices.Clone(r.Rows), func(row int32) bool { return !l.Blames(int32(at), row) })
			if want := r.Culprits(l.Labels); !slices.Equal(blamed, want) || l.Broken(int32(at)) != (want != nil) {
				t.Fatalf("%+v blames %v, want %v", r, blamed, want)
			}
		}
	}
}

// feasible tries every labelling.
func feasible(rules []Rule, labels []int32, rows int, sizes Sizes) bool {
	if len(labels) == rows {
		for group := range sizes.Most {
			if size := len(slices.DeleteFunc(slices.Clone(labels), func(g int32) bool { return int(g) != group })); sizes.Excess(int32(group), size) > 0 {
				return false
			}
		}
		return !slices.ContainsFunc(rules, func(r Rule) bool { return r.Kind != Wish && r.Culprits(labels) != nil })
	}
	for group := range sizes.Most {
		if feasible(rules, append(labels, int32(group)), rows, sizes) {
			return true
		}
	}
	return false
}

func TestConflictsMatchBruteForceAndHaveNoRuleToSpare(t *testing.T) {
	rng, conflicts := rand.New(rand.NewPCG(3, 4)), 0
	for trial := range 300 {
		const rows = 7
		sizes := []Sizes{SameSizes(3, 2, 3), SameSizes(2, 1, 7), {[]int{1, 2, 4}, []int{1, 2, 4}}}[trial%3]
		rules := randomRules(rng, rows, len(sizes.Most), 1+rng.IntN(5), 3)
		var guilty []Rule
		for _, at := range Conflict(rules, rows, sizes) {
			guilty = append(guilty, rules[at])
		}
		if possible := feasible(rules, nil, rows, sizes); possible != (guilty == nil) || !possible && feasible(guilty, nil, rows, sizes) {
			t.Fatalf("%+v in %v: possible is %v, but blamed %+v", rules, sizes, possible, guilty)
		}
		for i := range guilty {
			if !feasible(slices.Delete(slices.Clone(guilty), i, i+1), nil, rows, sizes) {
				t.Fatalf("%+v in %v has a rule to spare", guilty, sizes)
			}
		}
		conflicts += min(len(guilty), 1)
	}
	if conflicts < 50 || conflicts > 250 {
		t.Errorf("%d of 300 cases conflict, which tests one side too little", conflicts)
	}
}

func TestASmallConflictIsFoundAmongManyRules(t *testing.T) {
	var rules []Rule
	for row := int32(10); row < 2000; row += 2 {
		rules = append(rules, Rule{Kind: Kind(row / 2 % 2), Rows: []int32{row, row + 1}})
	}
	first := len(rules)
	for a := range int32(5) { // five rows, each apart from each, in four groups
		for b := range a {
			rules = append(rules, Rule{Kind: Apart, Rows: []int32{a, b}})
		}
	}
	if got := Conflict(rules, 2000, SameSizes(4, 500, 500)); len(got) != 10 || got[0] != first {
		t.Errorf("blamed %v", got)
	}
}
