package fair

import (
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// board is blocks in clusters. It puts one price on a block's move: the change in
// cost, in the penalty for the limits, and in the fines for broken rules.
type board struct {
	*crowd
	limits *limits
	blocks []block
	// ledger follows the rules, and named lists the blocks of each.
	ledger *rule.Ledger
	named  [][]int32
	at     []int32   // each block's cluster
	cost   []float32 // by block and cluster
	scale  float64

	// excess, multipliers, stiffness and weights are by limit. The penalty is an augmented
	// Lagrangian while weights is nil, and then a weight for each row of excess.
	excess, multipliers, stiffness, weights []float64
	// fines is by rule, for each of its breaches.
	fines []float64

	order []int32 // the blocks that may move, shuffled
	rng   *rand.Rand
	// trail holds the moves that undo the present chain, whose blocks are locked.
	trail  []shift
	locked []bool
	// work counts the moves that were priced.
	work int
}

// shift sends a block to a cluster.
type shift struct{ block, to int32 }

// price is what a shift changes.
type price struct {
	// fit is the cost, less the fines that end. penalty is for the limits, and fine for new breaches.
	fit, penalty, fine float64
}

func (p price) total() float64 { return p.fit + p.penalty + p.fine }

// newBoard puts each block in the cluster of its pin, or else of its first row.
func (c *crowd) newBoard(target float64) *board {
	b := &board{crowd: c, limits: c.limits(target), rng: dense.FixedRand()}
	var rules []rule.Rule
	b.blocks, rules, b.named = c.newBlocks(b.limits)
	labels := make([]int32, len(c.rows))
	for u, block := range b.blocks {
		s := block.pin
		if s == none {
			s, b.order = c.start[block.rows[0]], append(b.order, int32(u))
		}
		b.at = append(b.at, s)
		for _, row := range block.rows {
			labels[row] = s
		}
	}
	b.rng.Shuffle(len(b.order), func(i, j int) { b.order[i], b.order[j] = b.order[j], b.order[i] })
	b.ledger, b.fines = rule.NewLedger(rules, labels, c.clusters), make([]float64, len(rules))
	b.cost, b.locked = make([]float32, len(b.blocks)*c.clusters), make([]bool, len(b.blocks))
	b.excess, b.multipliers, b.stiffness = make([]float64, b.limits.count()), make([]float64, b.limits.count()), make([]float64, b.limits.count())
	b.recount()
	return b
}

// recount takes the excess from the rows themselves, free of the moves' rounding. It
// returns the rows by which the limits are passed.
func (b *board) recount() (passed float64) {
	b.limits.excess(b.tally(b.ledger.Labels), b.excess)
	for _, rows := range b.excess {
		passed += above0(rows)
	}
	return passed
}

func (b *board) totalCost() (total float64) {
	for u, s := range b.at {
		total += float64(b.cost[u*b.clusters+int(s)])
	}
	return total
}

func (b *board) move(m shift) {
	block, width := &b.blocks[m.block], b.limits.width
	left, joined := b.excess[int(b.at[m.block])*width:], b.excess[int(m.to)*width:]
	for limit, effect := range block.effect {
		left[limit] -= effect
		joined[limit] += effect
	}
	for _, row := range block.rows {
		b.ledger.Move(row, m.to)
	}
	b.at[m.block] = m.to
}

// adopt moves every block to its cluster in at.
func (b *board) adopt(at []int32) {
	for u, s := range at {
		if s != b.at[u] {
			b.move(shift{int32(u), s})
		}
	}
	b.recount()
}

// side prices a block's joining a cluster, or with a sign of -1 its leaving.
func (b *board) side(u, s, sign int32) (p price) {
	block := &b.blocks[u]
	p.fit = float64(sign) * float64(b.cost[int(u)*b.clusters+int(s)])
	p.penalty = b.penalty(block.effect, int(s)*b.limits.width, float64(sign))
	for _, t := range block.ties {
		r, count := &b.ledger.Rules[t.rule], b.ledger.Count(t.rule, s)
		if change := float64(r.Breach(count+sign*t.rows)-r.Breach(count)) * b.fines[t.rule]; change > 0 {
			p.fine += change
		} else {
			p.fit += change
		}
	}
	b.work++
	return p
}

// priceOf prices a shift, given the price of its block's leaving.
func (b *board) priceOf(m shift, leaving price) price {
	p := b.side(m.block, m.to, 1)
	return price{p.fit + leaving.fit, p.penalty + leaving.penalty, p.fine + leaving.fine}
}

func (b *board) leaving(u int32) price { return b.side(u, b.at[u], -1) }

// penalty returns the change for one cluster, whose limits start at first.
func (b *board) penalty(effect []float64, first int, sign float64) (change float64) {
	excess := b.excess[first : first+len(effect)]
	if b.weights != nil {
		for limit, weight := range b.weights[first : first+len(effect)] {
			change += weight * (above0(excess[limit]+sign*effect[limit]) - above0(excess[limit]))
		}
		return change
	}
	for limit, stiffness := range b.stiffness[first : first+len(effect)] {
		pull := b.multipliers[first+limit] + stiffness*excess[limit]
		if before, after := above0(pull), above0(pull+stiffness*sign*effect[limit]); before != after {
			change += (after*after - before*before) / (2 * stiffness)
		}
	}
	return change
}

// toll is what the multipliers charge a shift. Unlike the penalty, it supposes that other
// moves will make up for this one.
func (b *board) toll(m shift) (toll float64) {
	left, joined := b.multipliers[int(b.at[m.block])*b.limits.width:], b.multipliers[int(m.to)*b.limits.width:]
	for limit, effect := range b.blocks[m.block].effect {
		toll += effect * (joined[limit] - left[limit])
	}
	return toll
}

// raiseFines makes every fine least or more, and the broken rules dearer still.
func (b *board) raiseFines(least float64) {
	for at := range b.fines {
		b.fines[at] = max(b.fines[at], least)
		if b.ledger.Broken(int32(at)) {
			b.fines[at] = min(b.fines[at]*(1.6+b.rng.Float64()), 1e9*b.scale)
		}
	}
}

// hasEmptyCluster reports whether some cluster has no block.
func (b *board) hasEmptyCluster() bool { return slices.Contains(dense.Sizes(b.at, b.clusters), 0) }
