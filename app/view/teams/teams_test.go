package teams

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/core"
)

// pairs is teams of two, with columns whose averages rise from team to team.
func pairs(count, columns int) *core.Teams {
	t := &core.Teams{Rows: 2 * count, Sizes: slices.Repeat([]int{2}, count), Wishes: 1}
	t.Spec.Spec.Rules = []core.Rule{{Kind: core.RuleApart}}
	var column core.TeamColumn
	for team := range count {
		t.Names, t.Labels = append(t.Names, "Team "+strconv.Itoa(team+1)), append(t.Labels, int32(team+1), int32(team+1))
		t.People = append(t.People, "<Zoe>", "Émile")
		column.Means, column.Spreads = append(column.Means, new(66.24+0.42*float64(team))), append(column.Spreads, new(20.0))
	}
	for i := range columns {
		column.Name = "mark " + strconv.Itoa(i)
		t.Columns = append(t.Columns, column)
	}
	return t
}

func html(n g.Node) string { return g.Group{n}.String() }

func TestAnyFailureTakesEveryTickAway(t *testing.T) {
	if ticks := strings.Count(html(Verdict(pairs(2, 1))), "✓"); ticks != 3 {
		t.Errorf("sound teams have %d ticks", ticks)
	}
	for want, spoil := range map[string]func(*core.Teams){
		"Uneven in mark 0":        func(t *core.Teams) { t.Columns[0].Uneven = true },
		"Sizes are uneven":        func(t *core.Teams) { t.Sizes = []int{1, 3} },
		"Drawn by lot":            func(t *core.Teams) { t.Columns = nil },
		"<li>Two share one.</li>": func(t *core.Teams) { t.Broken = []core.BrokenRule{{Text: "Two share one."}} },
		"their team: &lt;Zoe&gt;": func(t *core.Teams) { t.Unmet = []int32{0} },
	} {
		made := pairs(2, 1)
		spoil(made)
		if got := html(Verdict(made)); strings.Contains(got, "✓") || !strings.Contains(got, want) {
			t.Errorf("want %q and no tick in %s", want, got)
		}
	}
}

func TestADifferenceIsThatOfTheFiguresShown(t *testing.T) {
	if got, want := Grid(pairs(2, 1), 2, 1)[3], []string{"  Average", "66.2", "66.7", "0.5"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestManyTeamsAndColumnsStayShortAndShowTheUnevenFirst(t *testing.T) {
	made := pairs(250, 60)
	made.Columns[59].Uneven = true
	got := html(Evenness(made))
	if cells := strings.Count(got, "<td"); cells > 400 || strings.Index(got, "mark 59") > strings.Index(got, "mark 0") || strings.Count(got, ">171<") != 60 {
		t.Errorf("%d cells in %.600s", cells, got)
	}
	if got := html(Evenness(pairs(250, 3))); !strings.Contains(got, "Team 250") {
		t.Error("few columns are not shown for every team")
	}
}

func TestNamesAreInAReadersOrder(t *testing.T) {
	made := &core.Teams{Names: []string{"A"}, People: []string{"Zoe", "Row 1,000", "émile", "Row 20", "Łukasz", "Eve", "Row 3"}, Labels: slices.Repeat([]int32{1}, 7)}
	if got := Members(made)[0]; !slices.Equal(got, []int{2, 5, 4, 6, 3, 1, 0}) {
		t.Errorf("got %v", got)
	}
}
