package service

import (
	"context"
	"time"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/vector"
	"github.com/fmsc-go/fmsc/wasm/simd"
)

// task is the work on one request or hint.
type task struct {
	request  job.Message
	ctx      context.Context
	cancel   context.CancelFunc
	reporter reporter

	// asked is closed once a request awaits the task. A hint's is open until a
	// request takes it over. run and askedAt are then that request's.
	asked   chan struct{}
	run     int
	askedAt time.Time
}

func (t *task) ask(run int) {
	t.run, t.askedAt = run, time.Now()
	t.reporter.start(run)
	close(t.asked)
}

func (t *task) isAsked() bool {
	select {
	case <-t.asked:
		return true
	default:
		return false
	}
}

// Receive takes a message from the page. It does not block.
func (s *Service) Receive(m job.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m.Kind == job.KindCancel {
		for _, t := range s.queue {
			if t.isAsked() && t.run == m.Run {
				t.cancel()
			}
		}
		return
	}
	t := s.keepOnlyHintFor(m)
	if t == nil {
		t = s.enqueue(m)
	}
	if m.Kind == job.KindRequest {
		t.ask(m.Run)
	}
}

func (s *Service) enqueue(m job.Message) *task {
	ctx, cancel := context.WithCancel(vector.With(context.Background(), simd.Algebra()))
	t := &task{request: m, ctx: ctx, cancel: cancel, reporter: reporter{post: s.post}, asked: make(chan struct{})}
	if s.queue = append(s.queue, t); len(s.queue) == 1 {
		go s.work(t)
	}
	return t
}

func (s *Service) work(t *task) {
	for ; t != nil; t = s.next() {
		s.current = t
		var answer job.Message
		if t.isAsked() {
			answer = s.answer(&yielding{Context: t.ctx, interval: yieldInterval, yield: s.pause})
		} else {
			answer = s.answerAhead(t)
		}
		if t.isAsked() {
			answer.Run, answer.Ahead = t.run, s.ahead
			s.post(answer)
		}
		t.cancel()
	}
}

// answer does the current task.
func (s *Service) answer(ctx context.Context) job.Message {
	reply := job.Message{Kind: job.KindReply}
	if err := s.serve(ctx, s.current.request, &reply); err != nil {
		return job.Message{Kind: job.KindFailure, Problem: job.Problem(err)}
	}
	return reply
}

func (s *Service) pause() {
	s.current.reporter.flush()
	s.yield()
}

func (s *Service) next() *task {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue[0] = nil
	if s.queue = s.queue[1:]; len(s.queue) == 0 {
		return nil
	}
	return s.queue[0]
}
