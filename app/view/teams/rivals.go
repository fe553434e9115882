package teams

import (
	"math"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// RivalsTitle heads the comparison.
const RivalsTitle = "Beside the usual ways of dealing"

// deal is one way to make the teams.
type deal struct {
	name string
	gaps core.TeamGaps
}

func deals(t *core.Teams) []deal {
	all := []deal{{"These teams", t.Gaps}, {"Dealt at random", t.ByLot}}
	if t.SortedBy != "" {
		all = append(all, deal{"Dealt back and forth", t.BackAndForth})
	}
	return all
}

// measure is one of the gaps.
type measure struct {
	title string
	of    func(core.TeamGaps) float64
	write func(float64) string
}

func hasNumbers(t *core.Teams) bool {
	return slices.ContainsFunc(t.Columns, func(c core.TeamColumn) bool { return c.Means != nil })
}

func measures(t *core.Teams) (all []measure) {
	if hasNumbers(t) {
		all = []measure{
			{"Averages", func(gaps core.TeamGaps) float64 { return gaps.Mean }, nearness},
			{"Spreads", func(gaps core.TeamGaps) float64 { return gaps.Spread }, nearness},
		}
	}
	if slices.ContainsFunc(t.Columns, func(c core.TeamColumn) bool { return c.Counts != nil || c.Missing != nil }) {
		all = append(all, measure{"Head counts", func(gaps core.TeamGaps) float64 { return gaps.Count }, heads})
	}
	return all
}

// nearness words a gap in standard deviations. Beyond half of one, a column counts as uneven.
func nearness(gap float64) string {
	switch {
	case gap <= 0.1:
		return "very close"
	case gap <= 0.25:
		return "close"
	case gap <= 0.5:
		return "fairly close"
	case gap <= 1:
		return "apart"
	}
	return "far apart"
}

func heads(count float64) string {
	if tenths := int(math.Round(10 * count)); tenths%10 == 0 {
		return words.People(tenths / 10)
	}
	return words.Fixed(count, 1) + " people"
}

// againstLot says whether the teams beat a random deal. Gaps that are worded alike count as level.
func againstLot(t *core.Teams) string {
	var better, worse []string
	for _, m := range measures(t) {
		switch own, lot := m.of(t.Gaps), m.of(t.ByLot); {
		case m.write(own) == m.write(lot):
		case own < lot:
			better = append(better, strings.ToLower(m.title))
		default:
			worse = append(worse, strings.ToLower(m.title))
		}
	}
	in := func(titles []string) string {
		return strings.Replace(strings.Join(titles, " and "), " and ", ", ", max(len(titles)-2, 0))
	}
	switch {
	case better == nil && worse == nil:
		return "These teams are about as even as a random deal."
	case worse == nil:
		return "These teams are more even than a random deal in " + in(better) + "."
	case better == nil:
		return "These teams are less even than a random deal in " + in(worse) + "."
	}
	return "These teams are more even than a random deal in " + in(better) + ", but less even in " + in(worse) + "."
}

// RivalsKey gives the outcome of the comparison, and explains it.
func RivalsKey(t *core.Teams) string {
	key := againstLot(t) + " Below is how far apart the two most unlike teams are, in the worst column."
	if hasNumbers(t) {
		key += " “Far apart” is further than a typical person is from everyone’s average."
	}
	if t.SortedBy != "" {
		key += " Back and forth sorts people by " + t.SortedBy + ", then deals to the teams in turn, reversing each round."
	}
	if len(t.Spec.Spec.Rules) > 0 {
		key += " Only these teams had rules to keep."
	}
	return key
}

// Rivals sets the teams beside random dealing and the sorted back-and-forth deal.
func Rivals(t *core.Teams) g.Node {
	if len(t.Columns) == 0 {
		return nil
	}
	return results.Card(RivalsTitle, RivalsKey(t), chart.Figure(RivalsTitle, RivalsKey(t), h.Div(h.Class("rivals"), g.Map(measures(t), func(m measure) g.Node {
		var bars []chart.Bar
		longest := 1.0 // so that gaps which are all slight look it
		for _, d := range deals(t) {
			longest = max(longest, m.of(d.gaps))
		}
		for _, d := range deals(t) {
			bars = append(bars, chart.Bar{Name: d.name, Length: m.of(d.gaps) / longest, Text: m.write(m.of(d.gaps))})
		}
		return h.Div(h.Class("results-panel"), h.H3(g.Text(m.title)), chart.Bars(m.title+", by their widest gap", bars))
	}))))
}

// RivalsGrid is Rivals as text.
func RivalsGrid(t *core.Teams) words.Grid {
	grid := words.Grid{{"Widest gap in"}}
	for _, d := range deals(t) {
		grid = append(grid, []string{d.name})
	}
	for _, m := range measures(t) {
		grid[0] = append(grid[0], m.title)
		for i, d := range deals(t) {
			grid[i+1] = append(grid[i+1], m.write(m.of(d.gaps)))
		}
	}
	return grid
}
