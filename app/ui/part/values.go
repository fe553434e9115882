package part

import (
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
)

// listed holds the values of the columns that the worker was asked about, by ref.
type listed struct{ values map[string][]string }

// ListedValues returns the columns' values that ListValues has brought, by ref.
func ListedValues(s *state.State) map[string][]string {
	l := state.Model[listed](s, state.ForRows)
	if l.values == nil {
		l.values = map[string][]string{}
	}
	return l.values
}

// ListValues asks for the values of some columns, one at a time. Call it after every update.
func ListValues(s *state.State, refs ...string) {
	values := ListedValues(s)
	for _, ref := range refs {
		if _, known := values[ref]; ref != "" && !known && !s.Waiting(job.Answers.Name) {
			state.Ask(s, state.ForRows, job.Answers, ref, "The values of "+ref+" could not be listed", func(answers []string) { values[ref] = answers }).
				IfFailed(func() { values[ref] = nil })
		}
	}
}
