package core_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// class is twelve simulated pupils.
const class = `First name,Last name,id,sex,mark,table,friends,team
Ann,Lee,101,F,12,a,"Bo Chan, Cy Diaz",Red
Bo,Chan,102,M,15,a,Lee Ray,
Cy,Diaz,103,M,9,,none,Blue
Di,Egan,104,F,17,b,Chan Bo; Flo Gray,
Ed,Fox,105,M,,b,,
Flo,Gray,106,F,11,,Di Egan and Ed Fox,
Gus,Hill,107,M,14,,,
Hal,Ito,108,M,,,,
Ann,Jones,109,F,8,,,
Lee,Ray,110,M,13,,,
Zoë,Ng,111,M,16,,,
Ann,Lee,112,F,10,,,
`

func teamsOf(t *testing.T, d *core.Dataset, spec core.TeamSpec) *core.Teams {
	t.Helper()
	made, err := core.NewEngine(d, core.Options{}).Teams(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func ruled(teams int, lines string, more ...core.Rule) core.TeamSpec {
	return core.TeamSpec{Teams: teams, Spec: core.Spec{Ignore: []string{"table", "friends", "team"}, Rules: append(must(core.ParseRules(lines, "rules.txt")), more...)}}
}

func TestTeamsEvenOutMeansCountsAndGaps(t *testing.T) {
	made := teamsOf(t, csv(t, class), ruled(2, ""))
	if len(made.Columns) != 2 || !slices.Equal(made.Sizes, []int{6, 6}) || made.People[1] != "Bo Chan" || made.People[11] != "Ann Lee (id 112)" {
		t.Fatalf("got %+v", made)
	}
	// The ten marks add up to 125, so two teams of five can come no nearer than 62 and 63.
	mark := made.Columns[1]
	if !slices.Equal(mark.Missing, []int{1, 1}) || math.Abs(math.Abs(*mark.Means[0]-*mark.Means[1])-0.2) > 1e-9 || made.Columns[0].Gaps.Count != 1 {
		t.Errorf("got %+v", made.Columns)
	}
	if made.ByLot.Mean < 3*made.Gaps.Mean || made.SortedBy != "mark" {
		t.Errorf("random dealing gives %+v, and sorting is by %q", made.ByLot, made.SortedBy)
	}
}

func TestTeamsTakeANumberASizeOrEachSize(t *testing.T) {
	d := pupils(26, 1)
	for want, spec := range map[string]core.TeamSpec{
		"[8 9 9]": {Teams: 3}, "[3 3 4 4 4 4 4]": {Size: 4}, "[5 5 5 5 6]": {Size: 5}, "[6 20]": {Spec: core.Spec{Sizes: []int{6, 20}}}, "[13 13]": {Names: []string{"7a", "7b"}},
	} {
		if got := fmt.Sprint(slices.Sorted(slices.Values(teamsOf(t, d, spec).Sizes))); got != want {
			t.Errorf("%+v gave %s, want %s", spec, got, want)
		}
	}
	if sizes := teamsOf(t, pupils(9, 1), core.TeamSpec{Size: 2}).Sizes; slices.Min(sizes) != 2 {
		t.Errorf("pairs of nine people have sizes %v", sizes)
	}
}

func TestRulesAreReadHoweverTheyAreTyped(t *testing.T) {
	d := csv(t, class)
	want := teamsOf(t, d, ruled(3, "together: Bo Chan, Zoë Ng\napart: Ed Fox, Gus Hill\nfixed 2: Hal Ito")).Labels
	if want[1] != want[10] || want[4] == want[6] || want[7] != 2 {
		t.Fatalf("got %v", want)
	}
	for _, lines := range []string{
		"\ufeffRule,a,b,c\r\nTogether,102,111,\r\nAPART,105,107,\r\n,,,\r\nfixed,2,108,",
		`"together: Bo, Zoë Ng"` + "\napart: Ed and Gus\nfixed 2: Hal",
		"together: Bo, Zoe Ng\napart: Ed, Gus\nfixed 2: Hal",
		"# comment\ntogether 102 111\napart 105 107\nfixed Team 2: 108",
		"together\tbo  chan\tZoe\u0308 Ng\rapart;Ed;Hill\rfixed;2;Row 8",
		`together "Chan, Bo", "Ng, Zoë"` + "\napart Ed Fox and Gus Hill\nfixed 2: Ito, Hal",
	} {
		if got := teamsOf(t, d, ruled(3, lines)).Labels; !slices.Equal(got, want) {
			t.Errorf("%q gave %v, want %v", lines, got, want)
		}
	}
}

func TestARuleIsWrittenAsItIsRead(t *testing.T) {
	for _, line := range []string{`together: "Lee, Ann", "Bo ""B"" Chan"`, "fixed Red: Ann", "wish Ann: Bo, Cy", "never-alone: sex=F", "never-alone: Ann, Bo"} {
		if rules := must(core.ParseRules(line, "")); len(rules) != 1 || rules[0].Line() != line {
			t.Errorf("%s was read as %+v", line, rules)
		}
	}
	if _, err := core.ParseRules("together: a, b\ntogetherness: a, b", "r.txt"); err == nil || !strings.HasPrefix(err.Error(), "r.txt: line 2: ") {
		t.Errorf("got %v", err)
	}
}

func TestRulesAreReadFromColumns(t *testing.T) {
	made := teamsOf(t, csv(t, class), ruled(3, "never alone: sex=f",
		core.Rule{Kind: core.RuleApart, Column: "table"}, core.Rule{Kind: core.RuleWish, Column: "friends"}, core.Rule{Kind: core.RuleFixed, Column: "team"}))
	team := func(row int) string { return made.Names[made.Labels[row]-1] }
	// Ann must be apart from Bo and from Cy, her only friends.
	if team(0) != "Red" || team(2) != "Blue" || team(1) == "Red" || team(3) == team(4) || len(made.Broken) > 0 || made.Wishes != 4 || !slices.Equal(made.Unmet, []int32{0}) {
		t.Errorf("got %v in %v, with %+v broken and %v unmet", made.Labels, made.Names, made.Broken, made.Unmet)
	}
	if girls := made.Columns[0].Counts[0]; slices.Contains(girls.Counts, 1) || !notice.Has(made.Notices, "wishes-unmet") {
		t.Errorf("got %+v and %v", girls, made.Notices)
	}
}

func TestBadRulesAreNamedBeforeTheRun(t *testing.T) {
	e := core.NewEngine(csv(t, class), core.Options{})
	for lines, want := range map[string]string{
		"apart: Gus Hill, Hal Ito\ntogether: Bo, Cy\ntogether: Cy, Di\napart: Bo, Di": "contradict each other: Bo Chan and Cy Diaz together (line 2); Cy Diaz and Di Egan together (line 3); Bo Chan and Di Egan apart (line 4); drop",
		"together: Bo, Cy, Di\ntogether: Di, Ed, Flo":                                 "3 teams of 4 cannot keep all of this: Bo Chan, Cy Diaz and Di Egan together (line 1); Di Egan",
		"apart: Bo, Cy, Di\napart: Ed, Bo, Cy\napart: Ed, Di":                         "3 teams are too few",
		"fixed 1: Bo\nfixed 2: Cy\ntogether: Bo, Cy":                                  "Bo Chan in Team 1 (line 1); Cy Diaz in Team 2",
		"never-alone: mark=17":                                                        "Di Egan must never be alone",
		"fixed 4: Bo":                                                                 `there is no team "4"`,
		"apart: Bo, Gus Hlil":                                                         `rules.txt: line 1: no one in the data is called "Gus Hlil"; did you mean Gus Hill?`,
		"apart: Bo, Zoey Ng":                                                          "did you mean Zoë Ng?",
		"apart: Bo, Ann Chan":                                                         `no one in the data is called "Ann Chan"`,
		"apart: Bo Chan and Gus Hlil":                                                 "did you mean Gus Hill?",
		"apart: Bo, Ann Lee":                                                          "could be any of 2 people; write Ann Lee (id 101) or Ann Lee (id 112)",
		"apart: Bo, Ann":                                                              "any of 3 people",
		"apart: Bo, 7":                                                                `no one in the data is called "7"`,
		"apart: Bo":                                                                   "too few people",
		"together: Bo, Bo Chan":                                                       "too few people",
	} {
		var problem *data.Error
		if _, err := e.Teams(t.Context(), ruled(3, lines)); !errors.As(err, &problem) || !strings.Contains(err.Error(), want) || *e.PlanTeams(ruled(3, lines)).Problem != *problem {
			t.Errorf("%q: got %v, want %q", lines, err, want)
		}
	}
}

func TestMovesByHandAreJudged(t *testing.T) {
	spec := ruled(2, "together: Bo, Cy\napart: Di, Ed\nfixed 2: Flo\nnever-alone: sex=F")
	spec.Spec.Sizes = []int{6, 6}
	scored := must(core.NewEngine(csv(t, class), core.Options{}).ScoreTeams(spec, []int32{2, 1, 2, 1, 1, 1, 1, 2, 1, 2, 2, 1}, true))
	var got []string
	for _, broken := range scored.Broken {
		got = append(got, broken.Text)
	}
	want := []string{
		"Bo Chan and Cy Diaz should be together, but are in different teams.", "Di Egan and Ed Fox should be apart, but share Team 1.", "Flo Gray should be in Team 2, not Team 1.",
		"Ann Lee (id 101) is the only one in Team 2 with sex = F.", "Team 1 should have 6, but has 7.", "Team 2 should have 6, but has 5.",
	}
	if !slices.Equal(got, want) || scored.Notices[0].Code != "rules-broken" {
		t.Errorf("got %q and %v", got, scored.Notices)
	}
}

func TestLateArrivalsMoveNoOne(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(class), "\n")
	first := teamsOf(t, csv(t, strings.Join(lines[:10], "\n")), ruled(3, ""))
	slices.Reverse(lines[1:]) // and Cy has left, and a second Ann Lee has come
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "Cy") })
	later := must(core.NewEngine(csv(t, strings.Join(lines, "\n")), core.Options{}).ExtendTeams(t.Context(), ruled(3, "apart: Zoë, Bo, Lee Ray\ntogether: Cy, Di", core.Rule{Kind: core.RuleWish, Column: "friends"}), first))
	for row, team := range first.Labels {
		if at := slices.Index([]int{0, 1, 3, 4, 5, 6, 7, 8}, row); at >= 0 && later.Labels[10-at] != team {
			t.Errorf("%s moved", first.People[row])
		}
	}
	if !slices.Equal(later.Placed, []int32{0, 1, 2}) || slices.Max(later.Sizes) != 4 || len(later.Broken) > 0 || !notice.Has(later.Notices, "people-left") {
		t.Errorf("got %+v", later)
	}

	kept := teamsOf(t, csv(t, "x,set\n1,b\n2,b\n3,b\n4,b\n5,a\n6,c\n7,\n8,\n9,\n9,\n"), core.TeamSpec{Keep: "set"})
	if !slices.Equal(kept.Labels[:6], []int32{2, 2, 2, 2, 1, 3}) || !slices.Equal(kept.Sizes, []int{3, 4, 3}) || !slices.Equal(kept.Names, []string{"a", "b", "c"}) {
		t.Errorf("got %+v", kept)
	}
}

