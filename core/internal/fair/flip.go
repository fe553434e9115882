package fair

import "github.com/fmsc-go/fmsc/core/internal/rule"

// untangle tries a flip for each broken rule of being apart. A long line of such rules can be
// wrong only in the middle, where no short chain mends it. It stops after about a sweep's work.
func (b *board) untangle() {
	budget := b.work + 2*len(b.blocks)*b.clusters
	for _, u := range b.order {
		if b.ledger.Breaches == 0 || b.work > budget {
			return
		}
		if b.crowded(u) {
			b.flip(u, (b.at[u]+1+b.rng.Int32N(int32(b.clusters-1)))%int32(b.clusters))
		}
	}
}

// crowded reports whether a block shares its cluster with one that it must be apart from.
func (b *board) crowded(u int32) bool {
	for _, t := range b.blocks[u].ties {
		if b.ledger.Rules[t.rule].Kind == rule.Apart && b.ledger.Count(t.rule, b.at[u]) > t.rows {
			return true
		}
	}
	return false
}

// flip sends a block to another cluster, those there that must be apart from it to its own,
// and so on to the end: a Kempe chain. It undoes all unless that pays.
func (b *board) flip(first, other int32) {
	own := b.at[first]
	total := b.advance(shift{first, other})
	for i := 0; i < len(b.trail); i++ {
		moved := b.trail[i].block
		for _, t := range b.blocks[moved].ties {
			if b.ledger.Rules[t.rule].Kind != rule.Apart {
				continue
			}
			for _, u := range b.named[t.rule] {
				if b.at[u] == b.at[moved] && b.isFree(u) {
					total += b.advance(shift{u, own + other - b.at[u]})
				}
			}
		}
	}
	b.endTrail(total < b.bar())
}
