package ui_test

import (
	"bytes"
	"testing"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// wantHints checks how many hints were given since the last check, once the worker has answered.
func (u *user) wantHints(count int, when string) {
	u.t.Helper()
	if u.answer(); len(u.hints) != count {
		u.t.Errorf("%s there were %d hints, want %d", when, len(u.hints), count)
	}
	u.hints = nil
}

func TestTheHintIsTheRequestThatRunMakes(t *testing.T) {
	u := withPeople(t)
	u.wantHints(1, "on opening")
	u.do("set", "clusters", "4")
	if len(u.hints) > 0 {
		t.Error("a hint came before the plan")
	}
	u.answer()
	u.want("ready")
	hint := u.hints[0]
	u.wantHints(1, "after a change")
	u.do(state.ActionDeviceMemory, "", "8")
	u.wantHints(0, "with nothing changed")
	u.run()
	if run := u.lastSent; hint.Job != run.Job || hint.Source.ID != run.Source.ID || !bytes.Equal(hint.Body, run.Body) {
		t.Errorf("the hint was %s %s, and the run %s %s", hint.Job, hint.Body, run.Job, run.Body)
	}
}

func TestNoHintWhereWorkAheadIsUnwanted(t *testing.T) {
	for when, reach := range map[string]func(*user){
		"under the memory warning": func(u *user) { u.do(state.ActionDeviceMemory, "", "0.25") },
		"in an audit":              func(u *user) { u.do(state.ActionTask, string(state.AuditTask), "") },
		"after a run":              func(u *user) { u.run() },
		"after a cancelled run":    func(u *user) { u.do("run", "", ""); u.do("cancel", "", "") },
		"with an unusable setting": func(u *user) { u.do("set", "clusters", "x") },
		"with a faulty plan":       func(u *user) { u.do("set", "clusters", "61") },
	} {
		u := withPeople(t)
		u.hints = nil
		reach(u)
		u.do("set", "scaling", "none")
		u.wantHints(0, when)
	}
}

func TestNoHintForALargeJobOrDuringALesson(t *testing.T) {
	u := withPeople(t)
	u.hints = nil
	u.ui.Visit.Data.Plan.Memory = 200 << 20
	u.ui.Visit.Serial() // as any request does
	u.do(state.ActionDeviceMemory, "", "8")
	u.wantHints(0, "for a large job")

	u = withPeople(t)
	u.hints = nil
	u.follow("#lesson=theorem")
	u.wantHints(0, "during a lesson")
}
