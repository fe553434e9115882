package fair

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
)

// none stands for no row, in place of a row's kind.
const none = -1

// A limiter is a set of limits on each cluster's tally. Rows of one kind are alike to
// every limiter, or nearly so if they have sampling weights. It can price kinds,
// for the relaxed problem, and can charge a move for the limits that it breaks.
type limiter interface {
	// width is the number of limits on one cluster. The slices below hold one
	// cluster's: a value for each limit, or for each kind.
	width() int
	// ease says about how far a limit's multiplier must move to shift one row.
	ease(limit int) float64
	// price adds what the multipliers charge each kind, and returns their constant part.
	price(cluster int, multipliers, prices []float64) float64
	// excess sets by how many rows each limit is passed; below 0 it holds.
	excess(cluster int, t tally, excess []float64)

	// watch follows a cluster with this tally, whose limits have these weights.
	watch(cluster int, t tally, weights []float64)
	// charge returns the weighted breach of a watched cluster, were one row to
	// join it and another to leave.
	charge(cluster int, in, out member) float64
}

// sizeRule bounds each cluster's rows: limit 0 from below, and 1 from above.
type sizeRule struct {
	least, most []float64
	sizes       []float64
	weights     [][]float64
}

func (r *sizeRule) width() int { return 2 }

func (r *sizeRule) ease(int) float64 { return 1 }

func (r *sizeRule) price(s int, multipliers, prices []float64) float64 {
	for kind := range prices {
		prices[kind] += multipliers[1] - multipliers[0]
	}
	return multipliers[0]*r.least[s] - multipliers[1]*r.most[s]
}

func (r *sizeRule) excess(s int, t tally, excess []float64) {
	size := sum(t.heads)
	excess[0], excess[1] = r.least[s]-size, size-r.most[s]
}

func (r *sizeRule) watch(s int, t tally, weights []float64) {
	r.sizes[s], r.weights[s] = sum(t.heads), weights
}

func (r *sizeRule) charge(s int, in, out member) float64 {
	size := r.sizes[s]
	if in.kind != none {
		size++
	}
	if out.kind != none {
		size--
	}
	return r.weights[s][0]*above0(r.least[s]-size) + r.weights[s][1]*above0(size-r.most[s])
}

// shareRule bounds each group's share of the rows whose group is known. Limit 2g
// holds group g from below and 2g+1 from above. The last asks for one known row.
type shareRule struct {
	groupOf           []int32 // by kind; none if unknown
	shares, low, high []float64
	fewest            float64 // known rows in a cluster: 1, or 0 if no group is bound
	watched           []watchedShares
	scratch           []float64
}

type watchedShares struct {
	counts, weights []float64
	known           float64
	// breach is the weighted breach with one known row fewer, as many, and one
	// more, while every group's count stands.
	breach [3]float64
}

// newShareRule waives the groups too small to be in every cluster, so that they
// do not cost the others their share.
func newShareRule(groupOf []int32, totals []float64, waived []bool, target float64, clusters int) *shareRule {
	r := &shareRule{groupOf: groupOf, watched: make([]watchedShares, clusters), scratch: make([]float64, len(totals))}
	// Half the tolerance: rounding here must not pass what the final check fails.
	target -= cut.Tolerance / 2
	for g, total := range totals {
		share, low, high := total/max(sum(totals), 1), 0.0, 1.0
		if target > 0 && share > 0 && share < 1 && !waived[g] {
			low, high = band(share, target)
			r.fewest = 1
		}
		r.shares, r.low, r.high = append(r.shares, share), append(r.low, low), append(r.high, high)
	}
	return r
}

// band returns the shares of a cluster that a target allows a group.
func band(share, target float64) (low, high float64) { return share * target, min(share/target, 1) }

func (r *shareRule) width() int { return 2*len(r.shares) + 1 }

func (r *shareRule) ease(limit int) float64 {
	if limit/2 == len(r.shares) {
		return 1
	}
	share := r.shares[limit/2]
	return 1 / max(share*(1-share), 1e-4)
}

