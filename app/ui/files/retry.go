package files

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// filesToMend is the most files whose guesses are offered after a failure, besides the one it names.
const filesToMend = 8

var retryEvents = state.Events{
	"retry":     retry(override),
	"retry-key": retry(setKey),
}

// retry makes a handler that changes the attempt that failed, and repeats it.
func retry(change func(*state.Attempt, state.Event)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		if s.Failure != nil && s.Failure.Attempt != nil {
			a := *s.Failure.Attempt
			change(&a, e)
			s.Open(a)
		}
	}
}

// RetryCard offers other ways to read files that would not open.
func RetryCard(f *state.Failure) g.Node {
	if len(f.Findings.Sources) == 0 {
		return nil
	}
	var files g.Group
	for i, source := range f.Findings.Sources {
		blamed := source.Name == f.Problem.File
		if i < filesToMend || blamed {
			files = append(files, h.Details(h.Class("fold"), g.If(blamed && len(f.Attempt.Options.Files) > 0, g.Attr("open")),
				h.Summary(g.Text("Read "+source.Name+" another way")), guessMenus("retry", "retry", source, f.Attempt.Options)))
		}
	}
	return h.Div(h.ID("retry"), h.Class("card stack"), keyQuestion(f), files)
}
