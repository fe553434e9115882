package app

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	runID     = "run"
	runFailed = "The run did not finish"
)

var runEvents = events{
	"run": func(s *State, _ Event) {
		if s.data != nil && !s.running() && !s.reading() {
			s.run()
		}
	},
	"cancel": func(s *State, _ Event) {
		if s.Busy() {
			s.stopWork()
			s.notice = "Cancelled. Your data and settings are as you left them."
			s.do(Focus{runID})
		}
	},
}

// running reports whether a result is on its way, from a run or from a change of pins.
func (s *State) running() bool { return s.waitingFor(job.Cluster.Name) || s.waitingFor(job.Edit.Name) }

// longJobs are those that Cancel stops.
var longJobs = []string{job.Cluster.Name, job.Sweep.Name, job.Suggest.Name, job.Compare.Name, job.Stability.Name, job.Neighbors.Name}

// Busy reports whether any work that Cancel can stop is under way.
func (s *State) Busy() bool { return slices.ContainsFunc(longJobs, s.waitingFor) }

func (s *State) stopWork() {
	for _, name := range longJobs {
		s.abort(name)
	}
}

// accept reports whether there is no problem with the settings, and shows it if there is.
func (s *State) accept(problem *data.Error) bool {
	s.clearMessages()
	if problem != nil {
		s.fail("Check the settings", problem)
	}
	return problem == nil
}

func (s *State) run() {
	if s.startRun() {
		if s.tab != exploreTab {
			s.tab = resultsTab
		}
		s.do(Reveal{workID})
	}
}

func (s *State) startRun() bool {
	s.settle()
	if !s.accept(s.formProblem()) {
		return false
	}
	if !s.waitingFor(job.Plan.Name) && s.tooLarge() {
		s.do(Focus{memoryID})
		return false
	}
	s.stopWork() // the worker does one thing at a time
	s.dropResult()
	ask(s, job.Cluster, s.data.source, s.request(), runFailed, func(o job.Outcome) { s.outcome, s.previous = &o, nil })
	return true
}

// rerun runs the settings where the user is, leaving any result on screen meanwhile.
func (s *State) rerun() {
	shown, attribute := s.shown(), s.attribute
	if s.startRun() {
		s.previous, s.attribute = shown, attribute
	}
}

// follow has a result, or a run under way, keep up with a change just made.
func (s *State) follow() {
	if s.changed() && (s.outcome != nil || s.running()) {
		s.rerun()
	}
}

// ensureResult computes the result of settings just adopted, unless it is there or on its way.
func (s *State) ensureResult() {
	if s.changed() || s.outcome == nil && !s.running() {
		s.rerun()
	}
}

func (s *State) runBar() g.Node {
	var warning g.Node
	if problem := cmp.Or(s.formProblem(), s.data.plan.Problem); problem != nil && s.failure == nil {
		warning = h.P(h.Class("notice warn"), problemText(problem))
	}
	return h.Div(h.ID("run-bar"), h.Class("section"),
		h.Div(h.Role("status"), warning),
		h.Div(h.Class("row"),
			h.Button(h.ID(runID), h.Type("submit"), h.Class("button primary large"),
				unavailable(s.running()), icon(iconPlay), g.Text("Run")),
			g.If(s.Busy(), button("large", h.ID("cancel"), on("click", "cancel"), g.Text("Cancel")))))
}

// stages lists the stages that the run goes through, and which is under way.
func (s *State) stages() (stages []core.Stage, current int) {
	stages = []core.Stage{core.StageFeatures, core.StageNeighbors, core.StageStart, core.StageClusters}
	if len(s.spec.Protected) > 0 {
		stages = append(stages, core.StageFairness)
	}
	stages = append(stages, core.StageScores)
	return stages, max(0, slices.Index(stages, s.calls[job.Cluster.Name].progress.Stage))
}

func (s *State) progressCard() g.Node {
	stages, current := s.stages()
	var items g.Group
	for i, stage := range stages {
		text := words.Stage(stage)
		switch {
		case i < current:
			items = append(items, h.Li(h.Class("past"), icon(iconCheck), g.Text(text)))
		case i > current:
			items = append(items, h.Li(icon(iconCircle), g.Text(text)))
		default:
			items = append(items, h.Li(h.Aria("current", "step"), spinner(), g.Text(text),
				s.progressBar(job.Cluster.Name, text)))
		}
	}
	clusters := words.Count(s.spec.Clusters, "cluster")
	if start := s.request().Init; start != "" {
		clusters = "the clusters of " + start
	}
	return h.Section(h.ID("progress"), h.Class("card stage"),
		h.H2(g.Text("Sorting "+words.Count(s.data.preview.Rows, "row")+" into "+clusters)),
		h.Ol(h.Class("steps"), items))
}

// progressBar shows how far a job's current stage has come, once it has said.
func (s *State) progressBar(name, label string) g.Node {
	done := s.calls[name].progress.Done
	return g.If(done > 0, h.Progress(h.Aria("label", label), h.Value(strconv.FormatFloat(done, 'f', 3, 64))))
}

// workingNotice says what a job is doing, and how far it has come.
func (s *State) workingNotice(id, name, text string) g.Node {
	return h.Div(h.ID(id), h.Class("notice message"), spinner(), h.P(g.Text(text+"…")), s.progressBar(name, text))
}
