package ui

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

var tasks = []struct {
	task         state.Task
	title, about string
}{
	{state.ClustersTask, "Clusters", "Find similar rows"},
	{state.TeamsTask, "Teams", "Mix people evenly"},
	{state.AuditTask, "Audit", "Check a grouping"},
}

func taskID(task state.Task) string { return "task-" + string(task) }

var taskEvents = state.Events{state.ActionTask: func(s *state.State, e state.Event) {
	s.TurnTo(state.Task(e.Arg))
	s.Do(state.Focus{ID: taskID(s.Data.Task)})
}}

func taskSwitch(s *state.State) g.Node {
	var buttons g.Group
	for _, t := range tasks {
		buttons = append(buttons, h.Button(h.ID(taskID(t.task)), h.Type("button"), h.Aria("pressed", strconv.FormatBool(t.task == s.Data.Task)),
			control.On("click", state.ActionTask, string(t.task)), h.Strong(g.Text(t.title)), g.Text(" "), h.Small(g.Text(t.about))))
	}
	return h.Div(h.ID("tasks"), h.Role("group"), h.Aria("label", "Job"), g.If(s.Reading(), g.Attr("inert")), buttons)
}
