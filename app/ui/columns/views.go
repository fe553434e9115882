package columns

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const addViewID = "add-view"

var viewEvents = state.Events{
	"add-view": func(s *state.State, _ state.Event) {
		s.TakeOverViews()
		s.Data.Spec.Views = append(s.Data.Spec.Views, core.View{Name: state.FreeViewName(s.Data.Spec.Views)})
		s.Do(state.Focus{ID: viewNameID(len(s.Data.Spec.Views) - 1)})
	},
	"rename-view": func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Views())); ok && strings.TrimSpace(e.Value) != "" {
			s.TakeOverViews()
			s.Data.Spec.Views[i].Name = strings.TrimSpace(e.Value)
		}
	},
	// A removed view's columns join the first view that remains.
	"remove-view": func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Views())); ok && len(s.Views()) > 1 {
			s.TakeOverViews()
			orphans := s.Data.Spec.Views[i].Columns
			s.Data.Spec.Views = slices.Delete(s.Data.Spec.Views, i, i+1)
			s.Data.Spec.Views[0].Columns = slices.Concat(s.Data.Spec.Views[0].Columns, orphans)
			s.Do(state.Focus{ID: addViewID})
		}
	},
	"move-to-view": func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Value, len(s.Views())); ok {
			s.TakeOverViews()
			s.MoveToView(e.Arg, i)
		}
	},
	"scale-view":   editView(func(v *core.View, value string) { v.Scaling = core.Scaling(value) }),
	"measure-view": editView(func(v *core.View, value string) { v.Distance = core.Distance(value) }),
	"reset-views": func(s *state.State, _ state.Event) {
		s.Data.Spec.Views = nil
		s.Do(state.Focus{ID: addViewID})
	},
}

// editView makes a handler that changes the view its event names.
func editView(change func(v *core.View, value string)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		if i, ok := state.Index(e.Arg, len(s.Views())); ok {
			s.TakeOverViews()
			change(&s.Data.Spec.Views[i], e.Value)
		}
	}
}

func viewNameID(i int) string { return "view-name-" + strconv.Itoa(i) }

func viewSelect(ref string, views []core.View) g.Node {
	home := state.ViewOf(views, ref)
	if home < 0 {
		return nil
	}
	var options g.Group
	for i, v := range views {
		options = append(options, control.Option(strconv.Itoa(i), v.Name, strconv.Itoa(home)))
	}
	return h.Select(h.Aria("label", "View of "+ref), control.On("input", "move-to-view", ref), options)
}

func viewsCard(s *state.State) g.Node {
	views := s.Views()
	var items g.Group
	for i, v := range views {
		members := data.List(v.Columns, 8)
		block, alone := soleBlock(s, v)
		if alone && members == v.Name {
			members = blockSize(block)
		} else if members == "" {
			members = "Empty. Move columns here with the View menus above."
		}
		items = append(items, h.Li(
			h.Input(h.ID(viewNameID(i)), h.Type("text"), h.Value(v.Name), h.AutoComplete("off"),
				h.Aria("label", "Name of view "+strconv.Itoa(i+1)), control.On("input", "rename-view", strconv.Itoa(i))),
			g.If(len(views) > 1, control.IconButton(control.IconClose, "Remove the view "+v.Name, control.On("click", "remove-view", strconv.Itoa(i)))),
			h.P(h.Class("hint"), g.Text(members)),
			g.If(s.Research && (!alone || block.Width > 0), viewMenus(s, i, v)))) // a ready graph has no features to scale or compare
	}
	return h.Details(h.ID("views"), h.Class("card fold"), h.Summary(g.Text("Views of the data")), h.Div(h.Class("stack"),
		h.P(h.Class("hint"), g.Text("A view is a set of features that tell one side of the story, such as grades or habits. FMSC learns how much to trust each.")),
		h.Ul(h.Class("view-list"), items),
		h.Div(h.Class("row"),
			control.Button("small", h.ID(addViewID), control.On("click", "add-view"), control.Icon(control.IconPlus), g.Text("New view")),
			g.If(s.OwnViews(), control.Button("small quiet", control.On("click", "reset-views"), g.Text("Reset")))),
		g.If(s.Research, h.P(h.Class("hint"), g.Text("Automatic scaling standardises columns, and a matrix only if its features differ in units. With cosine distance it does neither."))),
		part.Setting(s, setting.Derive)))
}

// soleBlock returns the block that is all of a view, if one is.
func soleBlock(s *state.State, v core.View) (job.Column, bool) {
	if len(v.Columns) == 1 {
		if at := s.ColumnIndex(v.Columns[0]); at >= 0 {
			return s.Data.Preview.Columns[at], s.Data.Preview.Columns[at].Block
		}
	}
	return job.Column{}, false
}

func viewMenus(s *state.State, i int, v core.View) g.Node {
	// The plan knows the distance, but automatic scaling is settled only by a run.
	var used core.View
	for _, known := range slices.Concat(s.Data.Plan.Views, s.Chosen().Views) {
		if state.UnderivedName(known) == v.Name {
			used = known
		}
	}
	choice := func(label, action string, options g.Node) g.Node {
		return h.Label(h.Span(g.Text(label)), h.Select(h.Aria("label", label+" of view "+strconv.Itoa(i+1)), control.On("input", action, strconv.Itoa(i)), options))
	}
	return h.Div(h.Class("guesses"),
		choice("Scaling", "scale-view", part.Overrides(setting.Scaling, string(v.Scaling), string(used.Scaling))),
		choice("Distance", "measure-view", part.Overrides(setting.Distance, string(v.Distance), string(used.Distance))))
}
