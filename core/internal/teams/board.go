package teams

import (
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// board is an arrangement under way. What moves is a unit: a row, or rows that must be together.
type board struct {
	*balance
	ledger *rule.Ledger
	rules  []rule.Rule
	limits rule.Sizes
	rng    *rand.Rand

	// units lists the rows that may move, and unitOf gives a row's unit, or none.
	units  [][]int32
	unitOf []int32
	// loner gives a unit's row if no rule names it, and else none.
	loner []int32
	// home gives the team of each row that may not move, and Free for the others.
	home []int32

	// members lists each team's units, and seat gives a unit's place in that list.
	members [][]int32
	seat    []int32
	sizes   []int
	// excess is the rows by which the sizes are off.
	excess int
	// wishPrice is the cost of an unmet wish, or 0 if that is a fault.
	wishPrice float64
	// prices is nil while unmet wishes are faults, and else the ledger's.
	prices []float64
}

// cheapWish is that price if evenness comes first, as a share of what a random swap costs.
const cheapWish = 0.04

const none = -1

func newBoard(p Problem) *board {
	b := &board{
		balance: newBalance(p.Traits, p.Rows, p.Sizes), rules: p.Rules, limits: p.Sizes, rng: rand.New(rand.NewPCG(p.Seed, 16)),
		unitOf: slices.Repeat([]int32{none}, p.Rows), home: slices.Repeat([]int32{Free}, p.Rows),
	}
	if p.EvenFirst {
		b.wishPrice = cheapWish * b.swing
		b.prices = slices.Repeat([]float64{b.wishPrice}, len(p.Rules))
	}
	for _, r := range p.Rules {
		for i := 0; r.Kind == rule.Fixed && i < len(r.Rows); i++ {
			b.home[r.Rows[i]] = r.Group
		}
	}
	for row, team := range p.Held {
		if team != Free {
			b.home[row] = team
		}
	}
	for _, rows := range rule.BlocksOf(p.Rules, p.Rows).Rows {
		settled := slices.IndexFunc(rows, func(row int32) bool { return b.home[row] != Free })
		for _, row := range rows {
			if settled < 0 {
				b.unitOf[row] = int32(len(b.units))
			} else if b.home[row] == Free {
				b.home[row] = b.home[rows[settled]]
			}
		}
		if settled < 0 {
			b.units = append(b.units, rows)
		}
	}
	for _, rows := range b.units {
		b.loner = append(b.loner, rows[0])
	}
	for _, r := range p.Rules {
		for _, row := range r.Rows {
			if unit := b.unitOf[row]; unit != none {
				b.loner[unit] = none
			}
		}
	}
	return b
}

// deal gives the units, largest first and otherwise at random, to the teams with most room.
func (b *board) deal() {
	labels, room := slices.Clone(b.home), slices.Clone(b.limits.Least)
	for _, team := range labels {
		if team != Free {
			room[team]--
		}
	}
	units := slices.Clone(b.units)
	b.rng.Shuffle(len(units), func(i, j int) { units[i], units[j] = units[j], units[i] })
	slices.SortStableFunc(units, func(x, y []int32) int { return len(y) - len(x) })
	roomiest := b.rng.Perm(len(room)) // a heap
	slack := func(at int) int {       // of two teams at their least, one that may grow comes first
		team := roomiest[at]
		return 2*room[team] + min(b.limits.Most[team]-b.limits.Least[team], 1)
	}
	sink := func(at int) {
		for child := 2*at + 1; child < len(roomiest); at, child = child, 2*child+1 {
			if child+1 < len(roomiest) && slack(child+1) > slack(child) {
				child++
			}
			if slack(child) <= slack(at) {
				return
			}
			roomiest[at], roomiest[child] = roomiest[child], roomiest[at]
		}
	}
	for at := len(roomiest) / 2; at >= 0; at-- {
		sink(at)
	}
	for _, rows := range units {
		for _, row := range rows {
			labels[row] = int32(roomiest[0])
		}
		room[roomiest[0]] -= len(rows)
		sink(0)
	}
	b.adopt(labels)
}

// adopt takes over labels that keep every unit whole.
func (b *board) adopt(labels []int32) {
	teams := len(b.limits.Most)
	b.ledger, b.excess = rule.NewLedger(b.rules, labels, teams), 0
	b.ledger.Prices = b.prices
	b.members, b.seat, b.sizes = make([][]int32, teams), make([]int32, len(b.units)), make([]int, teams)
	for unit := range int32(len(b.units)) {
		team := b.teamOf(unit)
		b.seat[unit], b.members[team] = int32(len(b.members[team])), append(b.members[team], unit)
	}
	for _, team := range labels {
		b.sizes[team]++
	}
	for team, size := range b.sizes {
		b.excess += b.limits.Excess(int32(team), size)
	}
	b.reset(labels)
}

func (b *board) teamOf(unit int32) int32 { return b.ledger.Labels[b.units[unit][0]] }

// faults ranks an arrangement before its balance: a size or a rule outweighs several wishes.
func (b *board) faults() int { return ruleWeight*(b.excess+b.ledger.Breaches) + b.unmet() }

// unmet counts the wishes that are faults.
func (b *board) unmet() int {
	if b.prices != nil {
		return 0
	}
	return b.ledger.Unmet
}

const ruleWeight = 4

// exchange is some units of team s that would change places with some of team t.
type exchange struct {
	s, t    int32
	out, in []int32
	// surplus is the rows that t would gain.
	surplus int
}

// shift makes an exchange as far as the faults go, or with back undoes that.
func (b *board) shift(e *exchange, back bool) {
	s, t, surplus := e.s, e.t, e.surplus
	if back {
		s, t = t, s
	}
	for _, unit := range e.out {
		for _, row := range b.units[unit] {
			b.ledger.Move(row, t)
		}
	}
	for _, unit := range e.in {
		for _, row := range b.units[unit] {
			b.ledger.Move(row, s)
		}
	}
	if surplus != 0 {
		b.resize(s, -surplus)
		b.resize(t, surplus)
	}
}

func (b *board) resize(team int32, by int) {
	b.excess += b.limits.Excess(team, b.sizes[team]+by) - b.limits.Excess(team, b.sizes[team])
	b.sizes[team] += by
}

// weigh makes an exchange as far as the balance goes, or with back undoes that.
func (b *board) weigh(e *exchange, back bool) {
	s, t := e.s, e.t
	if back {
		s, t = t, s
	}
	for _, unit := range e.out {
		for _, row := range b.units[unit] {
			b.move(row, s, t)
		}
	}
	for _, unit := range e.in {
		for _, row := range b.units[unit] {
			b.move(row, t, s)
		}
	}
}

// reseat completes an exchange that has been shifted.
func (b *board) reseat(e *exchange) {
	for _, unit := range e.out {
		b.changeSeat(unit, e.s, e.t)
	}
	for _, unit := range e.in {
		b.changeSeat(unit, e.t, e.s)
	}
}

func (b *board) changeSeat(unit, from, to int32) {
	last := b.members[from][len(b.members[from])-1]
	b.members[from][b.seat[unit]], b.seat[last] = last, b.seat[unit]
	b.members[from] = b.members[from][:len(b.members[from])-1]
	b.seat[unit], b.members[to] = int32(len(b.members[to])), append(b.members[to], unit)
}
