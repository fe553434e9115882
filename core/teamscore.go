package core

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/teams"
	"github.com/fmsc-go/fmsc/internal/release"
)

// describe judges labels, which count from 0, whatever made them.
func (t *teamJob) describe(labels []int32) *Teams {
	made := &Teams{
		Format: TeamsFormat, Release: release.Name(), Rows: t.rows, Labels: make([]int32, t.rows), People: make([]string, t.rows), IDs: make([]string, t.rows),
		Sizes: dense.Sizes(labels, len(t.names)), Names: t.names, Unmet: []int32{}, Friends: map[int32][]int32{}, Edited: t.edited, Spec: t.asked,
	}
	for row, team := range labels {
		made.Labels[row], made.People[row], made.IDs[row] = team+1, t.book.roster.Name(row), t.book.roster.ID(row)
	}
	if slices.Equal(made.IDs, made.People) {
		made.IDs = nil
	}
	made.Broken = append(t.book.broken(labels), t.book.brokenSizes(made.Sizes, t.sizes)...)
	if len(made.Broken) > 0 {
		t.note(say.RulesBroken, len(made.Broken))
	}
	for _, r := range t.book.rules {
		if r.Kind == rule.Wish {
			made.Friends[r.Rows[0]], made.Unmet = r.Rows[1:], append(made.Unmet, r.Culprits(labels)...)
		}
	}
	made.Wishes = len(made.Friends)
	if slices.Sort(made.Unmet); len(made.Unmet) > 0 {
		t.note(say.WishesUnmet, len(made.Unmet), made.Wishes)
	}
	made.Columns, made.Gaps = t.compare(labels, made.Sizes)
	var uneven []string
	for _, column := range made.Columns {
		if column.Uneven {
			uneven = append(uneven, column.Name)
		}
	}
	switch {
	case uneven == nil:
	case t.held != nil:
		t.note(say.UnevenForKept, uneven)
	case t.edited:
		t.note(say.UnevenAsEdited, uneven)
	case made.Wishes > 0 && !t.asked.EvenFirst:
		t.note(say.UnevenForWishes, uneven)
	default:
		t.note(say.TeamsUneven, uneven)
	}
	for _, column := range t.columns {
		if column.Personal != "" {
			made.Personal = append(made.Personal, column.Ref)
		}
	}
	t.addRivals(made, labels)
	made.Notices, _ = t.noted()
	return made
}

// addRivals scores the two ways in which teams are usually dealt, at the same sizes.
func (t *teamJob) addRivals(made *Teams, labels []int32) {
	const mostDeals, cellsDealt = 20, 2_000_000
	deals := min(max(cellsDealt/(t.rows*len(t.evened)+1), 1), mostDeals)
	rng, dealt := dense.FixedRand(), slices.Sorted(slices.Values(labels))
	for range deals {
		rng.Shuffle(len(dealt), func(a, b int) { dealt[a], dealt[b] = dealt[b], dealt[a] })
		_, gaps := t.compare(dealt, made.Sizes)
		made.ByLot.Mean += gaps.Mean / float64(deals)
		made.ByLot.Spread += gaps.Spread / float64(deals)
		made.ByLot.Count += gaps.Count / float64(deals)
	}
	var by *evened
	for i, column := range t.evened {
		if column.numbers != nil && (by == nil || column.important && !by.important) {
			by = &t.evened[i]
		}
	}
	if by != nil {
		made.SortedBy = by.name
		_, made.BackAndForth = t.compare(teams.BackAndForth(by.numbers, made.Sizes), made.Sizes)
	}
}

func (t *teamJob) compare(labels []int32, sizes []int) (columns []TeamColumn, widest TeamGaps) {
	const noticeableShare = 0.02
	columns = []TeamColumn{}
	for _, evened := range t.evened {
		column := TeamColumn{Name: evened.name, Important: evened.important, Date: evened.date}
		if evened.numbers != nil {
			column.compareNumbers(evened.numbers, labels, len(sizes))
		}
		for _, levels := range evened.tallies {
			for level, counts := range column.countHeads(levels.Codes, len(levels.Names), labels, sizes) {
				column.Counts = append(column.Counts, HeadCount{levels.Names[level], counts})
			}
		}
		slices.SortStableFunc(column.Counts, func(a, b HeadCount) int { return compareGrades(a.Value, b.Value) })
		if evened.gaps != nil {
			inValues := column.Gaps.Count
			column.Missing = column.countHeads(evened.gaps, 1, labels, sizes)[0]
			column.WidestInMissing = column.Gaps.Count > inValues
		}
		gaps := column.Gaps
		column.Uneven = gaps.Mean > noticeableMean || gaps.Count > max(countsAllowed(sizes), noticeableShare*float64(t.rows/len(sizes)))
		columns, widest = append(columns, column), TeamGaps{max(widest.Mean, gaps.Mean), max(widest.Spread, gaps.Spread), max(widest.Count, gaps.Count)}
	}
	return columns, widest
}

// countsAllowed is the widest gap that rounding to whole heads can force.
func countsAllowed(sizes []int) float64 {
	if teams.Even(sizes) {
		return 1
	}
	return 1.999 // one count rounds up, and another down
}

func (c *TeamColumn) compareNumbers(values []float64, labels []int32, count int) {
	centre, deviation := teams.Moments(values)
	deviation = cmp.Or(deviation, 1)
	known, sums, squares := make([]float64, count), make([]float64, count), make([]float64, count)
	for row, value := range values {
		if z, team := (value-centre)/deviation, labels[row]; !math.IsNaN(z) {
			known[team], sums[team], squares[team] = known[team]+1, sums[team]+z, squares[team]+z*z
		}
	}
	var means, spreads []float64
	c.Means, c.Spreads = make([]*float64, count), make([]*float64, count)
	for team, rows := range known {
		if rows > 0 {
			mean := sums[team] / rows
			spread := math.Sqrt(max(squares[team]/rows-mean*mean, 0))
			means, spreads = append(means, mean), append(spreads, spread)
			c.Means[team], c.Spreads[team] = new(centre+mean*deviation), new(spread*deviation)
		}
	}
	c.Gaps.Mean, c.Gaps.Spread = span(means), span(spreads)
}

// countHeads returns the counts by level and team, and widens the column's gap to theirs.
func (c *TeamColumn) countHeads(codes []int32, levels int, labels []int32, sizes []int) [][]int {
	counts := make([][]int, levels)
	for level := range counts {
		counts[level] = make([]int, len(sizes))
	}
	for row, code := range codes {
		if code >= 0 {
			counts[code][labels[row]]++
		}
	}
	leads, even := make([]float64, len(sizes)), teams.Even(sizes)
	for _, byTeam := range counts {
		share := float64(total(byTeam)) / float64(len(labels))
		if even {
			share = 0
		}
		for team, count := range byTeam {
			leads[team] = float64(count) - share*float64(sizes[team])
		}
		c.Gaps.Count = max(c.Gaps.Count, span(leads))
	}
	return counts
}

func span(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Max(values) - slices.Min(values)
}
