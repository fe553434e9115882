package state

import "github.com/fmsc-go/fmsc/app/job"

// aheadMemory is the largest plan, in bytes, that is worked on ahead of Run. A larger
// one has steps too long to give way to the user's next request.
const aheadMemory = 128 << 20

// WorkAhead follows every update. While the user is choosing the settings of a first
// run and the worker has nothing to do, it hints at the request that Run would make.
// Any other request ends the work on a hint, so the hint is then given again.
func (s *State) WorkAhead() {
	if s.hinted == s.serial || s.Pending() > 0 || !s.choosingFirstRun() {
		return
	}
	if plan := s.Data.Plan; plan.Problem != nil || plan.Memory > aheadMemory || float64(plan.TabMemory) > s.Room() || s.FormProblem() != nil {
		return
	}
	hint := job.Message{Kind: job.KindHint, Job: job.Cluster.Name, Source: s.Data.Source}
	if err := hint.Pack(new(s.Request())); err == nil {
		s.hinted = s.serial
		s.Do(Hint{hint})
	}
}

// choosingFirstRun reports whether Run has yet to be pressed for these rows. After
// that, a guess could push out of the engine what a result needs, or go on with
// a run that was cancelled.
func (s *State) choosingFirstRun() bool {
	d := s.Data
	return d != nil && s.Clustering() && !s.Reading() && !d.ran && d.now.result == nil && d.last == nil
}
