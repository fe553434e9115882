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

// unsavedWork reports whether any job has something made by hand that is in no project.
func (d *Data) unsavedWork() bool {
	return d.unsavedHandwork() || d.unsavedRules() || d.unsavedTeamwork()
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
	return d != nil && (d.handwork() != "" || d.unsavedWork() || d.Sharing.Report != work.ReportOptions{} ||
		d.Example == "" && (d.latest() != nil || d.hasAudit() || d.board != nil))
}

// Unsaved reports whether closing the page would lose what was made by hand, or a
// result on the user's own data that is in no file, even one that awaits Undo.
func (s *State) Unsaved() bool {
	old, offered := s.Replaced()
	return s.Data.unsaved() || offered && old.unsaved()
}

func (d *Data) unsaved() bool {
	if d == nil || d.unsavedWork() || d.Example != "" {
		return d.unsavedWork()
	}
	return d.latest() != nil && d.latest().Outcome != d.written || d.board != nil && d.board.Version != d.board.written
}

// Writing returns the function to call once the result is in a file. A project keeps the handwork too.
func (s *State) Writing(project bool) (done func()) {
	d, outcome, handwork, rules := s.Data, s.Outcome(), s.Data.handwork(), rulesKey(s.Request().Rules)
	return func() {
		if d.written = outcome; project {
			d.saved, d.savedRules = handwork, rules
		}
	}
}

// Discarding is the one way to lose names, pins, rules or moves: it does so once they are saved,
// or the user agrees. The cost says what going on would do to them.
func (s *State) Discarding(cost string, discard func()) {
	var unsaved []string
	if s.Data.unsavedHandwork() {
		unsaved = append(unsaved, "cluster names or pins")
	}
	if s.Data.unsavedRules() {
		unsaved = append(unsaved, "rules for the clusters")
	}
	if s.Data.unsavedTeamwork() {
		unsaved = append(unsaved, "teams’ rules, names or moves")
	}
	if unsaved == nil {
		discard()
		return
	}
	s.ask(Question{Title: "Your " + strings.Join(unsaved, ", and your ") + " are not saved.", Text: cost, Yes: "Go on without them", No: "Keep working", Savable: true, agree: discard})
}

func setsAside(step string) string {
	return step + " sets them aside. Undo can bring them back only until your next run."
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
	s.Discarding(setsAside("Going back to the first screen"), func() {
		s.replace(nil)
		s.Do(Focus{FilesID})
		s.Do(Reveal{MessagesID})
	})
}

// Replaced returns the data that Undo would bring back, or nil, and whether to offer that unasked.
func (s *State) Replaced() (d *Data, offered bool) {
	return s.replaced, s.replaced != nil && s.replaced.offered
}

// Amended reports whether d is the data in hand as it was before its files were last read.
func (s *State) Amended(d *Data) bool { return s.Data != nil && s.Data.amends == d.Source.ID }

// Undo brings back the data that was last replaced, with its settings and result.
func (s *State) Undo() {
	back := s.replaced
	if back == nil {
		return
	}
	undo := func() {
		s.replaced = nil
		if s.replace(back); s.replaced != nil {
			s.replaced.offered = false // the user has just chosen against it
		}
		if s.replan(); back.board != nil {
			back.board.asked = back.board.scored // its request was aborted
		}
		s.Do(Focus{HeadingID})
	}
	if s.Data != nil && s.Data.handwork() == back.handwork() && s.Data.teamwork() == back.teamwork() && rulesKey(s.Data.Spec.Rules) == rulesKey(back.Spec.Rules) {
		undo()
	} else {
		s.Discarding("They were made since, and Undo goes back to the work from before them.", undo)
	}
}

// ForgetReplaced lets go of that data.
func (s *State) ForgetReplaced() { s.replaced = nil }