func TestKeptTeamsKeepTheirOwnNumbers(t *testing.T) {
	for _, c := range []struct {
		kept, names string
		teams       int
	}{
		{"1 2 4 5", "1,2,4,5", 0}, {"0 1 2 3", "0,1,2,3", 0}, {"0 1 2 5", "0,1,2,5,6", 5}, {"2 9 10 101", "2,9,10,101", 0},
		{"1 2 3 4", "Team 1,Team 2,Team 3,Team 4,Team 5", 5},
	} {
		d := csv(t, "set,x\n"+strings.Repeat(strings.ReplaceAll(c.kept, " ", ",1\n")+",2\n", 2)+",3\n,4\n")
		made := teamsOf(t, d, core.TeamSpec{Keep: "set", Teams: c.teams})
		if strings.Join(made.Names, ",") != c.names || !slices.Equal(made.Labels[:4], []int32{1, 2, 3, 4}) {
			t.Errorf("keeping %s gives %q and %v", c.kept, made.Names, made.Labels)
		}
	}
}

func TestAnImportantColumnComesFirstAndASeedGivesOtherTeams(t *testing.T) {
	d, rng := &core.Dataset{Rows: 36}, seeded(1)
	for _, name := range strings.Fields("a b c d e f") {
		addNumbers(d, name, func(int) float64 { return rng.NormFloat64() })
	}
	plain, marked := teamsOf(t, d, core.TeamSpec{Size: 4}), teamsOf(t, d, core.TeamSpec{Size: 4, Important: []string{"d"}})
	if before, after := plain.Columns[3].Gaps.Mean, marked.Columns[3].Gaps.Mean; after > before/1.5 {
		t.Errorf("the gap went from %v to %v", before, after)
	}
	again, other := teamsOf(t, d, core.TeamSpec{Size: 4}), teamsOf(t, d, core.TeamSpec{Size: 4, Spec: core.Spec{Seed: new(int64(2))}})
	if !slices.Equal(again.Labels, plain.Labels) || slices.Equal(other.Labels, plain.Labels) {
		t.Error("the seed does not decide the teams")
	}
}

