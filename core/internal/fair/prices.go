package fair

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// market is the relaxed problem, in which rows may be split among clusters. Each
// limit has a multiplier; together they put a price on each kind in each cluster,
// and every row takes the least cost plus price. The best multipliers maximise
// the dual, which is smooth once a row shares itself among near ties.
type market struct {
	*crowd
	offers *offers
	limits *limits
	// free lists the rows that choose, and fixed counts the others by cluster and kind.
	free  []int32
	fixed []float64
	// drift, unless nil, is what each limit's excess gained at the outset from rows
	// having their own masses, and not those typical of their kinds.
	drift []float64
	// blur is the difference in cost within which a row is shared.
	blur float64

	prices, counts, parts []float64

	// travelled adds up, by kind, how far its prices have moved against each other since before.
	travelled, before []float64
	picks             []pick // by place in free
}

// pick is the one cluster that a row took. It stands until its kind's prices have travelled so far, less the blur.
type pick struct {
	until float64
	cost  float32
	cell  int32 // of the cluster and kind
	kind  int32
}

func newMarket(c *crowd, o *offers, l *limits, free, labels []int32) *market {
	m := &market{crowd: c, offers: o, limits: l, free: free, parts: make([]float64, o.width)}
	t := c.tally(labels)
	if m.fixed = t.heads; t.masses != nil {
		typical := make([]float64, l.count())
		m.drift = make([]float64, l.count())
		l.excess(t, m.drift)
		l.excess(tally{heads: t.heads}, typical)
		dense.AddScaled(m.drift, -1, typical)
	}
	for _, row := range free {
		m.fixed[int(labels[row])*c.count+int(c.kinds[row])]--
	}
	m.prices, m.counts = make([]float64, len(m.fixed)), make([]float64, len(m.fixed))
	m.travelled, m.before, m.picks = make([]float64, c.count), make([]float64, len(m.fixed)), make([]pick, len(free))
	return m
}

// share splits a row among its offers, into parts. The split minimises its cost
// plus blur/2 times the sum of squared parts, which is the value returned. If one
// offer takes all, that is only, parts is not set, and lead is how much dearer the next is.
func (m *market) share(row int32) (value float64, only int, lead float64) {
	to, cost := m.offers.of(int(row))
	prices, parts := m.prices[m.kinds[row]:], m.parts[:len(to)]
	first, second := infinity, infinity
	for i, s := range to {
		v := float64(cost[i]) + prices[int(s)*m.count]
		if parts[i] = v; v < first {
			only, first, second = i, v, first
		} else if v < second {
			second = v
		}
	}
	if second-first >= m.blur {
		return first + m.blur/2, only, second - first
	}
	// Pour blur's worth of water over the costs: each part is its depth.
	level := first + m.blur
	for wet := -1; ; {
		total, count := m.blur, 0
		for _, v := range parts {
			if v < level {
				total, count = total+v, count+1
			}
		}
		if count == 0 || wet >= 0 && count >= wet {
			break
		}
		level, wet = total/float64(count), count
	}
	for i, v := range parts {
		parts[i] = above0(level-v) / m.blur
		value += parts[i] * (v + parts[i]*m.blur/2)
	}
	return value, none, 0
}

// loss returns the dual, negated, and sets its gradient.
func (m *market) loss(multipliers, gradient []float64) float64 {
	value := m.limits.price(multipliers, m.prices) + dense.Dot(m.fixed, m.prices)
	copy(m.counts, m.fixed)
	m.travel()
	for at, row := range m.free {
		if c := &m.picks[at]; m.travelled[c.kind]+m.blur < c.until { // most rows, most of the time
			value += float64(c.cost) + m.prices[c.cell] + m.blur/2
			m.counts[c.cell]++
			continue
		}
		cost, only, lead := m.share(row)
		to, costs := m.offers.of(int(row))
		kind := m.kinds[row]
		counts := m.counts[kind:]
		if value += cost; only != none {
			const safely = 1 - 1e-6 // for rounding
			m.picks[at] = pick{(m.travelled[kind] + lead) * safely, costs[only], to[only]*int32(m.count) + kind, kind}
			counts[int(to[only])*m.count]++
			continue
		}
		for i, part := range m.parts {
			counts[int(to[i])*m.count] += part
		}
	}
	if m.limits.excess(tally{heads: m.counts}, gradient); m.drift != nil {
		value += dense.Dot(multipliers, m.drift)
		dense.AddScaled(gradient, 1, m.drift)
	}
	dense.Scale(gradient, -1)
	return -value
}

