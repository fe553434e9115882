package app

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/export"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	shareTab  = "share"
	commandID = "command"
)

// ActionTextCopied answers Copy. Its Value is "true" or "false".
const ActionTextCopied = "text-copied"

// sharing is the state of the tab that writes reports, projects and commands.
type sharing struct {
	job.Sharing
	// looked is the tab that was open before this one, to which a project reopens.
	looked string
	// command is that of the result commandOf, once the worker has answered.
	command, copied string
	commandOf       *job.Outcome
}

var shareEvents = events{
	"report-title": func(s *State, e Event) { s.sharing.Report.Title = e.Value },
	"report-hide":  func(s *State, e Event) { s.sharing.Report.HideUnder = max(0, whole(e.Value)) },
	"report-rows":  func(s *State, e Event) { s.sharing.Report.Rows = e.Value == "true" },
	"with-data":    func(s *State, e Event) { s.sharing.WithData = e.Value == "true" },
	"add-column": func(s *State, e Event) {
		extras := &s.sharing.Extras
		if *extras = without(*extras, func(x export.Extra) bool { return string(x) == e.Arg }); e.Value == "true" {
			*extras = append(*extras, export.Extra(e.Arg))
		}
	},
	"download-report": func(s *State, _ Event) {
		s.download(job.Report, "The report could not be written", "-report.html", "text/html", func() {})
	},
	"save-project": func(s *State, _ Event) {
		handwork := s.handwork()
		s.download(job.Save, "The project could not be saved", job.ProjectExtension, "application/octet-stream",
			func() { s.keeping.saved = handwork })
	},
	"copy-command": func(s *State, _ Event) {
		if s.sharing.command != "" {
			s.do(Copy{commandID})
		}
	},
	ActionTextCopied: func(s *State, e Event) {
		if s.sharing.copied = "Copied."; e.Value != "true" {
			s.sharing.copied = "Selected. Press Ctrl-C or ⌘C to copy it."
		}
	},
}

// work returns the result with all that the user has made of it.
func (s *State) work() *job.Work {
	w := &job.Work{
		Outcome: *s.outcome, Spec: s.request(), Moves: command.MovesOf(s.edits.run.Result, s.outcome.Result), Names: s.names(),
		Stability: s.stability.answer, Screen: job.Screen{Tab: s.sharing.looked, Attribute: s.attribute}, Sharing: s.sharing.Sharing,
	}
	w.Report.Rows = w.Report.Rows && !s.hidesCounts()
	return w
}

func (s *State) hidesCounts() bool { return s.sharing.Report.HideUnder > 1 }

// download has the worker write a file, offers it under the data's name, and calls done.
func (s *State) download(j job.Job[*job.Work, job.Document], failed, ending, mediaType string, done func()) {
	if s.outcome == nil || s.waitingFor(j.Name) {
		return
	}
	s.clearMessages()
	outcome := s.outcome
	ask(s, j, s.data.source, s.work(), failed, func(d job.Document) {
		s.do(Download{Name: s.baseName() + ending, MediaType: mediaType, Content: d.Content})
		s.keeping.written = outcome
		done()
	})
}

// stopWriting abandons the files of a result that is about to change.
func (s *State) stopWriting() {
	for _, name := range []string{job.Export.Name, job.Report.Name, job.Save.Name} {
		s.abort(name)
	}
}

// keepSharing follows every update, and has the command follow the result.
func (s *State) keepSharing() {
	sh := &s.sharing
	if s.tab != shareTab {
		sh.looked, sh.copied = s.tab, ""
	}
	if sh.commandOf != s.outcome {
		s.abort(job.Command.Name)
		sh.commandOf, sh.command, sh.copied = nil, "", ""
	}
	if s.tab == shareTab && sh.commandOf != s.outcome && !s.reading() {
		sh.commandOf = s.outcome
		ask(s, job.Command, s.data.source, s.work(), "The command could not be written", func(line string) { sh.command = line })
	}
}