func (r *shareRule) price(_ int, multipliers, prices []float64) float64 {
	anyone := multipliers[2*len(r.shares)]
	common := -anyone
	for g := range r.shares {
		common += multipliers[2*g]*r.low[g] - multipliers[2*g+1]*r.high[g]
	}
	for kind, g := range r.groupOf {
		if g != none {
			prices[kind] += common + multipliers[2*g+1] - multipliers[2*g]
		}
	}
	return anyone * r.fewest
}

func (r *shareRule) byGroup(groups, counts []float64) (known float64) {
	clear(groups)
	for kind, g := range r.groupOf {
		if g != none {
			groups[g] += counts[kind]
			known += counts[kind]
		}
	}
	return known
}

func (r *shareRule) excess(_ int, t tally, excess []float64) {
	known := r.byGroup(r.scratch, t.heads)
	for g, count := range r.scratch {
		excess[2*g], excess[2*g+1] = r.low[g]*known-count, count-r.high[g]*known
	}
	excess[2*len(r.shares)] = r.fewest - known
}

func (r *shareRule) watch(s int, t tally, weights []float64) {
	w := &r.watched[s]
	if w.counts == nil {
		w.counts = make([]float64, len(r.shares))
	}
	w.known, w.weights = r.byGroup(w.counts, t.heads), weights
	for i := range w.breach {
		known := w.known + float64(i-1)
		w.breach[i] = weights[2*len(r.shares)] * above0(r.fewest-known)
		for g, count := range w.counts {
			w.breach[i] += r.breach(w, int32(g), count, known)
		}
	}
}

func (r *shareRule) breach(w *watchedShares, g int32, count, known float64) float64 {
	return w.weights[2*g]*above0(r.low[g]*known-count) + w.weights[2*g+1]*above0(count-r.high[g]*known)
}

func (r *shareRule) charge(s int, joins, leaves member) float64 {
	w, step, in, out := &r.watched[s], 0, joins.kind, leaves.kind
	if in != none {
		if in = r.groupOf[in]; in != none {
			step++
		}
	}
	if out != none {
		if out = r.groupOf[out]; out != none {
			step--
		}
	}
	charge, known := w.breach[1+step], w.known+float64(step)
	if in != none && in != out {
		charge += r.breach(w, in, w.counts[in]+1, known) - r.breach(w, in, w.counts[in], known)
	}
	if out != none && in != out {
		charge += r.breach(w, out, w.counts[out]-1, known) - r.breach(w, out, w.counts[out], known)
	}
	return charge
}

// limits is all the rules together. Their limits are numbered cluster by cluster.
type limits struct {
	target          float64
	rules           []limiter
	clusters, kinds int
	width           int
}

func newLimits(target float64, rules []limiter, clusters, kinds int) *limits {
	l := &limits{target: target, rules: rules, clusters: clusters, kinds: kinds}
	for _, r := range rules {
		l.width += r.width()
	}
	return l
}

func (l *limits) count() int { return l.clusters * l.width }

// each gives every rule its part of a cluster's values by limit.
func (l *limits) each(s int, byLimit []float64, visit func(r limiter, own []float64)) {
	rest := byLimit[s*l.width:]
	for _, r := range l.rules {
		visit(r, rest[:r.width()])
		rest = rest[r.width():]
	}
}

// of returns a cluster's part of a table by cluster and kind.
func (l *limits) of(s int, byKind []float64) []float64 { return byKind[s*l.kinds : (s+1)*l.kinds] }

// price sets the prices by cluster and kind, and returns the constant part.
func (l *limits) price(multipliers, prices []float64) (constant float64) {
	clear(prices)
	for s := range l.clusters {
		l.each(s, multipliers, func(r limiter, own []float64) { constant += r.price(s, own, l.of(s, prices)) })
	}
	return constant
}

func (l *limits) excess(t tally, excess []float64) {
	for s := range l.clusters {
		l.each(s, excess, func(r limiter, own []float64) { r.excess(s, t.of(s, l.kinds), own) })
	}
}

func (l *limits) hold(t tally) bool {
	excess := make([]float64, l.count())
	l.excess(t, excess)
	return slices.Max(excess) <= 0
}

func above0(x float64) float64 {
	if x > 0 {
		return x
	}
	return 0
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

var infinity = math.Inf(1)