// travel takes in new prices.
func (m *market) travel() {
	for kind := range m.travelled {
		least, most := infinity, -infinity
		for cell := kind; cell < len(m.prices); cell += m.count {
			change := m.prices[cell] - m.before[cell]
			least, most = min(least, change), max(most, change)
		}
		m.travelled[kind] += most - least
	}
	copy(m.before, m.prices)
}

// settle improves the multipliers at ever finer blurs, from coarsest times scale down.
// It reports whether the limits came to hold, give or take a few rows.
func (m *market) settle(ctx context.Context, multipliers []float64, scale, coarsest float64) (cleared bool, err error) {
	// With few rows, a fine blur shares too few of them to keep the dual smooth.
	finest := min(max(10*float64(m.clusters)/float64(len(m.rows)), 0.003), 0.1)
	ease := make([]float64, m.limits.count())
	for s := range m.clusters {
		m.limits.each(s, ease, func(r limiter, own []float64) {
			for limit := range own {
				own[limit] = r.ease(limit) * scale * float64(m.clusters) / float64(len(m.rows))
			}
		})
	}
	var worst float64
	for blur := max(coarsest, finest); ; blur = max(blur/8, finest) {
		m.blur = blur * scale
		enough := 0.25
		if blur > finest {
			enough += blur * float64(len(m.rows)) / float64(100*m.clusters)
		}
		if worst, err = minimise(ctx, m.loss, multipliers, ease, enough); err != nil || blur == finest {
			break
		}
	}
	m.limits.price(multipliers, m.prices)
	return worst < 3+math.Sqrt(float64(len(m.free)))/20, err
}

// round gives each free row one cluster. Shared rows take turns, so that the
// counts stay near the relaxed ones even when thousands of rows are alike.
func (m *market) round(labels []int32) {
	owed := make([]float64, len(m.prices))
	for _, row := range m.free {
		to, _ := m.offers.of(int(row))
		_, chosen, _ := m.share(row)
		if chosen == none {
			owed := owed[m.kinds[row]:]
			for i, part := range m.parts {
				if owed[int(to[i])*m.count] += part; part > 0 && (chosen == none || owed[int(to[i])*m.count] > owed[int(to[chosen])*m.count]) {
					chosen = i
				}
			}
			if chosen == none { // the blur was lost in rounding
				continue
			}
			owed[int(to[chosen])*m.count]--
		}
		labels[row] = to[chosen]
	}
}

// borderline returns about a share of each kind's rows: those nearest to changing
// cluster at the prices. It puts every row that is not pinned in its cheapest.
func (c *crowd) borderline(o *offers, prices []float64, share float64, labels []int32) (free []int32) {
	const fewest, sampled = 100, 1000 // of a kind
	leads, totals := make([]float32, len(labels)), make([]int, c.count)
	for row, kind := range c.kinds {
		if !c.pinned[row] {
			best, lead := o.cheapest(row, prices, c.count, kind)
			labels[row], leads[row] = best, float32(lead)
			totals[kind]++
		}
	}
	samples, seen := make([][]float32, c.count), make([]int, c.count)
	for row, kind := range c.kinds {
		if !c.pinned[row] {
			if seen[kind]%(1+totals[kind]/sampled) == 0 {
				samples[kind] = append(samples[kind], leads[row])
			}
			seen[kind]++
		}
	}
	bars := make([]float32, c.count)
	for kind, sample := range samples {
		if slices.Sort(sample); len(sample) > 0 {
			bars[kind] = sample[min(int(float64(len(sample))*(share+fewest/float64(totals[kind]))), len(sample)-1)]
		}
	}
	for row, kind := range c.kinds {
		if !c.pinned[row] && (share >= 1 || leads[row] <= bars[kind]) {
			free = append(free, int32(row))
		}
	}
	return free
}

// typicalLead is the scale of a move's cost: how much dearer a row's second
// cluster is than its first, on average.
func (c *crowd) typicalLead(o *offers) float64 {
	var total, count float64
	free := make([]float64, c.clusters)
	for row := 0; row < len(c.rows); row += 1 + len(c.rows)/2000 {
		if !c.pinned[row] {
			_, lead := o.cheapest(row, free, 1, 0)
			total, count = total+lead, count+1
		}
	}
	if total == 0 {
		return 1 / float64(len(c.rows))
	}
	return total / count
}
