package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/auditor"
	"github.com/fmsc-go/fmsc/app/ui/board"
	"github.com/fmsc-go/fmsc/app/ui/files"
	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/projects"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/ui/suggest"
	"github.com/fmsc-go/fmsc/app/ui/tradeoff"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
)

var messageEvents = state.Events{
	"discard-work": func(s *state.State, _ state.Event) { s.Answer(true) },
	"keep-working": func(s *state.State, e state.Event) {
		if s.Answer(false); s.Data == nil {
			return
		}
		if e.Arg != "" { // to save first, which takes a result
			s.TurnToUnsaved()
			s.Data.Tab = e.Arg
		}
		s.FocusTab()
		s.Do(state.Focus{ID: "save-project"})
	},
	"undo-replace": func(s *state.State, _ state.Event) { s.Undo() },
	"forget-replaced": func(s *state.State, _ state.Event) {
		s.ForgetReplaced()
		s.Do(state.Focus{ID: state.FilesID})
	},
}

// messages shows what is being read, what went wrong, or a passing remark.
func messages(s *state.State) g.Node {
	var message g.Node
	switch {
	case s.Reading():
		message = files.ReadingNotice(s)
	case s.Failure != nil:
		message = g.Group{h.Div(h.ID("failure"), h.Class("notice bad message"), h.Role("alert"), control.Icon(control.IconAlert),
			h.Div(h.Strong(g.Text(s.Failure.Title)), h.P(control.ProblemText(s.Failure.Problem)))), files.RetryCard(s.Failure)}
	case s.Notice != "":
		message = h.Div(h.Class("notice message"), control.Icon(control.IconInfo), h.P(g.Text(s.Notice)))
	}
	return h.Div(h.ID(state.MessagesID), message, question(s.Question), undoOffer(s), projects.BareCard(s), files.PasteCard(s), closingHint(s))
}

// announcement is what a screen reader hears as the state changes.
func announcement(s *state.State) string {
	switch {
	case s.Reading():
		return "Reading " + s.Opening()
	case s.Teaming():
		return board.Announcement(s)
	case s.Auditing():
		return auditor.Announcement(s)
	case s.Updating():
		return "Updating the result"
	case s.Waiting(job.Sweep.Name):
		return tradeoff.Working
	case s.Waiting(job.Suggest.Name):
		return suggest.Working
	case s.Running():
		stages, current := part.Stages(s)
		return words.Stage(stages[current])
	case s.Outcome() != nil && words.Missed(s.Outcome().Result.TargetMet):
		return "Finished, but the target was not met."
	case s.Outcome() != nil:
		return "Finished. The results are ready."
	}
	return s.Notice
}

func question(q *state.Question) g.Node {
	if q == nil {
		return nil
	}
	return h.Div(h.ID("unsaved"), h.Class("notice warn message"), h.Role("alertdialog"), h.Aria("labelledby", "unsaved-text"), control.Icon(control.IconAlert),
		h.Div(h.Class("stack"),
			h.P(h.ID("unsaved-text"), h.Strong(g.Text(q.Title)), g.Text(" "+q.Text)),
			h.Div(h.Class("row"),
				g.If(q.Savable, control.Button("primary", control.On("click", "keep-working", state.ShareTab), g.Text("Save first"))),
				control.Button("", h.ID(state.DeclineID), control.On("click", "keep-working"), g.Text(q.No)),
				control.Button("quiet", control.On("click", "discard-work"), g.Text(q.Yes)))))
}

func undoOffer(s *state.State) g.Node {
	old, offered := s.Replaced()
	if !offered || s.Question != nil || lesson.IsOpen(s) {
		return nil
	}
	text := "Your earlier work on " + old.Preview.Sources[0].Name + " was set aside. Undo brings it back, until your next run."
	if s.Amended(old) {
		text = "The data was read again, so it needs a new run. Your settings, names and pins are kept."
	}
	if s.Teaming() && len(s.Rules()) > 0 {
		text = "The list has changed. The settings, and the rules that still fit, came over. Undo brings back the earlier list."
	}
	if s.Teaming() && (s.Board() != nil || s.Stranded()) {
		text = "The list has changed. Undo brings back the earlier one, with its teams."
	}
	return h.Div(h.ID("replaced"), h.Class("notice message"), h.Role("status"), control.Icon(control.IconUndo),
		h.P(g.Text(text)),
		control.Button("small", h.Aria("label", "Undo, and bring that work back"), control.On("click", "undo-replace"), g.Text("Undo")),
		control.IconButton(control.IconClose, "Let that work go", control.On("click", "forget-replaced")))
}
