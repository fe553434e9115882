package part

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
)

// ActionSet is raised by the control of the setting whose Key is its Arg.
const ActionSet = "set"

// Setting shows a setting's control, if the settings leave it any use.
func Setting(s *state.State, f *setting.Setting) g.Node {
	if f.Research && !s.Research || !s.Takes(f) || f.Offered != nil && !f.Offered(s.Data.Spec, s.Data.Preview.Rows) {
		return nil
	}
	id, action := f.FlagName(), control.On("input", ActionSet, f.Key)
	text, ok := s.FieldText(f)
	var chosen []string
	if f.Recorded {
		chosen = append(chosen, f.Text(s.Chosen()))
		for _, view := range s.Chosen().Views { // where a result records the scaling
			chosen = append(chosen, f.Text(core.Spec{Scaling: view.Scaling}))
		}
	}
	switch {
	case f.IsSwitch():
		return control.Checkbox(id, f.Label, f.Hint, text != "", action)
	case !f.IsNumber():
		return control.Field(id, f.Label, g.Text(f.Hint), h.Select, action, Overrides(f, text, chosen...))
	}
	placeholder, hint, step := f.Empty, g.Text(f.Hint), "any"
	if len(chosen) > 0 && chosen[0] != "" {
		placeholder = automatic(chosen[0])
	}
	if !ok {
		hint = h.Span(h.Class("wrong"), g.Text("Enter "+f.Demand()+"."))
	}
	if f.Kind() == setting.Whole {
		step = "1"
	}
	return control.Field(id, f.Label, hint, h.Input, h.Type("number"), h.Min(setting.Plain(f.Least)), h.Step(step), h.Value(text), action,
		g.If(placeholder != "", h.Placeholder(placeholder)), g.If(!ok, h.Aria("invalid", "true")))
}

// automatic names a default, and what it came to if that is known.
func automatic(chosen string) string {
	if chosen == "" {
		return "Automatic"
	}
	return "Automatic: " + chosen
}

// Overrides lists a menu's options after the default, which names the values that it came to.
func Overrides(f *setting.Setting, set string, chosen ...string) g.Node {
	var options g.Group
	var names []string
	for _, c := range f.Choices {
		options = append(options, control.Option(c.Value, c.Name, set))
		if set == "" && slices.Contains(chosen, c.Value) {
			names = append(names, strings.ToLower(c.Name))
		}
	}
	return g.Group{control.Option("", automatic(strings.Join(names, " or ")), set), options}
}

// Groupings lists the columns that could say which cluster each row is in.
func Groupings(s *state.State, chosen string) (options g.Group) {
	for i, c := range s.Data.Preview.Columns {
		plan := s.PlanOf(i)
		if c.Ref == chosen || plan.Distinct > 1 && plan.Distinct < s.Data.Preview.Rows {
			options = append(options, control.Option(c.Ref, c.Ref, chosen))
		}
	}
	return options
}
