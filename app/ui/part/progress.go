// Package part holds the views that several screens share. It is not part of the library API.
package part

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Stages lists the stages that the run goes through, and which is under way.
func Stages(s *state.State) (stages []core.Stage, current int) {
	stages = []core.Stage{core.StageFeatures, core.StageNeighbors, core.StageStart, core.StageClusters}
	if len(s.Data.Spec.Protected) > 0 {
		stages = append(stages, core.StageFairness)
	}
	stages = append(stages, core.StageScores)
	return stages, max(0, slices.Index(stages, s.Progress(job.Cluster.Name).Stage))
}

func ProgressCard(s *state.State) g.Node {
	stages, current := Stages(s)
	var items g.Group
	for i, stage := range stages {
		text := words.Stage(stage)
		switch {
		case i < current:
			items = append(items, h.Li(h.Class("past"), control.Icon(control.IconCheck), g.Text(text)))
		case i > current:
			items = append(items, h.Li(control.Icon(control.IconCircle), g.Text(text)))
		default:
			items = append(items, h.Li(h.Aria("current", "step"), control.Spinner(), g.Text(text),
				ProgressBar(s, job.Cluster.Name, text)))
		}
	}
	clusters := words.Count(s.Data.Spec.Clusters, "cluster")
	if start := s.Request().Init; start != "" {
		clusters = "the clusters of " + start
	}
	return h.Section(h.ID("progress"), h.Class("card stage"),
		h.H2(g.Text("Sorting "+words.Count(s.Data.Preview.Rows, "row")+" into "+clusters)),
		h.Ol(h.Class("steps"), items))
}

// ProgressBar shows how far a job's current stage has come, once it has said.
func ProgressBar(s *state.State, name, label string) g.Node {
	done := s.Progress(name).Done
	return g.If(done > 0, h.Progress(h.Aria("label", label), h.Value(strconv.FormatFloat(done, 'f', 3, 64))))
}

// WorkingNotice says what a job is doing, and how far it has come.
func WorkingNotice(s *state.State, id, name, text string) g.Node {
	return h.Div(h.ID(id), h.Class("notice message"), control.Spinner(), h.P(g.Text(text+"…")), ProgressBar(s, name, text))
}

// Adopted sums up the result in hand, so that the user need not leave the chart.
func Adopted(s *state.State) g.Node {
	shown := s.Shown()
	if shown == nil {
		return nil
	}
	tone := ""
	if words.Missed(shown.Result.TargetMet) {
		tone = " bad"
	}
	return h.Div(h.ID("adopted"), h.Class("notice message"+tone),
		h.P(h.Aria("busy", strconv.FormatBool(s.Updating())),
			g.If(words.Missed(shown.Result.TargetMet), h.Strong(g.Text("The target was not met. "))), g.Text(words.Sentence(shown.Result, 0))),
		control.Button("small", control.On("click", "open-tab", state.ResultsTab), g.Text("See this result")))
}

// NoResult fills a tab that needs a result, and offers the last one if other settings had any.
func NoResult(s *state.State, id, title, advice string) g.Node {
	return control.EmptyStage(id, title, advice,
		g.If(s.CanGoBack(), control.Button("quiet", control.On("click", "go-back"), control.Icon(control.IconUndo), g.Text("Back to the last result"))))
}
