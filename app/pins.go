package app

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// mostPinsListed is how many pins are listed; the table can show them all.
const mostPinsListed = 24

// edits is what the user has done to a result by hand. Moving a row pins it, so
// the result on screen is always that of the run with the Spec's pins applied.
type edits struct {
	run, latest *job.Outcome
	undo        [][]core.Pin
	// The pins were made for this data and this number of clusters.
	pins, source, clusters int
	dropped                string // says why there are none any more
}

var pinEvents = events{
	"pin-row": func(s *State, e Event) {
		row, cluster := s.explorer.row, whole(e.Arg)
		if s.shown() != nil && row != noRow && cluster > 0 {
			s.editPins(append(withoutPin(s.spec.Pins, row), core.Pin{Row: row, Cluster: int32(cluster)}))
			s.explorer.destination = 0
		}
	},
	"unpin-row": func(s *State, e Event) { s.editPins(withoutPin(s.spec.Pins, whole(e.Arg))) },
	"remove-pin": func(s *State, e Event) {
		s.editPins(withoutPin(s.spec.Pins, whole(e.Arg)))
		s.do(Focus{"tab-" + exploreTab})
		s.do(Focus{"unpin-all"})
	},
	"unpin-all": func(s *State, _ Event) {
		s.editPins(nil)
		s.do(Focus{"tab-" + s.tab})
	},
	"undo-edit": func(s *State, _ Event) {
		if undo := s.edits.undo; len(undo) > 0 && !s.waitingFor(job.Cluster.Name) {
			s.applyPins(undo[len(undo)-1], undo[:len(undo)-1])
		}
	},
	"dismiss-pins": func(s *State, _ Event) {
		s.edits.dropped = ""
		s.do(Focus{"tab-" + s.tab})
	},
}

func withoutPin(pins []core.Pin, row int) []core.Pin {
	return slices.DeleteFunc(slices.Clone(pins), func(pin core.Pin) bool { return pin.Row == row })
}

func (s *State) editPins(pins []core.Pin) {
	switch {
	case slices.Equal(pins, s.spec.Pins):
	case s.shown() == nil || s.waitingFor(job.Cluster.Name):
		s.spec.Pins = pins
		s.follow()
	default:
		s.applyPins(pins, append(slices.Clip(s.edits.undo), s.spec.Pins))
	}
}

// applyPins changes the pins without dropping the result. The worker scores it
// afresh, and if it refuses, everything goes back to how it was.
func (s *State) applyPins(pins []core.Pin, undo [][]core.Pin) {
	e, shown := &s.edits, s.shown()
	adopt := func(outcome *job.Outcome) { s.outcome, s.previous, e.latest = outcome, nil, outcome }
	set := func(pins []core.Pin, undo [][]core.Pin) {
		s.spec.Pins, e.undo = pins, undo
		s.settled = s.fingerprint()
	}
	undone := e.undo
	s.clearMessages()
	s.abort(job.Edit.Name)
	s.stopWriting()
	if set(pins, undo); slices.Equal(pins, e.run.Result.Spec.Pins) {
		adopt(e.run)
		return
	}
	s.outcome, s.previous = nil, shown
	ask(s, job.Edit, s.data.source, &job.Exploration{Outcome: *e.run, Pins: pins}, "The row could not be moved", func(o job.Outcome) { adopt(&o) })
	s.ifFailed(job.Edit.Name, func() {
		set(shown.Result.Spec.Pins, undone)
		adopt(shown)
	})
}

// keepPins drops the pins once they name other rows or clusters than they did,
// and starts a new history with each run.
func (s *State) keepPins() {
	e := &s.edits
	if s.shown() == nil || s.outcome != nil && s.outcome != e.latest {
		e.run, e.latest, e.undo = s.outcome, s.outcome, nil
	}
	var reason string
	switch {
	case e.pins == 0:
	case e.source != s.data.source.ID:
		if len(s.spec.Pins) == 0 { // or else they came with the data
			reason = "the data changed."
		}
	case e.clusters != s.request().Clusters:
		reason, s.spec.Pins = "the number of clusters changed.", nil
	}
	if reason != "" {
		e.dropped = words.Count(e.pins, "pinned row") + words.Plural(e.pins, " was", " were") + " released, because " + reason
	} else if len(s.spec.Pins) > 0 {
		e.dropped = ""
	}
	e.pins, e.source, e.clusters = len(s.spec.Pins), s.data.source.ID, s.request().Clusters
}

// pinNotice says on every tab that pins were dropped, or that they are in force.
func (s *State) pinNotice() g.Node {
	text, action := s.edits.dropped, button("small quiet", on("click", "dismiss-pins"), g.Text("Dismiss"))
	if n := len(s.spec.Pins); n > 0 && s.tab != exploreTab {
		text = words.Count(n, "row") + words.Plural(n, " is", " are") + " pinned by hand. The Explore tab lists the pins."
		action = button("small quiet", on("click", "unpin-all"), g.Text("Unpin all"))
	}
	return g.If(text != "", h.Div(h.ID("pin-notice"), h.Class("notice message"), h.Role("status"), icon(iconPin), h.P(g.Text(text)), action))
}

func (s *State) pinList() g.Node {
	pins := s.spec.Pins
	if len(pins) == 0 {
		return nil
	}
	var items g.Group
	for _, pin := range pins[max(0, len(pins)-mostPinsListed):] {
		name := words.Row(pin.Row)
		items = append(items, h.Li(tag(name+" → "+s.clusterName(pin.Cluster), "Unpin "+name, on("click", "remove-pin", strconv.Itoa(pin.Row)))))
	}
	return h.Section(h.ID("pins"), h.Class("card row"),
		h.H2(icon(iconPin), g.Text(words.Count(len(pins), "pin"))),
		h.Ul(h.Class("row"), items),
		button("small quiet", h.ID("unpin-all"), on("click", "unpin-all"), g.Text("Unpin all")),
		h.P(h.Class("hint"), g.Text("Pinned rows stay put in later runs, which arrange the others around them."),
			g.If(len(pins) > mostPinsListed, g.Text(" These are the latest; the table can show them all."))))
}

// scoreBar keeps the scores in sight while rows are moved.
func (s *State) scoreBar() g.Node {
	r, run := s.shown().Result, s.shown().Result
	if r.Edited && s.edits.run != nil {
		run = s.edits.run.Result
	}
	score := func(name, now, before string) g.Node {
		return h.P(h.Span(h.Class("muted"), g.Text(name+" ")), h.Strong(g.Text(now)), g.If(now != before, h.Span(h.Class("muted"), g.Text(" was "+before))))
	}
	var scores g.Group
	if tone := "results-pill"; r.TargetMet != nil {
		if missed(r) {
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
		h.Div(h.ID("live-scores"), h.Class("row"), h.Role("status"), h.Aria("busy", strconv.FormatBool(s.updating())), scores),
		button("small", on("click", "undo-edit"), unavailable(len(s.edits.undo) == 0), icon(iconUndo), g.Text("Undo")))
}

// scoreKey stands apart from the bar, which would cover the map if it grew.
func (s *State) scoreKey() g.Node {
	names := []string{"Fairness", "Variance explained"}
	if s.shown().Result.Metrics.Equity == nil {
		names = names[1:]
	}
	return h.Div(h.ID("score-key"), results.Glossary(names...))
}
