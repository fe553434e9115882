package state

import (
	"maps"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

// Call is a request that the worker has yet to answer.
type Call struct {
	run         int
	brief, long bool
	life        Lifetime
	scope       *scope
	answer      func(job.Message) (ok bool)
	failed      func()
	progress    core.Progress
}

// Ask sends the worker a request about the data, and hands its reply to then. A
// failure is shown under the title given. The request is aborted by the end of
// its lifetime or by another for the same job, and its answers are then never seen.
func Ask[Request, Reply any](s *State, life Lifetime, j job.Job[Request, Reply], request Request, failed string, then func(Reply)) *Call {
	return AskAbout(s, life, j, s.Data.Source, request, failed, then)
}

// AskAbout is Ask for other files, or none.
func AskAbout[Request, Reply any](s *State, life Lifetime, j job.Job[Request, Reply], source job.Source, request Request, failed string, then func(Reply)) *Call {
	s.Abort(j.Name)
	c := &Call{run: s.Serial(), brief: j.Brief, long: j.Long, life: life, scope: s.scopeOf(life)}
	m := job.Message{Kind: job.KindRequest, Run: c.run, Job: j.Name, Source: source}
	if err := m.Pack(&request); err != nil {
		s.Fail(failed, job.Problem(err))
		return c
	}
	c.answer = func(m job.Message) bool {
		var reply Reply
		if m.Kind != job.KindFailure {
			err := m.Unpack(&reply)
			if err == nil {
				then(reply)
				return true
			}
			m.Problem = job.Problem(err)
		}
		if life == ForOpening {
			s.StopOpening()
		}
		s.Fail(failed, m.Problem)
		return false
	}
	if s.calls == nil {
		s.calls = map[string]*Call{}
	}
	s.calls[j.Name] = c
	s.Do(Send{m})
	return c
}

// IfFailed has then called if the request fails, once that is shown.
func (c *Call) IfFailed(then func()) { c.failed = then }

// Receive applies a message from the worker.
func (s *State) Receive(m job.Message) {
	for name, c := range s.calls {
		if c.run != m.Run {
			continue
		}
		if m.Kind == job.KindProgress {
			c.progress = m.Progress
			return
		}
		delete(s.calls, name)
		if !c.answer(m) && c.failed != nil {
			c.failed()
		}
		return
	}
}

// Waiting reports whether a request for the named job is under way.
func (s *State) Waiting(name string) bool { return s.calls[name] != nil }

// Progress says how far the named job has come.
func (s *State) Progress(name string) core.Progress {
	if c := s.calls[name]; c != nil {
		return c.progress
	}
	return core.Progress{}
}

// Pending counts the requests under way.
func (s *State) Pending() int { return len(s.calls) }

// Busy reports whether any work that Cancel can stop is under way.
func (s *State) Busy() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(s.calls)), isLong)
}

func isLong(c *Call) bool { return c.long }

// Abort gives up the request for the named job, if there is one.
func (s *State) Abort(name string) {
	if c := s.calls[name]; c != nil {
		delete(s.calls, name)
		s.Do(Abort{Run: c.run, Force: !c.brief})
	}
}

func (s *State) abortWhere(unwanted func(*Call) bool) {
	for name, c := range s.calls {
		if unwanted(c) {
			s.Abort(name)
		}
	}
}
