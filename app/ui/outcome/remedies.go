package outcome

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

var remedyEvents = state.Events{"apply-remedy": applyRemedy}

func applyRemedy(s *state.State, e state.Event) {
	// Until the plan is back, the remedies on screen are for other settings.
	if s.Waiting(job.Plan.Name) || s.Updating() {
		return
	}
	obstacle := s.Data.Plan.Obstacle
	if s.Outcome() != nil { // a run knows what it reached
		obstacle = s.Outcome().Result.Obstacle
	}
	if obstacle == nil {
		return
	}
	remedies := obstacle.Remedies
	if i, ok := state.Index(e.Arg, len(remedies)); ok {
		s.ReplaceSpec(remedies[i].Apply(s.Data.Spec))
		s.FocusTab() // the button is about to go
		s.Follow()
	}
}

// ObstacleNotice says, before a run, what stands in the target's way.
func ObstacleNotice(s *state.State) g.Node {
	obstacle := s.Data.Plan.Obstacle
	if obstacle == nil || s.Shown() != nil {
		return nil
	}
	tone, title := "warn", "The target may be out of reach"
	if obstacle.Impossible {
		tone, title = "bad", "These settings rule the target out"
	}
	return h.Div(h.ID("obstacle"), h.Class("notice message "+tone), h.Role("status"), control.Icon(control.IconAlert),
		h.Div(h.Strong(g.Text(title)), h.P(g.Text(obstacle.Reason)), remedyButtons(obstacle)))
}

// missRemedies offers the ways out of a missed target, which the result itself reports.
func missRemedies(s *state.State, r *core.Result) g.Node {
	if !words.Missed(r.TargetMet) || r.Obstacle == nil || len(r.Obstacle.Remedies) == 0 {
		return nil
	}
	return h.Div(h.ID("remedies"), h.Class("notice"), h.Aria("busy", strconv.FormatBool(s.Updating())),
		h.Strong(g.Text("Make the target easier to meet")), remedyButtons(r.Obstacle))
}

func remedyButtons(obstacle *core.Obstacle) g.Node {
	var buttons g.Group
	for i, remedy := range obstacle.Remedies {
		buttons = append(buttons, control.Button("small", control.On("click", "apply-remedy", strconv.Itoa(i)), g.Text(remedy.Text)))
	}
	return g.If(len(buttons) > 0, h.Div(h.Class("row remedies"), buttons))
}
