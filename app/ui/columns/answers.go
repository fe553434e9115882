package columns

import (
	"maps"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core/data"
)

// answerDraft is a column's answers while the user orders them, and says which mean none.
type answerDraft struct {
	// ref is empty while no column is being edited.
	ref     string
	ordered bool
	// answers is nil if the column has too many to list. none is then typed.
	answers, none []string
	typed         string
}

func draftOf(s *state.State) *answerDraft { return state.Model[answerDraft](s, state.ForRows) }

func answersID(column int) string { return "answers-" + strconv.Itoa(column) }

var answerEvents = state.Events{
	"edit-answers": func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Data.Preview.Columns)); ok {
			editAnswers(s, i, s.PlanOf(i).Kind == data.Scale)
		}
	},
	"order-answers": func(s *state.State, e state.Event) { draftOf(s).ordered = e.Ticked() },
	"raise-answer":  func(s *state.State, e state.Event) { moveAnswer(s, e.Arg, -1) },
	"lower-answer":  func(s *state.State, e state.Event) { moveAnswer(s, e.Arg, 1) },
	"no-answer": func(s *state.State, e state.Event) {
		d := draftOf(s)
		if i, ok := state.Index(e.Arg, len(d.answers)); ok {
			if d.none = state.Without(d.none, func(a string) bool { return data.SameText(a, d.answers[i]) }); e.Ticked() {
				d.none = append(d.none, d.answers[i])
			}
		}
	},
	"type-no-answers": func(s *state.State, e state.Event) {
		draftOf(s).typed, draftOf(s).none = e.Value, setting.SplitNames(e.Value)
	},
	"cancel-answers": func(s *state.State, _ state.Event) {
		s.Do(state.Focus{ID: answersID(s.ColumnIndex(draftOf(s).ref))})
		*draftOf(s) = answerDraft{}
	},
	"apply-answers": applyAnswers,
}

func editAnswers(s *state.State, column int, ordered bool) {
	ref, plan := s.Data.Preview.Columns[column].Ref, s.PlanOf(column)
	state.Ask(s, state.ForRows, job.Answers, ref, "The answers could not be listed", func(answers []string) {
		*draftOf(s) = answerDraft{ref: ref, ordered: ordered && answers != nil, answers: answers, none: slices.Clone(plan.NoAnswer), typed: setting.JoinNames(plan.NoAnswer)}
		s.Do(state.Focus{ID: "answer-editor"})
	})
}

func moveAnswer(s *state.State, index string, by int) {
	answers := draftOf(s).answers
	if i, ok := state.Index(index, len(answers)); ok && i+by >= 0 && i+by < len(answers) {
		answers[i], answers[i+by] = answers[i+by], answers[i]
		s.Do(state.Focus{ID: moveID(i+by, by)})
	}
}

func moveID(answer, by int) string { return "move-" + strconv.Itoa(answer) + "-" + strconv.Itoa(by+1) }

func (d *answerDraft) meansNone(answer string) bool {
	return data.ContainsText(d.none, answer)
}

func applyAnswers(s *state.State, _ state.Event) {
	d := draftOf(s)
	i := s.ColumnIndex(d.ref)
	if i < 0 {
		return
	}
	reread(s, i, answersID(i), func(o *data.FileOptions, name string) {
		if o.Missing = with(o.Missing, name, append([]string{""}, d.none...)); d.ordered {
			o.Kinds, o.Levels = with(o.Kinds, name, data.Scale), with(o.Levels, name, state.Without(d.answers, d.meansNone))
		} else if s.PlanOf(i).Kind == data.Scale {
			o.Kinds = with(o.Kinds, name, data.Category)
		}
	})
}

// with returns a copy of options that has one more.
func with[T any](options map[string]T, name string, value T) map[string]T {
	both := map[string]T{}
	maps.Copy(both, options)
	both[name] = value
	return both
}

func answerEditor(s *state.State, ref string) g.Node {
	d := draftOf(s)
	if d.ref != ref {
		return nil
	}
	body := control.Field("no-answers", "Values that mean no answer", g.Text("With commas between, as in -99, 999. They count as gaps."),
		h.Input, h.Type("text"), h.Value(d.typed), h.AutoComplete("off"), control.On("input", "type-no-answers"))
	if d.answers != nil {
		var items g.Group
		for i, answer := range d.answers {
			items = append(items, answerItem(d, i, answer))
		}
		body = g.Group{control.Checkbox("answers-ordered", "These answers are a scale, from low to high", "", d.ordered, control.On("input", "order-answers")), h.Ul(items)}
	}
	return h.Tr(h.Td(h.ColSpan("9"), h.Div(h.ID("answer-editor"), h.Class("stack"), h.TabIndex("-1"), h.Role("group"), h.Aria("label", "Answers of "+ref), body,
		h.Div(h.Class("row"), control.Button("small primary", h.ID("apply-answers"), control.On("click", "apply-answers"), g.Text("Apply")),
			control.Button("small", control.On("click", "cancel-answers"), g.Text("Cancel"))))))
}

func answerItem(d *answerDraft, i int, answer string) g.Node {
	index := strconv.Itoa(i)
	move := func(by int, action, label, icon string) g.Node {
		return g.If(d.ordered, control.IconButton(icon, "Move "+answer+label,
			g.Group{h.ID(moveID(i, by)), control.On("click", action, index), control.Unavailable(i+by < 0 || i+by == len(d.answers))}))
	}
	return h.Li(move(-1, "raise-answer", " up", control.IconUp), move(1, "lower-answer", " down", control.IconDown),
		h.Span(g.If(d.meansNone(answer), h.Class("muted")), g.Text(answer)),
		h.Label(h.Class("check"), h.Input(h.Type("checkbox"), h.Aria("label", answer+" means no answer"), g.If(d.meansNone(answer), h.Checked()),
			control.On("input", "no-answer", index)), g.Text("No answer")))
}