func (s *State) sharePanel() g.Node {
	switch {
	case s.shown() == nil && s.running():
		return s.progressCard()
	case s.shown() == nil:
		return emptyStage("no-share", "Nothing to save yet", "Press Run, then write a report, save a project or place new rows.")
	}
	return h.Div(h.ID("share"), s.reportCard(), h.Div(h.Class("stack"), s.projectCard(), s.extrasCard()), s.commandCard(),
		g.If(s.bare == nil, s.placingCard(words.Limits(s.shown().Result.Spec))))
}

func shareCard(id, title, hint string, children ...g.Node) g.Node {
	return h.Section(h.ID(id), h.Class("card stack"), h.Div(h.H2(g.Text(title)), h.P(h.Class("hint"), g.Text(hint))), g.Group(children))
}

// downloadSign shows whether a job's file is being written.
func (s *State) downloadSign(name string) g.Node {
	if s.waitingFor(name) {
		return spinner()
	}
	return icon(iconDownload)
}

func (s *State) shareButton(name, action, text string) g.Node {
	return h.Div(h.Class("row"), button("primary", h.ID(action), on("click", action), unavailable(s.updating()), s.downloadSign(name), g.Text(text)))
}

func (s *State) reportCard() g.Node {
	options, hide := s.sharing.Report, ""
	if options.HideUnder > 0 {
		hide = strconv.Itoa(options.HideUnder)
	}
	rowsHint := "Three real rows for each cluster. Without this, the report holds no individual row."
	if s.hidesCounts() {
		rowsHint = "Not while small counts are hidden."
	}
	return shareCard("report", "Report", "One printable HTML file for colleagues: what the clusters are, how fair, at what cost, and how to make them again.",
		field("report-title", "Title", nil, h.Input, h.Type("text"), h.Value(options.Title), h.Placeholder("Named after the data"), h.AutoComplete("off"), on("input", "report-title")),
		field("report-hide", "Hide counts under", g.Text("Small counts can point to a person. 5 or 10 is usual."),
			h.Input, h.Type("number"), h.Min("0"), h.Step("1"), h.Value(hide), h.Placeholder("Show all"), on("input", "report-hide")),
		checkbox("report-rows", "Include typical rows", rowsHint, options.Rows && !s.hidesCounts(), g.Group{on("input", "report-rows"), g.If(s.hidesCounts(), h.Disabled())}),
		s.shareButton(job.Report.Name, "download-report", "Download report"))
}

func (s *State) projectCard() g.Node {
	return shareCard("project", "Project", "The settings, result, names and pins. Open it like any data file to carry on.",
		checkbox("with-data", "Include the data", "Anyone with the project can then read every row. Even without the data, it holds each row’s cluster: share a report instead.", s.sharing.WithData, on("input", "with-data")),
		s.shareButton(job.Save.Name, "save-project", "Save project"))
}

func (s *State) extrasCard() g.Node {
	return shareCard("extras", "Extra columns", "What “Download labels” adds beside each row’s cluster.",
		h.Div(h.Class("extras"), g.Map(export.Extras(), func(x export.Extra) g.Node {
			return checkbox("extra-"+string(x), x.About(), "", slices.Contains(s.sharing.Extras, x), on("input", "add-column", string(x)))
		})))
}

func (s *State) commandCard() g.Node {
	hint := "Run this in the folder that holds the data, and the command line gives the same labels."
	if s.data.example != "" {
		hint = "On the example’s data, the command line gives the same labels."
	}
	return shareCard("repeat", "Command", hint,
		h.Pre(h.Class("command"), h.Code(h.ID(commandID), g.Text(s.sharing.command))),
		h.Div(h.Class("row"), button("", on("click", "copy-command"), unavailable(s.sharing.command == ""), g.Text("Copy as command")),
			h.P(h.ID("copied"), h.Class("hint"), h.Role("status"), g.Text(s.sharing.copied))))
}
