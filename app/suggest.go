package app

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/core"
)

const (
	suggestID      = "suggest"
	suggestionID   = "suggestion"
	suggestingText = "Trying different numbers of clusters"
)

var suggestEvents = events{
	"suggest": (*State).suggest,
	"take-clusters": func(s *State, e Event) {
		if clusters, err := strconv.Atoi(e.Arg); err == nil && s.suggestion.answer != nil {
			s.takeClusters(clusters)
			s.tab = resultsTab
			s.ensureResult()
		}
	},
	"close-suggestion": func(s *State, _ Event) {
		s.abort(job.Suggest.Name)
		s.suggestion.answer = nil
		s.do(Focus{suggestID})
	},
}

func (s *State) suggesting() bool { return s.waitingFor(job.Suggest.Name) }

func (s *State) suggestionBasis() string {
	spec := s.request()
	spec.Clusters, spec.Pins = 0, nil
	return s.fingerprintOf(spec, s.roles())
}

func (s *State) suggest(Event) {
	if s.data == nil || s.reading() || s.suggesting() || !s.accept(s.formProblem(clustersField.id)) {
		return
	}
	before, _ := s.fieldText(clustersField)
	s.suggestion = study[core.Suggestion]{basis: s.suggestionBasis()}
	s.do(Reveal{workID})
	ask(s, job.Suggest, s.data.source, s.request(), "No number could be suggested", func(answer *core.Suggestion) {
		s.suggestion.answer = answer
		if now, _ := s.fieldText(clustersField); now == before { // a number typed meanwhile stands
			s.takeClusters(answer.Clusters)
		}
	})
}

func (s *State) takeClusters(clusters int) {
	delete(s.typed, clustersField.id)
	s.spec.Clusters = clusters
	s.follow()
}

func (s *State) suggestButton() g.Node {
	return button("", h.ID(suggestID), on("click", "suggest"), unavailable(s.suggesting()), g.Text("Suggest"))
}

func (s *State) suggestionCard() g.Node {
	switch {
	case s.suggesting():
		return s.workingNotice(suggestionID, job.Suggest.Name, suggestingText)
	case s.suggestion.answer == nil:
		return nil
	}
	return h.Div(h.ID(suggestionID), h.Class("card closable"),
		results.Suggestion(s.suggestion.answer, s.spec.Clusters, func(clusters int) g.Node { return on("click", "take-clusters", strconv.Itoa(clusters)) }),
		iconButton(iconClose, "Close the suggestion", on("click", "close-suggestion")))
}
