package share

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/work"
)

var teamEvents = state.Events{
	"download-lists": func(s *state.State, _ state.Event) {
		downloadTeams(s, job.TeamLists, "", "The lists could not be written", "-team-lists.html", "text/html")
	},
	"download-teams": func(s *state.State, e state.Event) {
		format := work.Format(e.Arg)
		downloadTeams(s, job.ExportTeams, format, "The teams could not be saved", "-teams"+string(format), format.MediaType())
	},
	"list-column": func(s *state.State, e state.Event) {
		c := choicesOf(s)
		if c.listed = state.Without(c.listed, func(ref string) bool { return ref == e.Arg }); e.Ticked() {
			c.listed = append(c.listed, e.Arg)
		}
	},
}

func teamsPanel(s *state.State) g.Node {
	if s.Board() == nil {
		return control.EmptyStage("no-share", "Nothing to save yet", "Press Run, then print the lists or save a project.")
	}
	options, namesHint := s.Data.Sharing.Report, "Who is in each team, and whom the rules name. Without this, the report names no one."
	if options.HideUnder > 1 {
		namesHint = "Not while small counts are hidden."
	}
	repeat := commandCard(s, "teams")
	if !repeatable(s) {
		repeat = control.Card("repeat", "Command", "No command gives these teams, as the list or the settings have changed along the way. A project keeps them.")
	}
	return h.Div(h.ID("share"),
		h.Div(h.Class("stack"), listsCard(s),
			control.Card("team-sheet", "Spreadsheet", "Your list with each person’s team. It holds every column, so it is not for handing out.",
				h.Div(h.Class("row"),
					control.Button("", control.On("click", "download-teams", string(work.Workbook)), part.DownloadSign(s, job.ExportTeams.Name), g.Text("Download workbook")),
					control.Button("quiet", h.Aria("label", "Download teams as CSV"), control.On("click", "download-teams", string(work.CSV)), g.Text("CSV"))))),
		control.Card("report", "Report", "One printable HTML file for colleagues: how even the teams are, and how they were made.",
			reportFields(s, "Whatever would give one away goes too."),
			control.Checkbox("report-rows", "Include names", namesHint, options.Rows && options.HideUnder <= 1, g.Group{control.On("input", "report-rows"), g.If(options.HideUnder > 1, h.Disabled())}),
			shareButton(s, job.TeamsReport.Name, "download-report", "Download report")),
		control.Card("project", "Project", "The teams with their rules, names and moves. Open it like any data file to carry on.",
			withDataField(s, "Even without the data, it holds the names and the rules."), shareButton(s, job.SaveTeams.Name, "save-project", "Save project")),
		repeat)
}

func listsCard(s *state.State) g.Node {
	const most = 60
	var chips g.Group
	for _, c := range s.Data.Preview.Columns {
		if !c.Block && !slices.Contains(s.TeamPlan().NameColumns, c.Ref) && len(chips) < most {
			chips = append(chips, h.Label(h.Class("chip"), h.Input(h.Type("checkbox"), h.Aria("label", "List "+c.Ref),
				g.If(slices.Contains(choicesOf(s).listed, c.Ref), h.Checked()), control.On("input", "list-column", c.Ref)), h.Span(g.Text(c.Ref))))
		}
	}
	return control.Card("team-lists", "Lists to print", "A page to open, print and pin up, under the report’s title. It shows names only, unless you add to them.",
		g.If(chips != nil, h.Details(h.Class("fold"), g.If(len(choicesOf(s).listed) > 0, g.Attr("open")), h.Summary(g.Text("Add columns beside the names")), h.Div(h.Class("row"), chips))),
		shareButton(s, job.TeamLists.Name, "download-lists", "Download lists"))
}

// ListsButton offers the lists beside the tabs. As their columns are out of sight there, it gives only names.
func ListsButton(s *state.State) g.Node {
	return g.If(s.Board() != nil && s.Data.Tab != state.ShareTab,
		control.Button("", h.ID("download-names"), control.On("click", "download-lists"), part.DownloadSign(s, job.TeamLists.Name), g.Text("Lists to print")))
}

// downloadTeams is download for the teams.
func downloadTeams(s *state.State, j job.Job[*job.TeamWork, job.Document], format work.Format, failed, ending, mediaType string) {
	if s.Board() == nil {
		return
	}
	w := &job.TeamWork{Arrangement: *s.Arrangement(), Report: s.Data.Sharing.Report, WithData: s.Data.WithData, Format: format}
	w.Report.Rows, w.Lists.Title = w.Report.Rows && w.Report.HideUnder <= 1, w.Report.Title
	if s.Data.Tab == state.ShareTab {
		w.Lists.Columns = state.Without(choicesOf(s).listed, func(ref string) bool { return s.ColumnIndex(ref) < 0 })
	}
	part.Download(s, j, w, failed, ending, mediaType, s.WritingTeams(j == job.SaveTeams))
}

// repeatable reports whether a command gives the board. None can pass over people who have left, and whom rules name.
func repeatable(s *state.State) bool {
	a := s.Arrangement()
	return len(a.Dealt) > 0 && (len(a.Spec.Left) == 0 || len(a.Spec.Spec.Rules) == 0)
}

// teamsCommand repeats the board with a key.
type teamsCommand struct {
	command
	key string
}

func askForTeamsCommand(s *state.State) {
	c := state.Model[teamsCommand](s, state.ForRows)
	if s.Board() == nil || s.Reading() || !repeatable(s) || c.key == s.BoardKey() {
		return
	}
	*c = teamsCommand{key: s.BoardKey()}
	state.Ask(s, state.ForRows, job.TeamsCommand, &job.TeamWork{Arrangement: *s.Arrangement()}, "The command could not be written", func(line string) { c.line = line })
}
