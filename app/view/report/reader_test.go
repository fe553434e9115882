package report

import "slices"

// form is a sum of unknown counts, each taken so many times.
type form []int

func (f form) minus(other form) form {
	rest := slices.Clone(f)
	for i, times := range other {
		rest[i] -= times
	}
	return rest
}

func (f form) of(counts []int) (n int) {
	for i, times := range f {
		n += times * counts[i]
	}
	return n
}

type fact struct {
	form
	low, high int
}

// reader narrows down unknown counts from facts about their sums, and from the
// difference of every two facts.
type reader struct {
	low, high      []int
	given, derived []fact
}

func newReader(unknowns, most int) *reader {
	return &reader{low: make([]int, unknowns), high: slices.Repeat([]int{most}, unknowns)}
}

func (r *reader) exactly(f form, n int) { r.between(f, n, n) }

func (r *reader) between(f form, low, high int) { r.given = append(r.given, fact{f, low, high}) }

// span bounds the form f less other by the bounds of its unknowns alone.
func (r *reader) span(f, other form) (low, high int) {
	for i, times := range f {
		if other != nil {
			times -= other[i]
		}
		low, high = low+min(times*r.low[i], times*r.high[i]), high+max(times*r.low[i], times*r.high[i])
	}
	return low, high
}

func (r *reader) reason() {
	r.derived = slices.Clone(r.given)
	for i, a := range r.given {
		for _, b := range r.given[:i] {
			r.derived = append(r.derived, fact{a.minus(b.form), a.low - b.high, a.high - b.low}, fact{b.minus(a.form), b.low - a.high, b.high - a.low})
		}
	}
	for narrowed := true; narrowed; {
		narrowed = false
		for _, f := range r.derived {
			least, most := r.span(f.form, nil)
			for i, times := range f.form {
				if low, high := r.low[i], r.high[i]; times == 1 {
					r.low[i], r.high[i] = max(low, f.low-(most-high)), min(high, f.high-(least-low))
					narrowed = narrowed || r.low[i] <= r.high[i] && (r.low[i] != low || r.high[i] != high)
				}
			}
		}
	}
}

// bounds takes f as each known sum plus a rest, and keeps the tightest answer.
func (r *reader) bounds(f form) (low, high int) {
	low, high = r.span(f, nil)
	for _, known := range r.derived {
		least, most := r.span(f, known.form)
		low, high = max(low, known.low+least), min(high, known.high+most)
	}
	return low, high
}
