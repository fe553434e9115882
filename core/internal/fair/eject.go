package fair

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/twins"
)

// bar is what a change must be below to count as a gain, and not as rounding.
func (b *board) bar() float64 { return -1e-4 * b.scale }

// sweep mends and reseats the sets that must be apart, and gives each block its best move.
// If a rule stands in the way of a better one, the block tries to push the others aside.
func (b *board) sweep(ctx context.Context) error {
	b.untangle()
	seats := newSeating(b.clusters)
	for at := range int32(len(b.named)) {
		if at%64 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if b.seatsTogether(at) {
			b.reseat(at, seats)
		}
	}
	for i, u := range b.order {
		if i%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		leaving, best, barred := b.leaving(u), choice{value: b.bar()}, choice{value: b.bar()}
		for s := range int32(b.clusters) {
			if s == b.at[u] {
				continue
			}
			m := shift{u, s}
			p := b.priceOf(m, leaving)
			best.consider(m, p.total())
			if p.fine > 0 {
				barred.consider(m, p.fit+p.penalty)
			}
		}
		ties := b.blocks[u].ties
		seated := b.weights == nil && len(ties) == 1 && b.seatsTogether(ties[0].rule) // as well as the slopes allow
		pushed := !seated && barred.value < best.value && b.chain(barred.shift, nil, best.value)
		if !pushed && best.found {
			b.move(best.shift)
		}
	}
	return nil
}

// choice keeps the shift with the least value so far.
type choice struct {
	shift
	value float64
	found bool
}

func (c *choice) consider(m shift, value float64) {
	if value < c.value {
		*c = choice{m, value, true}
	}
}

// chain makes a shift, and then others that mend what it broke: a block that must be apart
// from it leaves, or a lone row leaves or gets company. With a shortlist, other blocks may
// also make up for it in the limits. All is undone unless the sum comes below bar.
func (b *board) chain(first shift, list *shortlist, bar float64) (paid bool) {
	const longest, longestListed = 8, 4
	depth, byToll := longest, false
	if list != nil {
		depth, byToll = longestListed, b.rng.IntN(2) == 0
	}
	origin, total := b.at[first.block], 0.0
	next := choice{shift: first, found: true}
	for next.found {
		from := b.at[next.block]
		total += b.advance(next.shift)
		if paid = total < bar; paid || len(b.trail) == depth {
			break
		}
		// closing would end the chain at a gain. Failing that, onward is the likeliest to lead to one.
		closing, onward := choice{value: bar - total}, choice{value: bar - total}
		if list != nil {
			onward.value = infinity
		}
		b.followers(next.shift, from, origin, list, func(m shift, p price) {
			closing.consider(m, p.total())
			if !byToll {
				onward.consider(m, p.fit+p.penalty)
			} else if m.to != origin {
				onward.consider(m, p.fit+b.toll(m))
			}
		})
		if next = onward; closing.found {
			next = closing
		}
	}
	b.endTrail(paid)
	return paid
}

// endTrail frees the blocks of the trail, and takes their moves back unless they paid.
func (b *board) endTrail(paid bool) {
	for _, back := range slices.Backward(b.trail) {
		b.locked[back.block] = false
		if !paid {
			b.move(back)
		}
	}
	b.trail = b.trail[:0]
}

// isFree reports whether a block may join the trail.
func (b *board) isFree(u int32) bool { return !b.locked[u] && b.blocks[u].pin == none }

// advance makes a shift as part of the trail, and returns its price.
func (b *board) advance(m shift) float64 {
	p := b.priceOf(m, b.leaving(m.block))
	b.trail, b.locked[m.block] = append(b.trail, shift{m.block, b.at[m.block]}), true
	b.move(m)
	return p.total()
}

// followers prices the shifts that may follow the last one in a chain.
func (b *board) followers(last shift, from, origin int32, list *shortlist, visit func(shift, price)) {
	for _, t := range b.blocks[last.block].ties {
		r := &b.ledger.Rules[t.rule]
		for _, s := range [2]int32{last.to, from} {
			if r.Breach(b.ledger.Count(t.rule, s)) == 0 {
				continue
			}
			for _, u := range b.named[t.rule] {
				switch {
				case !b.isFree(u):
				case b.at[u] == s:
					b.eachExit(u, visit)
				case r.Kind == rule.NeverAlone:
					visit(shift{u, s}, b.priceOf(shift{u, s}, b.leaving(u)))
				}
			}
		}
	}
	if list == nil {
		return
	}
	for _, moves := range [2][]listed{list.leaving[last.to], list.joining[origin]} {
		for _, m := range moves {
			if b.isFree(m.block) && b.at[m.block] != m.to {
				visit(m.shift, b.priceOf(m.shift, b.leaving(m.block)))
			}
		}
	}
}

// eachExit prices a block's move to every other cluster.
func (b *board) eachExit(u int32, visit func(shift, price)) {
	leaving := b.leaving(u)
	for s := range int32(b.clusters) {
		if s != b.at[u] {
			visit(shift{u, s}, b.priceOf(shift{u, s}, leaving))
		}
	}
}

// shortlist holds a few cheap shifts out of each cluster and into it. Blocks of one makeup
// compete for a place on a route, so the list is varied enough to make sums come out right.
type shortlist struct{ leaving, joining [][]listed }

type listed struct {
	shift
	value  float64
	filled bool
}

func (b *board) shortlist() *shortlist {
	const places, perRoute, fewShifts = 48, 3, 160
	list := &shortlist{make([][]listed, b.clusters), make([][]listed, b.clusters)}
	all := len(b.order)*(b.clusters-1) <= fewShifts
	salt := b.rng.Uint64()
	enter := func(moves *[]listed, m listed, other int32) {
		if all {
			*moves = append(*moves, m)
			return
		}
		if *moves == nil {
			*moves = make([]listed, places)
		}
		route := twins.Mix(salt + b.blocks[m.block].makeup + uint64(other*perRoute+m.block%perRoute))
		if place := &(*moves)[route%places]; !place.filled || m.value < place.value {
			*place = m
		}
	}
	for _, u := range b.order {
		b.eachExit(u, func(m shift, p price) {
			entry := listed{m, p.fit + p.fine + b.toll(m), true}
			enter(&list.leaving[b.at[u]], entry, m.to)
			enter(&list.joining[m.to], entry, b.at[u])
		})
	}
	for s := range b.clusters {
		list.leaving[s] = slices.DeleteFunc(list.leaving[s], func(m listed) bool { return !m.filled })
		list.joining[s] = slices.DeleteFunc(list.joining[s], func(m listed) bool { return !m.filled })
	}
	return list
}

// exchange starts a chain from every shift on a new shortlist.
func (b *board) exchange(ctx context.Context) error {
	list := b.shortlist()
	for s, moves := range list.leaving {
		for _, m := range moves {
			if int(b.at[m.block]) == s {
				b.chain(m.shift, list, b.bar())
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}
