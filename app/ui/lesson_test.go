package ui_test

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
)

func TestALessonCoversARunWithoutDisturbingIt(t *testing.T) {
	u := withPeople(t)
	u.do("run", "", "")
	u.do(state.ActionNavigate, "", "#lesson=theorem")
	u.want("loading", "finished with your data")
	u.answer()
	u.want("done", "Fairness is a graph too")
	if strings.Contains(u.page(), "data-on-drop") {
		t.Error("a file dropped on the lesson would replace the data under it")
	}
	u.do(state.ActionNavigate, "", "")
	u.want("done", "people.csv", "Download labels")
}

func TestLeavingALessonDoesNotReopenTheExample(t *testing.T) {
	u := newUser(t, "#example=students&seed=3&projector=on")
	u.answer()
	u.do(state.ActionNavigate, "", "#lesson=contents&projector=on")
	u.answer()
	u.want("done", `href="#example=students&amp;seed=3&amp;projector=on"`, `href="#lesson=graph&amp;projector=on"`)
	u.do(state.ActionNavigate, "", "#seed=3&example=students")
	u.want("done", "Download labels")
}

func TestEventsWaitTheirTurnAndNoneIsLost(t *testing.T) {
	u := newUser(t, "#lesson=solver")
	u.answer()
	for range 5 {
		u.do(job.ActionLesson, "forward", "")
	}
	if u.want("running", "data-waiting"); len(u.waiting) != 1 {
		t.Errorf("%d requests are under way", len(u.waiting))
	}
	u.answer()
	u.want("done", "Move 5:")
}

func TestNonsenseInALessonsLinkGivesANotice(t *testing.T) {
	for _, fragment := range []string{"#lesson=", "#lesson=graph&step=9", "#lesson=graph&embed=maybe", "#lesson=graph&example=students", "#lesson=graph&seed=%"} {
		u := newUser(t, fragment)
		u.answer()
		u.want("done", "not understood", `id="lesson-heading"`)
	}
}
