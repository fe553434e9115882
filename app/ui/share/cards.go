package share

import (
	"cmp"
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
	"github.com/fmsc-go/fmsc/app/work"
)

func sharePanel(s *state.State) g.Node {
	switch {
	case s.Teaming():
		return teamsPanel(s)
	case s.Auditing():
		return auditPanel(s)
	case s.Shown() == nil && s.Running():
		return part.ProgressCard(s)
	case s.Shown() == nil:
		return part.NoResult(s, "no-share", "Nothing to save yet", "Press Run, then write a report, save a project or place new rows.")
	}
	return h.Div(h.ID("share"), reportCard(s), h.Div(h.Class("stack"), projectCard(s), extrasCard(s)), commandCard(s, "labels"),
		projects.PlacingCard(s))
}

func shareButton(s *state.State, name, action, text string) g.Node {
	return h.Div(h.Class("row"), control.Button("primary", h.ID(action), control.On("click", action), control.Unavailable(s.Clustering() && s.Updating()), part.DownloadSign(s, name), g.Text(text)))
}

// reportFields asks what every report needs. cost says what else goes with small counts.
func reportFields(s *state.State, cost string) g.Node {
	options, hideHint := s.Data.Sharing.Report, g.Text("Small counts can point to a person. 5 or 10 is usual. "+cost)
	hide := cmp.Or(choicesOf(s).badHide, strings.TrimLeft(strconv.Itoa(options.HideUnder), "0"))
	if choicesOf(s).badHide != "" {
		hideHint = h.Span(h.Class("wrong"), g.Text("Enter "+hideDemand+"."))
	}
	return g.Group{
		control.Field("report-title", "Title", nil, h.Input, h.Type("text"), h.Value(options.Title), h.Placeholder("Named after the data"), h.AutoComplete("off"), control.On("input", "report-title")),
		control.Field("report-hide", "Hide counts under", hideHint,
			h.Input, h.Type("number"), h.Min("0"), h.Step("1"), h.Value(hide), h.Placeholder("Show all"), g.If(choicesOf(s).badHide != "", h.Aria("invalid", "true")), control.On("input", "report-hide")),
	}
}

func reportCard(s *state.State) g.Node {
	options := s.Data.Sharing.Report
	rowsHint := "Three real rows for each cluster. Without this, the report holds no individual row."
	if options.HideUnder > 1 {
		rowsHint = "Not while small counts are hidden."
	}
	return control.Card("report", "Report", "One printable HTML file for colleagues: what the clusters are, how fair, at what cost, and how to make them again.",
		reportFields(s, "Whatever would give one away goes too, often the clusters without fairness."),
		control.Checkbox("report-rows", "Include typical rows", rowsHint, options.Rows && options.HideUnder <= 1, g.Group{control.On("input", "report-rows"), g.If(options.HideUnder > 1, h.Disabled())}),
		shareButton(s, job.Report.Name, "download-report", "Download report"))
}

func withDataField(s *state.State, without string) g.Node {
	return control.Checkbox("with-data", "Include the data", "Anyone with the project can then read every row. "+without, s.Data.WithData, control.On("input", "with-data"))
}

func projectCard(s *state.State) g.Node {
	return control.Card("project", "Project", "The settings, result, names, pins and report options. Open it like any data file to carry on.",
		withDataField(s, "Even without the data, it holds each row’s cluster: share a report instead."),
		shareButton(s, job.Save.Name, "save-project", "Save project"))
}

func extrasCard(s *state.State) g.Node {
	return control.Card("extras", "Extra columns", "What “Download labels” adds beside each row’s cluster.",
		h.Div(h.Class("extras"), g.Map(work.Extras(), func(x work.Extra) g.Node {
			named := x == work.ExtraName && s.Names() != nil // the user's own names always go along
			return control.Checkbox("extra-"+string(x), x.About(), "", named || slices.Contains(s.Data.Sharing.Extras, x),
				g.Group{control.On("input", "add-column", string(x)), g.If(named, h.Disabled())})
		})))
}

// commandCard takes the name of what the command repeats.
func commandCard(s *state.State, result string) g.Node {
	hint := "Run this in the folder that holds the data, and the command line gives the same " + result + "."
	if s.Data.Example != "" {
		hint = "On the example’s data, the command line gives the same " + result + "."
	}
	return control.Card("repeat", "Command", hint,
		h.Pre(h.Class("command"), h.Code(h.ID(commandID), g.Text(commandOf(s).line))),
		h.Div(h.Class("row"), control.Button("", control.On("click", "copy-command"), control.Unavailable(commandOf(s).line == ""), g.Text("Copy as command")),
			h.P(h.ID("copied"), h.Class("hint"), h.Role("status"), g.Text(commandOf(s).copied))))
}

// DownloadButton offers the labels beside the tabs.
func DownloadButton(s *state.State) g.Node {
	if s.Shown() == nil {
		return nil
	}
	disabled := control.Unavailable(s.Updating())
	return h.Div(h.ID("downloads"), h.Class("row"),
		control.Button("", h.ID("download-labels"), h.Title("As CSV"), control.On("click", "download-labels", string(work.CSV)), disabled, part.DownloadSign(s, job.Export.Name), g.Text("Download labels")),
		control.Button("", h.ID("download-workbook"), h.Aria("label", "Download labels as .xlsx"), control.On("click", "download-labels", string(work.Workbook)), disabled, g.Text(".xlsx")))
}
