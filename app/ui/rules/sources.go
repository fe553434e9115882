package rules

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
)

var columnEvents = state.Events{
	"rule-column": func(s *state.State, e state.Event) { d := draftOf(s); d.column.Column, d.column.Value = e.Value, "" },
	"rule-use": func(s *state.State, e state.Event) {
		d := draftOf(s)
		d.column.Kind, d.column.Value = core.RuleKind(e.Value), ""
	},
	"rule-value": func(s *state.State, e state.Event) { draftOf(s).column.Value = e.Value },
	"add-column-rule": func(s *state.State, _ state.Event) {
		rule := draftOf(s).column
		if rule.Kind = offered(s, rule.Kind).RuleKind; rule.Column == "" {
			draftOf(s).refuse("Choose a column first.")
			return
		}
		add(s, rule)
	},
}

func columnFold(s *state.State) g.Node {
	rule := draftOf(s).column
	chosen := offered(s, rule.Kind).RuleKind
	return h.Details(h.ID("rules-from-column"), h.Class("fold"), h.Summary(g.Text("From a column")), h.Div(h.Class("stack"),
		columnMenu(s, "rule-column", "Column with the rule", "Choose…", rule),
		control.Menu("rule-use", "What it means", "rule-use",
			g.Map(kindsOffered(s), func(k kind) g.Node { return control.Option(string(k.RuleKind), k.column, string(chosen)) })),
		g.If(chosen == core.RuleNeverAlone, valueMenu(s, "rule-value", "For which value", rule)),
		h.Div(h.Class("row"), control.Button("", control.On("click", "add-column-rule"), g.Text("Use this column")))))
}

// columnMenu and valueMenu have their id as their action.
func columnMenu(s *state.State, id, label, none string, rule core.Rule) g.Node {
	const most = 300
	columns := s.Data.Preview.Columns
	return control.Menu(id, label, id, control.Option("", none, rule.Column),
		g.Map(columns[:min(len(columns), most)], func(c job.Column) g.Node { return g.If(!c.Block, control.Option(c.Ref, c.Ref, rule.Column)) }))
}

func valueMenu(s *state.State, id, label string, rule core.Rule) g.Node {
	return control.Menu(id, label, id, control.Option("", "Every value", rule.Value),
		g.Map(part.ListedValues(s)[rule.Column], func(value string) g.Node { return control.Option(value, value, rule.Value) }))
}

const (
	textID    = "rule-text"
	notRead   = "The rules could not be read"
	textHelp  = "together: Ana, Ben\napart: Cy, Di, Ed\nnever-alone: sex=F"
	teamsHelp = "\nfixed 2: Ana\nwish Ana: Ben, Cy"
)

var textEvents = state.Events{
	"type-rules": func(s *state.State, e state.Event) { draftOf(s).typed = e.Value },
	"add-typed-rules": func(s *state.State, _ state.Event) {
		d, task := draftOf(s), s.Data.Task
		typed := d.typed
		state.Ask(s, state.ForRows, job.ParseRules, typed, notRead, func(read job.ParsedRules) {
			if s.Data.Task == task && take(s, read) && d.typed == typed {
				d.typed = ""
				s.Do(state.Clear{ID: textID})
			}
		})
	},
	"read-rules": func(s *state.State, e state.Event) {
		task := s.Data.Task
		state.AskAbout(s, state.ForRows, job.ReadRules, job.Source{Files: e.Files}, struct{}{}, notRead, func(read job.ParsedRules) {
			if s.Data.Task == task {
				take(s, read)
			}
		})
	},
}

// take adds rules that were read, unless any is at fault, and reports whether it did.
func take(s *state.State, read job.ParsedRules) bool {
	switch d := draftOf(s); {
	case read.Problem != nil:
		d.refuse(control.ProblemSentence(read.Problem))
	case len(read.Rules) == 0:
		d.refuse("That holds no rule.")
	case slices.ContainsFunc(read.Rules, func(r core.Rule) bool { return !r.Kind.Corrects() && offered(s, r.Kind).RuleKind != r.Kind }):
		d.refuse("Wishes and set teams are only for Teams. Take those lines out.")
	default:
		add(s, read.Rules...)
		return true
	}
	return false
}

func textFold(s *state.State) g.Node {
	help := textHelp
	if s.Teaming() {
		help += teamsHelp
	}
	return h.Details(h.ID("rules-from-text"), h.Class("fold"), h.Summary(g.Text("Many at once")), h.Div(h.Class("stack"),
		control.Field(textID, "One rule on each line", g.Text("Type or paste them, or read a text file or a sheet with a rule in each row."), h.Textarea,
			h.Class("typed"), h.Rows("5"), h.Placeholder(help), g.Attr("spellcheck", "false"), g.Attr("autocapitalize", "off"), control.On("input", "type-rules"), g.Text(draftOf(s).typed)),
		h.Div(h.Class("row"), control.Button("", control.On("click", "add-typed-rules"), g.Text("Add these rules")),
			control.FilePicker("rule-files", "Read rules from a file", "read-rules", "quiet", g.Group{control.Icon(control.IconUpload), g.Text("Read rules from a file")}))))
}
