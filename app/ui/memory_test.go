package ui_test

import (
	"testing"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

func TestAJobTooLargeGetsItsCommand(t *testing.T) {
	u := withPeople(t)
	u.do(state.ActionDeviceMemory, "", "0.25")
	u.do("run", "", "")
	u.answer()
	u.want("ready", "too large for a tab", "fmsc cluster people.csv --clusters ")
	u.do("run-anyway", "", "")
	u.answer()
	u.want("done")

	// Here the plan comes back only after Run is pressed.
	u.do("set", "scaling", "none")
	u.do("run", "", "")
	u.answer()
	u.want("ready", "too large for a tab", "--scaling none")

	u.do(state.ActionDeviceMemory, "", "8")
	u.run()
}

func TestAnIPadIsNotTakenForALargeComputer(t *testing.T) {
	u := withPeople(t)
	u.do(state.ActionDeviceMemory, "", "undefined")
	u.lacks("without asking")
	u.do(state.ActionAppleTouch, "", "")
	if room := u.ui.Visit.Room(); room != 1.5*state.Gibibyte {
		t.Errorf("a job may take %v bytes", room)
	}
	u.want("ready", "close or reload a tab without asking")
}
