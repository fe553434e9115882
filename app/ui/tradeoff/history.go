package tradeoff

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const keptRuns = 8

// history holds the latest runs on the rows in hand, the newest first. It keeps
// no labels: the same settings give them again.
type history struct {
	count int
	runs  []pastRun
}

type pastRun struct {
	words.Run
	key  string
	form state.Form
}

func historyOf(s *state.State) *history { return state.Model[history](s, state.ForRows) }

var historyEvents = state.Events{
	"restore-run": func(s *state.State, e state.Event) {
		runs := historyOf(s).runs
		if i, ok := state.Index(e.Arg, len(runs)); ok && runs[i].key != runOnScreen(s) {
			s.Restore(runs[i].form)
		}
	},
}

// runOnScreen is the key of the result's settings, unless there is none or its pins have changed since the run.
func runOnScreen(s *state.State) string {
	if s.Outcome() == nil || s.Outcome() != s.ShownRun() {
		return ""
	}
	return s.Key()
}

// noteRun notes a result that the history has not seen.
func noteRun(s *state.State) {
	past, key := historyOf(s), runOnScreen(s)
	if key == "" || slices.ContainsFunc(past.runs, func(run pastRun) bool { return run.key == key }) {
		return
	}
	past.count++
	method := s.Method().Title
	if s.Scoring() {
		method = "Scored as it is"
	}
	run := pastRun{words.NewRun(past.count, method, s.Request(), s.Outcome().Result), key, s.Snapshot()}
	past.runs = append([]pastRun{run}, past.runs[:min(len(past.runs), keptRuns-1)]...)
}
func historyCard(s *state.State) g.Node {
	past, current := historyOf(s).runs, runOnScreen(s)
	if len(past) == 0 {
		return nil
	}
	runs := make([]words.Run, len(past))
	for i := range past {
		runs[i] = past[i].Run
	}
	return h.Section(h.ID("history"), h.Class("card stack"),
		control.CardHead("Your recent runs", "The last "+strconv.Itoa(keptRuns)+" on this data, each with what sets it apart. Choose one to go back to its settings and clusters."),
		results.History(runs, s.Research, func(i int) (g.Node, bool) {
			return control.On("click", "restore-run", strconv.Itoa(i)), past[i].key == current
		}))
}
