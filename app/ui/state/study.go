package state

import "github.com/fmsc-go/fmsc/app/job"

// study is the answer to a job that tries many values of some settings. It holds
// for as long as, and whenever, its basis is what it was.
type study struct {
	basis   func(*State) string
	key     string
	current bool
	answer  any
}

// Basis identifies what a study rests on.
func Basis(settings ...any) string { return keyOf(settings...) }

// Study asks for a study. then, unless nil, follows its answer.
func Study[Request, Reply any](s *State, j job.Job[Request, *Reply], basis func(*State) string, request Request, failed string, then func(*Reply)) {
	st := &study{basis: basis, key: basis(s), current: true}
	s.Data.studies[j.Name] = st
	Ask(s, ForRows, j, request, failed, func(answer *Reply) {
		if st.answer = answer; then != nil {
			then(answer)
		}
	})
}

// Answer returns a study's answer, or nil if it has none for these settings.
func Answer[Request, Reply any](s *State, j job.Job[Request, *Reply]) (answer *Reply) {
	if st := s.Data.studies[j.Name]; st != nil && st.current {
		answer, _ = st.answer.(*Reply)
	}
	return answer
}

// KeepStudy has the named study hold for the settings as they now are.
func (s *State) KeepStudy(name string) {
	if st := s.Data.studies[name]; st != nil && st.current {
		st.key = st.basis(s)
	}
}

// DropStudy forgets the named study.
func (s *State) DropStudy(name string) {
	s.Abort(name)
	delete(s.Data.studies, name)
}

func (s *State) checkStudies() {
	for name, st := range s.Data.studies {
		if st.current = st.key == st.basis(s); !st.current {
			s.Abort(name)
		}
	}
}
