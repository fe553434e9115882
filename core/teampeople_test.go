package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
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
	return core.TeamSpec{Teams: 2, Spec: core.Spec{Rules: append(must(core.ParseRules(lines, "")), core.Rule{Kind: core.RuleWish, Column: "Friends"})}}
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
	if scored := must(e.ScoreTeams(wishing(mended), []int32{1, 2, 1, 2, 2, 1})); scored.Wishes != 5 || !slices.Equal(scored.Unmet, []int32{1, 2, 3}) {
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
	if len(friends.Unmet) > 0 || !hasCode(friends.Notices, "teams-uneven-wishes") || even.Columns[0].Uneven || len(even.Unmet) > 12 {
		t.Errorf("friends first gives %v, and even first %+v with %d unmet", friends.Notices, even.Gaps, len(even.Unmet))
	}
}

func TestANewcomerWithNoValueIsNamedAsTheCause(t *testing.T) {
	made := teamsOf(t, csv(t, "name,set,mark\nAl,a,1\nBo,a,5\nCy,a,3\nDi,b,1\nEd,b,5\nFa,b,\nGus,,\nHal,a,3\n"), core.TeamSpec{Keep: "set"})
	if !made.Columns[0].UnevenInMissing() || !hasCode(made.Notices, "teams-uneven-kept") {
		t.Errorf("got %+v and %v", made.Columns, made.Notices)
	}
}
