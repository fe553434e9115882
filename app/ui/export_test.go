package ui

import "github.com/fmsc-go/fmsc/app/ui/state"

// Handlers counts the screens that handle an action.
func Handlers(action string) (count int) {
	for _, screen := range screens {
		for _, events := range []state.Events{screen.Events, screen.Anytime} {
			if events[action] != nil {
				count++
			}
		}
	}
	return count
}
