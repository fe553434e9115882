package state

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// SetPins changes the pins. Moving a row pins it, so the result on screen is
// always that of its run with the pins applied.
func (s *State) SetPins(pins []core.Pin) {
	d := s.Data
	switch {
	case slices.Equal(pins, d.Spec.Pins):
	case s.Outcome() == nil && !s.Waiting(job.Edit.Name):
		d.Spec.Pins = pins
		s.Follow()
	default:
		s.edit(pins, append(slices.Clip(d.now.undo), d.Spec.Pins))
	}
}

// CanUndoPins reports whether the pins have changed since the run.
func (s *State) CanUndoPins() bool { return len(s.Data.now.undo) > 0 }

// UndoPins takes back the last change of pins.
func (s *State) UndoPins() {
	if undo := s.Data.now.undo; len(undo) > 0 {
		s.edit(undo[len(undo)-1], undo[:len(undo)-1])
	}
}

// edit has the worker score the run afresh with other pins. If it refuses, everything goes back to how it was.
func (s *State) edit(pins []core.Pin, undo [][]core.Pin) {
	d, run, shown := s.Data, s.Data.now.run, s.Shown().Result
	d.Spec.Pins = pins
	if slices.Equal(pinned(run.Result.Labels, pins), shown.Labels) { // no row moves, so all that was learnt still holds
		for name := range d.studies {
			s.KeepStudy(name)
		}
	}
	s.Settle()
	s.ClearMessages()
	s.Abort(job.Cluster.Name) // which Settle starts where there is no Run to press
	if d.now.undo = undo; d.now.result != nil && d.now.run == run {
		return
	}
	if d.now.result != nil { // the same settings, from an earlier run
		s.leaveSettings(d.now.key)
	}
	if d.now.run, d.now.undo, d.now.following = run, undo, true; slices.Equal(pins, run.Result.Spec.Pins) {
		s.accept(run, run)
		return
	}
	request := &job.Exploration{Outcome: *run, Pins: pins}
	Ask(s, ForSettings, job.Edit, request, "The row could not be moved", func(o job.Outcome) { s.accept(&o, run) }).IfFailed(func() {
		d.Form = d.last.result.form
		s.returnToLast()
	})
}

func pinned(labels []int32, pins []core.Pin) []int32 {
	labels = slices.Clone(labels)
	for _, pin := range pins {
		labels[pin.Row] = pin.Cluster
	}
	return labels
}

// pinsIn returns the pins under the numbers that their clusters have in r, and those whose cluster it lacks.
func (f *Form) pinsIn(r *core.Result) (pins, lost []core.Pin) {
	if f.anchor == nil {
		return f.Spec.Pins, nil
	}
	plain := func(r *core.Result) *core.Partition { return cmp.Or(r.Baseline, &r.Partition) }
	old, heirs := f.anchor.Result, map[int32]int32{}
	for _, pin := range f.Spec.Pins {
		heir, known := heirs[pin.Cluster]
		if !known {
			// Another target may change a cluster past recognition, but not what it grew from.
			like, _ := work.Heir(work.Members(old.Labels, pin.Cluster), &r.Partition)
			grown, _ := work.Heir(work.Members(plain(old).Labels, pin.Cluster), plain(r))
			heir = cmp.Or(like, grown)
			heirs[pin.Cluster] = heir
		}
		if heir == 0 {
			lost = append(lost, pin)
		} else {
			pins = append(pins, core.Pin{Row: pin.Row, Cluster: heir})
		}
	}
	return pins, lost
}

func (s *State) askAboutPins(lost []core.Pin) {
	d, them := s.Data, words.Plural(len(lost), "it", "them")
	var rows []string
	for _, pin := range lost {
		rows = append(rows, s.RowName(pin.Row))
	}
	q := Question{
		Title: words.Count(len(lost), "pin") + " cannot be kept with these settings.",
		Text:  "They give no cluster like the one that you chose for " + data.List(rows, 4) + ".",
		Yes:   "Release " + them + " and run", No: "Keep " + them, decline: s.GoBack,
		agree: func() {
			d.Spec.Pins = Without(d.Spec.Pins, func(pin core.Pin) bool { return slices.Contains(lost, pin) })
			s.EnsureResult()
		},
	}
	if d.now.following = false; d.last != nil {
		q.No += " and go back"
	}
	s.ask(q)
}

// RowName is what a typical or a pinned row is called.
func (s *State) RowName(row int) string {
	if anchor := s.Data.anchor; anchor != nil && anchor.RowNames[int32(row)] != "" {
		return anchor.RowNames[int32(row)]
	}
	return words.Row(s.Data.Preview.Kept.InputRow(row))
}
