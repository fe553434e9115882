package teams

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// EvennessKey explains the figures.
func EvennessKey(t *core.Teams) string {
	if !hasNumbers(t) {
		return "Each line counts people."
	}
	return "Spread is how far a team’s members typically are from its average. Other lines count people."
}

// Figure is one number for each team: an average, a spread or a head count.
type Figure struct {
	Label string
	// Values has NaN for a team with no value.
	Values []float64
	// Write words a value, and WriteGap a difference between two.
	Write, WriteGap func(float64) string
	date            bool
}

// Block is the figures of one column.
type Block struct {
	core.TeamColumn
	Figures []Figure
}

// Blocks lists the columns: the uneven first, and then the important.
func Blocks(t *core.Teams) (blocks []Block) {
	for _, column := range t.Columns {
		blocks = append(blocks, Block{column, figuresOf(column)})
	}
	rank := func(b Block) int { return slices.Index([]bool{b.Uneven, b.Important, true}, true) }
	slices.SortStableFunc(blocks, func(a, b Block) int { return rank(a) - rank(b) })
	return blocks
}

func figuresOf(c core.TeamColumn) (figures []Figure) {
	if c.Means != nil {
		figures = numberFigures(c)
	}
	for _, count := range c.Counts {
		figures = append(figures, headCount(count.Value, count.Counts))
	}
	if c.Missing != nil {
		figures = append(figures, headCount("No value", c.Missing))
	}
	return figures
}

// numberFigures gives the average and the spread, with digits enough to show a tenth of the spread.
func numberFigures(c core.TeamColumn) []Figure {
	mean, spread := Figure{Label: "Average", Values: orNaN(c.Means), date: c.Date}, Figure{Label: "Spread", Values: orNaN(c.Spreads)}
	low, high := mean.Range()
	_, widest := spread.Range()
	step := max(widest, high-low) / 10
	write := profile.Writer(data.Number, max(math.Abs(low), math.Abs(high), widest), step)
	mean.Write = write
	if c.Date {
		days := profile.Writer(data.Number, 10*step, step)
		mean.Write, write = profile.Writer(data.Date, 0, 10*step), func(x float64) string { return days(x) + " days" }
	}
	mean.WriteGap, spread.Write, spread.WriteGap = write, write, write
	return []Figure{mean, spread}
}

func orNaN(known []*float64) []float64 {
	values := make([]float64, len(known))
	for team, value := range known {
		values[team] = *cmp.Or(value, new(math.NaN()))
	}
	return values
}

func headCount(label string, counts []int) Figure {
	whole := func(x float64) string { return words.Fixed(x, 0) }
	f := Figure{Label: label, Write: whole, WriteGap: whole}
	for _, count := range counts {
		f.Values = append(f.Values, float64(count))
	}
	return f
}

// Sizes is the figure that counts everyone.
func Sizes(t *core.Teams) Figure { return headCount("People", t.Sizes) }

// Range returns the lowest and highest value, or zeros if there is none.
func (f Figure) Range() (low, high float64) {
	known := slices.DeleteFunc(slices.Clone(f.Values), math.IsNaN)
	if len(known) == 0 {
		return 0, 0
	}
	return slices.Min(known), slices.Max(known)
}

// Text words one team's value.
func (f Figure) Text(team int) string {
	if math.IsNaN(f.Values[team]) {
		return "–"
	}
	return f.Write(f.Values[team])
}

// Headings heads Cells.
func Headings(t *core.Teams, mostTeams int) []string {
	if len(t.Names) > mostTeams {
		return []string{"Lowest team", "Highest team", "Difference"}
	}
	return append(slices.Clone(t.Names), "Difference")
}

// Cells gives each team's value or, for more than mostTeams, the lowest and highest. Their difference follows.
func (f Figure) Cells(mostTeams int) (cells []string) {
	low, high := f.Range()
	gap := f.WriteGap(f.asWritten(high) - f.asWritten(low))
	if len(f.Values) > mostTeams {
		return []string{f.Write(low), f.Write(high), gap}
	}
	for team := range f.Values {
		cells = append(cells, f.Text(team))
	}
	return append(cells, gap)
}

// asWritten rounds a number as Write does, so that a reader's subtraction comes out right.
func (f Figure) asWritten(value float64) float64 {
	digits, _, _ := strings.Cut(strings.NewReplacer(",", "", "−", "-").Replace(f.Write(value)), " ")
	if written, err := strconv.ParseFloat(digits, 64); err == nil {
		return written
	}
	return value // a date
}

// Closeness says where the teams differ most, in the columns' own units.
func Closeness(t *core.Teams) string {
	var byMean, byCount *core.TeamColumn
	for i := range t.Columns {
		c := &t.Columns[i]
		if c.Means != nil && (byMean == nil || c.Gaps.Mean > byMean.Gaps.Mean) {
			byMean = c
		}
		if (c.Counts != nil || c.Missing != nil) && (byCount == nil || c.Gaps.Count > byCount.Gaps.Count) {
			byCount = c
		}
	}
	var sentences []string
	if byMean != nil {
		sentences = append(sentences, meanCloseness(byMean))
	}
	if byCount != nil {
		sentences = append(sentences, countCloseness(byCount, t.Sizes))
	}
	return strings.Join(sentences, " ")
}

func meanCloseness(c *core.TeamColumn) string {
	mean := numberFigures(*c)[0]
	low, high := mean.Range()
	if mean.Write(low) == mean.Write(high) {
		return "The teams’ averages are all but equal."
	}
	return "The teams’ averages differ most in " + c.Name + ", where they run from " + mean.Write(low) + " to " + mean.Write(high) + "."
}

func countCloseness(c *core.TeamColumn, sizes []int) string {
	const rounding = 1e-9
	var allowing string
	if slices.Max(sizes) > slices.Min(sizes)+1 {
		allowing = ", allowing for the teams’ sizes"
	}
	switch gap := int(math.Ceil(c.Gaps.Count - rounding)); gap {
	case 0:
		return "Every head count is equal" + allowing + "."
	case 1:
		return "No head count differs by more than 1" + allowing + "."
	default:
		if c.WidestInMissing {
			return "The number of people with no value for " + c.Name + " differs by up to " + words.Int(gap) + allowing + "."
		}
		return "Head counts differ most in " + c.Name + ", by up to " + words.People(gap) + allowing + "."
	}
}

// Members lists each team's rows in the order of their names.
func Members(t *core.Teams) [][]int {
	members, keys := make([][]int, len(t.Names)), make([]string, len(t.People))
	for row, label := range t.Labels {
		members[label-1], keys[row] = append(members[label-1], row), data.SortKey(t.People[row])
	}
	for _, rows := range members {
		slices.SortStableFunc(rows, func(a, b int) int { return strings.Compare(keys[a], keys[b]) })
	}
	return members
}
