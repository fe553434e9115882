package app

import (
	"encoding/json"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const keptRuns = 8

// history holds the latest runs on the data in hand, the newest first. It keeps
// no labels: the same settings give them again.
type history struct {
	source, count int
	runs          []pastRun
}

type pastRun struct {
	words.Run
	fingerprint string
	spec        []byte // as edited, in JSON so that later edits cannot reach it
}

var historyEvents = events{
	"restore-run": func(s *State, e Event) {
		i, ok := index(e.Arg, len(s.history.runs))
		var spec core.Spec
		if !ok || json.Unmarshal(s.history.runs[i].spec, &spec) != nil {
			return
		}
		restore := func() {
			s.spec, s.typed = spec, nil
			s.edits.pins = 0 // these pins were made for this number of clusters
			s.rerun()
		}
		if shown := s.shown(); shown != nil && shown.Result.Edited { // moves by hand are in no run
			s.discarding(restore)
		} else if !s.showsRun(s.history.runs[i]) {
			restore()
		}
	},
}

// keepHistory follows every update, and notes a result that it has not seen.
func (s *State) keepHistory() {
	past := &s.history
	if s.data == nil || past.source != s.data.source.ID {
		if *past = (history{}); s.data != nil {
			past.source = s.data.source.ID
		}
	}
	if s.outcome == nil || s.outcome.Result.Edited || slices.ContainsFunc(past.runs, s.showsRun) {
		return
	}
	past.count++
	method := s.method().Title
	if s.scoring() {
		method = "Scored as it is"
	}
	spec, _ := json.Marshal(s.spec) // a Spec always encodes
	run := pastRun{words.NewRun(past.count, method, s.request(), s.outcome.Result), s.settled, spec}
	past.runs = append([]pastRun{run}, past.runs[:min(len(past.runs), keptRuns-1)]...)
}

func (s *State) showsRun(run pastRun) bool {
	return run.fingerprint == s.settled && s.outcome != nil && !s.outcome.Result.Edited
}

func (s *State) historyCard() g.Node {
	past := s.history.runs
	if len(past) == 0 {
		return nil
	}
	runs := make([]words.Run, len(past))
	for i := range past {
		runs[i] = past[i].Run
	}
	return h.Section(h.ID("history"), h.Class("card stack"),
		cardHead("Your recent runs", "The last "+strconv.Itoa(keptRuns)+" on this data, each with what sets it apart. Choose one to go back to its settings and clusters."),
		results.History(runs, func(i int) (g.Node, bool) { return on("click", "restore-run", strconv.Itoa(i)), s.showsRun(past[i]) }))
}
