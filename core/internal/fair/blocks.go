package fair

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/twins"
)

// block is rows that move as one. A row that must be with no other is a block too.
type block struct {
	rows []int32
	// effect is what the block adds to the excess of each of its cluster's limits.
	effect []float64
	// ties lists the rules of being apart or never alone that name its rows.
	ties []tie
	// makeup is the same for blocks that have as many rows of each kind.
	makeup uint64
	// pin is the cluster that holds it, or none.
	pin int32
}

// tie says how many of a rule's rows a block has.
type tie struct{ rule, rows int32 }

// newBlocks also returns the rules that moving whole blocks does not keep by itself,
// and the blocks that each of those names.
func (c *crowd) newBlocks(l *limits) (blocks []block, rules []rule.Rule, named [][]int32) {
	joined := rule.BlocksOf(c.goal.Rules, len(c.rows))
	blocks = make([]block, len(joined.Rows))
	effects := map[uint64][]float64{}
	for u, rows := range joined.Rows {
		b := block{rows: rows, pin: none}
		for _, row := range rows {
			b.makeup += twins.Mix(uint64(c.kinds[row]) + 1)
			if c.pinned[row] {
				b.pin = c.start[row]
			}
		}
		if b.effect = effects[b.makeup]; b.effect == nil || c.masses != nil { // masses differ within a kind
			b.effect = c.effectOf(rows, l)
			effects[b.makeup] = b.effect
		}
		blocks[u] = b
	}
	rules = slices.DeleteFunc(slices.Clone(c.goal.Rules), func(r rule.Rule) bool { return r.Kind == rule.Together })
	named = make([][]int32, len(rules))
	for at, r := range rules {
		for _, row := range r.Rows {
			b := &blocks[joined.Of[row]]
			if len(b.ties) == 0 || b.ties[len(b.ties)-1].rule != int32(at) {
				b.ties, named[at] = append(b.ties, tie{rule: int32(at)}), append(named[at], joined.Of[row])
			}
			b.ties[len(b.ties)-1].rows++
		}
	}
	return blocks, rules, named
}

// effectOf asks the limits what some rows add to a cluster's excess. Every limit is
// linear in the tally, so that is the same in any cluster, whoever else is there.
func (c *crowd) effectOf(rows []int32, l *limits) []float64 {
	t := tally{heads: make([]float64, c.count)}
	if c.masses != nil {
		t.masses = make([]float64, c.count)
	}
	excess := func() []float64 {
		byLimit := make([]float64, l.width)
		l.each(0, byLimit, func(r limiter, own []float64) { r.excess(0, t, own) })
		return byLimit
	}
	without := excess()
	for _, row := range rows {
		t.heads[c.kinds[row]]++
		if c.masses != nil {
			t.masses[c.kinds[row]] += c.masses[row]
		}
	}
	effect := excess()
	dense.AddScaled(effect, -1, without)
	return effect
}

// setCosts gives each block the sum of its rows' costs in every cluster.
func (b *board) setCosts(ctx context.Context, costs Costs) error {
	k := b.clusters
	byRow := &offers{width: k, cost: make([]float32, len(b.rows)*k)}
	for s := range int32(k) {
		byRow.all = append(byRow.all, s)
	}
	err := costs.Each(ctx, b.rows, func(row int, costs []float64) {
		for s, cost := range costs[:k] {
			byRow.cost[row*k+s] = float32(cost)
		}
	})
	clear(b.cost)
	for u := range b.blocks {
		for _, row := range b.blocks[u].rows {
			_, own := byRow.of(int(row))
			for s, cost := range own {
				b.cost[u*k+s] += cost
			}
		}
	}
	b.scale = b.typicalLead(byRow)
	return err
}
