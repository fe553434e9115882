package fair

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// seatsTogether reports whether a rule keeps so many blocks apart that chains would
// miss their best places.
func (b *board) seatsTogether(at int32) bool {
	return b.ledger.Rules[at].Kind == rule.Apart && len(b.named[at]) > 2 && len(b.named[at]) <= b.clusters
}

// reseat gives the blocks that a rule keeps apart the cheapest clusters, one each, at
// the limits' present slopes. It undoes that unless it truly pays.
func (b *board) reseat(at int32, seats *seating) {
	blocks, k := b.named[at], b.clusters
	seats.costs = seats.costs[:0]
	for _, u := range blocks {
		for s := range int32(k) {
			seats.costs = append(seats.costs, b.seatCost(u, s, at))
		}
	}
	b.work += len(seats.costs)
	total := 0.0
	for s, i := range seats.solve(len(blocks), k) {
		if i != none && int(b.at[blocks[i]]) != s && b.isFree(blocks[i]) {
			total += b.advance(shift{blocks[i], int32(s)})
		}
	}
	b.endTrail(total < b.bar())
}

// seatCost is what a block would cost in a cluster, one rule aside.
func (b *board) seatCost(u, s, aside int32) float64 {
	const barred = 1e10
	block, first := &b.blocks[u], int(s)*b.limits.width
	if block.pin != none && block.pin != s {
		return barred * b.scale
	}
	cost := float64(b.cost[int(u)*b.clusters+int(s)])
	for limit, effect := range block.effect {
		cost += effect * b.slope(first+limit)
	}
	for _, t := range block.ties {
		if t.rule == aside {
			continue
		}
		r, others := &b.ledger.Rules[t.rule], b.ledger.Count(t.rule, s)
		if s == b.at[u] {
			others -= t.rows
		}
		cost += float64(r.Breach(others+t.rows)-r.Breach(others)) * b.fines[t.rule]
	}
	return cost
}

// slope is about what one more row of excess would cost a limit.
func (b *board) slope(limit int) float64 {
	switch {
	case b.weights == nil:
		return above0(b.multipliers[limit] + b.stiffness[limit]*b.excess[limit])
	case b.excess[limit] > 0:
		return b.weights[limit]
	}
	return b.multipliers[limit]
}

// seating solves assignment problems by shortest augmenting paths, and keeps its memory between them.
type seating struct {
	costs []float64 // by guest and seat
	// rent, distance, guest, before and reached are by seat.
	rent, distance []float64
	guest, before  []int
	reached        []bool
}

func newSeating(seats int) *seating {
	return &seating{
		rent: make([]float64, seats), distance: make([]float64, seats),
		guest: make([]int, seats), before: make([]int, seats), reached: make([]bool, seats),
	}
}

// solve returns each seat's guest, or none, at the least total cost. Every guest gets a seat.
func (p *seating) solve(guests, seats int) []int {
	clear(p.rent)
	for s := range p.guest {
		p.guest[s] = none
	}
	for newcomer := range guests {
		p.admit(newcomer, seats)
	}
	return p.guest
}

// admit seats one more guest, by the cheapest line of guests who each give way to the one before.
func (p *seating) admit(newcomer, seats int) {
	clear(p.reached)
	for s := range seats {
		p.distance[s], p.before[s] = p.costs[newcomer*seats+s]+p.rent[s], none
	}
	var last int
	for {
		last = slices.Index(p.reached, false)
		for s, distance := range p.distance {
			if !p.reached[s] && distance < p.distance[last] {
				last = s
			}
		}
		if p.guest[last] == none {
			break
		}
		p.reached[last] = true
		costs := p.costs[p.guest[last]*seats:]
		standing := p.distance[last] - costs[last] - p.rent[last]
		for s := range seats {
			if through := standing + costs[s] + p.rent[s]; !p.reached[s] && through < p.distance[s] {
				p.distance[s], p.before[s] = through, last
			}
		}
	}
	for s, reached := range p.reached {
		if reached {
			p.rent[s] += p.distance[last] - p.distance[s]
		}
	}
	for ; p.before[last] != none; last = p.before[last] {
		p.guest[last] = p.guest[p.before[last]]
	}
	p.guest[last] = newcomer
}
