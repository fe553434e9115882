package teams

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/rule"
)

// draw returns a number below n, more quickly than IntN and evenly enough.
func (b *board) draw(n int) int { return int((b.rng.Uint64() >> 32) * uint64(n) >> 32) }

// propose fills e with an exchange in which a unit leaves its team, and reports whether it found one.
func (b *board) propose(e *exchange, unit int32) bool {
	const tries = 6
	dice := b.rng.Uint64()
	e.s, e.t = b.teamOf(unit), b.destination(unit, dice&1 == 0)
	if e.s == e.t {
		return false
	}
	e.out, e.in, e.surplus = e.out[:0], e.in[:0], 0
	b.enlist(e, unit)
	if dice&6 == 0 { // one of two who keep each other company can seldom leave alone
		b.enlist(e, b.companion(unit))
	}
	if dice&24 != 0 || !b.fits(e) {
		other := b.anyMember(e.t)
		if b.enlist(e, other); other != none && len(e.out) > 1 {
			b.enlist(e, b.companion(other))
		}
	}
	for try := 0; try < tries+len(b.units[unit]) && !b.fits(e); try++ {
		if e.surplus > 0 {
			b.enlist(e, b.anyMember(e.t))
		} else {
			b.enlist(e, b.anyMember(e.s))
		}
	}
	return b.fits(e)
}

// destination is any other team or, if so asked, that of someone with whom the unit wants company.
func (b *board) destination(unit int32, forCompany bool) int32 {
	from := b.teamOf(unit)
	if r := b.anyRule(unit); forCompany && r != nil && (r.Kind == rule.Wish || r.Kind == rule.NeverAlone) {
		if team := b.ledger.Labels[r.Rows[b.draw(len(r.Rows))]]; team != from {
			return team
		}
	}
	if forCompany || len(b.units) < len(b.sizes) { // by a unit, so that large teams are met as often as they should be
		if team := b.teamOf(int32(b.draw(len(b.units)))); team != from && b.rng.Uint64()&7 != 0 {
			return team
		}
	}
	return (from + 1 + int32(b.draw(len(b.sizes)-1))) % int32(len(b.sizes))
}

func (b *board) anyRule(unit int32) *rule.Rule {
	if len(b.rules) == 0 {
		return nil
	}
	row := b.units[unit][0]
	if rows := b.units[unit]; len(rows) > 1 {
		row = rows[b.draw(len(rows))]
	}
	if places := b.ledger.Of(row); len(places) > 0 {
		return &b.rules[places[b.draw(len(places))]]
	}
	return nil
}

func (b *board) anyMember(team int32) int32 {
	if len(b.members[team]) == 0 {
		return none
	}
	return b.members[team][b.draw(len(b.members[team]))]
}

// companion returns a unit in the same team that shares a rule with this one, or else any unit there.
func (b *board) companion(unit int32) int32 {
	const looked = 8
	team, r := b.teamOf(unit), b.anyRule(unit)
	for try := 0; r != nil && try < looked; try++ {
		row := r.Rows[b.draw(len(r.Rows))]
		if len(r.Rows) > len(b.members[team]) {
			row = b.units[b.anyMember(team)][0]
			if !slices.ContainsFunc(b.ledger.Of(row), func(at int32) bool { return &b.rules[at] == r }) {
				continue
			}
		}
		if b.ledger.Labels[row] == team && b.unitOf[row] != unit && b.unitOf[row] != none {
			return b.unitOf[row]
		}
	}
	return b.anyMember(team)
}

// enlist adds a unit of either team to an exchange, unless it is there already.
func (b *board) enlist(e *exchange, unit int32) {
	switch {
	case unit == none:
	case b.teamOf(unit) == e.s && !slices.Contains(e.out, unit):
		e.out, e.surplus = append(e.out, unit), e.surplus+len(b.units[unit])
	case b.teamOf(unit) == e.t && !slices.Contains(e.in, unit):
		e.in, e.surplus = append(e.in, unit), e.surplus-len(b.units[unit])
	}
}

// fits reports whether an exchange leaves the sizes no worse.
func (b *board) fits(e *exchange) bool {
	return e.surplus == 0 ||
		b.limits.Excess(e.s, b.sizes[e.s]-e.surplus)+b.limits.Excess(e.t, b.sizes[e.t]+e.surplus) <= b.limits.Excess(e.s, b.sizes[e.s])+b.limits.Excess(e.t, b.sizes[e.t])
}
