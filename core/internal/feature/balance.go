package feature

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/dense"
)

// The balanced encoding, under which no tail, tie or rare answer rules.
const (
	// mismatch is the distance between two different answers. It is that between
	// the halves of a standardised yes/no column, however rare either answer is.
	mismatch = 2
	// longTail is the kurtosis above which a column is bent. A bell curve has 3.
	longTail = 4.5
	// straightWidths is how far from the median, in robust deviations, a bent
	// column stays nearly straight.
	straightWidths = 2
)

// balance refits a standardising encoder so that a long tail is drawn in, and
// the few values that differ from a common one do not lie far out.
func (e *Encoder) balance(column strided) (kurtosis float64) {
	values := sortedSample(column)
	for i, v := range values {
		values[i] = min(max(v, e.Low), e.High)
	}
	median := values[len(values)/2]
	if _, _, kurtosis = shapeOf(values); kurtosis > longTail {
		e.Middle, e.Bend = median, straightWidths*robustDeviation(values, median)
		for i, v := range values {
			values[i] = e.bend(v)
		}
		median = 0
	}
	mean, deviation, _ := shapeOf(values)
	var squares, others float64
	for _, v := range values {
		if v != median {
			squares, others = squares+(v-median)*(v-median), others+1
		}
	}
	if others > 0 {
		e.Centre, e.Scale = mean, 1/max(deviation, math.Sqrt(squares/others)/mismatch)
	}
	return kurtosis
}

// bend is asinh: straight near the middle, and logarithmic far from it.
func (e *Encoder) bend(v float64) float64 {
	if e.Bend == 0 {
		return v
	}
	x := min(math.Abs(v-e.Middle)/e.Bend, vast)
	return math.Copysign(math.Log(x+math.Sqrt(x*x+1)), v-e.Middle)
}

func shapeOf(values []float64) (mean, deviation, kurtosis float64) {
	n, origin := float64(len(values)), values[len(values)/2]
	for _, v := range values {
		mean += (v - origin) / n
	}
	mean += origin
	var variance float64
	for _, v := range values {
		variance += (v - mean) * (v - mean) / n
	}
	if variance == 0 {
		return mean, 0, 0
	}
	for _, v := range values {
		square := (v - mean) * (v - mean) / variance
		kurtosis += square * square / n
	}
	return mean, math.Sqrt(variance), kurtosis
}

// robustDeviation is the median distance from the median, scaled to equal a bell
// curve's deviation. If most values are the median, the others decide.
func robustDeviation(values []float64, median float64) float64 {
	const toDeviation = 1.4826
	distances := make([]float64, len(values))
	for i, v := range values {
		distances[i] = math.Abs(v - median)
	}
	dense.Sort(distances)
	if distances[len(distances)/2] == 0 {
		distances = slices.DeleteFunc(distances, func(d float64) bool { return d == 0 })
	}
	return toDeviation * distances[len(distances)/2]
}

// shareUnit gives one scale to the view's number columns if they are coordinates:
// named alike but for the axis, and of like spread. Standardising each would
// stretch the shapes that they draw. It returns their names.
func shareUnit(fits []fitted) (refs []string) {
	const (
		widestRatio = 10
		// Amounts such as bill1 and bill2 are named alike too, but have long tails.
		heaviestTail = 2 * longTail
	)
	// What tells one axis from the next in a name: x2, PC_3, pos_y, latitude. As a
	// global it would link package regexp into the page's interface.
	axisMark := regexp.MustCompile(`\d+$|(^|[ _.])[xyz]$|^[xyz][ _.]|(^|[ _.])(lat|latitude|lon|long|lng|longitude|easting|northing)$`)
	var axes []*fitted
	var stems []string
	var deviations []float64
	for i := range fits {
		f := &fits[i]
		if f.Column == nil || !f.Column.Numeric() || f.twoValued {
			continue
		}
		name := strings.ToLower(strings.TrimSpace(f.Column.Name))
		stem := axisMark.ReplaceAllString(name, "")
		// col1, col2… stand in for a missing header, and say nothing.
		if stem == name || stem == "col" || f.kurtosis > heaviestTail {
			return nil
		}
		axes, stems, deviations = append(axes, f), append(stems, stem), append(deviations, 1/f.standard.Scale)
	}
	if len(axes) < 2 || len(slices.Compact(stems)) > 1 || slices.Max(deviations) > widestRatio*slices.Min(deviations) {
		return nil
	}
	scale := math.Sqrt(float64(len(axes)) / dense.Dot(deviations, deviations))
	for _, f := range axes {
		f.Encoders[0] = f.standard
		f.Encoders[0].Scale, refs = scale, append(refs, f.Ref)
	}
	return refs
}
