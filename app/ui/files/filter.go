package files

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	filterButtonID = "filter-rows"
	filterColumnID = "filter-column"
	filterValueID  = "filter-value"
	// mostFiltered is the most columns in the menu.
	mostFiltered = 2000
)

// draft is the condition that is being written.
type draft struct {
	open          bool
	column, value string
	operator      data.Operator
}

func draftOf(s *state.State) *draft { return state.Model[draft](s, state.ForRows) }

var operators = []struct {
	data.Operator
	name string
}{
	{data.OneOf, "is"}, {data.NoneOf, "is not"}, {data.AtLeast, "is at least"}, {data.AtMost, "is at most"}, {data.Above, "is over"}, {data.Below, "is under"},
}

var filterEvents = state.Events{
	"open-filter": func(s *state.State, _ state.Event) {
		*draftOf(s) = draft{open: !draftOf(s).open}
		s.Do(state.Focus{ID: filterColumnID})
	},
	"filter-column":   func(s *state.State, e state.Event) { draftOf(s).column = e.Value },
	"filter-operator": func(s *state.State, e state.Event) { draftOf(s).operator = data.Operator(e.Value) },
	"filter-value":    func(s *state.State, e state.Event) { draftOf(s).value = e.Value },
	"add-condition": func(s *state.State, _ state.Event) {
		d := draftOf(s)
		c := data.NewCondition(draftColumn(s).Ref, cmp.Or(d.operator, data.OneOf), d.value)
		refilter(s, append(slices.Clone(s.Data.Source.Options.Where), c))
	},
	"remove-condition": func(s *state.State, e state.Event) {
		where := s.Data.Source.Options.Where
		if at, ok := state.Index(e.Arg, len(where)); ok {
			refilter(s, slices.Delete(slices.Clone(where), at, at+1))
		}
	},
}

func refilter(s *state.State, where []data.Condition) {
	a := s.Amendment(s.Data.Source.Files)
	a.Options.Where, a.Focus = where, filterButtonID
	s.Open(a)
}

func filterColumns(s *state.State) []job.Column {
	columns := s.Data.Preview.Columns
	return slices.DeleteFunc(slices.Clone(columns[:min(len(columns), mostFiltered)]), func(c job.Column) bool { return c.Block })
}

// draftColumn is the column chosen, or else the first that is not set aside.
func draftColumn(s *state.State) (column job.Column) {
	for _, c := range filterColumns(s) {
		if c.Ref == draftOf(s).column {
			return c
		}
		if column.Ref == "" || column.Aside && !c.Aside {
			column = c
		}
	}
	return column
}

func filterButton(s *state.State) g.Node {
	return g.If(len(filterColumns(s)) > 0, control.Button("small quiet", h.ID(filterButtonID),
		h.Aria("expanded", strconv.FormatBool(draftOf(s).open)), control.On("click", "open-filter"), g.Text("Filter rows")))
}

// filterTags lists the conditions in force.
func filterTags(s *state.State) g.Node {
	kept := s.Data.Preview.Kept
	if kept == nil {
		return nil
	}
	var tags g.Group
	for i, c := range s.Data.Source.Options.Where {
		text := conditionText(c)
		tags = append(tags, control.Tag(text, "Remove the condition "+text, control.On("click", "remove-condition", strconv.Itoa(i))))
	}
	return h.Div(h.ID("conditions"), h.P(h.Class("hint"), g.Text("Using "+words.Int(s.Data.Preview.Rows)+" of "+words.Count(kept.Of, "row")+", where")), tags)
}

// splitsAmount reports whether the comma between two values is that of an amount such as $25,000.
func splitsAmount(before, after string) bool {
	const digits = "0123456789"
	return len(after)-len(strings.TrimLeft(after, digits)) == 3 && strings.TrimRight(before, digits) != before && strings.Trim(before+after, digits) != ""
}

func conditionText(c data.Condition) string {
	text := c.Column
	for _, o := range operators {
		if o.Operator == c.Operator {
			text += " " + o.name + " "
		}
	}
	for i, value := range c.Values {
		if i > 0 && splitsAmount(c.Values[i-1], value) {
			text += ","
		} else if i > 0 {
			text += " or "
		}
		text += cmp.Or(strings.TrimSpace(value), "empty")
	}
	return text
}

func filterEditor(s *state.State) g.Node {
	d := draftOf(s)
	if !d.open {
		return nil
	}
	column, operator := draftColumn(s), string(cmp.Or(d.operator, data.OneOf))
	var tests g.Group
	for _, o := range operators {
		tests = append(tests, control.Option(string(o.Operator), o.name, operator))
	}
	hint := "Put commas between several values."
	if d.operator.Compares() {
		hint = "A number, a date such as 2024-03-01, or a scale’s answer."
	}
	example := ""
	if at := slices.IndexFunc(column.Cells, func(cell string) bool { return !data.IsGap(cell) }); at >= 0 {
		example = "Such as " + column.Cells[at]
	}
	return h.Form(h.ID("filter"), control.On("submit", "add-condition"), h.Aria("label", "New condition"),
		h.Select(h.ID(filterColumnID), h.Aria("label", "Column to filter by"), control.On("input", "filter-column"),
			g.Map(filterColumns(s), func(c job.Column) g.Node { return control.Option(c.Ref, c.Ref, column.Ref) })),
		h.Select(h.Aria("label", "Test"), control.On("input", "filter-operator"), tests),
		h.Input(h.ID(filterValueID), h.Type("text"), h.Aria("label", "Value to filter by"), h.Aria("describedby", "filter-hint"),
			h.AutoComplete("off"), h.Placeholder(example), h.Value(d.value), control.On("input", "filter-value")),
		h.Button(h.Type("submit"), h.Class("button small"), g.Text("Keep these")),
		h.P(h.ID("filter-hint"), h.Class("hint"), g.Text(hint)))
}
