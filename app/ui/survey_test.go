package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example/simulated"
)

func withSurvey(t *testing.T) *user {
	t.Helper()
	content, err := simulated.File("library-survey.csv")
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, "")
	u.give("open-files", file("poll.csv", string(content)))
	return u
}

func TestASurveyIsOfferedItsWeightAndWords(t *testing.T) {
	u := withSurvey(t)
	u.want("ready", "Use as the weight", "Use its words")
	u.do("use-weight", "11", "")
	u.answer()
	u.do("use-words", "10", "")
	u.answer()
	u.lacks("Use as the weight", "Use its words")
	u.run()
	u.do("show-crosstab", "", "")
	u.answer()
	u.want("done", "Telling words", "% weighted)", "Base (rows)", `aria-label="higher"`, ">Strongly agree<")
	if saved := u.saved("download-crosstab"); saved.Name != "poll-profiles.xlsx" {
		t.Errorf("the table is saved as %s", saved.Name)
	}
}

func TestAnswersAreOrderedByHand(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("poll.csv", "size,n\n"+strings.Repeat("klein,1\ngroß,2\negal,4\nmittel,-7\n", 5)))
	u.do("set-kind", "0", "scale")
	u.answer()
	u.do("no-answer", "0", "true") // egal, groß, klein, mittel
	u.do("lower-answer", "1", "")
	u.do("raise-answer", "3", "")
	u.do("apply-answers", "", "")
	u.answer()
	if plan := u.ui.Visit.PlanOf(0); !slices.Equal(plan.Levels, []string{"klein", "mittel", "groß"}) || !slices.Equal(plan.NoAnswer, []string{"egal"}) {
		t.Errorf("the column is %+v", plan)
	}
	u.run()
	u.do("show-tab", "share", "")
	u.answer()
	u.want("done", "--levels", "size=klein,mittel,groß", "--missing poll.csv:size=egal")
}

func TestAFilterShowsAnAmountWhole(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("poll.csv", "pay,n\n"+strings.Repeat("\"$25,000 - $49,999\",1\nnone,2\n\"$25,000 - $49,999\",4\n", 5)))
	u.do("open-filter", "", "")
	u.do("filter-value", "", "$25,000 - $49,999")
	u.do("add-condition", "", "")
	u.answer()
	u.want("ready", "pay is $25,000 - $49,999")
}
