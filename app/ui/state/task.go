package state

// Task is which of the page's jobs the user is doing. The tasks share the files,
// the columns' roles and the protected attributes, and each keeps its own result.
type Task string

// The tasks. New data opens on the first.
const (
	ClustersTask Task = ""
	TeamsTask    Task = "teams"
	AuditTask    Task = "audit"
)

// ActionTask turns to the Task that is its Arg.
const ActionTask = "choose-task"

// Clustering reports whether the task on screen is Clusters.
func (s *State) Clustering() bool { return s.Data != nil && s.Data.Task == ClustersTask }

// Teaming reports whether the task on screen is Teams.
func (s *State) Teaming() bool { return s.Data != nil && s.Data.Task == TeamsTask }

// Auditing reports whether the task on screen is the audit.
func (s *State) Auditing() bool { return s.Data != nil && s.Data.Task == AuditTask }

// TurnTo changes the task. The worker does one job at a time, so the old task's stops.
func (s *State) TurnTo(task Task) {
	d := s.Data
	if task == d.Task {
		return
	}
	if s.Busy() {
		s.Cancel()
	}
	s.ClearMessages()
	if d.Task, d.Tab = task, ResultsTab; task == ClustersTask && s.Shown() == nil {
		d.Tab = DataTab
	}
	if task == AuditTask && d.Audit.Labels == "" && s.Scoring() {
		d.Audit.Labels = d.Spec.Init
	}
}
