package state

import "reflect"

// Lifetime names a level of the State.
type Lifetime int

// The lifetimes, longest first. An opening lasts while files are on their way.
const (
	ForVisit Lifetime = iota
	ForOpening
	ForData
	ForRows
	ForSettings
	ForResult
)

// scope holds the screens' models for one level. Calls point to it.
type scope struct{ models map[reflect.Type]any }

// Closer is a model that holds something of the browser's.
type Closer interface{ Close(*State) }

// Model returns a screen's model, which starts as zero and ends with its lifetime.
func Model[T any](s *State, life Lifetime) *T {
	in, key := s.scopeOf(life), reflect.TypeFor[T]()
	if in.models == nil {
		in.models = map[reflect.Type]any{}
	}
	if in.models[key] == nil {
		in.models[key] = new(T)
	}
	return in.models[key].(*T)
}

// scopeOf stands in an empty scope for a level that is not there.
func (s *State) scopeOf(life Lifetime) *scope {
	switch d := s.Data; {
	case life == ForVisit:
		return &s.scope
	case life == ForOpening && s.opening != nil:
		return &s.opening.scope
	case d == nil:
	case life == ForData:
		return &d.scope
	case life == ForRows:
		return &d.rows.scope
	case life == ForSettings:
		return &d.now.scope
	case life == ForResult && s.showing() != nil:
		return &s.showing().result.scope
	}
	return &scope{}
}

// end aborts a scope's calls and drops its models.
func (s *State) end(in *scope) {
	s.abortWhere(func(c *Call) bool { return c.scope == in })
	for _, model := range in.models {
		if closer, ok := model.(Closer); ok {
			closer.Close(s)
		}
	}
	in.models = nil
}

// endSettings and endRows leave the values alone, so that Undo can bring them back.
func (s *State) endSettings(level *settings) {
	if level == nil {
		return
	}
	if level.result != nil {
		s.end(&level.result.scope)
	}
	s.end(&level.scope)
}

func (s *State) endRows(level *rows) {
	s.endSettings(level.now)
	s.endSettings(level.last)
	s.end(&level.scope)
}
