package columns

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

var offerEvents = state.Events{
	"use-weight": func(s *state.State, e state.Event) {
		setRoleOf(s, e.Arg, core.RoleWeight)
		s.FocusTab()
	},
	"use-words": func(s *state.State, e state.Event) { setKind(s, state.Event{Arg: e.Arg, Value: string(data.Words)}) },
}

// offers proposes a use for the first few columns that look as if they had one.
func offers(s *state.State) (offered g.Group) {
	const most = 3
	for i, column := range s.Data.Preview.Columns {
		offer := func(text, action, button string) {
			offered = append(offered, h.Div(h.Class("notice message offer"), control.Icon(control.IconInfo), h.P(g.Text("“"+column.Ref+"” "+text)),
				control.Button("small", control.On("click", action, strconv.Itoa(i)), g.Text(button))))
		}
		switch plan := s.PlanOf(i); {
		case len(offered) == most:
			return offered
		case plan.Role != core.RoleLeftOut && plan.Role != core.RoleFeature || column.Fixed:
		case (plan.Why == data.LikelyWeightAside || plan.Why == data.WeightAside) && s.Data.Spec.Weight == "":
			offer("looks like a sampling weight. Shares and the target can follow it.", "use-weight", "Use as the weight")
		case column.Prose:
			offer("holds free text. Rows can be compared by the words that they use.", "use-words", "Use its words")
		}
	}
	return offered
}
