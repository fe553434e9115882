// Package state is what the page knows, nested by lifetime: a visit holds data,
// data its rows as last read, rows their settings, and settings a result. Ending
// a level ends all within it, and aborts its jobs. It is not part of the library API.
package state

import (
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// State is a visit. Its zero value is the page before the program has started.
type State struct {
	scope
	Started bool
	Display Display
	// Research shows other methods, and the paper's settings, scores and charts.
	Research bool
	// DeviceMemory is in bytes; 0 if the browser does not say.
	DeviceMemory float64
	// ClosesUnasked is true if the browser cannot ask before a tab closes.
	ClosesUnasked bool
	Messages

	// Data is nil until files have been read.
	Data    *Data
	opening *opening
	// replaced is the data that Undo brings back.
	replaced *Data

	calls   map[string]*Call
	serial  int // the last number given to a request or a source
	hinted  int // serial, as of the last hint
	effects []Effect
}

// Display holds a teacher's options, which every link carries on.
type Display struct {
	Locked    bool // the controls are hidden
	Embedded  bool // the page has no header or footer
	Projector bool // the type is large
}

// Data is some files and all that the user has made of them. That outlives
// every run, and a new reading of the same files.
type Data struct {
	scope
	// Example is the example's name; empty for the user's own files.
	Example string
	Task    Task
	Form
	// Audit holds an audit's own settings. AuditRequest fills in its Spec from the Form.
	Audit core.AuditSpec
	// Teams holds the own settings of Teams, and board the teams last made, if any.
	Teams   TeamForm
	board   *Board
	Sharing work.Sharing
	// WithData puts the files in a saved project too.
	WithData bool
	// Screen is where the user is looking.
	work.Screen

	names naming
	// These are the handwork, the clusters' rules and the teamwork in the last project saved or opened.
	saved, savedRules string
	savedTeams        teamwork
	// written is the last result that went into any file.
	written *job.Outcome
	// offered has the page offer to bring the data back, once it is replaced.
	offered bool
	carried carried
	// amends is the source that this data took over from, names and pins included; 0 if none.
	amends int

	*rows
}

// rows is one reading of the files, which the worker holds.
type rows struct {
	scope
	Source  job.Source
	Preview job.Preview
	// Plan lags behind the settings by a round trip.
	Plan job.Planned

	studies map[string]*study
	// now is never nil. last is the latest settings before it that had a result.
	now, last *settings
	// dared is the key of the settings that the user will run whatever memory they need.
	dared string
	// ran is true once a run has been started on these rows.
	ran bool
}

// settings is one value of the settings, which its key identifies.
type settings struct {
	scope
	key string
	// following keeps the last result on screen, dimmed, until these have their own.
	following bool
	// run is the result before any change of pins, and undo the pins before each.
	run  *job.Outcome
	undo [][]core.Pin

	result *result
}

type result struct {
	scope
	*job.Outcome
	// form is what gave it.
	form Form
}

// Outcome returns the result that belongs to the data and settings shown, or nil.
func (s *State) Outcome() *job.Outcome {
	if s.Updating() {
		return nil
	}
	return s.Shown()
}

// Shown returns the result on screen, or nil.
func (s *State) Shown() *job.Outcome {
	if shown := s.showing(); shown != nil {
		return shown.result.Outcome
	}
	return nil
}

// Updating reports whether the result on screen is an earlier one, about to be replaced.
func (s *State) Updating() bool { return s.showing() != nil && s.showing() != s.Data.now }

// ShownRun returns the result on screen as its run gave it, before any change of pins.
func (s *State) ShownRun() *job.Outcome { return s.showing().run }

func (s *State) showing() *settings {
	switch d := s.Data; {
	case d == nil:
		return nil
	case d.now.result != nil:
		return d.now
	case d.now.following:
		return d.last
	}
	return nil
}

// Serial returns a number that it has not given before.
func (s *State) Serial() int {
	s.serial++
	return s.serial
}
