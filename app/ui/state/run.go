package state

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

// Running reports whether a result is on its way, from a run or from a change of pins.
func (s *State) Running() bool { return s.Waiting(job.Cluster.Name) || s.Waiting(job.Edit.Name) }

// Run runs the task's settings, and turns to where the result will be.
func (s *State) Run() {
	switch s.Settle(); s.Data.Task {
	case TeamsTask:
		if s.TeamPlan().OfRules { // their tab says what is wrong, and offers the cures
			s.ClearMessages()
			s.Data.Tab = RulesTab
			s.Do(Reveal{WorkID})
			s.FocusTab()
			return
		}
		s.runTeams()
	case AuditTask:
		s.runAudit()
	case ClustersTask:
		s.runClusters()
	}
}

func (s *State) runClusters() {
	if !s.start(false) {
		return
	}
	if s.Data.Tab != ExploreTab {
		s.Data.Tab = ResultsTab
	}
	s.Do(Reveal{WorkID})
}

// Follow has a result, or a run under way, keep up with a change just made.
func (s *State) Follow() {
	if s.Clustering() && s.Key() != s.Data.now.key && (s.Shown() != nil || s.Running()) {
		s.EnsureResult()
	}
}

// EnsureResult computes the result of settings just adopted, unless it is there or
// on its way. Any result stays on screen meanwhile.
func (s *State) EnsureResult() {
	following := s.Shown() != nil
	if s.Settle(); s.Outcome() == nil && !s.Running() {
		s.start(following)
	}
}

// Cancel stops the long work. A result that it was to replace stays, with its settings.
func (s *State) Cancel() {
	s.Notice = "Cancelled. Your data and settings are as you left them."
	if s.Updating() {
		s.GoBack()
		s.Notice = "Cancelled. The result stays, and the settings are back as they were for it."
	}
	s.stopWork()
	s.Do(Reveal{MessagesID})
}

func (s *State) stopWork() {
	d, interrupted := s.Data, s.Waiting(job.Cluster.Name)
	if s.abortWhere(isLong); !interrupted {
		return
	}
	if d.now.following = false; d.last != nil && d.last.key == d.now.key {
		s.returnToLast()
	}
}

func (s *State) start(following bool) bool {
	d := s.Data
	if !s.Accept(s.FormProblem()) {
		return false
	}
	if !s.Waiting(job.Plan.Name) && s.TooLarge() {
		s.Do(Focus{MemoryID})
		return false
	}
	if d.now.result != nil {
		s.leaveSettings(d.now.key)
		s.replan()
	}
	s.abortWhere(func(c *Call) bool { return c.life == ForRows }) // the worker does one thing at a time
	d.now.following, d.now.undo, d.ran = following, nil, true
	s.cluster(s.Request(), func(o *job.Outcome) {
		// The pins have the last result's numbers, which this one may have dealt out anew.
		switch pins, lost := d.pinsIn(o.Result); {
		case len(lost) > 0:
			s.askAboutPins(lost)
		case slices.Equal(pins, o.Result.Spec.Pins):
			s.acceptRun(o)
		default:
			spec := s.Request()
			spec.Pins = pins
			s.cluster(spec, s.acceptRun)
		}
	})
	return true
}

func (s *State) cluster(spec core.Spec, then func(*job.Outcome)) {
	Ask(s, ForSettings, job.Cluster, spec, "The run did not finish", func(o job.Outcome) { then(&o) }).
		IfFailed(func() { s.Data.now.following = false })
}

func (s *State) acceptRun(o *job.Outcome) {
	s.Data.Spec.Pins = o.Result.Spec.Pins
	s.accept(o, o)
	s.moveOn()
}

// moveOn stops offering the data that was replaced, as the user has run its successor.
func (s *State) moveOn() {
	if s.replaced != nil && s.Data.Example == "" {
		s.replaced.offered = false
	}
}

// accept makes an outcome the result of the settings as they stand.
func (s *State) accept(o, run *job.Outcome) {
	d := s.Data
	s.endSettings(d.last)
	d.last, d.anchor = nil, o
	d.now.key, d.now.run, d.now.following, d.now.result = s.Key(), run, false, &result{Outcome: o, form: d.Form}
	if d.Attribute >= len(o.Result.Attributes) {
		d.Attribute = 0
	}
}

// Restore goes back to a form that once gave a result. Pins that it lacks are lost.
func (s *State) Restore(form Form) {
	restore := func() {
		s.Data.Form, s.Data.anchor = form, nil // its pins have the numbers that its own run gives
		if s.EnsureResult(); s.Outcome() != nil && s.Outcome() != s.ShownRun() {
			s.start(true) // moves by hand are in no run
		}
	}
	if s.Data.unsavedHandwork() && slices.ContainsFunc(s.Data.Spec.Pins, func(pin core.Pin) bool { return !slices.Contains(form.Spec.Pins, pin) }) {
		s.Discarding("Going back to that run releases the pins that it did not have.", func() { s.keepingRules(form, restore) })
	} else {
		s.keepingRules(form, restore)
	}
}

// Snapshot returns the form for a later Restore, without the result that it holds on to.
func (s *State) Snapshot() Form { return Form{Spec: s.Data.Spec, typed: s.Data.typed} }
