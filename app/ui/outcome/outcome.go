// Package outcome is the Results tab. It is not part of the library API.
package outcome

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/lazy"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// Screen is the tab.
var Screen = state.Screen{
	Tab: state.ResultsTab, Title: "Results", Panel: resultsPanel, Sync: fillGallery,
	Events: state.Merge(resultEvents, profileEvents, crosstabEvents, remedyEvents, galleryEvents), Anytime: mediaEvents,
}
var resultEvents = state.Events{
	"go-back": func(s *state.State, _ state.Event) {
		s.FocusTab()
		s.AskToGoBack()
	},
	"check-stability": func(s *state.State, _ state.Event) {
		if s.Outcome() != nil {
			s.ClearMessages()
			state.Study(s, job.Stability, (*state.State).Key, s.Request(), "The stability could not be checked", nil)
		}
	},
	"show-attribute": func(s *state.State, e state.Event) {
		if s.Shown() == nil {
			return
		}
		if i, ok := state.Index(e.Value, len(s.Shown().Result.Attributes)); ok {
			s.Data.Attribute = i
		}
	},
}

func resultsPanel(s *state.State) g.Node {
	shown := s.Shown()
	if shown == nil && s.Running() {
		return part.ProgressCard(s)
	}
	if shown == nil {
		advice := "Press Run to see the clusters with and without fairness, side by side."
		if len(s.Data.Spec.Protected) == 0 {
			advice = "Pick a protected attribute for fair clusters, or just press Run for ordinary ones."
		}
		return part.NoResult(s, "no-result", "No result for these settings yet", advice)
	}
	older := words.OlderRecipe(shown.Result)
	return g.Group{
		g.If(older != "", h.P(h.ID("older-recipe"), h.Class("notice"), g.Text(older))),
		attributeChoice(s),
		missRemedies(s, shown.Result),
		h.Div(h.ID("result"), h.Aria("busy", strconv.FormatBool(s.Updating())), results.View(s.Labelled(), s.Data.Attribute, results.Parts{
			Portraits: g.Group{galleryCard(s), lazy.Part(func() g.Node { return profiles(s) })}, Folded: g.Group{crosstabCard(s), stabilityCard(s)}, Research: s.Research,
		})),
		runNote(s),
	}
}

func attributeChoice(s *state.State) g.Node {
	attributes := s.Shown().Result.Attributes
	if len(attributes) < 2 {
		return nil
	}
	var options g.Group
	for i, a := range attributes {
		options = append(options, control.Option(strconv.Itoa(i), a.Name, strconv.Itoa(s.Data.Attribute)))
	}
	return h.Label(h.ID("attribute-choice"), h.Class("row"), g.Text("Show the groups of"), h.Select(control.On("input", "show-attribute"), options))
}

func runNote(s *state.State) g.Node {
	if s.Shown().Saved {
		return h.P(h.ID("run-note"), h.Class("hint"), g.Text("As saved in the project."))
	}
	kernel, manner := "plain", ""
	if s.Shown().SIMD {
		kernel, manner = "simd", ", with SIMD acceleration"
	}
	return h.P(h.ID("run-note"), h.Class("hint"), h.Data("kernel", kernel),
		g.Textf("Computed on this device in %.2f s%s.", s.Shown().Result.Timings["total"], manner))
}

func stabilityCard(s *state.State) g.Node {
	if s.Scoring() {
		return nil
	}
	var answer g.Node
	if s.Waiting(job.Stability.Name) {
		answer = part.WorkingNotice(s, "checking", job.Stability.Name, "Clustering again")
	} else if stability := state.Answer(s, job.Stability); stability != nil {
		answer = results.Stability(stability, s.Labelled(), s.Research)
	}
	return h.Section(h.ID("stability"), h.Class("card stack"),
		control.CardHead("Would these clusters come back?", "Run again with other seeds, and on random samples of 90% of the rows.",
			control.Button("", control.On("click", "check-stability"), control.Unavailable(s.Updating()), g.Text("Check stability"))),
		answer)
}
