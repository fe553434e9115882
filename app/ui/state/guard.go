package state

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/work"
)

// handwork identifies the names and pins, which no run can bring back. It is empty without any.
func (d *Data) handwork() string {
	var lines []string
	for _, name := range d.names.given {
		if text := strings.TrimSpace(name.Text); text != "" {
			lines = append(lines, text)
		}
	}
	for _, pin := range d.Spec.Pins {
		lines = append(lines, fmt.Sprint(pin))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func (d *Data) unsavedHandwork() bool {
	return d != nil && d.handwork() != "" && d.handwork() != d.saved
}

// latest returns the newest result, whether or not it is on screen.
func (d *Data) latest() *result {
	if d.now.result == nil && d.last != nil {
		return d.last.result
	}
	return d.now.result
}

// hasWork reports whether d holds more than opening its files, or its link, again would give.
func (d *Data) hasWork() bool {
	return d != nil && (d.handwork() != "" || d.Sharing.Report != work.ReportOptions{} || d.Example == "" && d.latest() != nil)
}

// Unsaved reports whether closing the page would lose names or pins, or a
// result on the user's own data that is in no file.
func (s *State) Unsaved() bool {
	d := s.Data
	return d.unsavedHandwork() || d != nil && d.Example == "" && d.latest() != nil && d.latest().Outcome != d.written
}

// Writing returns the function to call once the result is in a file. A project keeps the handwork too.
func (s *State) Writing(project bool) (done func()) {
	d, outcome, handwork := s.Data, s.Outcome(), s.Data.handwork()
	return func() {
		if d.written = outcome; project {
			d.saved = handwork
		}
	}
}

// Discarding is the one way to lose names or pins: it does so once they are saved, or the user agrees.
func (s *State) Discarding(discard func()) {
	if !s.Data.unsavedHandwork() {
		discard()
		return
	}
	s.ask(Question{
		Title: "Your cluster names or pins are not saved.", Text: "If you go on, they are lost.",
		Yes: "Discard and go on", No: "Keep working", Savable: true, agree: discard,
	})
}

// replace puts other data, or none, in place. Undo can bring back what was there,
// unless that is an untouched example, or would displace data that has more to lose.
func (s *State) replace(next *Data) {
	old := s.Data
	s.StopOpening()
	s.ClearMessages()
	if s.Data = next; old == nil {
		return
	}
	s.endRows(old.rows)
	s.end(&old.scope)
	if old.now.following = false; old.hasWork() || old.Example == "" && !s.replaced.hasWork() {
		s.replaced, old.offered = old, old.hasWork()
	}
}

// Close goes back to the first screen.
func (s *State) Close() {
	if s.Data == nil {
		return
	}
	s.Discarding(func() {
		s.replace(nil)
		s.Do(Focus{FilesID})
	})
}

// Replaced returns the data that Undo would bring back, or nil, and whether to offer that unasked.
func (s *State) Replaced() (d *Data, offered bool) {
	return s.replaced, s.replaced != nil && s.replaced.offered
}

// Undo brings back the data that was last replaced, with its settings and result.
func (s *State) Undo() {
	back := s.replaced
	if back == nil {
		return
	}
	s.Discarding(func() {
		s.replaced = nil
		if s.replace(back); s.replaced != nil {
			s.replaced.offered = false // the user has just chosen against it
		}
		s.replan()
		s.Do(Focus{HeadingID})
	})
}

// ForgetReplaced lets go of that data.
func (s *State) ForgetReplaced() { s.replaced = nil }
