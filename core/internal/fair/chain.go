package fair

import (
	"context"
	"math"
	"slices"
)

// mover improves whole-row labels by chains of moves: one row leaves a cluster,
// another leaves the cluster that it joined, and so on, perhaps back to the first.
// Many short moves thus stand in for a long one. It lowers the cost plus a
// weighted charge for each row by which a limit is broken.
type mover struct {
	*crowd
	offers *offers
	limits *limits
	labels []int32
	counts tally
	// weights is by limit. prices, from the relaxed problem, guides the search.
	weights, prices []float64
	scale           float64
	longest         int // chain

	doors []doors
	// feeders lists, by cluster, those with an exit to it.
	feeders [][]int32
	charges []float64 // by cluster, as it stands
	queue   []int32
	queued  []int // by cluster: the longest chain to try from it, or 0
	links   []link
	visited []bool
	// joining holds what a row would add to a charge, by cluster and kind, unless rows have masses.
	joining []float64
	seen    []int32 // by cluster and kind: the place in links, from 1
}

// Short chains serve while limits are being pressed, and long ones for a last polish.
const shortChain, longChain = 3, 5

// link is a move, and the chain that leads up to it.
type link struct {
	member
	to       int32
	previous int32 // in mover.links, or none
	// first left the first cluster, whose charge thus changed by opening.
	first   member
	opening float64
	// cost covers the chain so far, but for the charge on the cluster reached.
	cost, promise float64
}

func newMover(c *crowd, o *offers, l *limits, free, labels []int32, prices []float64, scale float64) *mover {
	m := &mover{
		crowd: c, offers: o, limits: l, labels: labels, counts: c.tally(labels), weights: make([]float64, l.count()), prices: prices, scale: scale, longest: shortChain,
		doors: make([]doors, c.clusters), feeders: make([][]int32, c.clusters), charges: make([]float64, c.clusters),
		queued: make([]int, c.clusters), seen: make([]int32, len(prices)),
		visited: make([]bool, c.clusters), joining: make([]float64, len(prices)),
	}
	for _, row := range free {
		m.offer(row)
	}
	return m
}

// offer lists a row at the exits of its cluster.
func (m *mover) offer(row int32) {
	from := m.labels[row]
	here := float32(m.offers.costIn(int(row), from))
	to, cost := m.offers.of(int(row))
	for i, s := range to {
		if s == from {
			continue
		}
		e, isNew := m.doors[from].open(m.kinds[row], s)
		if e.push(leaver{row, rise(here, cost[i])}); isNew && !slices.Contains(m.feeders[s], from) {
			m.feeders[s] = append(m.feeders[s], from)
		}
	}
}

// rise is to - from, rounded up: a gain that is only rounding could be taken for ever.
func rise(from, to float32) float32 {
	if float64(to-from) < float64(to)-float64(from) {
		return math.Nextafter32(to-from, math.MaxFloat32)
	}
	return to - from
}

func (m *mover) move(row, to int32) {
	from, kind := m.labels[row], m.kinds[row]
	left, joined := int(from)*m.count+int(kind), int(to)*m.count+int(kind)
	m.counts.heads[left]--
	m.counts.heads[joined]++
	if m.masses != nil {
		m.counts.masses[left] -= m.masses[row]
		m.counts.masses[joined] += m.masses[row]
	}
	m.labels[row] = to
	for d := range m.doors[from] {
		if e := &m.doors[from][d]; e.first.row == row {
			e.dropLeft(m.labels, from)
		}
	}
	m.offer(row)
}

// refresh takes in a change to a cluster's counts or weights.
func (m *mover) refresh(s int32) {
	m.limits.each(int(s), m.weights, func(r limiter, own []float64) { r.watch(int(s), m.counts.of(int(s), m.count), own) })
	m.charges[s] = 0
	m.charges[s] = m.change(s, nobody, nobody)
	for kind := int32(0); m.masses == nil && int(kind) < m.count; kind++ {
		m.limits.of(int(s), m.joining)[kind] = m.change(s, member{none, kind}, nobody)
	}
	if m.enqueue(s, m.longest); m.longest == longChain {
		m.enqueueFeeders(s, longChain)
	}
}

// enqueueFeeders looks again at the clusters that could send s a row.
func (m *mover) enqueueFeeders(s int32, length int) {
	for _, feeder := range m.feeders[s] {
		m.enqueue(feeder, length)
	}
}

func (m *mover) enqueue(s int32, length int) {
	if m.queued[s] == 0 {
		m.queue = append(m.queue, s)
	}
	m.queued[s] = max(m.queued[s], length)
}

