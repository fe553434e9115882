package app

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const groupingID = "add-grouping"

var compareEvents = events{
	"enter-method": func(s *State, e Event) {
		if s.benched = withoutText(s.benched, e.Arg); e.Value != "true" {
			s.benched = append(s.benched, e.Arg)
		}
	},
	"add-grouping": func(s *State, e Event) {
		if s.data != nil && e.Value != "" {
			s.setAside(e.Value)
			s.rivalColumns = append(withoutText(s.rivalColumns, e.Value), e.Value)
		}
	},
	"remove-grouping": func(s *State, e Event) {
		s.rivalColumns = withoutText(s.rivalColumns, e.Arg)
		s.do(Focus{groupingID})
	},
	"compare":     (*State).startComparison,
	"adopt-entry": (*State).adoptEntry,
	"download-comparison": func(s *State, _ Event) {
		if answer := s.comparison.answer; answer != nil {
			s.do(Download{Name: "comparison.csv", MediaType: "text/csv", Content: []byte(answer.CSV)})
		}
	},
}

func withoutText(texts []string, unwanted string) []string {
	return without(texts, func(text string) bool { return text == unwanted })
}

// contestSpec is the settings before any one method has had its pick of them.
func (s *State) contestSpec() core.Spec {
	spec := s.edited()
	if s.scoring() {
		spec.Init = ""
	} else if spec.Init != "" {
		spec.Clusters = 0
	}
	if spec.Fairness = nil; s.targetApplies() {
		spec.Fairness = new(s.target())
	}
	return spec
}

func (s *State) comparisonBasis() string {
	spec := s.contestSpec()
	spec.Method = ""
	return s.fingerprintOf(spec, s.formProblem())
}

func (s *State) contest() (contest core.Contest) {
	for _, m := range s.data.preview.Methods {
		if !slices.Contains(s.benched, string(m.Name)) {
			contest.Methods = append(contest.Methods, m.Name)
		}
	}
	contest.Labels = without(s.rivalColumns, func(ref string) bool { return s.columnIndex(ref) < 0 })
	return contest
}

func (s *State) startComparison(Event) {
	if s.data == nil || s.reading() {
		return
	}
	contest, problem := s.contest(), s.formProblem()
	if len(contest.Methods) == 0 {
		problem = &data.Error{Cause: "there is no method to compare", Remedy: "tick at least one"}
	}
	if !s.accept(problem) {
		return
	}
	s.comparison = study[job.Compared]{basis: s.comparisonBasis()}
	request := &job.CompareRequest{Spec: s.contestSpec(), Contest: contest}
	ask(s, job.Compare, s.data.source, request, "The methods could not be compared", func(answer *job.Compared) { s.comparison.answer = answer })
}

// adoptEntry makes a row of the comparison the settings, and computes its result.
func (s *State) adoptEntry(e Event) {
	if s.comparison.answer == nil {
		return
	}
	entries, _ := words.Ran(s.comparison.answer.Comparison)
	i, ok := index(e.Arg, len(entries))
	if !ok {
		return
	}
	spec, entry := s.spec, &entries[i].Spec
	spec.Method, spec.Init, spec.Ignore, spec.Lambda = entry.Method, entry.Init, entry.Ignore, entry.Lambda
	spec.Clusters = cmp.Or(entry.Clusters, spec.Clusters)
	if s.methodNamed(entry.Method).Limits {
		spec.Fairness = entry.Fairness
	}
	s.replaceSpec(spec)
	s.comparison.basis = s.comparisonBasis() // each row has its own settings, so all still hold
	s.ensureResult()
}

func (s *State) comparePanel() g.Node {
	contest := s.contest()
	var chips, meanings, tags g.Group
	for _, m := range s.data.preview.Methods {
		name := string(m.Name)
		chips = append(chips, h.Label(h.Class("chip"), h.Title(m.About),
			h.Input(h.Type("checkbox"), g.If(!slices.Contains(s.benched, name), h.Checked()), on("input", "enter-method", name)), g.Text(m.Title)))
		meanings = append(meanings, h.Dt(g.Text(m.Title)), h.Dd(g.Text(m.About)))
	}
	for _, ref := range contest.Labels {
		tags = append(tags, tag(ref, "Leave "+ref+" out of the comparison", on("click", "remove-grouping", ref)))
	}
	return g.Group{
		h.Section(h.ID("contest"), h.Class("card stack"),
			cardHead("Which method suits this data?", "Each runs three times with your settings. Those that can take the fairness target get it; the rest run as their authors define them.",
				button("", on("click", "compare"), g.Text("Compare methods")),
				g.If(s.comparison.answer != nil, button("", on("click", "download-comparison"), icon(iconDownload), g.Text("Download CSV")))),
			h.Div(h.Class("row"), h.Role("group"), h.Aria("label", "Methods to compare"), chips),
			h.Details(h.Class("fold"), h.Summary(g.Text("What the methods are")), h.Dl(h.Class("meanings"), meanings)),
			h.Div(h.Class("row"),
				h.Select(h.ID(groupingID), h.Aria("label", "Add an existing grouping"), on("input", "add-grouping"),
					option("", "Add an existing grouping…", ""), s.groupings("")),
				tags, g.If(len(tags) > 0, h.P(h.Class("hint"), g.Text("Scored as it is, and no longer a column to group by.")))),
			g.If(s.waitingFor(job.Compare.Name), s.workingNotice("comparing", job.Compare.Name, "Running each method")),
			s.comparisonChart()),
		g.If(s.comparison.answer != nil, s.adopted()),
		s.neighborsCard(),
		g.If(s.comparison.answer == nil && s.neighbors.answer != nil, s.adopted()),
		s.historyCard(), // last, since it grows with every row that is adopted
	}
}

func (s *State) comparisonChart() g.Node {
	if s.comparison.answer == nil {
		return nil
	}
	comparison, now := s.comparison.answer.Comparison, s.request()
	entries, _ := words.Ran(comparison)
	return h.Div(h.ID("comparison"), results.Comparison(comparison, func(i int) (g.Node, bool) {
		e := entries[i]
		return on("click", "adopt-entry", strconv.Itoa(i)), e.Spec.Method == now.Method && e.Spec.Init == now.Init && (e.TargetMet != nil) == s.targeted()
	}))
}
