// Package ui is the page's shell: it routes events to the screens, and frames their
// views. It needs no browser, and is not part of the library API.
package ui

import (
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/auditor"
	"github.com/fmsc-go/fmsc/app/ui/board"
	"github.com/fmsc-go/fmsc/app/ui/examples"
	"github.com/fmsc-go/fmsc/app/ui/explorer"
	"github.com/fmsc-go/fmsc/app/ui/files"
	"github.com/fmsc-go/fmsc/app/ui/form"
	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/projects"
	"github.com/fmsc-go/fmsc/app/ui/rules"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/ui/suggest"
	"github.com/fmsc-go/fmsc/app/view/scatter"
)

// Page is the page without the browser. Its zero value is the page before the
// program has started, which the site builder renders as the first paint.
type Page struct{ Visit state.State }

// screens lists every part of the page.
var screens = append(clusterTabs(), board.Screen, rules.Screen, auditor.Screen, form.Screen, suggest.Screen, files.Screen, projects.Screen, examples.Screen, lesson.Screen, state.Screen{
	Events:  state.Merge(taskEvents, tabEvents, memoryEvents),
	Anytime: state.Merge(addressEvents, mastheadEvents, messageEvents, deviceEvents, figureEvents),
})

// UnknownAction is the effect of an event that no screen handles, which is a bug.
type UnknownAction struct{ Action string }

// handler finds an action's handler, and whether it needs data.
func handler(action string) (handle func(*state.State, state.Event), needsData bool) {
	for _, screen := range screens {
		if handle = screen.Anytime[action]; handle != nil {
			return handle, false
		}
		if handle = screen.Events[action]; handle != nil {
			return handle, true
		}
	}
	return nil, false
}

// Handle applies an event and returns the effects to carry out, once the new state is on screen.
func (p *Page) Handle(e state.Event) []state.Effect {
	s := &p.Visit
	if handle, needsData := handler(e.Action); handle == nil {
		s.Do(UnknownAction{e.Action})
	} else if !needsData || s.Data != nil {
		handle(s, e)
	}
	return finish(s)
}

// Receive applies a message from the worker, as Handle does an event.
func (p *Page) Receive(m job.Message) []state.Effect {
	p.Visit.Receive(m)
	return finish(&p.Visit)
}

func finish(s *state.State) []state.Effect {
	s.Settle()
	for _, screen := range screens {
		if screen.Sync != nil && s.Data != nil {
			screen.Sync(s)
		}
	}
	if !lesson.IsOpen(s) {
		s.WorkAhead()
	}
	writeAddress(s)
	return s.TakeEffects()
}

// Scene returns what the map shows, or nil.
func (p *Page) Scene() *scatter.Scene { return explorer.Scene(&p.Visit) }