// change returns what a cluster's charge gains when one row joins and one leaves.
func (m *mover) change(s int32, in, out member) float64 {
	change := -m.charges[s]
	for _, r := range m.limits.rules {
		change += r.charge(int(s), in, out)
	}
	return change
}

// descend makes chains of moves until it finds none that pays.
func (m *mover) descend(ctx context.Context) error {
	for searches := 0; len(m.queue) > 0; searches++ {
		if searches%16 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		from := m.queue[0]
		last := m.bestChain(from, m.queued[from])
		m.queue, m.queued[from] = m.queue[1:], 0
		for at := last; at != none; at = m.links[at].previous {
			m.move(m.links[at].row, m.links[at].to)
		}
		for at := last; at != none; at = m.links[at].previous {
			m.refresh(m.links[at].to)
		}
		if last != none {
			m.refresh(from)
		}
	}
	return nil
}

// bestChain returns the last link of the best chain from a cluster, or none if no
// chain pays. It is a beam search that visits each cluster once.
func (m *mover) bestChain(from int32, longest int) int32 {
	const effort = 2000 // effort is the exits tried at one depth
	beam := min(max(effort/(len(m.doors[from])+1)/(1+m.clusters/8), 2), 2*longest)
	// A gain lost in rounding is no gain; taking it could cycle for ever.
	s := chainSearch{mover: m, from: from, best: none, goOn: longest > 1, bar: -1e-5*m.scale - 1e-9*m.charges[from]}
	m.links = m.links[:0]
	s.extend(none)
	var front []int32
	for depth, first := 1, 0; depth < min(longest, m.clusters) && first < len(m.links); depth++ {
		front = front[:0]
		for at := first; at < len(m.links); at++ {
			l := &m.links[at]
			if seen := &m.seen[int(l.to)*m.count+int(l.kind)]; int(*seen) == at+1 {
				*seen = 0
				front = m.rank(front, int32(at), beam)
			}
		}
		first, s.goOn = len(m.links), depth+1 < longest
		for _, at := range front {
			s.extend(at)
		}
	}
	for _, l := range m.links {
		m.seen[int(l.to)*m.count+int(l.kind)] = 0
	}
	return s.best
}

// rank adds a link to the few most promising.
func (m *mover) rank(front []int32, at int32, most int) []int32 {
	place := len(front)
	for place > 0 && m.links[at].promise < m.links[front[place-1]].promise {
		place--
	}
	if place == most {
		return front
	}
	return slices.Insert(front[:min(len(front), most-1)], place, at)
}

type chainSearch struct {
	*mover
	from, best int32
	bar        float64
	// goOn is false at a chain's last move.
	goOn bool
}

// extend tries every exit from the cluster that a link reached.
func (s *chainSearch) extend(at int32) {
	tail := link{member: nobody, to: s.from}
	if at != none {
		tail = s.links[at]
	}
	s.mark(at, true)
	defer s.mark(at, false)
	kind, passing, weighted := int32(none), 0.0, s.masses != nil
	for d := range s.doors[tail.to] {
		e := &s.doors[tail.to][d]
		leaving := e.first
		if leaving.row == none || s.visited[e.to] {
			continue
		}
		moved := member{leaving.row, e.kind}
		if e.kind != kind || weighted {
			kind, passing = e.kind, tail.cost+s.change(tail.to, tail.member, moved)
		}
		l := link{member: moved, to: e.to, previous: at, first: tail.first, opening: tail.opening, cost: passing + float64(leaving.cost)}
		if at == none {
			l.first, l.opening = moved, passing
		}
		total, cell, onward := l.cost, int(l.to)*s.count+int(kind), false
		if l.to == s.from {
			total += s.change(s.from, moved, l.first) - l.opening
		} else {
			total, l.promise = l.cost+s.joining[cell], l.cost+s.prices[cell]
			if weighted {
				total += s.change(l.to, moved, nobody)
			}
			onward = s.goOn && (s.seen[cell] == 0 || l.cost < s.links[s.seen[cell]-1].cost)
		}
		if total < s.bar {
			s.best, s.bar = int32(len(s.links)), total
		} else if !onward {
			continue
		}
		if s.links = append(s.links, l); onward {
			s.seen[cell] = int32(len(s.links))
		}
	}
}

// mark sets whether the clusters along the chain that ends at a link count as visited.
func (s *chainSearch) mark(at int32, visited bool) {
	for ; at != none; at = s.links[at].previous {
		s.visited[s.links[at].to] = visited
	}
}
