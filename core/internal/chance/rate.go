// Package chance says whether groups' rates differ by more than shuffled labels would.
package chance

import "math"

// Tally sums some rows, and the hits among them.
type Tally struct {
	Rows, Hits                 int
	Weight, Squares, HitWeight float64
}

// Add counts a row.
func (t *Tally) Add(weight float64, hit bool) {
	if t.Rows, t.Weight, t.Squares = t.Rows+1, t.Weight+weight, t.Squares+weight*weight; hit {
		t.Hits, t.HitWeight = t.Hits+1, t.HitWeight+weight
	}
}

// Less returns the tally without a part of its rows.
func (t Tally) Less(part Tally) Tally {
	return Tally{t.Rows - part.Rows, t.Hits - part.Hits, t.Weight - part.Weight, t.Squares - part.Squares, t.HitWeight - part.HitWeight}
}

// Rate is the hits' share of the weight.
func (t Tally) Rate() float64 { return min(max(t.HitWeight/t.Weight, 0), 1) }

// size is Kish's effective number of rows.
func (t Tally) size() float64 { return t.Weight * t.Weight / t.Squares }

// Interval is Wilson's, at 95%.
func (t Tally) Interval() (low, high float64) {
	const z = 1.959963984540054
	n, p := t.size(), t.Rate()
	middle, reach := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return min(max((middle-reach)/(1+z*z/n), 0), p), max(min((middle+reach)/(1+z*z/n), 1), p)
}

// Gap is how far a's rate lies above b's, in standard errors. Anscombe's arcsine keeps
// it near a standard normal whatever the rates, so that no handful of rows stands out.
func Gap(a, b Tally) float64 {
	if a.Rows == 0 || b.Rows == 0 {
		return 0
	}
	angle := func(t Tally) float64 { return 2 * math.Asin(math.Sqrt((t.Rate()*t.size()+0.375)/(t.size()+0.75))) }
	if gap := angle(a) - angle(b); gap*(a.Rate()-b.Rate()) > 0 {
		return gap / math.Sqrt(1/(a.size()+0.5)+1/(b.size()+0.5))
	}
	return 0
}
