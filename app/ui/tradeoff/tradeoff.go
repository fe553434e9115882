// Package tradeoff is the tab that shows what each level of fairness costs, and the recent runs. It is not part of the library API.
package tradeoff

import (
	"cmp"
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

// Working says what a sweep under way is doing.
const Working = "Clustering at each level of fairness"

// Screen is the tab.
var Screen = state.Screen{
	Tab: state.TradeoffTab, Title: "Trade-off", Sync: noteRun, Events: state.Merge(historyEvents, state.Events{"sweep": startSweep, "adopt": adopt}),
	// The history is last, since it grows with every point that is adopted.
	Panel: func(s *state.State) g.Node { return g.Group{sweepCards(s), historyCard(s)} },
}

func sweepBasis(s *state.State) string {
	spec := s.Request()
	spec.Fairness, spec.Lambda = nil, nil
	return state.Basis(spec, s.FormProblem(setting.Lambda))
}

func startSweep(s *state.State, e state.Event) {
	if s.Reading() || !s.Accept(s.FormProblem(setting.Lambda)) {
		return
	}
	s.Data.Tab = state.TradeoffTab
	s.Do(state.Reveal{ID: state.WorkID}) // the button may be far down, under Advanced
	request := job.SweepRequest{Spec: s.Request(), Axis: core.Axis(e.Arg)}
	state.Study(s, job.Sweep, sweepBasis, request, "The trade-off could not be charted", nil)
}

// adopt makes a point of the sweep the settings, and computes its result.
func adopt(s *state.State, e state.Event) {
	value, err := strconv.ParseFloat(e.Arg, 64)
	if err != nil || state.Answer(s, job.Sweep) == nil {
		return
	}
	s.SetFairness(state.Answer(s, job.Sweep).Axis, value)
	s.EnsureResult()
}

// usualAxis is the target, unless only λ can be set.
func usualAxis(s *state.State) core.Axis {
	if m := s.Method(); m.Lambda && (!m.Limits || s.Data.Spec.Preset != "") {
		return core.AxisLambda
	}
	return core.AxisFairness
}

func sweepButton(axis core.Axis, class string) g.Node {
	text := "Compare targets"
	if axis == core.AxisLambda {
		text = "Compare values of λ"
	}
	return control.Button(class, h.ID("sweep-"+string(axis)), control.On("click", "sweep", string(axis)), g.Text(text))
}

func sweepCards(s *state.State) g.Node {
	if len(s.Data.Spec.Protected) == 0 {
		return control.EmptyStage("no-tradeoff", "Nothing to trade yet", "Pick a protected attribute to see what each level of fairness costs.")
	}
	m := s.Method()
	if !m.Limits && !m.Lambda {
		return control.EmptyStage("no-tradeoff", "This method has no fairness to set", "Choose FMSC under Advanced to see what each level of fairness costs.")
	}
	return g.Group{
		h.Section(h.ID("sweep-choice"), h.Class("card stack"),
			control.CardHead("What does fairness cost?", "Run a range of levels, then pick the one that suits you.",
				sweepButton(usualAxis(s), "")),
			g.If(s.Waiting(job.Sweep.Name), part.WorkingNotice(s, "sweeping", job.Sweep.Name, Working)),
			sweepChart(s)),
		g.If(state.Answer(s, job.Sweep) != nil, part.Adopted(s)),
	}
}

func sweepChart(s *state.State) g.Node {
	sweep := state.Answer(s, job.Sweep)
	if sweep == nil {
		return nil
	}
	current := s.Request().Fairness
	if sweep.Axis == core.AxisLambda {
		current = cmp.Or(s.Data.Spec.Lambda, s.Chosen().Lambda)
	}
	return h.Div(h.ID("tradeoff"), results.Tradeoff(sweep, current, s.Research, func(value float64) g.Node { return control.On("click", "adopt", setting.Plain(value)) }))
}

// LambdaButton offers a sweep over λ, where the tab itself would sweep the target.
func LambdaButton(s *state.State) g.Node {
	return g.If(s.Takes(setting.Lambda) && usualAxis(s) != core.AxisLambda, sweepButton(core.AxisLambda, "small"))
}
