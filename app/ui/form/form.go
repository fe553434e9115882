// Package form is the column of settings. It is not part of the library API.
package form

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/ui/tradeoff"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// Screen is the column of settings.
var Screen = state.Screen{Sync: func(s *state.State) {
	s.NoticeResearch()
	syncAudit(s)
}, Events: state.Merge(formEvents, teamEvents, auditEvents, attributeEvents, targetEvents, methodEvents, runEvents)}

var formEvents = state.Events{
	"research": func(s *state.State, e state.Event) {
		if e.Ticked() {
			s.Research, s.Notice = true, "Research is on. It adds the Compare tab, other methods under Advanced, and more scores and charts under “More about this result”."
		} else {
			s.LeaveResearch()
		}
	},
	part.ActionSet: func(s *state.State, e state.Event) {
		f := setting.Find(e.Arg)
		if f.IsSwitch() {
			e.Value = f.Switched(e.Ticked())
		}
		if s.Set(f, e.Value); f == setting.MeasureOnly {
			s.Follow()
		}
	},
}

// View shows the settings of the job on screen.
func View(s *state.State) g.Node {
	sections := clusterSections
	switch {
	case s.Teaming():
		sections = teamSections
	case s.Auditing():
		sections = auditSections
	}
	return h.Form(h.ID("settings"), h.Class("card"), h.Aria("label", "Settings"), g.Attr("novalidate"),
		control.On("submit", "run"), g.If(s.Reading(), g.Attr("inert")),
		sections(s), runBar(s))
}

func advanced(fields ...g.Node) g.Node {
	return h.Details(h.ID("advanced"), h.Class("section fold"), h.Summary(g.Text("Advanced")), h.Div(h.Class("stack"), g.Group(fields)))
}

func clusterSections(s *state.State) g.Node {
	return g.Group{
		h.Div(h.Class("section"), attributeFields(s), fairnessFields(s)),
		h.Div(h.ID("cluster-settings"), h.Class("section"), clusterFields(s)),
		h.Div(h.ID("further"), h.Label(h.ID("research"), h.Class("check"), h.Title("Other methods, and the paper’s settings, scores and charts"), g.Text("Research"),
			h.Input(h.Type("checkbox"), g.If(s.Research, h.Checked()), control.On("input", "research"))), advanced(
			methodFields(s),
			orderField(s),
			g.If(s.Takes(setting.MinSize), h.Div(h.ID("sizes"), h.Class("pair"), part.Setting(s, setting.MinSize), part.Setting(s, setting.MaxSize))),
			part.Setting(s, setting.Lambda),
			g.If(s.Research, tradeoff.LambdaButton(s)),
			g.Map(setting.All, func(f *setting.Setting) g.Node {
				return g.Iff(f.Advanced, func() g.Node { return part.Setting(s, f) })
			}))),
	}
}

const runID = "run"

var runEvents = state.Events{
	"run": func(s *state.State, _ state.Event) {
		if !underWay(s) && !s.Reading() {
			s.Run()
		}
	},
	"cancel": func(s *state.State, _ state.Event) {
		if s.Busy() {
			s.Cancel()
			s.Do(state.Focus{ID: runID})
		}
	},
}

func underWay(s *state.State) bool {
	return s.Running() || s.Waiting(job.Teams.Name) || s.Waiting(job.Audit.Name)
}

func runBar(s *state.State) g.Node {
	var warning g.Node
	problem := s.Problem()
	switch {
	case s.Clustering():
		problem = cmp.Or(problem, s.Data.Plan.Problem)
	case s.Teaming():
		problem = teamsWarning(s)
	}
	if problem != nil && s.Failure == nil {
		warning = h.P(h.Class("notice warn"), control.ProblemText(problem))
	}
	return h.Div(h.ID("run-bar"), h.Class("section"),
		h.Div(h.Role("status"), warning),
		h.Div(h.Class("row"),
			h.Button(h.ID(runID), h.Type("submit"), h.Class("button primary"),
				control.Unavailable(underWay(s)), control.Icon(control.IconPlay), g.Text("Run")),
			g.If(s.Busy(), control.Button("", h.ID("cancel"), control.On("click", "cancel"), g.Text("Cancel")))))
}
