package files

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

const (
	pasteID    = "paste-box"
	pastedName = "pasted.txt"
)

// box is the place for pasting, which stays on offer until the data beside it changes.
type box struct {
	open   bool
	cells  string
	beside *state.Data
}

func boxOf(s *state.State) *box { return state.Model[box](s, state.ForVisit) }

var pasteEvents = state.Events{
	"paste":      func(s *state.State, e state.Event) { openText(s, e.Value) },
	"type-cells": func(s *state.State, e state.Event) { boxOf(s).cells = e.Value },
	"open-cells": func(s *state.State, _ state.Event) { openText(s, boxOf(s).cells) },
	"start-pasting": func(s *state.State, _ state.Event) {
		s.ClearMessages()
		*boxOf(s) = box{open: true, beside: s.Data}
		s.Do(state.Focus{ID: pasteID})
	},
	"stop-pasting": func(s *state.State, _ state.Event) {
		*boxOf(s) = box{}
		s.Do(state.Focus{ID: state.FilesID})
	},
}

func openText(s *state.State, text string) {
	if !strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		s.ClearMessages()
		s.Notice = "That was not a table. Copy several rows from a spreadsheet, with their column names."
		return
	}
	openFiles(s, []job.File{job.Made(pastedName, []byte(text))}, state.ClustersTask)
}

// PasteButton offers the box.
func PasteButton(class, text string) g.Node {
	return control.Button(class, h.Aria("label", "Paste cells"), control.On("click", "start-pasting"), g.Text(text))
}

// PasteCard gives those without Ctrl-V a place to paste, and needs no leave to read the clipboard.
func PasteCard(s *state.State) g.Node {
	return g.If(boxOf(s).open && boxOf(s).beside == s.Data, h.Div(h.ID("paste"), h.Class("card stack"),
		control.Field(pasteID, "Cells from a spreadsheet", g.Text("Copy the rows with their column names. Ctrl-V or ⌘V also works anywhere on the page."),
			h.Textarea, h.Rows("4"), h.Placeholder("Paste here"), g.Attr("spellcheck", "false"), control.On("input", "type-cells")),
		h.Div(h.Class("row"), control.Button("primary", control.On("click", "open-cells"), g.Text("Open the cells")),
			control.Button("quiet", control.On("click", "stop-pasting"), g.Text("Close")))))
}
