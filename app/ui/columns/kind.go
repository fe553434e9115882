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
	column := s.Data.Preview.Columns[i]
	a := s.Amendment(s.Data.Source.Files)
	a.ChangeFile(column.File, func(o *data.FileOptions) {
		kinds := map[string]data.Kind{}
		maps.Copy(kinds, o.Kinds)
		kinds[column.Name], o.Kinds = data.Kind(e.Value), kinds
	})
	a.Focus = kindID(i)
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
	return h.Select(h.ID(kindID(i)), h.Class("kind"), h.Aria("label", "Kind of "+column.Ref), control.On("input", "set-kind", strconv.Itoa(i)),
		g.Map(setting.Kinds, func(c setting.Choice) g.Node {
			if column.YesNo && c.Value == string(data.Number) {
				c.Name = "Yes/no"
			}
			return control.Option(c.Value, c.Name, kind)
		}),
		g.If(s.Data.Source.Options.Files[column.File].Kinds[column.Name] != "", control.Option("", "Automatic", kind)))
}
