package compare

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
)

var neighborEvents = state.Events{
	"sweep-neighbors": func(s *state.State, _ state.Event) {
		if !s.Reading() && s.Accept(s.FormProblem(setting.Neighbors)) {
			state.Study(s, job.Neighbors, neighborsBasis, s.Request(), "The neighbours could not be compared", nil)
		}
	},
	"adopt-neighbors": func(s *state.State, e state.Event) {
		if state.Answer(s, job.Neighbors) != nil {
			s.Set(setting.Neighbors, e.Arg)
			s.EnsureResult()
		}
	},
}

func neighborsBasis(s *state.State) string {
	spec := s.Request()
	spec.Neighbors = 0
	return state.Basis(spec, s.FormProblem(setting.Neighbors))
}

func neighborsCard(s *state.State) g.Node {
	m := s.Method()
	if !m.Neighbors {
		return nil
	}
	var answer g.Node
	if sweep := state.Answer(s, job.Neighbors); sweep != nil {
		answer = results.Neighbors(sweep, func(i int) (g.Node, bool) {
			neighbors := sweep.Points[i].Neighbors
			return control.On("click", "adopt-neighbors", strconv.Itoa(neighbors)), neighbors == cmp.Or(s.Data.Spec.Neighbors, sweep.Default)
		})
	} else if s.Waiting(job.Neighbors.Name) {
		answer = part.WorkingNotice(s, "linking", job.Neighbors.Name, "Clustering with each number")
	}
	return h.Section(h.ID("neighbor-sweep"), h.Class("card stack"),
		control.CardHead("How many neighbours?", m.Title+" links each row to its most similar rows. Look for a stretch where the clusters are stable and score well.",
			control.Button("", control.On("click", "sweep-neighbors"), g.Text("Compare neighbours"))),
		answer)
}
