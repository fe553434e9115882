package columns

import (
	"maps"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core/data"
)

var kindEvents = state.Events{"set-kind": setKind}

func kindID(column int) string { return "kind-" + strconv.Itoa(column) }

func setKind(s *state.State, e state.Event) {
	i, ok := state.Index(e.Arg, len(s.Data.Preview.Columns))
	if !ok {
		return
	}
	if data.Kind(e.Value) == data.Scale { // which takes an order
		editAnswers(s, i, true)
		return
	}
	reread(s, i, kindID(i), func(o *data.FileOptions, name string) { o.Kinds = with(o.Kinds, name, data.Kind(e.Value)) })
}

// reread reads the files again, with a change to a column's options that replaces any order it was given.
func reread(s *state.State, i int, focus string, change func(o *data.FileOptions, name string)) {
	column, a := s.Data.Preview.Columns[i], s.Amendment(s.Data.Source.Files)
	a.ChangeFile(column.File, func(o *data.FileOptions) {
		o.Levels = maps.Clone(o.Levels)
		delete(o.Levels, column.Name)
		change(o, column.Name)
	})
	a.Focus = focus
	s.Open(a)
}

func kindCell(s *state.State, i int, column job.Column) g.Node {
	if column.Block {
		return h.Span(h.Class("kind"), g.Text(blockSize(column)))
	}
	kind := string(s.PlanOf(i).Kind)
	if column.Fixed {
		return h.Span(h.Class("kind"), g.Text(control.Capitalised(kind)))
	}
	answers := control.Button("small quiet answers", h.ID(answersID(i)), h.Aria("label", "Answers of "+column.Ref),
		h.Title("Order the answers, or say which mean no answer"), control.On("click", "edit-answers", strconv.Itoa(i)), g.Text("Answers"))
	return g.Group{h.Select(h.ID(kindID(i)), h.Class("kind"), h.Aria("label", "Kind of "+column.Ref), control.On("input", "set-kind", strconv.Itoa(i)),
		g.Map(setting.Kinds, func(c setting.Choice) g.Node {
			if column.YesNo && c.Value == string(data.Number) {
				c.Name = "Yes/no"
			}
			return control.Option(c.Value, c.Name, kind)
		}),
		g.If(s.Data.Source.Options.Files[column.File].Kinds[column.Name] != "", control.Option("", "Automatic", kind))),
		g.If(kind != string(data.Date) && kind != string(data.Text), answers)}
}
