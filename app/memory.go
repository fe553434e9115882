package app

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// ActionDeviceMemory is the event of the browser telling the device's memory.
// Its Value is in GiB.
const ActionDeviceMemory = "device-memory"

const (
	gibibyte = 1 << 30
	// workerRoom is as far as a worker's memory can grow.
	workerRoom = 3.75 * gibibyte
	memoryID   = "memory"
)

// memory is what the page knows of its room to work in.
type memory struct {
	device float64 // in bytes; 0 if the browser does not say
	// dared is the fingerprint of the settings that the user will run regardless.
	dared string
}

var memoryEvents = events{
	ActionDeviceMemory: func(s *State, e Event) {
		gibibytes, _ := strconv.ParseFloat(e.Value, 64) // 0 if it is unknown
		s.memory.device = gibibytes * gibibyte
	},
	"run-anyway": func(s *State, _ Event) {
		if s.data != nil {
			s.memory.dared = s.fingerprint()
			s.run()
		}
	},
}

// room leaves half of the device to its system and other tabs.
func (m memory) room() float64 {
	if m.device > 0 {
		return min(workerRoom, m.device/2)
	}
	return workerRoom
}

// tooLarge reports whether the job, as last planned, must not run here.
func (s *State) tooLarge() bool {
	return float64(s.data.plan.TabMemory) > s.memory.room() && s.memory.dared != s.settled
}

func (s *State) memoryNotice() g.Node {
	if !s.tooLarge() || s.shown() != nil {
		return nil
	}
	size := func(bytes float64) string { return words.Fixed(bytes/gibibyte, 1) + " GiB" }
	return h.Div(h.ID(memoryID), h.Class("notice message bad"), h.Role("status"), h.TabIndex("-1"), icon(iconAlert),
		h.Div(h.Class("stack"),
			h.Div(h.Strong(g.Text("This job is too large for a tab on this device")),
				h.P(g.Text("It needs about "+size(float64(s.data.plan.TabMemory))+" of memory, and a tab has about "+size(s.memory.room())+
					". Use fewer rows, columns or views, or run this command in the folder that holds the data:"))),
			h.Pre(h.Class("command"), h.Code(g.Text(s.data.plan.Command))),
			h.Div(h.Class("row"), button("small", on("click", "run-anyway"), g.Text("Run anyway")))))
}
