package fair

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// crowd is the rows to be assigned, or a sample of them, sorted into kinds.
type crowd struct {
	goal     *Goal
	clusters int
	// rows, kinds, start and pinned are by place in the crowd.
	rows, kinds, start []int32
	pinned             []bool
	masses             []float64 // likewise; nil if all rows count alike
	// groups gives each kind's group, by attribute.
	groups [][]int32
	// waived marks, by attribute, the groups too small to be in every cluster.
	waived      [][]bool
	least, most []float64 // rows in each cluster
	floors      []float64
	// count is the number of kinds, and cells what it would be without masses.
	count, cells int
}

func newCrowd(goal *Goal, start []int32, clusters int) *crowd {
	n := len(start)
	c := &crowd{goal: goal, clusters: clusters, start: start, pinned: goal.Pinned, rows: make([]int32, n), kinds: make([]int32, n)}
	if c.pinned == nil {
		c.pinned = make([]bool, n)
	}
	for row := range c.rows {
		c.rows[row] = int32(row)
	}
	c.groups = make([][]int32, len(goal.Attributes))
	kinds := cells(n, goal.Attributes)
	if c.cells, c.masses = len(kinds), goal.masses(); c.masses != nil {
		kinds = byMass(kinds, c.masses)
	}
	for kind, cell := range kinds {
		for _, row := range cell {
			c.kinds[row] = int32(kind)
		}
		for a, attribute := range goal.Attributes {
			c.groups[a] = append(c.groups[a], max(attribute.Codes[cell[0]], none))
		}
		c.count++
	}
	for _, attribute := range goal.Attributes {
		waived := make([]bool, attribute.Groups)
		for g, total := range attribute.Totals() {
			waived[g] = total < clusters
		}
		c.waived = append(c.waived, waived)
	}
	c.least, c.most = slices.Repeat([]float64{float64(goal.MinSize)}, clusters), slices.Repeat([]float64{float64(goal.MaxSize)}, clusters)
	for s, size := range goal.Sizes {
		c.least[s], c.most[s] = float64(size), float64(size)
	}
	// Without a floor, the cheapest way to make a cluster fair is often to empty it.
	c.floors = make([]float64, clusters)
	for _, s := range start {
		c.floors[s]++
	}
	for s, size := range c.floors {
		c.floors[s] = max(c.least[s], min(math.Ceil(min(size, float64(n)/float64(clusters))/2), c.most[s]))
	}
	return c
}

// sample returns some of the crowd, with the size limits in proportion.
func (c *crowd) sample(size int) *crowd {
	part, picked := *c, dense.Sample(len(c.rows), size, dense.FixedRand())
	part.rows, part.kinds, part.start, part.pinned = dense.At(c.rows, picked), dense.At(c.kinds, picked), dense.At(c.start, picked), dense.At(c.pinned, picked)
	if c.masses != nil {
		part.masses = dense.At(c.masses, picked)
	}
	for _, bounds := range []*[]float64{&part.least, &part.most, &part.floors} {
		*bounds = slices.Clone(*bounds)
		dense.Scale(*bounds, float64(len(picked))/float64(len(c.rows)))
	}
	return &part
}

// totals counts the crowd's rows in each group of an attribute.
func (c *crowd) totals(a int) []float64 {
	totals := make([]float64, len(c.waived[a]))
	for _, kind := range c.kinds {
		if g := c.groups[a][kind]; g != none {
			totals[g]++
		}
	}
	return totals
}

// limits returns the limits at a target. Every sample of a crowd numbers them alike.
func (c *crowd) limits(target float64) *limits {
	sizes := &sizeRule{least: c.least, most: c.most, sizes: make([]float64, c.clusters), weights: make([][]float64, c.clusters)}
	rules := []limiter{sizes}
	if target > 0 {
		sizes.least = c.floors
		for a := range c.groups {
			if c.masses != nil {
				rules = append(rules, c.massRule(a, target))
			} else {
				rules = append(rules, newShareRule(c.groups[a], c.totals(a), c.waived[a], target, c.clusters))
			}
		}
	}
	return newLimits(target, rules, c.clusters, c.count)
}

// startKeeps reports whether the start is within some limits, and keeps the rules.
func (c *crowd) startKeeps(l *limits) bool {
	return l.hold(c.tally(c.start)) && (!c.ruled() || rule.NewLedger(c.goal.Rules, c.start, c.clusters).Breaches == 0)
}

func (c *crowd) ruled() bool { return len(c.goal.Rules) > 0 }

// score is the fairness of labels, the waived groups aside.
func (c *crowd) score(labels []int32) float64 {
	score := 1.0
	for a := range c.goal.Attributes {
		table := c.goal.table(a, labels, c.clusters)
		totals := table.Totals()
		all := sum(totals)
		for _, counts := range table {
			known := sum(counts)
			for g, total := range totals {
				if have, due := counts[g]*all, total*known; !c.waived[a][g] && total < all {
					score = min(score, min(have, due)/cmp.Or(max(have, due), 1))
				}
			}
		}
	}
	return score
}
