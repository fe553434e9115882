package service

import (
	"bytes"
	"time"

	"github.com/fmsc-go/fmsc/app/job"
)

// lull is how long a hint must stand before work begins, so that typing or dragging starts none.
const lull = 150 * time.Millisecond

// aheadBudget is all the time that one dataset's hints may take, which spares a battery.
const aheadBudget = 10 * time.Second

// keepOnlyHintFor cancels work ahead, unless it is the very work that m needs. It
// returns that task, or nil. The caller holds the lock.
func (s *Service) keepOnlyHintFor(m job.Message) (kept *task) {
	for _, t := range s.queue {
		switch hint := t.request; {
		case t.isAsked() || t.ctx.Err() != nil:
		case hint.Job == m.Job && hint.Source.ID == m.Source.ID && bytes.Equal(hint.Body, m.Body) && len(m.Arrays) == 0:
			kept = t
		default:
			t.cancel()
		}
	}
	return kept
}

// answerAhead works on a hint. It returns only once a request has taken the task
// over or it has been cancelled, and until then holds on to the answer.
func (s *Service) answerAhead(t *task) job.Message {
	select {
	case <-time.After(lull):
	case <-t.asked:
	case <-t.ctx.Done():
	}
	if t.request.Source.ID != s.sourceID { // no file is read for a hint
		s.giveUp(t)
	}
	began, left := time.Now(), aheadBudget-s.ahead
	answer := s.answer(&yielding{Context: t.ctx, interval: aheadYieldInterval, yield: func() {
		if s.pause(); time.Since(began) >= left {
			s.giveUp(t)
		}
	}})
	spent := time.Since(began)
	select {
	case <-t.asked:
		spent = min(spent, max(0, t.askedAt.Sub(began)))
	case <-t.ctx.Done():
	}
	s.ahead += spent
	return answer
}

// giveUp cancels a task, unless a request awaits it.
func (s *Service) giveUp(t *task) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !t.isAsked() {
		t.cancel()
	}
}
