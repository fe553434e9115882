package app

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const targetID = "target"

var targetEvents = events{
	"measure-only": func(s *State, e Event) {
		s.spec.MeasureOnly = e.Value == "true"
		s.follow()
	},
	"set-target": func(s *State, e Event) {
		if target, err := strconv.ParseFloat(e.Value, 64); s.data != nil && err == nil && target >= 0 && target <= 1 {
			s.setFairness(core.AxisFairness, target)
			s.follow()
		}
	},
}

// target is where the slider stands, whether or not it is in force.
func (s *State) target() float64 {
	if s.spec.Fairness == nil {
		return core.DefaultFairness
	}
	return *s.spec.Fairness
}

// targeted reports whether the target is in force.
func (s *State) targeted() bool {
	m := s.method()
	return s.targetApplies() && m.Limits && (s.spec.Fairness != nil || !targetOptional(m))
}

// targetApplies reports whether the settings leave room for a target, whatever the method.
func (s *State) targetApplies() bool {
	return len(s.spec.Protected) > 0 && s.spec.Lambda == nil && s.spec.Preset == "" && !s.spec.MeasureOnly
}

// setFairness asks for fairness by a target or by λ, in place of the other.
func (s *State) setFairness(axis core.Axis, value float64) {
	delete(s.typed, lambdaField.id)
	s.spec.MeasureOnly = false
	if axis == core.AxisLambda {
		s.spec.Lambda = &value
		return
	}
	s.spec.Fairness = &value
	if len(s.spec.Protected) > 0 {
		s.spec.Lambda, s.spec.Preset = nil, ""
	}
}

func (s *State) targetField() g.Node {
	return h.Div(h.ID("target-field"), h.Class("field"), g.If(!s.targeted(), h.Data("idle", "")),
		h.Div(h.Class("target-head"),
			h.Label(h.For(targetID), g.Text("Fairness target")),
			h.Span(h.ID("target-value"), h.Aria("hidden", "true"), g.Text(targetText(s.target())))),
		h.Input(h.ID(targetID), h.Type("range"), h.Min("0"), h.Max("1"), h.Step("0.01"), h.Value(plain(s.target())),
			h.Aria("describedby", "target-hint"), on("input", "set-target")),
		h.Div(h.ID("target-hint"), h.Class("hint"), s.targetHint()))
}

// targetText keeps a third decimal, which a remedy may set.
func targetText(target float64) string {
	if text := plain(target); len(text) > len("0.00") {
		return text
	}
	return words.Fixed(target, 2)
}

func (s *State) measureField() g.Node {
	return g.If(len(s.spec.Protected) > 0, checkbox("measure-only", "Only measure fairness",
		"Moves no row. Wiser for describing people than for allocating to them.", s.spec.MeasureOnly, on("input", "measure-only")))
}

func (s *State) targetHint() g.Node {
	line := func(text string) g.Node { return h.P(g.Text(text)) }
	switch {
	case len(s.spec.Protected) == 0:
		return line("Applies once an attribute is protected.")
	case s.spec.MeasureOnly:
		return line("Not in use: fairness is only measured. Move the slider to enforce it.")
	case !s.targeted() && targetOptional(s.method()):
		return line("Not in use: " + s.method().Title + " is only scored for fairness. Move the slider to hold it to a target.")
	case !s.targeted():
		return line("Not in use: Advanced sets λ instead. Move the slider to go back to a target.")
	case s.target() == 0:
		return line("Any mix of groups will do.")
	}
	plan := s.data.plan
	var lines g.Group
	for _, groups := range plan.Attributes {
		lines = append(lines, line(targetMeaning(groups, s.target())))
	}
	if own := plan.TruthFairness; own != nil && s.spec.Truth != "" {
		text := "The classes in " + s.spec.Truth + " score " + words.Fixed(*own, 2) + " themselves."
		if s.target() > *own {
			text += " Fairer clusters cannot match them fully."
		}
		lines = append(lines, line(text))
	}
	if plan.Obstacle != nil && plan.Obstacle.Impossible {
		lines = append(lines, h.P(h.Class("wrong"), g.Text("No clustering can meet this target.")))
	}
	return lines
}

// targetMeaning says what a target above 0 asks of an attribute's smallest group.
func targetMeaning(groups core.Groups, target float64) string {
	if len(groups.Totals) < 2 {
		return groups.Name + " has no groups to balance."
	}
	group, rows := words.Reference(groups.Totals), 0
	for _, total := range groups.Totals {
		rows += total
	}
	low, high, _ := chart.Mix{Totals: []int{groups.Totals[group], rows - groups.Totals[group]}, Target: target}.Band()
	span := words.Percent(low)
	if words.Percent(high) != span {
		span += "–" + words.Percent(high)
	}
	text := groups.Name + ": each cluster " + span + " “" + groups.Levels[group] + "”, against " + words.Percents(groups.Totals)[group] + " overall"
	if len(groups.Totals) > 2 {
		text += "; others likewise"
	}
	return text + "."
}
