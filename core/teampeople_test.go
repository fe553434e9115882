package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// typedClass is simulated, and has two called Sam Roe.
const typedClass = `Pupil No,First name,Last name,grade,loud,Friends
41,Zoë,García,B,yes,"Lukasz, Sam Roe"
44,Łukasz,Nowak,A*,yes,Zoe Garcia
47,Sam,Roe,A,no,Sam Roe
50,Sam,Roe,B+,no,"Zoë Garca, Xavier"
53,Ida,Fox,A,no,"Sam Roe, Zoë Garca"
56,Eli,Gray,,no,
`

func wishing(lines string) core.TeamSpec {
	return inTwo(lines, core.Rule{Kind: core.RuleWish, Column: "Friends"})
}

func TestDoubtfulNamesAreListedAtOnceAndCorrected(t *testing.T) {
	e := core.NewEngine(csv(t, typedClass), core.Options{})
	doubts := func(lines string) (texts []string) {
		for _, d := range e.PlanTeams(wishing(lines)).Doubts {
			texts = append(texts, fmt.Sprint(d.Typed, "/", d.For, "/", len(d.Likely), "/", d.Wish))
		}
		return texts
	}
	if got, want := doubts(""), []string{"Sam Roe/Zoë García/2/true", "Zoë Garca//1/true", "Xavier//0/true", "Sam Roe/Ida Fox/2/true"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if problem := e.PlanTeams(wishing("")).Problem; problem.Code != "doubtful-names" || !strings.Contains(problem.Cause, "Xavier") {
		t.Errorf("got %v", problem)
	}
	const mended = "correct Zoë Garca: Zoë García\nskip: Xavier\ncorrect Sam Roe: 47, for Zoë García\ncorrect Sam Roe: 50"
	for i, rule := range must(core.ParseRules(mended, "")) {
		if want := strings.Split(mended, "\n")[i]; rule.Line() != want {
			t.Errorf("%q is written as %q", want, rule.Line())
		}
	}
	// Zoë has only the first Sam, and Ida only the second, who is without Zoë.
	if scored := must(e.ScoreTeams(wishing(mended), []int32{1, 2, 1, 2, 2, 1}, true)); scored.Wishes != 5 || !slices.Equal(scored.Unmet, []int32{1, 2, 3}) {
		t.Errorf("of %d wishes, %v are unmet", scored.Wishes, scored.Unmet)
	}
	if got := doubts(mended + "\napart: Xavier, Eli"); !slices.Equal(got, []string{"Xavier//0/false"}) {
		t.Errorf("a skipped wish settles a rule too: %q", got)
	}
	if got := doubts(mended + "\napart: Zoe Nowak, Eli"); len(got) != 1 {
		t.Errorf("the halves of two names were taken for people: %q", got)
	}
}

func TestANoBindsNoOneAndGradesAreInOrder(t *testing.T) {
	for _, answers := range [][2]string{{"yes", "no"}, {"TRUE", "FALSE"}, {"1", "0"}, {"Y", "N"}} {
		d := csv(t, strings.NewReplacer(",yes,", ","+answers[0]+",", ",no,", ","+answers[1]+",").Replace(typedClass))
		made := teamsOf(t, d, core.TeamSpec{Teams: 2, Spec: core.Spec{Views: []core.View{{Name: "v", Columns: []string{"grade"}}}, Rules: []core.Rule{{Kind: core.RuleApart, Column: "loud"}}}})
		var grades []string
		for _, count := range made.Columns[0].Counts {
			grades = append(grades, count.Value)
		}
		if made.Labels[0] == made.Labels[1] || len(made.Broken) > 0 || strings.Join(grades, " ") != "A* A B+ B" {
			t.Errorf("%v: got %v, %v and %v", answers, made.Labels, made.Broken, grades)
		}
	}
}

func TestAnIDWithAGapStillTellsNamesakesApart(t *testing.T) {
	if roster := csv(t, typedClass+",Nia,Lim,A,no,\n").Roster(""); roster.Name(2) != "Sam Roe (Pupil No 47)" || roster.ID(6) != "Row 7" {
		t.Errorf("got %q and %q", roster.Name(2), roster.ID(6))
	}
}

func TestPersonalColumnsAreToldFromOthers(t *testing.T) {
	d := csv(t, `id,name,sits by,buddy,mark,Note,Comments,colour,seen,nickname
1,Ann Brown,Bo,2,3,A,late,Brown,with Bo Green,Brown
2,Bo Green,Cy and Di Fox,3,4,B,,Green,alone,Green
3,Cy White,"Ann, Di",4,1,A,late,White,alone,White
4,Di Fox,Ann,1,2,B,,Brown,alone,Fox
`)
	var got []data.Personal
	for _, c := range core.NewEngine(d, core.Options{}).PlanTeams(core.TeamSpec{Teams: 2}).Columns {
		got = append(got, c.Personal)
	}
	if want := []data.Personal{"", "names", "others", "others", "", "", "notes", "", "mentions", "names"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFriendsOrEvennessComesFirst(t *testing.T) {
	// Each wishes for the one whose mark is next to theirs, and these chains are as long as a team.
	text := "name,mark,friend\n"
	for i := range 24 {
		text += fmt.Sprintf("Kid%c,%d,Kid%c\n", 'a'+i, 50+i, 'a'+i/6*6+(i+1)%6)
	}
	spec := core.TeamSpec{Teams: 4, Spec: core.Spec{Rules: []core.Rule{{Kind: core.RuleWish, Column: "friend"}}}}
	friends := teamsOf(t, csv(t, text), spec)
	spec.EvenFirst = true
	even := teamsOf(t, csv(t, text), spec)
	if len(friends.Unmet) > 0 || !notice.Has(friends.Notices, "teams-uneven-wishes") || even.Columns[0].Uneven || len(even.Unmet) > 12 {
		t.Errorf("friends first gives %v, and even first %+v with %d unmet", friends.Notices, even.Gaps, len(even.Unmet))
	}
}

func TestANewcomerWithNoValueIsNamedAsTheCause(t *testing.T) {
	made := teamsOf(t, csv(t, "name,set,mark\nAl,a,1\nBo,a,5\nCy,a,3\nDi,b,1\nEd,b,5\nFa,b,\nGus,,\nHal,a,3\n"), core.TeamSpec{Keep: "set"})
	if !made.Columns[0].UnevenInMissing() || !notice.Has(made.Notices, "teams-uneven-kept") {
		t.Errorf("got %+v and %v", made.Columns, made.Notices)
	}
}

func inTwo(lines string, more ...core.Rule) core.TeamSpec {
	return core.TeamSpec{Teams: 2, Spec: core.Spec{Rules: append(must(core.ParseRules(lines, "")), more...)}}
}

func TestIDsThatWereRowNumbersAreKnownInAnotherOrder(t *testing.T) {
	spec := core.TeamSpec{Teams: 2, Spec: core.Spec{ID: "id"}}
	first := teamsOf(t, csv(t, "id,x\n1,1\n2,2\n3,3\n4,4\n6,5\n5,6\n"), spec)
	later := must(core.NewEngine(csv(t, "id,x\n7,9\n1,1\n2,2\n3,3\n4,4\n6,5\n5,6\n"), core.Options{}).ExtendTeams(t.Context(), spec, first))
	if !slices.Equal(later.Labels[1:], first.Labels) || !slices.Equal(later.Placed, []int32{0}) {
		t.Errorf("%v became %v, with %v placed", first.Labels, later.Labels, later.Placed)
	}
}

func TestRealIDsOutlastTheMoveOfSomeoneWithoutOne(t *testing.T) {
	const head = "id,Name\n"
	lines := []string{"9,Sam Roe", "8,Sam Roe", ",Ann Poe", "3,Ida Fox", "20,Eli Gray", "21,Uma Roy", "22,Kai Lim", "23,Bea Orr"}
	spec := inTwo("fixed 1: 9, Ann Poe\nfixed 2: 8, 3")
	spec.Spec.ID = "id"
	first := teamsOf(t, csv(t, head+strings.Join(lines, "\n")), spec)
	slices.Reverse(lines)
	later := must(core.NewEngine(csv(t, head+strings.Join(lines, "\n")), core.Options{}).ExtendTeams(t.Context(), spec, first))
	if slices.Reverse(later.Labels); !slices.Equal(later.Labels, first.Labels) || len(later.Broken) > 0 {
		t.Errorf("%v became %v, with %+v broken", first.Labels, later.Labels, later.Broken)
	}
}

func TestNamesakesAndTheirRulesSurviveARowPutInAbove(t *testing.T) {
	const head, rest = "Name,school,mark\n", "Ann Poe,Ash,1\nSam Roe,Ash,2\nSam Roe,Elm,3\nIda Fox,Elm,4\nEli Gray,Ash,5\nUma Roy,Elm,6\nKai Lim,Ash,7\nBea Orr,Elm,8\n"
	spec := inTwo("fixed 1: Sam Roe (Row 2)\nfixed 2: Row 3")
	first := teamsOf(t, csv(t, head+rest), spec)
	spec.Spec.Rules = append(spec.Spec.Rules, core.Rule{Kind: core.RuleTogether, People: []string{"Al New", "Row 3"}}) // of the new list
	e := core.NewEngine(csv(t, head+"Al New,Ash,9\n"+rest), core.Options{})
	later := must(e.ExtendTeams(t.Context(), spec, first))
	if !slices.Equal(later.Labels[1:], first.Labels) || later.Labels[0] != 1 || len(later.Broken) > 0 {
		t.Errorf("%v became %v, with %+v broken", first.Labels, later.Labels, later.Broken)
	}
	if got := fmt.Sprint(later.Spec.Spec.Rules[0].People, later.Spec.Spec.Rules[1].People); got != "[Sam Roe (Row 3)] [Sam Roe (Row 4)]" {
		t.Errorf("the rules now name %s", got)
	}
	if got := e.PlanTeams(inTwo("apart: Sam Roe, Ida Fox")).Doubts[0].Details; got["Sam Roe (Row 4)"] != "school Elm, mark 3" {
		t.Errorf("the namesakes are told apart by %q", got)
	}
}

func TestAColumnMayNameWhomToKeepApartOrTogether(t *testing.T) {
	var list strings.Builder
	list.WriteString("Name,Keep apart from,Twin\nAnn Poe,\"Bo Orr, Cy Lim\",\nBo Orr,,Cy Lim\nCy Lim,,\n")
	for i := range 997 { // among so many, a sample of rows would miss those cells
		fmt.Fprintf(&list, "Kai %c%c%c,,\n", 'a'+i/100, 'a'+i/10%10, 'a'+i%10)
	}
	d := csv(t, list.String())
	for seed := range int64(5) {
		spec := inTwo("", core.Rule{Kind: core.RuleApart, Column: "Keep apart from"}, core.Rule{Kind: core.RuleTogether, Column: "Twin"})
		spec.Spec.Seed = &seed
		if made := teamsOf(t, d, spec); made.Labels[0] == made.Labels[1] || made.Labels[1] != made.Labels[2] || !notice.Has(made.Notices, "rule-column-names") {
			t.Errorf("got %v and %v", made.Labels[:3], made.Notices)
		}
	}
}

func TestABareNumberInARuleIsSaidToBeARow(t *testing.T) {
	d := csv(t, "mark\n1\n1\n2\n2\n3\n3\n")
	for lines, want := range map[string]bool{"together: 1, 2": true, "together: Row 1, Row 2": false} {
		if made := teamsOf(t, d, inTwo(lines)); notice.Has(made.Notices, "rows-by-number") != want || made.Labels[0] != made.Labels[1] {
			t.Errorf("%s gives %v and %v", lines, made.Labels, made.Notices)
		}
	}
}

func TestLetterGradesMixHighAndLow(t *testing.T) {
	made := teamsOf(t, csv(t, "grade\nA\nB\nC\nD\nE\nF\nG\nH\n"+"A\nB\nC\nD\nE\nF\nG\nH\n"), core.TeamSpec{Teams: 8})
	sums := make([]int, 8)
	for row, team := range made.Labels {
		sums[team-1] += row % 8
	}
	if slices.Max(sums) != 7 {
		t.Errorf("the teams' places add up to %v, want 7 each", sums)
	}
}

func TestUnevenTeamsAreNotBlamedOnWishesAfterAMove(t *testing.T) {
	e, spec := core.NewEngine(csv(t, "name,mark\nAna,1\nBen,2\nCy,11\nDi,12\n"), core.Options{}), inTwo("wish Ana: Ben")
	for edited, want := range map[bool]string{true: "teams-uneven-edited", false: "teams-uneven-wishes"} {
		if scored := must(e.ScoreTeams(spec, []int32{1, 1, 2, 2}, edited)); !notice.Has(scored.Notices, want) || scored.Edited != edited {
			t.Errorf("got %v, want %s", scored.Notices, want)
		}
	}
}
