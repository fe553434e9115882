package state

import (
	"maps"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/job"
)

// Event is something that the user did, or that the browser reports.
type Event struct {
	// Action and Arg are those that the element's view gave to control.On.
	Action, Arg string
	// Value is a control's value, "true" or "false" for a checkbox, or a key's name.
	Value string
	Files []job.File
}

// Ticked reports whether the event is that of a checkbox being ticked.
func (e Event) Ticked() bool { return e.Value == "true" }

// Events maps actions to their handlers.
type Events map[string]func(*State, Event)

// Screen is a part of the page, with its own models, events and view.
type Screen struct {
	// Events are dropped while there is no data. Those in Anytime never are.
	Events, Anytime Events
	// Sync, unless nil, follows every update, and asks for whatever the screen lacks.
	Sync func(*State)
	// A screen with a Panel is a tab of the work area.
	Tab, Title string
	Panel      func(*State) g.Node
}

// The tabs that other screens send the user to.
const (
	DataTab     = "data"
	RulesTab    = "rules"
	ResultsTab  = "results"
	ExploreTab  = "explore"
	TradeoffTab = "tradeoff"
	CompareTab  = "compare"
	ShareTab    = "share"
)

// The ids of the elements that take the focus, or are scrolled to, from anywhere.
const (
	HeadingID  = "heading"
	FilesID    = "files"
	MessagesID = "messages"
	WorkID     = "work"
	MemoryID   = "memory"
	DeclineID  = "keep-working"
)

// FocusTab moves the focus to the open tab, as when the control that had it is about to go.
func (s *State) FocusTab() { s.Do(Focus{"tab-" + s.Data.Tab}) }

// Merge joins tables of events.
func Merge(tables ...Events) Events {
	all := Events{}
	for _, table := range tables {
		maps.Copy(all, table)
	}
	return all
}

// Index reads an event's text as an index below n.
func Index(text string, n int) (int, bool) {
	i, err := strconv.Atoi(text)
	return i, err == nil && i >= 0 && i < n
}

// Whole reads a number that the page itself wrote.
func Whole(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// Without returns a copy of items that lacks the unwanted ones.
func Without[T any](items []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}
