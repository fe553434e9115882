package app

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/core"
)

var advancedEvents = events{
	"use-preset": func(s *State, e Event) {
		s.spec.Preset = ""
		if e.Value == "true" {
			s.spec.Preset = core.Preset(e.Arg)
		}
	},
	"set-exact":   func(s *State, e Event) { s.spec.Exact = e.Value == "true" },
	"set-fit":     func(s *State, e Event) { s.spec.Fit = core.Fit(e.Value) },
	"set-width":   func(s *State, e Event) { s.spec.Width = core.Width(e.Value) },
	"set-scaling": func(s *State, e Event) { s.spec.Scaling = core.Scaling(e.Value) },
}

// choice is an option of a menu.
type choice struct{ value, name string }

var (
	fitChoices     = []choice{{string(core.FitCompact), "Round"}, {string(core.FitGraph), "Following links"}}
	widthChoices   = []choice{{string(core.WidthLocal), "Local"}, {string(core.WidthMedian), "Median"}}
	scalingChoices = []choice{
		{string(core.ScalingBalanced), "Balanced"}, {string(core.ScalingStandard), "Standardised"}, {string(core.ScalingNone), "As they are"},
		{string(core.ScalingCounts), "Counts"}, {string(core.ScalingShares), "Shares"},
	}
)

// chosen returns the settings of the result on screen, with the defaults filled in.
func (s *State) chosen() core.Spec {
	if shown := s.shown(); shown != nil {
		return shown.Result.Spec
	}
	return core.Spec{}
}

// automatic names a default, and what it came to if that is known.
func automatic(chosen string) string {
	if chosen == "" {
		return "Automatic"
	}
	return "Automatic: " + chosen
}

func (s *State) advanced() g.Node {
	var scalings []string
	for _, view := range s.chosen().Views {
		scalings = append(scalings, string(view.Scaling))
	}
	return h.Details(h.ID("advanced"), h.Class("section fold"),
		h.Summary(g.Text("Advanced")),
		h.Div(h.Class("stack"),
			s.methodFields(),
			g.If(s.takes(minSizeField), h.Div(h.ID("sizes"), h.Class("pair"), s.numberInput(minSizeField), s.numberInput(maxSizeField))),
			s.numberInput(lambdaField),
			g.If(s.takes(lambdaField) && s.usualAxis() != core.AxisLambda, sweepButton(core.AxisLambda, "small")),
			g.If(s.method().Name == core.MethodFMSC || s.spec.Preset != "", checkbox("preset", "Use the paper’s settings", "FMSC as published, in place of a target: 5 neighbours, λ = 0.1, columns not rescaled.",
				s.spec.Preset == core.PresetPaper, on("input", "use-preset", string(core.PresetPaper)))),
			g.If(s.method().Compactness && s.spec.Preset == "", field("fit", "Cluster shape", g.Text("Round clusters gather around averages. Following links between similar rows finds rings and bands."), h.Select,
				on("input", "set-fit"), overrides(fitChoices, string(s.spec.Fit), string(s.chosen().Fit)))),
			s.numberInput(neighborsField),
			g.If(s.method().Width, field("width", "Link width", g.Text("Judge distance by each row’s own neighbours, or by one median for all."), h.Select,
				on("input", "set-width"), overrides(widthChoices, string(s.spec.Width), string(s.chosen().Width)))),
			g.If(s.takes(neighborsField) && s.data.preview.Rows > core.ExactRows, checkbox("exact", "Exact neighbours",
				"Much slower on so many rows. Without it, at least 95% of the true neighbours are found.", s.spec.Exact, on("input", "set-exact"))),
			s.numberInput(compactnessField),
			field("scaling", "Scaling", g.Text("Balanced columns count alike, whatever their units, long tails or rare answers."), h.Select,
				on("input", "set-scaling"), overrides(scalingChoices, string(s.spec.Scaling), scalings...)),
			s.numberInput(seedField)))
}

// overrides lists a menu's options after the default, which names the values that it came to.
func overrides(choices []choice, set string, chosen ...string) g.Node {
	var options g.Group
	var names []string
	for _, c := range choices {
		options = append(options, option(c.value, c.name, set))
		if set == "" && slices.Contains(chosen, c.value) {
			names = append(names, strings.ToLower(c.name))
		}
	}
	return g.Group{option("", automatic(strings.Join(names, " or ")), set), options}
}
