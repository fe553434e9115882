package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
)

var memoryEvents = state.Events{"run-anyway": func(s *state.State, _ state.Event) { s.RunAnyway() }}

func memoryNotice(s *state.State) g.Node {
	if !s.TooLarge() || s.Shown() != nil {
		return nil
	}
	size := func(bytes float64) string { return words.Fixed(bytes/state.Gibibyte, 1) + " GiB" }
	return h.Div(h.ID(state.MemoryID), h.Class("notice message bad"), h.Role("status"), h.TabIndex("-1"), control.Icon(control.IconAlert),
		h.Div(h.Class("stack"),
			h.Div(h.Strong(g.Text("This job is too large for a tab on this device")),
				h.P(g.Text("It needs about "+size(float64(s.Data.Plan.TabMemory))+" of memory, and a tab has about "+size(s.Room())+
					". Use fewer rows, columns or views, or run this command in the folder that holds the data:"))),
			h.Pre(h.Class("command"), h.Code(g.Text(s.Data.Plan.Command))),
			h.Div(h.Class("row"), control.Button("small", control.On("click", "run-anyway"), g.Text("Run anyway")))))
}
