package state

import (
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/data"
)

// Messages is what the page has to say. The next request clears it.
type Messages struct {
	Failure *Failure
	// Notice is a passing remark, such as that a run was cancelled.
	Notice   string
	Question *Question
}

// Failure is something that the user asked for and that did not happen.
type Failure struct {
	Title   string
	Problem *data.Error
	// Attempt, unless nil, failed to open files, and can be changed and repeated.
	Attempt  *Attempt
	Findings job.Findings
}

// Question asks before work is lost. Any other request withdraws it.
type Question struct {
	Title, Text string
	// Yes and No label the answers. No loses nothing.
	Yes, No string
	// Savable is true if saving a project would keep what is at stake.
	Savable        bool
	agree, decline func()
}

// Fail shows a failure.
func (s *State) Fail(title string, problem *data.Error) {
	s.Failure = &Failure{Title: title, Problem: problem}
	s.Do(Reveal{MessagesID})
}

// ClearMessages withdraws them all.
func (s *State) ClearMessages() { s.Messages = Messages{} }

// Accept reports whether there is no problem with the settings, and shows it if there is.
func (s *State) Accept(problem *data.Error) bool {
	s.ClearMessages()
	if problem != nil {
		s.Fail("Check the settings", problem)
	}
	return problem == nil
}

func (s *State) ask(q Question) {
	s.Messages = Messages{Question: &q}
	s.Do(Focus{DeclineID})
}

// Answer answers the open question, if there is one.
func (s *State) Answer(yes bool) {
	q := s.Question
	switch s.Question = nil; {
	case q == nil:
	case yes:
		q.agree()
	case q.decline != nil:
		q.decline()
	}
}
