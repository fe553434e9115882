package outcome

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/crosstab"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// questionsPerStep is how many questions are shown at first, and added on request.
const questionsPerStep = 25

// tabulation is the table of the result on screen, once it has been asked for.
type tabulation struct {
	table     *core.Crosstab
	questions []crosstab.Question
	more      int
}

func tabulationOf(s *state.State) *tabulation { return state.Model[tabulation](s, state.ForResult) }

var crosstabEvents = state.Events{
	"show-crosstab": func(s *state.State, _ state.Event) {
		if s.Outcome() == nil {
			return
		}
		t := tabulationOf(s)
		state.Ask(s, state.ForResult, job.Crosstab, &job.Work{Work: s.Work()}, "The table could not be made", func(table *core.Crosstab) {
			t.table, t.questions = table, crosstab.Questions(table)
		})
	},
	"more-questions": func(s *state.State, _ state.Event) { tabulationOf(s).more += questionsPerStep },
	"download-crosstab": func(s *state.State, _ state.Event) {
		if s.Outcome() != nil {
			w := &job.Work{Work: s.Work(), Format: work.Workbook}
			part.Download(s, job.CrosstabFile, w, "The table could not be saved", "-profiles.xlsx", w.Format.MediaType(), nil)
		}
	},
}

func crosstabCard(s *state.State) g.Node {
	t, shown := tabulationOf(s), s.Shown()
	if !slices.ContainsFunc(s.Data.Preview.Columns, func(c job.Column) bool { return !c.Block }) {
		return nil
	}
	hint := "Each answer’s share and each number’s average, with the differences that stand out marked."
	var table, more g.Node
	if t.table != nil {
		var blocks []crosstab.Block
		for _, q := range t.questions[:min(len(t.questions), questionsPerStep+t.more)] {
			blocks = append(blocks, q.Block())
		}
		hint, table = crosstab.Key(shown.Result, t.table), crosstab.Table(blocks, profile.Names(shown.Profiles(len(shown.Result.Sizes)), s.Names()))
		if left := len(t.questions) - len(blocks); left > 0 {
			more = h.Div(control.Button("", control.On("click", "more-questions"), g.Text("Show more of the other "+words.Count(left, "column"))))
		}
	}
	return h.Section(h.ID("crosstab"), h.Class("card stack"),
		control.CardHead(crosstab.Title, hint, g.Group{
			control.Button("", h.ID("show-crosstab"), control.On("click", "show-crosstab"), control.Unavailable(s.Updating() || t.table != nil),
				g.If(s.Waiting(job.Crosstab.Name), control.Spinner()), g.Text("Show the table")),
			control.Button("", h.ID("download-crosstab"), h.Aria("label", "Download the table as .xlsx"), control.On("click", "download-crosstab"),
				control.Unavailable(s.Updating()), part.DownloadSign(s, job.CrosstabFile.Name), g.Text(".xlsx")),
		}),
		table, more)
}
