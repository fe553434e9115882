package board

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/projects"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	lateButtonID = "late-arrival"
	// longerEnding ends the name of a list to which the page has added someone.
	longerEnding = "-updated.csv"
	notAdded     = "No one could be added"
)

// late is the card that adds people. It closes with the list that it has lengthened.
type late struct {
	open bool
	// cells holds what was typed, by column.
	cells   map[string]string
	problem *data.Error
}

func lateOf(s *state.State) *late { return state.Model[late](s, state.ForRows) }

var lateEvents = state.Events{
	"toggle-late": func(s *state.State, _ state.Event) {
		l := lateOf(s)
		if l.open = !l.open; l.open {
			s.Do(state.Focus{ID: "newcomer-0"})
		} else {
			s.Do(state.Focus{ID: lateButtonID})
		}
	},
	"newcomer-cell": func(s *state.State, e state.Event) {
		l := lateOf(s)
		if l.cells == nil {
			l.cells = map[string]string{}
		}
		l.cells[e.Arg], l.problem = e.Value, nil
	},
	"add-newcomer": onBoard(addNewcomer),
	"updated-list": onBoard(func(s *state.State, _ *state.Board, e state.Event) {
		if len(e.Files) == 0 || slices.ContainsFunc(e.Files, projects.IsProject) && projects.Open(s, e.Files) {
			return
		}
		a := s.Amendment(e.Files)
		if len(e.Files) == 1 && len(s.Data.Source.Files) == 1 && len(a.Options.Files) == 0 {
			a.Options.Files = map[string]data.FileOptions{e.Files[0].Name: readingOfColumns(s)}
		}
		s.Open(a)
	}),
}

// readingOfColumns is what the user chose about the first file's columns, which holds for a longer list too.
func readingOfColumns(s *state.State) data.FileOptions {
	own := s.Data.Source.Options.For(s.Data.Preview.Sources[0].Name)
	return data.FileOptions{Kinds: own.Kinds, Levels: own.Levels, Missing: own.Missing, DateOrder: own.DateOrder}
}

// addNewcomer has the worker write the list with one more row, and opens that in its place.
func addNewcomer(s *state.State, _ *state.Board, _ state.Event) {
	l, held := lateOf(s), s.Data.Source.Options
	options := data.LoadOptions{ID: s.Data.Spec.ID, Recognise: held.Recognise, Where: held.Where, FileOptions: readingOfColumns(s)}
	options.HeaderLine = new(1)
	s.ClearMessages()
	state.Ask(s, state.ForRows, job.AddPerson, job.Newcomer{Cells: maps.Clone(l.cells), Options: options, Teams: s.Arrangement().Spec}, notAdded, func(longer *job.LongerList) {
		if l.problem = longer.Problem; l.problem != nil {
			return
		}
		name := strings.TrimSuffix(s.BaseName(), state.Stem(longerEnding)) + longerEnding
		a := s.Amendment([]job.File{job.Made(name, longer.Content)})
		a.Options, a.Opened = options, func(job.Description) {
			s.Data.WithData = true // no file on the device has this list
			s.Notice = "Your own file is unchanged. To keep the newcomer, save a project with its data, or download the spreadsheet."
			if longer.Novel != nil {
				s.Notice = "No one else has " + data.List(longer.Novel, 3) + ", so check the spelling. " + s.Notice
			}
		}
		s.Open(a)
	})
}

// typable reports whether the data is one plain table, to which a row can be added.
func typable(s *state.State) bool {
	p := s.Data.Preview
	return len(p.Sources) == 1 && p.Media == "" && !slices.ContainsFunc(p.Columns, func(c job.Column) bool { return c.Block })
}

// askedColumns returns the indices of the columns that bear on a newcomer's team, the names first.
func askedColumns(s *state.State) []int {
	const most = 40
	var names, others []int
	filtered := len(s.Data.Source.Options.Where) > 0
	for i, role := range s.Roles() {
		switch c := s.Data.Preview.Columns[i]; {
		case slices.Contains(s.TeamPlan().NameColumns, c.Ref), role == core.RoleID:
			names = append(names, i)
		case role == core.RoleFeature, role == core.RoleProtected, c.Aside, filtered,
			slices.ContainsFunc(s.Data.Teams.Rules, func(r core.Rule) bool { return r.Column == c.Ref }):
			others = append(others, i)
		}
	}
	all := slices.Concat(names, others)
	return all[:min(len(all), most)]
}

// suggestedColumns are those with so few values that they can be offered.
func suggestedColumns(s *state.State) (refs []string) {
	const most = 12
	for _, i := range askedColumns(s) {
		c, plan := s.Data.Preview.Columns[i], s.PlanOf(i)
		if plan.Distinct <= min(most, s.Data.Preview.Rows/2) && (c.YesNo || plan.Kind == data.Category || plan.Kind == data.Scale) {
			refs = append(refs, c.Ref)
		}
	}
	return refs
}

func lateCard(s *state.State) g.Node {
	l, suggested := lateOf(s), suggestedColumns(s)
	var fields g.Group
	for at, i := range askedColumns(s) {
		ref, id := s.Data.Preview.Columns[i].Ref, "newcomer-"+strconv.Itoa(at)
		action := control.On("input", "newcomer-cell", ref)
		fields = append(fields, control.Field(id, ref, nil, h.Input, h.Type("text"), h.AutoComplete("off"), h.Value(l.cells[ref]), action,
			g.If(slices.Contains(suggested, ref), h.List(id+"-values"))))
		if slices.Contains(suggested, ref) { // the newcomer may well have another
			fields = append(fields, h.DataList(h.ID(id+"-values"), g.Map(part.ListedValues(s)[ref], func(value string) g.Node { return h.Option(h.Value(value)) })))
		}
	}
	var problem g.Node
	if l.problem != nil {
		problem = h.P(h.Class("notice bad"), h.Role("alert"), control.ProblemText(l.problem))
	}
	hint := "Choose the list with the newcomers in it. They join the smallest teams, and no one else moves."
	if typable(s) {
		hint = "Fill in what you know, or choose a list with the newcomers in it. They join the smallest teams, and no one else moves."
	}
	return control.Card("late", "Add a late arrival", hint,
		h.Form(h.Class("stack"), h.Aria("label", "Newcomer"), control.On("submit", "add-newcomer"),
			g.If(typable(s), h.Div(h.Class("newcomer"), fields)), problem,
			h.Div(h.ID("late-actions"), h.Class("row"),
				g.If(typable(s), h.Button(h.Type("submit"), h.Class("button primary"), g.Text("Add to a team"))),
				control.FilePicker("updated-list", "Choose the updated list", "updated-list", "", g.Group{control.Icon(control.IconUpload), g.Text("Choose the updated list")}),
				control.Button("quiet", control.On("click", "toggle-late"), g.Text("Close")))))
}
