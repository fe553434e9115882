package state

import (
	"encoding/json"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

// Settle follows every update. If the settings have changed, it ends the old ones
// with all that was computed from them, so that no handler has to.
func (s *State) Settle() {
	d := s.Data
	if d == nil {
		return
	}
	s.checkStudies()
	key, stopped := s.Key(), s.Running()
	if key == d.now.key {
		return
	}
	s.ClearMessages()
	if s.leaveSettings(key); d.last != nil && d.last.key == key {
		s.returnToLast()
	} else if stopped {
		s.Notice = "The run stopped because the settings changed."
	}
	s.replan()
	if s.Display.Locked && s.Clustering() && d.now.result == nil && s.FormProblem() == nil { // there is no Run to press
		s.start(true)
	}
}

// leaveSettings starts a level for the settings with a key. A result stays within reach.
func (s *State) leaveSettings(key string) {
	d, old := s.Data, s.Data.now
	if s.end(&old.scope); old.result != nil {
		s.abortWhere(func(c *Call) bool { return c.scope == &old.result.scope })
		s.endSettings(d.last)
		d.last = old
	}
	d.now = &settings{key: key}
}

func (s *State) returnToLast() {
	d := s.Data
	s.endSettings(d.now)
	s.endSettings(d.last) // so that its screens ask again for what was aborted
	d.now, d.last = d.last, nil
	d.anchor = d.now.result.Outcome
}

// CanGoBack reports whether earlier settings had a result that is not on screen.
func (s *State) CanGoBack() bool { return s.Shown() == nil && s.Data.last != nil }

// GoBack returns to the last result and its settings. Pins that were made since are kept.
func (s *State) GoBack() {
	d := s.Data
	if d.last == nil || d.now.result != nil {
		return
	}
	changed := d.Form
	d.Form = d.last.result.form
	s.returnToLast()
	s.ClearMessages()
	s.replan()
	if changed.anchor == d.anchor {
		made := Without(changed.Spec.Pins, func(pin core.Pin) bool { return slices.Contains(d.Spec.Pins, pin) })
		s.SetPins(append(Without(d.Spec.Pins, func(pin core.Pin) bool {
			return slices.ContainsFunc(made, func(other core.Pin) bool { return other.Row == pin.Row })
		}), made...))
	}
}

func (s *State) replan() {
	Ask(s, ForSettings, job.Plan, s.Request(), "The settings could not be checked", s.takePlan)
}

func (s *State) takePlan(plan job.Planned) {
	if s.Data.Plan = plan; s.TooLarge() {
		s.stopWork()
	}
	s.takeProposedCuts()
}

// Key identifies the settings as they stand.
func (s *State) Key() string { return keyOf(s.Request(), s.Data.Spec.Pins, s.FormProblem()) }

func keyOf(settings ...any) string {
	text, _ := json.Marshal(settings) // a Spec's fields accept only finite numbers
	return string(text)
}

const (
	// Gibibyte is in bytes.
	Gibibyte = 1 << 30
	// workerRoom is as far as a worker's memory can grow.
	workerRoom = 3.75 * Gibibyte
)

// Room is the memory that a job may take. It leaves half of the device to its system and other tabs.
func (s *State) Room() float64 {
	if s.DeviceMemory > 0 {
		return min(workerRoom, s.DeviceMemory/2)
	}
	return workerRoom
}

// TooLarge reports whether the clustering, as last planned, must not run here.
func (s *State) TooLarge() bool {
	return s.Clustering() && float64(s.Data.Plan.TabMemory) > s.Room() && s.Data.dared != s.Data.now.key
}

// RunAnyway runs a job that is too large.
func (s *State) RunAnyway() {
	s.Data.dared = s.Key()
	s.Run()
}
