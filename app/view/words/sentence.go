package words

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/cut"
)

// Sentence says what fairness changed for r's attribute at the given index, by
// the Reference of two groups, or the least evenly spread of more. Without a baseline it says how that
// group is spread, and without an attribute how large the clusters are.
func Sentence(r *core.Result, attribute int) string {
	if Equity(r, &r.Partition, attribute) == nil {
		return sizesSentence(r) + "."
	}
	groups := r.Attributes[attribute]
	if len(groups.Levels) < 2 {
		return fmt.Sprintf("%s; %s has only one group, so any clustering is fair.", sizesSentence(r), groups.Name)
	}
	after, totals := MakeUps(&r.Partition, attribute), Totals(groups)
	before := after
	if r.Baseline != nil {
		before = MakeUps(r.Baseline, attribute)
	}
	group, why := Reference(totals), ""
	if len(groups.Levels) > 2 {
		group, why = leastEvenGroup(before, totals), ", the least evenly spread,"
		if Missed(r.TargetMet) { // the group that still falls short, not one that was mended
			group = leastEvenGroup(after, totals)
		}
	}
	whole := "the data"
	if groups.Missing > 0 {
		whole = "the rows counted"
	}
	if Weighted(r) {
		whole += ", " + WeightedBy(r)
	}
	overall := fmt.Sprintf("%s%s are %s of %s. ", groupName(groups, group), why, Percents(totals)[group], whole)
	was, is := shareRange(before, group), shareRange(after, group)
	switch {
	case r.Spec.Method == core.MethodGiven:
		return overall + "They make up " + is + " of each cluster in " + r.Spec.Init + "."
	case r.Baseline == nil:
		return overall + "With no fairness applied, they make up " + is + " of each cluster."
	case was == is:
		return overall + "With or without fairness, they make up " + is + " of each cluster."
	}
	return overall + "Without fairness they make up " + was + " of each cluster; with it, " + is + "."
}

// Tradeoff follows Sentence with the fairness reached and what it cost. Given
// no attribute's index, such as -1, it speaks of the least fair attribute.
func Tradeoff(r *core.Result, attribute int) string {
	if r.ChangedFromInit == nil {
		return fairnessAndFit(r, attribute)
	}
	return ChangedFromInit(r, Int(*r.ChangedFromInit)) + fairnessAndFit(r, attribute)
}

// ChangedFromInit opens Tradeoff for a run that started from a column, given that count in words.
func ChangedFromInit(r *core.Result, count string) string {
	text := fmt.Sprintf("Against the starting column %s, %s of the %s changed cluster in all. ", r.Spec.Init, count, Count(r.Rows, "row"))
	if r.Baseline != nil {
		text += "The figures that follow compare with clustering from that column without fairness, not with the column itself. "
	}
	return text
}

func fairnessAndFit(r *core.Result, attribute int) string {
	fairness := func(p *core.Partition) float64 { return cmp.Or(Equity(r, p, attribute), p.Metrics.Equity).Fairness }
	explained := r.Metrics.Explained
	if len(r.Attributes) == 0 {
		return fmt.Sprintf("The clusters explain %s of the variance in the data.", Percent(explained))
	}
	if Moved(r) {
		return fmt.Sprintf("%s moved %s of the %s to another cluster. The fairness score (1 is perfect) %s, and the variance explained %s.",
			Mover(r), Int(r.Price.Moved), Count(r.Rows, "row"),
			change(fairness(r.Baseline), fairness(&r.Partition), Decimal), change(r.Baseline.Metrics.Explained, explained, Percent))
	}
	var opening string
	if Balanced(r) && *r.TargetMet {
		opening = "The clusters already met the target, so no row had to move. "
	} else if r.Baseline != nil {
		opening = "Fairness moved no row. "
	}
	return fmt.Sprintf("%sThe fairness score is %s out of 1, and the clusters explain %s of the variance in the data.",
		opening, Decimal(fairness(&r.Partition)), Percent(explained))
}

// Share returns counts[i] as a share of the sum, or 0 if that is 0.
func Share[T Amount](counts []T, i int) float64 {
	var sum T
	for _, count := range counts {
		sum += count
	}
	return float64(counts[i]) / float64(cmp.Or(sum, 1))
}

// Evenness is 1 where a group has its overall share of a cluster, and falls to
// 0 as it has less or more: one cell of the fairness score.
func Evenness[T Amount](counts, totals []T, group int) float64 {
	have, due := Share(counts, group), Share(totals, group)
	if due == 0 {
		return 1
	}
	return min(have, due) / max(have, due)
}

// LeastEvenness is a cluster's own fairness score: its lowest Evenness.
func LeastEvenness[T Amount](counts, totals []T) float64 {
	least := 1.0
	for group := range totals {
		least = min(least, Evenness(counts, totals, group))
	}
	return least
}

// Below reports whether a fairness score misses a target, as the engine judges it.
func Below(fairness, target float64) bool { return fairness < target-cut.Tolerance }

func sizesSentence(r *core.Result) string {
	smallest, largest := slices.Min(r.Sizes), slices.Max(r.Sizes)
	sizes := Count(largest, "row")
	if smallest < largest {
		sizes = Int(smallest) + " to " + sizes
	}
	if Weighted(r) {
		shares := Percents(r.WeightedSizes)
		span := shares[slices.Index(r.WeightedSizes, slices.Min(r.WeightedSizes))]
		if most := shares[slices.Index(r.WeightedSizes, slices.Max(r.WeightedSizes))]; most != span {
			span += " to " + most
		}
		sizes += " (" + span + " of the whole, " + WeightedBy(r) + ")"
	}
	return fmt.Sprintf("The %s fall into %s of %s", Count(r.Rows, "row"), Count(len(r.Sizes), "cluster"), sizes)
}

// leastEvenGroup prefers the larger of equals, as rare groups often tie at 0.
func leastEvenGroup(counts [][]float64, totals []float64) int {
	worst, lowest := 0, 1.0
	for group := range totals {
		for _, cluster := range counts {
			evenness := Evenness(cluster, totals, group)
			if evenness < lowest || evenness == lowest && totals[group] > totals[worst] {
				worst, lowest = group, evenness
			}
		}
	}
	return worst
}

// groupName adds the attribute to a level that is a mere code, such as "f" or "2".
func groupName(groups core.Groups, group int) string {
	level := groups.Levels[group]
	if utf8.RuneCountInString(level) <= 3 || level[0] < 'A' {
		return "Rows with " + groups.Name + " “" + level + "”"
	}
	return "“" + level + "” rows"
}

func shareRange(counts [][]float64, group int) string {
	byShare := func(a, b []float64) int { return cmp.Compare(Share(a, group), Share(b, group)) }
	low, high := Percents(slices.MinFunc(counts, byShare))[group], Percents(slices.MaxFunc(counts, byShare))[group]
	if low == high {
		return low
	}
	return low + " to " + high
}

func change(before, after float64, format func(float64) string) string {
	from, to := format(before), format(after)
	switch {
	case from == to:
		return "stays at " + to
	case after > before:
		return "rises from " + from + " to " + to
	}
	return "falls from " + from + " to " + to
}
