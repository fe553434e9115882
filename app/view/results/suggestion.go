package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// shownCandidates is how many stand side by side, unless the suggestion lies beyond them.
const shownCandidates = 7

// Suggestion sets the candidates side by side. pick gives the attributes of a
// button that adopts a number, and current is the number in use.
func Suggestion(s *core.Suggestion, current int, pick func(clusters int) g.Node) g.Node {
	var rows g.Group
	for i, preview := range s.Previews {
		if c := s.Candidates[i]; i < shownCandidates || c.Clusters <= s.Clusters {
			rows = append(rows, candidate(c, preview, c.Clusters == s.Clusters, c.Clusters == current, pick(c.Clusters)))
		}
	}
	return h.Div(h.Class("results-suggestion"),
		h.Div(h.Strong(g.Text("Suggested: "+words.Count(s.Clusters, "cluster"))), hint(s.Reason)),
		chart.Figure("Sizes by number of clusters", "", h.Ul(h.Class("results-candidates"), h.Aria("label", "Numbers of clusters"), rows)),
		hint("A bar gives each cluster’s number and, if there is room, its rows. "+words.SuggestionKey))
}

func candidate(c core.Candidate, preview core.Preview, suggested, current bool, action g.Node) g.Node {
	figure := func(name, value string) g.Node { return h.Div(h.Dt(g.Text(name)), h.Dd(g.Text(value))) }
	name := words.Count(c.Clusters, "cluster")
	return h.Li(g.If(current, h.Aria("current", "true")),
		h.Button(h.Type("button"), h.Class("button small"), h.Aria("label", "Use "+name), action, g.Text(name)),
		h.Div(h.Class("results-candidate-sizes"), chart.Stack("Sizes of "+name, preview.Sizes),
			h.P(h.Class("hint"),
				g.If(suggested, h.Span(h.Class("badge"), g.Text("Suggested"))),
				g.If(c.TargetMissed, h.Span(h.Class("wrong"), g.Text("Misses the target"))),
				h.Strong(g.Text(words.Structure(c.Structure))),
				g.If(preview.From != nil, h.Span(g.Text(words.Split(preview)))))),
		h.Dl(figure("Explained", words.Percent(c.Explained)), figure("Stability", words.Fixed(c.Stability, 2))))
}
