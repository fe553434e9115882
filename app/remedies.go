package app

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

var remedyEvents = events{"apply-remedy": (*State).applyRemedy}

func missed(r *core.Result) bool { return r.TargetMet != nil && !*r.TargetMet }

func (s *State) applyRemedy(e Event) {
	// Until the plan is back, the remedies on screen are for other settings.
	if s.data == nil || s.waitingFor(job.Plan.Name) || s.updating() {
		return
	}
	obstacle := s.data.plan.Obstacle
	if s.outcome != nil { // a run knows what it reached
		obstacle = s.outcome.Result.Obstacle
	}
	if obstacle == nil {
		return
	}
	remedies := obstacle.Remedies
	if i, ok := index(e.Arg, len(remedies)); ok {
		s.replaceSpec(remedies[i].Apply(s.spec))
		s.do(Focus{"tab-" + tabs()[s.tabIndex()].id}) // the button is about to go
		s.follow()
	}
}

// obstacleNotice says, before a run, what stands in the target's way.
func (s *State) obstacleNotice() g.Node {
	obstacle := s.data.plan.Obstacle
	if obstacle == nil || s.shown() != nil {
		return nil
	}
	tone, title := "warn", "The target may be out of reach"
	if obstacle.Impossible {
		tone, title = "bad", "These settings rule the target out"
	}
	return h.Div(h.ID("obstacle"), h.Class("notice message "+tone), h.Role("status"), icon(iconAlert),
		h.Div(h.Strong(g.Text(title)), h.P(g.Text(obstacle.Reason)), remedyButtons(obstacle)))
}

// missRemedies offers the ways out of a missed target, which the result itself reports.
func (s *State) missRemedies(r *core.Result) g.Node {
	if !missed(r) || r.Obstacle == nil || len(r.Obstacle.Remedies) == 0 {
		return nil
	}
	return h.Div(h.ID("remedies"), h.Class("notice"), h.Aria("busy", strconv.FormatBool(s.updating())),
		h.Strong(g.Text("Make the target easier to meet")), remedyButtons(r.Obstacle))
}

func remedyButtons(obstacle *core.Obstacle) g.Node {
	var buttons g.Group
	for i, remedy := range obstacle.Remedies {
		buttons = append(buttons, button("small", on("click", "apply-remedy", strconv.Itoa(i)), g.Text(remedy.Text)))
	}
	return g.If(len(buttons) > 0, h.Div(h.Class("row remedies"), buttons))
}
