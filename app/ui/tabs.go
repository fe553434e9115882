package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/auditor"
	"github.com/fmsc-go/fmsc/app/ui/board"
	"github.com/fmsc-go/fmsc/app/ui/columns"
	"github.com/fmsc-go/fmsc/app/ui/compare"
	"github.com/fmsc-go/fmsc/app/ui/explorer"
	"github.com/fmsc-go/fmsc/app/ui/outcome"
	"github.com/fmsc-go/fmsc/app/ui/rules"
	"github.com/fmsc-go/fmsc/app/ui/share"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/ui/suggest"
	"github.com/fmsc-go/fmsc/app/ui/tradeoff"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/lazy"
)

// tabs lists the screens of the task's work area, in order.
func tabs(s *state.State) []state.Screen {
	switch {
	case s.Teaming():
		return []state.Screen{columns.Screen, rules.Screen, board.Screen, share.Screen}
	case s.Auditing():
		return []state.Screen{columns.Screen, auditor.Screen, share.Screen}
	case !s.Research:
		return state.Without(clusterTabs(), func(t state.Screen) bool { return t.Tab == state.CompareTab })
	}
	return clusterTabs()
}

func clusterTabs() []state.Screen {
	return []state.Screen{columns.Screen, outcome.Screen, explorer.Screen, tradeoff.Screen, compare.Screen, share.Screen}
}

var tabEvents = state.Events{
	"show-tab": func(s *state.State, e state.Event) { s.Data.Tab = e.Arg },
	"open-tab": func(s *state.State, e state.Event) {
		s.Data.Tab = e.Arg
		s.FocusTab()
	},
	"step-tab": func(s *state.State, e state.Event) {
		all, at := tabs(s), tabIndex(s)
		targets := map[string]int{"ArrowLeft": at + len(all) - 1, "ArrowRight": at + 1, "Home": 0, "End": len(all) - 1}
		if to, ok := targets[e.Value]; ok {
			s.Data.Tab = all[to%len(all)].Tab
			s.FocusTab()
		}
	},
}

func tabIndex(s *state.State) int {
	return max(0, slices.IndexFunc(tabs(s), func(t state.Screen) bool { return t.Tab == s.Data.Tab }))
}

func workArea(s *state.State) g.Node {
	shown := tabs(s)[tabIndex(s)]
	return h.Div(h.ID(state.WorkID), h.Class("stack"),
		h.Div(h.Class("tab-bar"),
			h.Div(h.Role("tablist"), h.Aria("label", "Work area"), control.On("keys", "step-tab"),
				g.Map(tabs(s), func(t state.Screen) g.Node {
					selected := t.Tab == shown.Tab
					return h.Button(h.ID("tab-"+t.Tab), h.Type("button"), h.Role("tab"), control.On("click", "show-tab", t.Tab),
						h.Aria("selected", strconv.FormatBool(selected)),
						g.If(selected, h.Aria("controls", "panel-"+t.Tab)), g.If(!selected, h.TabIndex("-1")), g.Text(t.Title))
				})),
			h.Div(h.Class("row"), g.If(s.Clustering(), share.DownloadButton(s)), g.Iff(s.Teaming(), func() g.Node { return share.ListsButton(s) }))),
		messages(s),
		g.If(s.Clustering(), g.Group{explorer.PinNotice(s), updatingSign(s), suggest.Card(s), outcome.ObstacleNotice(s), memoryNotice(s)}),
		h.Div(h.ID("panel-"+shown.Tab), h.Class("stack"), h.Role("tabpanel"), h.Aria("labelledby", "tab-"+shown.Tab),
			g.If(s.Reading(), g.Attr("inert")), lazy.Part(func() g.Node { return shown.Panel(s) })))
}

// updatingSign floats over the page, so that nothing moves when it comes and goes.
func updatingSign(s *state.State) g.Node {
	return g.If(s.Updating(), h.P(h.ID("updating"), control.Spinner(), g.Text("Updating the result…")))
}
