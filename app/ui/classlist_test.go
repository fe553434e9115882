package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// typedList is a simulated class, with a misspelt friend, one who is not in it, and two called Sam Roe.
const typedList = `Pupil No,Name,sex,mark,Friends,Notes
41,Zoë García,F,51,Ida Fox,parents divorcing
44,Eli Gray,M,62,Zoë Garca,
47,Sam Roe,M,70,"Eli Gray, Xavier",nut allergy
50,Sam Roe,M,44,Ida Fox,
53,Ida Fox,F,58,Zoe Garcia,nut allergy
56,Uma Roy,F,67,Eli Gray,
59,Kai Lim,M,49,Uma Roy,
62,Bea Orr,F,73,Kai Lim,
`

func TestFriendsBecomeWishesAndTheirNamesAreSettled(t *testing.T) {
	u := teaming(t, file("class.csv", typedList))
	u.want("ready", "Use “Friends” as wishes", "Even out Notes")
	u.set("use-offer", "wish", "")
	u.set("run", "", "")
	u.want("ready", "“Zoë Garca”", "“Xavier”", "Skip this name")
	u.lacks("could not be made")
	u.set("settle-name", "\nZoë Garca\nZoë García", "")
	u.set("settle-name", "\nXavier", "")
	u.set("even-first", "true", "")
	u.want("ready", "Zoë Garca means Zoë García", "Name skipped", "only where they cost little")
	u.set("run", "", "")
	u.want("done", "8 people in 4 teams")
	u.lacks("divorcing")
	u.lacks("Every rule is kept")
	u.set("even-out", "5", "true")
	u.set("run", "", "")
	if b := u.ui.Visit.Board(); !strings.Contains(b.Score.Details, "divorcing") || strings.Contains(string(b.Score.About)+strings.Join(b.Score.Totals, ""), "divorcing") {
		t.Errorf("notes that were asked for are not evened out, or are on the cards: %s", b.Score.About)
	}
}

func TestALikeListKeepsTheJobAndTheRulesThatFit(t *testing.T) {
	u := teaming(t, file("class.csv", typedList))
	u.set("matter-more", "3", "")
	u.typeRules("apart: Ida Fox, Uma Roy")
	u.set("rule-kind", "never-alone", "")
	u.set("alone-column", "", "sex")
	u.set("alone-value", "", "F")
	u.set("add-rule", "", "")
	u.give("open-files", file("mended.csv", strings.Replace(typedList, "Garca", "García", 1)))
	s := &u.ui.Visit
	if !s.Teaming() || len(s.Rules()) != 2 || !slices.Equal(s.TeamsRequest().Important, []string{"mark"}) || s.Question != nil {
		t.Fatalf("got %+v", s.Data.Teams)
	}
	u.want("ready", "The list has changed")
	u.set("run", "", "")
	u.lacks("The list has changed")

	u.give("open-files", file("other.csv", "Pupil No,Name,sex,mark,Friends,Notes\n1,Al,M,1,,\n2,Bo,M,2,,\n3,Cy,F,3,,\n4,Di,F,4,,\n"))
	u.set("discard-work", "", "")
	if rules := s.Rules(); !s.Teaming() || len(rules) != 1 || rules[0].Value != "F" || s.Stranded() || s.Board() != nil {
		t.Errorf("another class has %+v", rules)
	}
}

func TestANewcomerNeedsNoIDAndMayHaveANewCategory(t *testing.T) {
	u := teaming(t, file("class.csv", typedList))
	u.set("run", "", "")
	before := u.teams()
	u.set("toggle-late", "", "")
	u.want("done", `list="newcomer-2-values"`)
	u.set("newcomer-cell", "Name", "Nia Poe")
	u.set("newcomer-cell", "sex", "X")
	u.set("add-newcomer", "", "")
	u.want("done", "Newly placed: Nia Poe", "<small>X</small>", "No one else has sex “X”")
	u.wantUnmoved(before)
}

func TestTheSameTeamsKeepTheirNumbersAndUndoneMovesAreNoLoss(t *testing.T) {
	u := teaming(t, file("four.csv", "name,mark\nAl,1\nBo,2\nCy,3\nDi,4\nEd,5\nFa,6\n"))
	u.set("team-count", "", "3")
	u.set("run", "", "")
	before := u.teams()
	for range 3 {
		u.set("rearrange", "", "")
		u.want("done", "stay as they are")
		u.wantUnmoved(before)
	}
	u.moveOn("Al")
	u.set("rearrange", "", "")
	u.want("done", "are not saved")
	u.set("undo-move", "", "")
	u.lacks("are not saved")
	for range 3 { // all the way round
		u.moveOn("Al")
	}
	u.set("rearrange", "", "")
	u.lacks("are not saved")
	u.set("open-tab", state.RulesTab, "")
	u.set(state.ActionTask, string(state.ClustersTask), "")
	u.typeRules("apart: Al, Boo")
	u.want("ready", "Did you mean Bo?<")
}

func TestPeopleToAvoidAreNotOfferedAsFriends(t *testing.T) {
	u := teaming(t, file("class.csv", strings.NewReplacer("Notes", "Not with", "parents divorcing", "Uma Roy", "nut allergy", "").Replace(typedList)))
	u.want("ready", "Use “Friends” as wishes", "Use “Not with” to part people")
	u.set("use-offer", "apart", "")
	u.want("ready", "each person and those named in “Not with”")
	u.set("run", "", "")
	u.want("done", "Every rule is kept")
	for u.teams()["Zoë García"] != u.teams()["Uma Roy"] {
		u.moveOn("Uma Roy")
	}
	u.want("done", "Zoë García and Uma Roy should be apart")
}

func TestAColumnThatGivesNoRuleEarnsNoTick(t *testing.T) {
	u := teaming(t, file("class.csv", typedList))
	u.set("rule-column", "", "mark")
	u.set("add-column-rule", "", "")
	u.set("run", "", "")
	u.want("done", "A column gave no rule")
	u.lacks("results-pill good")
}

func TestANewcomersMisspeltFriendIsCaughtInTheForm(t *testing.T) {
	u := teaming(t, file("class.csv", strings.NewReplacer("Garca", "García", ", Xavier", "").Replace(typedList)))
	u.set("use-offer", "wish", "")
	u.set("run", "", "")
	u.set("toggle-late", "", "")
	u.set("newcomer-cell", "Name", "Nia Poe")
	u.set("newcomer-cell", "Friends", "Uma Ry")
	u.set("add-newcomer", "", "")
	u.want("done", "Did you mean Uma Roy?", "8 people in 4 teams")
}

func TestRulesFollowANamesakeToTheirNewRow(t *testing.T) {
	const head, rest = "Name,mark\n", "Ann Poe,1\nSam Roe,2\nSam Roe,3\nIda Fox,4\nEli Gray,5\nUma Roy,6\nKai Lim,7\nBea Orr,8\n"
	u := teaming(t, file("class.csv", head+rest))
	u.typeRules("fixed 1: Sam Roe (Row 3)\nfixed 2: Sam Roe (Row 2)")
	u.set("run", "", "")
	u.give("updated-list", file("class.csv", head+"Al New,9\n"+rest))
	u.want("done", "Every rule is kept")
	if teams := u.teams(); teams["Sam Roe (Row 4)"] != 1 || teams["Sam Roe (Row 3)"] != 2 || u.ui.Visit.Rules()[0].People[0] != "Sam Roe (Row 4)" {
		t.Errorf("got %v by %+v", teams, u.ui.Visit.Rules())
	}
}
