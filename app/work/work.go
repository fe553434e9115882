// Package work holds a result together with all that a user has made of it, as
// the page, the command line and a project share it. It is not part of the library API.
package work

import (
	"slices"

	"github.com/fmsc-go/fmsc/core"
)

// Work is a result with all that the user has made of it.
type Work struct {
	// Spec is the settings as the user gave them, pins included.
	Spec   core.Spec    `json:"spec"`
	Result *core.Result `json:"result"`
	// Moves is nil unless pins were changed by hand after the run.
	Moves *Moves `json:"moves,omitempty"`
	// Names holds the user's names by cluster. Where it has none, the profile's stands.
	Names []string `json:"names,omitempty"`
	// OtherNames holds the names that were given to the clusters of other runs.
	OtherNames []Name          `json:"other_names,omitempty"`
	Stability  *core.Stability `json:"stability,omitempty"`
	Screen     Screen          `json:"screen,omitzero"`
	Sharing    Sharing         `json:"sharing,omitzero"`
}

// Screen is what the page showed.
type Screen struct {
	Tab string `json:"tab,omitempty"`
	// Attribute indexes Result.Attributes.
	Attribute int `json:"attribute,omitempty"`
}

// ProjectExtension ends the name of a project file. The page's interface takes it from here, to link no archive code.
const ProjectExtension = ".fmsc"

// Sharing is the user's choices of what to write.
type Sharing struct {
	Extras []Extra       `json:"extras,omitempty"`
	Report ReportOptions `json:"report,omitzero"`
}

// ReportOptions says what a report may tell. The zero value shows every count and no row.
type ReportOptions struct {
	Title string `json:"title,omitempty"`
	// HideUnder hides every count of rows from 1 to just under this.
	HideUnder int `json:"hide_under,omitempty"`
	// Rows adds each cluster's typical rows or each team's names, and lets notices quote cells.
	Rows bool `json:"rows,omitempty"`
}

// ListOptions says what the printable lists of teams show besides names.
type ListOptions struct {
	Title   string   `json:"title,omitempty"`
	Columns []string `json:"columns,omitempty"`
}

// Moves tells a result with rows moved by hand from the run that it came from.
// A run with those rows pinned would not do, as it arranges the others around them.
type Moves struct {
	// RunPins are the pins that the run had.
	RunPins []core.Pin `json:"run_pins"`
	// From gives the cluster in which the run put each row that has moved since.
	From []core.Pin `json:"from"`
}

// MovesOf compares a run with an edit of it. It is nil if there was no edit.
func MovesOf(run, edited *core.Result) *Moves {
	if !edited.Edited && slices.Equal(run.Spec.Pins, edited.Spec.Pins) {
		return nil
	}
	m := &Moves{RunPins: run.Spec.Pins}
	for _, pin := range edited.Spec.Pins {
		if from := run.Labels[pin.Row]; from != pin.Cluster {
			m.From = append(m.From, core.Pin{Row: pin.Row, Cluster: from})
		}
	}
	return m
}
