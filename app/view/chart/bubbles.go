package chart

import (
	"cmp"
	"math"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// MaxBubbleGroups is the most groups that Bubbles draws: the largest.
const MaxBubbleGroups = 10

// Bubbles draws a circle for each cluster (across) and group (down), its area
// in proportion to their rows. A circle of largest rows fills its cell; give
// charts that are to be compared the same value.
func Bubbles(m Mix, largest int) g.Node {
	groups := largestGroups(m.Totals)
	columns := float64(len(m.Clusters))
	cell := minWidth / columns
	radius := min(0.48*cell, 2.1, max(7/float64(len(groups)), 0.9))
	centre := func(column int) float64 { return (float64(column) + 0.5) / columns }
	showCounts := textWidth(words.Int(largest))+0.3 < cell

	shares := make([][]string, len(m.Clusters))
	for column, c := range m.Clusters {
		shares[column] = words.Percents(c.amounts())
	}

	var marks g.Group
	y := 0.0
	for _, group := range groups {
		marks = append(marks, heading(y+0.65, m.Groups[group], ""))
		y += 1.5 + radius
		marks = append(marks, rule("chart-grid", 0, y, 1, y))
		for column, c := range m.Clusters {
			count := c.Counts[group]
			if count > 0 {
				area := float64(count) / float64(largest)
				marks = append(marks, dot(centre(column), y, radius*math.Sqrt(area), groupColor(group).fill(), m.cellTooltip(c.Name(), group, count, shares[column][group])))
			}
			if showCounts {
				marks = append(marks, label(centre(column), y+radius+0.8, middle, words.Int(count), faint()))
			}
		}
		y += radius + 0.4
		if showCounts {
			y += 1.7
		}
	}
	marks = append(marks, rule("chart-axis", 0, y, 1, y))
	names, widest := make([]string, len(m.Clusters)), 0.0
	for column, c := range m.Clusters {
		names[column] = fit(c.shortName(), max(cell-0.3, 4))
		widest = max(widest, textWidth(names[column]))
	}
	every := int(math.Ceil((widest + 0.2) / cell))
	for column := 0; column < len(m.Clusters); column += every {
		marks = append(marks, label(centre(column), y+1, middle, names[column]))
	}
	marks = append(marks, label(0.5, y+2.3, middle, "Cluster", faint()))
	return frame(m.Title+": the number of rows in each cluster and group, as the area of a circle. The table under the clusters’ bars has the figures", y+3, marks)
}

// largestGroups returns the indices of the groups to draw, in order.
func largestGroups(totals []int) []int {
	groups := make([]int, len(totals))
	for i := range groups {
		groups[i] = i
	}
	slices.SortStableFunc(groups, func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
	groups = groups[:min(len(groups), MaxBubbleGroups)]
	slices.Sort(groups)
	return groups
}