func TestTeamsOfAwkwardColumns(t *testing.T) {
	d := &core.Dataset{Rows: 300}
	addNumbers(d, "huge", func(row int) float64 { return 1e300 * float64(row%7) })
	addNumbers(d, "rare", func(row int) float64 { return []float64{math.NaN(), math.Inf(1), 1, 2, 3}[max(4-row/3, 0)] })
	addTexts(d, "street", func(row int) any { return fmt.Sprint("s", row%75) })
	made := teamsOf(t, d, core.TeamSpec{Teams: 4})
	if gaps := made.Gaps; math.IsNaN(gaps.Mean+gaps.Spread) || made.Columns[0].Gaps.Mean > 0.01 || gaps.Count > 1 || !notice.Has(made.Notices, "rare-values-pooled") {
		t.Errorf("got %+v and %v", gaps, made.Notices)
	}
	if names := teamsOf(t, csv(t, "name\nAl\nBo\nCy\nDi\n"), core.TeamSpec{Teams: 2}); !notice.Has(names.Notices, "teams-by-lot") || names.People[2] != "Cy" {
		t.Errorf("got %+v", names)
	}
}

func TestTeamsOfRealPupils(t *testing.T) {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		t.Skip("FMSC_DATA is not set")
	}
	lines := strings.Split(string(must(os.ReadFile(filepath.Join(folder, "tables", "student-por.csv")))), "\n")
	d := csv(t, strings.Join(lines[:121], "\n"))
	for teams, aim := range map[int]float64{4: 0.05, 24: 0.30} {
		made := teamsOf(t, d, core.TeamSpec{Teams: teams, Spec: core.Spec{Views: []core.View{{Name: "v", Columns: strings.Fields("G3 absences age Medu sex internet schoolsup address")}}}})
		for _, c := range made.Columns {
			// Whole years that do not divide among the teams leave one team's sum a year above another's.
			var least, most float64 = math.Inf(1), 0
			for _, mean := range c.Means {
				least, most = min(least, *mean), max(most, *mean)
			}
			nearest := c.Name == "age" && math.Abs((most-least)*float64(120/teams)-1) < 1e-9
			if c.Gaps.Count > 1 || c.Gaps.Mean > aim && !nearest {
				t.Errorf("%d teams: %s has %+v", teams, c.Name, c.Gaps)
			}
		}
	}
}
