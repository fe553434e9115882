package ui

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/state"
)

// tabletMemory is assumed of an iPad or iPhone, which does not tell. One that
// runs out ends the whole tab, and the work in it, so the guess is low.
const tabletMemory = 3 * state.Gibibyte

var deviceEvents = state.Events{
	state.ActionDeviceMemory: func(s *state.State, e state.Event) {
		gibibytes, _ := strconv.ParseFloat(e.Value, 64) // 0 if it is unknown
		s.DeviceMemory = gibibytes * state.Gibibyte
	},
	state.ActionAppleTouch: func(s *state.State, _ state.Event) {
		s.DeviceMemory, s.ClosesUnasked = cmp.Or(s.DeviceMemory, tabletMemory), true
	},
}

// closingHint stands in for the browser's question. It shows as long as the user's
// own data does, since one that came and went would shift the page under a finger.
func closingHint(s *state.State) g.Node {
	if !s.ClosesUnasked || s.Data == nil || s.Data.Example != "" || lesson.IsOpen(s) {
		return nil
	}
	return h.P(h.ID("closes-unasked"), h.Class("hint"),
		g.Text("This device can close or reload a tab without asking. Save a project to keep your work."))
}
