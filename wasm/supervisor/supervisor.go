// Package supervisor keeps a worker at the page's disposal, replacing one that
// dies or will not stop. It is not API.
package supervisor

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/data"
)

// Worker is a running worker. Once terminated, it calls nothing back.
type Worker struct {
	Post      func(job.Message)
	Terminate func()
	// Overdue calls then once a cancelled job has had time enough to stop.
	Overdue func(then func())
}

// Start starts a worker that answers to receive, and calls died if it dies.
type Start func(receive func(job.Message), died func(reason string)) Worker

// Supervisor sees to it that every request not aborted gets a reply or a
// failure. It is for use on one thread.
type Supervisor struct {
	start   Start
	deliver func(job.Message)
	worker  *Worker   // nil after a death, until it is needed again
	open    []request // unanswered, oldest first
}

type request struct {
	job.Message
	aborted bool
}

// New starts a worker, whose answers go to deliver.
func New(start Start, deliver func(job.Message)) *Supervisor {
	s := &Supervisor{start: start, deliver: deliver}
	s.wake()
	return s
}

// Send posts a request.
func (s *Supervisor) Send(m job.Message) {
	s.wake()
	s.open = append(s.open, request{Message: m})
	s.worker.Post(m)
}

// Hint posts a hint, which gets no answer. It is not worth starting a worker for.
func (s *Supervisor) Hint(m job.Message) {
	if s.worker != nil {
		s.worker.Post(m)
	}
}

// Abort cancels a request. With force, a worker that does not stop in time is
// replaced, and the other requests go to its successor.
func (s *Supervisor) Abort(run int, force bool) {
	i := s.find(run)
	if i < 0 {
		return
	}
	s.open[i].aborted = true
	s.worker.Post(job.Message{Kind: job.KindCancel, Run: run})
	if !force {
		return
	}
	s.worker.Overdue(func() {
		if s.find(run) < 0 {
			return
		}
		for _, m := range s.retire() {
			s.Send(m)
		}
	})
}

func (s *Supervisor) wake() {
	if s.worker == nil {
		s.worker = new(s.start(s.receive, s.died))
	}
}

func (s *Supervisor) find(run int) int {
	return slices.IndexFunc(s.open, func(r request) bool { return r.Run == run })
}

func (s *Supervisor) receive(m job.Message) {
	if i := s.find(m.Run); i >= 0 && m.Kind != job.KindProgress {
		s.open = slices.Delete(s.open, i, i+1)
	}
	s.deliver(m)
}

// died fails the open requests: sending them again might only kill the next worker.
func (s *Supervisor) died(reason string) {
	problem := &data.Error{
		Cause:  "the engine stopped: " + reason,
		Remedy: "your data and settings are kept, so try again, perhaps with fewer rows or columns",
	}
	for _, m := range s.retire() {
		s.deliver(job.Message{Kind: job.KindFailure, Run: m.Run, Problem: problem})
	}
}

// retire ends the worker and returns the requests that still want an answer.
func (s *Supervisor) retire() (wanted []job.Message) {
	s.worker.Terminate()
	for _, r := range s.open {
		if !r.aborted {
			wanted = append(wanted, r.Message)
		}
	}
	s.worker, s.open = nil, nil
	return wanted
}
