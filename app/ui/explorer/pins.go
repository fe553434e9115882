package explorer

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// mostPinsListed is how many pins are listed; the table can show them all.
const mostPinsListed = 24

var pinEvents = state.Events{
	"pin-row": func(s *state.State, e state.Event) {
		row, cluster := explorerOf(s).row(), state.Whole(e.Arg)
		if s.Shown() != nil && row != noRow && cluster > 0 {
			s.SetPins(append(withoutPin(s.Data.Spec.Pins, row), core.Pin{Row: row, Cluster: int32(cluster)}))
			explorerOf(s).destination = 0
		}
	},
	"unpin-row": func(s *state.State, e state.Event) { s.SetPins(withoutPin(s.Data.Spec.Pins, state.Whole(e.Arg))) },
	"remove-pin": func(s *state.State, e state.Event) {
		s.SetPins(withoutPin(s.Data.Spec.Pins, state.Whole(e.Arg)))
		s.FocusTab()
		s.Do(state.Focus{ID: "unpin-all"})
	},
	"unpin-all": func(s *state.State, _ state.Event) {
		s.SetPins(nil)
		s.FocusTab()
	},
	"undo-edit": func(s *state.State, _ state.Event) { s.UndoPins() },
}

func withoutPin(pins []core.Pin, row int) []core.Pin {
	return slices.DeleteFunc(slices.Clone(pins), func(pin core.Pin) bool { return pin.Row == row })
}

// PinNotice says on the other tabs that pins are in force.
func PinNotice(s *state.State) g.Node {
	n := len(s.Data.Spec.Pins)
	return g.If(n > 0 && s.Data.Tab != state.ExploreTab, h.Div(h.ID("pin-notice"), h.Class("notice message"), h.Role("status"), control.Icon(control.IconPin),
		h.P(g.Text(words.Count(n, "row")+words.Plural(n, " is", " are")+" pinned by hand. The Explore tab lists the pins.")),
		control.Button("small quiet", control.On("click", "unpin-all"), g.Text("Unpin all"))))
}

func pinList(s *state.State) g.Node {
	pins := s.Data.Spec.Pins
	if len(pins) == 0 {
		return nil
	}
	var items g.Group
	for _, pin := range pins[max(0, len(pins)-mostPinsListed):] {
		name := s.RowName(pin.Row)
		items = append(items, h.Li(control.Tag(name+" → "+s.ClusterName(pin.Cluster), "Unpin "+name, control.On("click", "remove-pin", strconv.Itoa(pin.Row)))))
	}
	return h.Section(h.ID("pins"), h.Class("card row"),
		h.H2(control.Icon(control.IconPin), g.Text(words.Count(len(pins), "pin"))),
		h.Ul(h.Class("row"), items),
		control.Button("small quiet", h.ID("unpin-all"), control.On("click", "unpin-all"), g.Text("Unpin all")),
		h.P(h.Class("hint"), g.Text("Pinned rows stay with their clusters in later runs, which arrange the others around them."),
			g.If(len(pins) > mostPinsListed, g.Text(" These are the latest; the table can show them all."))))
}

// scoreBar keeps the scores in sight while rows are moved.
func scoreBar(s *state.State) g.Node {
	r, run := s.Shown().Result, s.ShownRun().Result
	score := func(name, now, before string) g.Node {
		return h.P(h.Span(h.Class("muted"), g.Text(name+" ")), h.Strong(g.Text(now)), g.If(now != before, h.Span(h.Class("muted"), g.Text(" was "+before))))
	}
	var scores g.Group
	if tone := "results-pill"; r.TargetMet != nil {
		if words.Missed(r.TargetMet) {
			tone += " missed"
		} else if words.Sound(r) {
			tone += " good"
		}
		scores = append(scores, h.P(h.Class(tone), g.Text(words.Target(r))))
	}
	if r.Metrics.Equity != nil {
		scores = append(scores, score("Fairness", words.Decimal(r.Metrics.Fairness), words.Decimal(run.Metrics.Fairness)))
	}
	scores = append(scores, score("Variance explained", words.Fixed(100*r.Metrics.Explained, 1)+"%", words.Fixed(100*run.Metrics.Explained, 1)+"%"))
	if sizes := r.Sizes; r.Edited {
		scores = append(scores, h.P(h.Class("muted"), g.Text("Sizes "+words.Int(slices.Min(sizes))+"–"+words.Int(slices.Max(sizes)))))
	}
	return h.Div(h.ID("score-bar"), h.Class("card row"),
		h.Div(h.ID("live-scores"), h.Class("row"), h.Role("status"), h.Aria("busy", strconv.FormatBool(s.Updating())), scores),
		control.Button("small", control.On("click", "undo-edit"), control.Unavailable(!s.CanUndoPins()), control.Icon(control.IconUndo), g.Text("Undo")))
}

// scoreKey stands apart from the bar, which would cover the map if it grew.
func scoreKey(s *state.State) g.Node {
	names := []string{"Fairness", "Variance explained"}
	if s.Shown().Result.Metrics.Equity == nil {
		names = names[1:]
	}
	return h.Div(h.ID("score-key"), results.Glossary(names...))
}
