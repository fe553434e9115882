// Package suggest proposes a number of clusters. It is not part of the library API.
package suggest

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/core"
)

const (
	suggestID    = "suggest"
	suggestionID = "suggestion"
	// Working says what a suggestion under way is doing.
	Working = "Trying different numbers of clusters"
)

// Screen is the button and its card.
var Screen = state.Screen{Events: state.Events{
	"suggest": suggest,
	"take-clusters": func(s *state.State, e state.Event) {
		if state.Answer(s, job.Suggest) != nil {
			s.Set(setting.Clusters, e.Arg)
			s.Data.Tab = state.ResultsTab
			s.EnsureResult()
		}
	},
	"close-suggestion": func(s *state.State, _ state.Event) {
		s.DropStudy(job.Suggest.Name)
		s.Do(state.Focus{ID: suggestID})
	},
}}

func basis(s *state.State) string {
	spec := s.Request()
	spec.Clusters, spec.Pins = 0, nil
	return state.Basis(spec, s.Roles())
}

func suggest(s *state.State, _ state.Event) {
	if s.Reading() || s.Waiting(job.Suggest.Name) || !s.Accept(s.FormProblem(setting.Clusters)) {
		return
	}
	before, _ := s.FieldText(setting.Clusters)
	s.Do(state.Reveal{ID: state.WorkID})
	state.Study(s, job.Suggest, basis, s.Request(), "No number could be suggested", func(answer *core.Suggestion) {
		if now, _ := s.FieldText(setting.Clusters); now == before { // a number typed meanwhile stands
			s.Set(setting.Clusters, strconv.Itoa(answer.Clusters))
			s.Follow()
		}
	})
}

// Button asks for a suggestion.
func Button(s *state.State) g.Node {
	return control.Button("", h.ID(suggestID), control.On("click", "suggest"), control.Unavailable(s.Waiting(job.Suggest.Name)), g.Text("Suggest"))
}

// Card shows it.
func Card(s *state.State) g.Node {
	answer := state.Answer(s, job.Suggest)
	switch {
	case s.Waiting(job.Suggest.Name):
		return part.WorkingNotice(s, suggestionID, job.Suggest.Name, Working)
	case answer == nil:
		return nil
	}
	return h.Div(h.ID(suggestionID), h.Class("card closable"),
		results.Suggestion(answer, s.Data.Spec.Clusters, func(clusters int) g.Node { return control.On("click", "take-clusters", strconv.Itoa(clusters)) }),
		control.IconButton(control.IconClose, "Close the suggestion", control.On("click", "close-suggestion")))
}
