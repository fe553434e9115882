package app

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/core"
)

var stabilityEvents = events{
	"check-stability": (*State).checkStability,
	"sweep-neighbors": (*State).sweepNeighbors,
	"adopt-neighbors": func(s *State, e Event) {
		if neighbors, err := strconv.Atoi(e.Arg); err == nil && s.neighbors.answer != nil {
			delete(s.typed, neighborsField.id)
			s.spec.Neighbors = neighbors
			s.ensureResult()
		}
	},
}

func (s *State) checkStability(Event) {
	if s.outcome == nil {
		return
	}
	s.clearMessages()
	s.stability = study[core.Stability]{basis: s.fingerprint()}
	ask(s, job.Stability, s.data.source, s.request(), "The stability could not be checked", func(answer *core.Stability) { s.stability.answer = answer })
}

func (s *State) stabilityCard() g.Node {
	if s.scoring() {
		return nil
	}
	var answer g.Node
	if s.waitingFor(job.Stability.Name) {
		answer = s.workingNotice("checking", job.Stability.Name, "Clustering again")
	} else if s.stability.answer != nil {
		answer = results.Stability(s.stability.answer)
	}
	return h.Section(h.ID("stability"), h.Class("card stack"),
		cardHead("Would these clusters come back?", "Run again with other seeds, and on random samples of 90% of the rows.",
			button("", on("click", "check-stability"), unavailable(s.updating()), g.Text("Check stability"))),
		answer)
}

func (s *State) neighborsBasis() string {
	spec := s.request()
	spec.Neighbors = 0
	return s.fingerprintOf(spec, s.formProblem(neighborsField.id))
}

func (s *State) sweepNeighbors(Event) {
	if s.data == nil || s.reading() || !s.accept(s.formProblem(neighborsField.id)) {
		return
	}
	s.neighbors = study[core.NeighborSweep]{basis: s.neighborsBasis()}
	ask(s, job.Neighbors, s.data.source, s.request(), "The neighbours could not be compared", func(answer *core.NeighborSweep) { s.neighbors.answer = answer })
}

func (s *State) neighborsCard() g.Node {
	m := s.method()
	if !m.Neighbors {
		return nil
	}
	var answer g.Node
	if sweep := s.neighbors.answer; sweep != nil {
		answer = results.Neighbors(sweep, func(i int) (g.Node, bool) {
			neighbors := sweep.Points[i].Neighbors
			return on("click", "adopt-neighbors", strconv.Itoa(neighbors)), neighbors == cmp.Or(s.spec.Neighbors, sweep.Default)
		})
	} else if s.waitingFor(job.Neighbors.Name) {
		answer = s.workingNotice("linking", job.Neighbors.Name, "Clustering with each number")
	}
	return h.Section(h.ID("neighbor-sweep"), h.Class("card stack"),
		cardHead("How many neighbours?", m.Title+" links each row to its most similar rows. Look for a stretch where the clusters are stable and score well.",
			button("", on("click", "sweep-neighbors"), g.Text("Compare neighbours"))),
		answer)
}
