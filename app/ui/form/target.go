package form

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const targetID = "target"

var targetEvents = state.Events{
	"set-target": func(s *state.State, e state.Event) {
		if target, err := strconv.ParseFloat(e.Value, 64); err == nil && target >= 0 && target <= 1 {
			s.SetFairness(core.AxisFairness, target)
			s.Follow()
		}
	},
}

func targetField(s *state.State) g.Node {
	return h.Div(h.ID("target-field"), h.Class("field"), g.If(!s.Targeted(), h.Data("idle", "")),
		h.Div(h.Class("target-head"),
			h.Label(h.For(targetID), g.Text("Fairness target")),
			h.Span(h.ID("target-value"), h.Aria("hidden", "true"), g.Text(targetText(s.Target())))),
		h.Input(h.ID(targetID), h.Type("range"), h.Min("0"), h.Max("1"), h.Step("0.01"), h.Value(setting.Plain(s.Target())),
			h.Aria("describedby", "target-hint"), control.On("input", "set-target")),
		h.Div(h.ID("target-hint"), h.Class("hint"), targetHint(s)))
}

// targetText keeps a third decimal, which a remedy may set.
func targetText(target float64) string {
	if text := setting.Plain(target); len(text) > len("0.00") {
		return text
	}
	return words.Fixed(target, 2)
}

func targetHint(s *state.State) g.Node {
	line := func(text string) g.Node { return h.P(g.Text(text)) }
	switch {
	case len(s.Data.Spec.Protected) == 0:
		return line("Applies once an attribute is protected.")
	case s.Data.Spec.MeasureOnly:
		return line("Not in use: fairness is only measured. Move the slider to enforce it.")
	case !s.Targeted() && state.TargetOptional(s.Method()):
		return line("Not in use: " + s.Method().Title + " is only scored for fairness. Move the slider to hold it to a target.")
	case !s.Targeted():
		return line("Not in use: Advanced sets λ instead. Move the slider to go back to a target.")
	case s.Target() == 0:
		return line("Any mix of groups will do.")
	}
	plan := s.Data.Plan
	var lines g.Group
	for _, groups := range plan.Attributes {
		lines = append(lines, line(targetMeaning(groups, s.Target(), len(plan.Attributes) > 1)))
	}
	if own := plan.TruthFairness; own != nil && s.Data.Spec.Truth != "" {
		text := "The classes in " + s.Data.Spec.Truth + " score " + words.Fixed(*own, 2) + " themselves."
		if s.Target() > *own {
			text += " Fairer clusters cannot match them fully."
		}
		lines = append(lines, line(text))
	}
	if plan.Obstacle != nil && plan.Obstacle.Impossible {
		lines = append(lines, h.P(h.Class("wrong"), g.Text("No clustering can meet this target.")))
	}
	return lines
}

// targetMeaning says what a target above 0 asks of an attribute's smallest group, in brief if there are several.
func targetMeaning(groups core.Groups, target float64, brief bool) string {
	if len(groups.Totals) < 2 {
		return groups.Name + " has no groups to balance."
	}
	totals := words.Totals(groups)
	group := words.Reference(totals)
	low, high := words.Band(words.Share(totals, group), target)
	span := words.Percent(low)
	if words.Percent(high) != span {
		span += "–" + words.Percent(high)
	}
	text := groups.Name + ": each cluster gets " + span + " “" + groups.Levels[group] + "”"
	if !brief {
		text += ", against " + words.Percents(totals)[group] + " overall"
	}
	if groups.WeightedTotals != nil {
		text += " (weighted)"
	}
	if len(groups.Totals) > 2 {
		text += "; likewise other groups"
	}
	return text + "."
}
