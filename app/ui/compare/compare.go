// Package compare is the tab that sets methods, and numbers of neighbours, side by side. It is not part of the library API.
package compare

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen is the tab.
var Screen = state.Screen{
	Tab: state.CompareTab, Title: "Compare", Panel: comparePanel, Events: state.Merge(compareEvents, neighborEvents),
}

// lineUp is the methods left out of a comparison, and the existing groupings that join it.
type lineUp struct{ benched, columns []string }

func entrants(s *state.State) *lineUp { return state.Model[lineUp](s, state.ForData) }

const groupingID = "add-grouping"

var compareEvents = state.Events{
	"enter-method": func(s *state.State, e state.Event) {
		if entrants(s).benched = withoutText(entrants(s).benched, e.Arg); !e.Ticked() {
			entrants(s).benched = append(entrants(s).benched, e.Arg)
		}
	},
	"add-grouping": func(s *state.State, e state.Event) {
		if e.Value != "" {
			s.SetAside(e.Value)
			entrants(s).columns = append(withoutText(entrants(s).columns, e.Value), e.Value)
		}
	},
	"remove-grouping": func(s *state.State, e state.Event) {
		entrants(s).columns = withoutText(entrants(s).columns, e.Arg)
		s.Do(state.Focus{ID: groupingID})
	},
	"compare":     startComparison,
	"adopt-entry": adoptEntry,
	"download-comparison": func(s *state.State, _ state.Event) {
		if answer := state.Answer(s, job.Compare); answer != nil {
			s.Do(state.Download{Name: "comparison.csv", MediaType: "text/csv", Content: []byte(answer.CSV)})
		}
	},
}

func withoutText(texts []string, unwanted string) []string {
	return state.Without(texts, func(text string) bool { return text == unwanted })
}

// contestSpec is the settings before any one method has had its pick of them.
func contestSpec(s *state.State) core.Spec {
	spec := s.Edited()
	if s.Scoring() {
		spec.Init = ""
	} else if spec.Init != "" {
		spec.Clusters = 0
	}
	if spec.Fairness = nil; s.TargetApplies() {
		spec.Fairness = new(s.Target())
	}
	return spec
}

func comparisonBasis(s *state.State) string {
	spec := contestSpec(s)
	spec.Method, spec.Pins = "", nil
	return state.Basis(spec, s.FormProblem())
}

func chosenContest(s *state.State) (contest core.Contest) {
	for _, m := range core.Methods() {
		if !slices.Contains(entrants(s).benched, string(m.Name)) {
			contest.Methods = append(contest.Methods, m.Name)
		}
	}
	contest.Labels = state.Without(entrants(s).columns, func(ref string) bool { return s.ColumnIndex(ref) < 0 })
	return contest
}

func startComparison(s *state.State, _ state.Event) {
	if s.Reading() {
		return
	}
	contest, problem := chosenContest(s), s.FormProblem()
	if len(contest.Methods) == 0 {
		problem = &data.Error{Cause: "there is no method to compare", Remedy: "tick at least one"}
	}
	if !s.Accept(problem) {
		return
	}
	request := &job.CompareRequest{Spec: contestSpec(s), Contest: contest}
	state.Study(s, job.Compare, comparisonBasis, request, "The methods could not be compared", nil)
}

// adoptEntry makes a row of the comparison the settings, and computes its result.
func adoptEntry(s *state.State, e state.Event) {
	if state.Answer(s, job.Compare) == nil {
		return
	}
	entries, _ := words.Ran(state.Answer(s, job.Compare).Comparison)
	i, ok := state.Index(e.Arg, len(entries))
	if !ok {
		return
	}
	spec, entry := s.Data.Spec, &entries[i].Spec
	spec.Method, spec.Init, spec.Ignore, spec.Lambda = entry.Method, entry.Init, entry.Ignore, entry.Lambda
	spec.Clusters = cmp.Or(entry.Clusters, spec.Clusters)
	if entry.Method.Info().Limits {
		spec.Fairness = entry.Fairness
	}
	s.ReplaceSpec(spec)
	s.KeepStudy(job.Compare.Name) // each row has its own settings, so all still hold
	s.EnsureResult()
}

func comparePanel(s *state.State) g.Node {
	contest := chosenContest(s)
	var chips, meanings, tags g.Group
	for _, m := range core.Methods() {
		name := string(m.Name)
		chips = append(chips, h.Label(h.Class("chip"), h.Title(m.About),
			h.Input(h.Type("checkbox"), g.If(!slices.Contains(entrants(s).benched, name), h.Checked()), control.On("input", "enter-method", name)), g.Text(m.Title)))
		meanings = append(meanings, h.Dt(g.Text(m.Title)), h.Dd(g.Text(m.About)))
	}
	for _, ref := range contest.Labels {
		tags = append(tags, control.Tag(ref, "Leave "+ref+" out of the comparison", control.On("click", "remove-grouping", ref)))
	}
	return g.Group{
		h.Section(h.ID("contest"), h.Class("card stack"),
			control.CardHead("Which method suits this data?", "Each runs three times with your settings. Those that can take the fairness target get it; the rest run as their authors define them.",
				control.Button("", control.On("click", "compare"), g.Text("Compare methods")),
				g.If(state.Answer(s, job.Compare) != nil, control.Button("", control.On("click", "download-comparison"), control.Icon(control.IconDownload), g.Text("Download CSV")))),
			h.Div(h.Class("row"), h.Role("group"), h.Aria("label", "Methods to compare"), chips),
			h.Details(h.Class("fold"), h.Summary(g.Text("What the methods are")), h.Dl(h.Class("meanings"), meanings)),
			h.Div(h.Class("row"),
				h.Select(h.ID(groupingID), h.Aria("label", "Add an existing grouping"), control.On("input", "add-grouping"),
					control.Option("", "Add an existing grouping…", ""), part.Groupings(s, "")),
				tags, g.If(len(tags) > 0, h.P(h.Class("hint"), g.Text("Scored as it is, and no longer a column to group by.")))),
			g.If(s.Waiting(job.Compare.Name), part.WorkingNotice(s, "comparing", job.Compare.Name, "Running each method")),
			comparisonChart(s)),
		g.If(state.Answer(s, job.Compare) != nil, part.Adopted(s)),
		neighborsCard(s),
		g.If(state.Answer(s, job.Compare) == nil && state.Answer(s, job.Neighbors) != nil, part.Adopted(s)),
	}
}

func comparisonChart(s *state.State) g.Node {
	if state.Answer(s, job.Compare) == nil {
		return nil
	}
	comparison, now := state.Answer(s, job.Compare).Comparison, s.Request()
	entries, _ := words.Ran(comparison)
	return h.Div(h.ID("comparison"), results.Comparison(comparison, func(i int) (g.Node, bool) {
		e := entries[i]
		return control.On("click", "adopt-entry", strconv.Itoa(i)), e.Spec.Method == now.Method && e.Spec.Init == now.Init && (e.TargetMet != nil) == s.Targeted()
	}))
}
