// Package share is the tab that writes labels, reports, projects and commands. It is not part of the library API.
package share

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen is the tab.
var Screen = state.Screen{Tab: state.ShareTab, Title: "Save and share", Panel: sharePanel, Sync: askForCommand, Events: state.Merge(shareEvents, teamEvents)}

const (
	commandID  = "command"
	hideDemand = "a whole number, or nothing to show all"
)

// choices is what the tab holds beside the data's Sharing.
type choices struct {
	// badHide is what was typed as the count to hide under, while that is unusable.
	badHide string
	// looked is the tab that was open before this one, to which a project reopens.
	looked string
	// listed names the columns that the lists of teams give beside the names.
	listed []string
}

func choicesOf(s *state.State) *choices { return state.Model[choices](s, state.ForData) }

// command repeats a result under some names, once the worker has answered.
type command struct {
	asked        bool
	names        []string
	line, copied string
}

func commandOf(s *state.State) *command {
	if s.Teaming() {
		return &state.Model[teamsCommand](s, state.ForRows).command
	}
	return state.Model[command](s, state.ForResult)
}

var shareEvents = state.Events{
	"report-title": func(s *state.State, e state.Event) { s.Data.Sharing.Report.Title = e.Value },
	"report-hide":  hideUnder,
	"report-rows":  func(s *state.State, e state.Event) { s.Data.Sharing.Report.Rows = e.Ticked() },
	"with-data":    func(s *state.State, e state.Event) { s.Data.WithData = e.Ticked() },
	"add-column": func(s *state.State, e state.Event) {
		extras := &s.Data.Sharing.Extras
		if *extras = state.Without(*extras, func(x work.Extra) bool { return string(x) == e.Arg }); e.Ticked() {
			*extras = append(*extras, work.Extra(e.Arg))
		}
	},
	"download-labels": func(s *state.State, e state.Event) {
		format := cmp.Or(work.Format(e.Arg), work.CSV)
		download(s, job.Export, format, "The labels could not be saved", "-clusters"+string(format), format.MediaType())
	},
	"download-report": func(s *state.State, _ state.Event) {
		const failed = "The report could not be written"
		switch {
		case choicesOf(s).badHide != "":
			s.Fail(failed, &data.Error{Cause: "“Hide counts under” has no usable value", Remedy: "enter " + hideDemand})
		case s.Teaming():
			downloadTeams(s, job.TeamsReport, "", failed, "-teams-report.html", "text/html")
		case s.Auditing():
			downloadAudit(s, job.AuditReport, failed, "-audit.html", "text/html")
		default:
			download(s, job.Report, "", failed, "-report.html", "text/html")
		}
	},
	"save-project": func(s *state.State, _ state.Event) {
		const failed, mediaType = "The project could not be saved", "application/octet-stream"
		switch {
		case s.Teaming():
			downloadTeams(s, job.SaveTeams, "", failed, "-teams"+work.ProjectExtension, mediaType)
		case s.Auditing():
			downloadAudit(s, job.SaveAudit, failed, "-audit"+work.ProjectExtension, mediaType)
		default:
			download(s, job.Save, "", failed, work.ProjectExtension, mediaType)
		}
	},
	"copy-command": func(s *state.State, _ state.Event) {
		if commandOf(s).line != "" {
			s.Do(state.Copy{ID: commandID})
		}
	},
	state.ActionTextCopied: func(s *state.State, e state.Event) {
		if commandOf(s).copied = "Copied."; !e.Ticked() {
			commandOf(s).copied = "Selected. Press Ctrl-C or ⌘C to copy it."
		}
	},
}

func hideUnder(s *state.State, e state.Event) {
	least, err := strconv.ParseFloat(cmp.Or(strings.TrimSpace(e.Value), "0"), 64)
	if choicesOf(s).badHide = e.Value; err == nil && least >= 0 && least <= math.MaxInt32 && least == math.Trunc(least) {
		s.Data.Sharing.Report.HideUnder, choicesOf(s).badHide = int(least), ""
	}
}

// download writes the work with the choices of this tab.
func download(s *state.State, j job.Job[*job.Work, job.Document], format work.Format, failed, ending, mediaType string) {
	if s.Outcome() == nil {
		return
	}
	w := &job.Work{Work: s.Work(), Format: format, WithData: s.Data.WithData}
	options := &w.Sharing.Report
	w.Screen.Tab, options.Rows = choicesOf(s).looked, options.Rows && options.HideUnder <= 1
	part.Download(s, j, w, failed, ending, mediaType, s.Writing(j == job.Save))
}

func askForCommand(s *state.State) {
	c := commandOf(s)
	if s.Data.Tab != state.ShareTab {
		choicesOf(s).looked, c.copied = s.Data.Tab, ""
	} else if s.Teaming() {
		askForTeamsCommand(s)
	} else if s.Outcome() != nil && !s.Reading() && (!c.asked || !slices.Equal(c.names, s.Names())) {
		*c = command{asked: true, names: s.Names()}
		state.Ask(s, state.ForResult, job.Command, &job.Work{Work: s.Work()}, "The command could not be written", func(line string) { c.line = line })
	}
}
