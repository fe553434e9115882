package app

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const sweepingText = "Clustering at each level of fairness"

var tradeoffEvents = events{
	"sweep": (*State).startSweep,
	"adopt": (*State).adopt,
	"open-results": func(s *State, _ Event) {
		s.tab = resultsTab
		s.do(Focus{"tab-" + s.tab})
	},
}

func (s *State) sweeping() bool { return s.waitingFor(job.Sweep.Name) }

func (s *State) sweepBasis() string {
	spec := s.request()
	spec.Fairness, spec.Lambda = nil, nil
	return s.fingerprintOf(spec, s.formProblem(lambdaField.id))
}

func (s *State) startSweep(e Event) {
	if s.data == nil || s.reading() || !s.accept(s.formProblem(lambdaField.id)) {
		return
	}
	s.sweep, s.tab = study[core.Sweep]{basis: s.sweepBasis()}, tradeoffTab
	s.do(Reveal{workID}) // the button may be far down, under Advanced
	request := job.SweepRequest{Spec: s.request(), Axis: core.Axis(e.Arg)}
	ask(s, job.Sweep, s.data.source, request, "The trade-off could not be charted", func(answer *core.Sweep) { s.sweep.answer = answer })
}

// adopt makes a point of the sweep the settings, and computes its result.
func (s *State) adopt(e Event) {
	value, err := strconv.ParseFloat(e.Arg, 64)
	if err != nil || s.sweep.answer == nil {
		return
	}
	s.setFairness(s.sweep.answer.Axis, value)
	s.ensureResult()
}

// usualAxis is the target, unless only λ can be set.
func (s *State) usualAxis() core.Axis {
	if m := s.method(); m.Lambda && (!m.Limits || s.spec.Preset != "") {
		return core.AxisLambda
	}
	return core.AxisFairness
}

func sweepButton(axis core.Axis, class string) g.Node {
	text := "Compare targets"
	if axis == core.AxisLambda {
		text = "Compare values of λ"
	}
	return button(class, h.ID("sweep-"+string(axis)), on("click", "sweep", string(axis)), g.Text(text))
}

func (s *State) tradeoffPanel() g.Node {
	if len(s.spec.Protected) == 0 {
		return emptyStage("no-tradeoff", "Nothing to trade yet", "Pick a protected attribute to see what each level of fairness costs.")
	}
	m := s.method()
	if !m.Limits && !m.Lambda {
		return emptyStage("no-tradeoff", "This method has no fairness to set", "Choose FMSC under Advanced to see what each level of fairness costs.")
	}
	return g.Group{
		h.Section(h.ID("sweep-choice"), h.Class("card stack"),
			cardHead("What does fairness cost?", "Run a range of levels, then pick the one that suits you.",
				sweepButton(s.usualAxis(), "")),
			g.If(s.sweeping(), s.workingNotice("sweeping", job.Sweep.Name, sweepingText)),
			s.sweepChart()),
		g.If(s.sweep.answer != nil, s.adopted()),
	}
}

func (s *State) sweepChart() g.Node {
	sweep := s.sweep.answer
	if sweep == nil {
		return nil
	}
	current := s.request().Fairness
	if sweep.Axis == core.AxisLambda {
		current = cmp.Or(s.spec.Lambda, s.chosen().Lambda)
	}
	return h.Div(h.ID("tradeoff"), results.Tradeoff(sweep, current, func(value float64) g.Node { return on("click", "adopt", plain(value)) }))
}

// adopted sums up the result in hand, so that the user need not leave the chart.
func (s *State) adopted() g.Node {
	shown := s.shown()
	if shown == nil {
		return nil
	}
	tone := ""
	if missed(shown.Result) {
		tone = " bad"
	}
	return h.Div(h.ID("adopted"), h.Class("notice message"+tone),
		h.P(h.Aria("busy", strconv.FormatBool(s.updating())),
			g.If(missed(shown.Result), h.Strong(g.Text("The target was not met. "))), g.Text(words.Sentence(shown.Result, 0))),
		button("small", on("click", "open-results"), g.Text("See this result")))
}
