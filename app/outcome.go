package app

import (
	"path"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
)

var resultEvents = events{
	"download-labels": (*State).downloadLabels,
	"show-attribute": func(s *State, e Event) {
		if s.shown() == nil {
			return
		}
		if i, ok := index(e.Value, len(s.shown().Result.Attributes)); ok {
			s.attribute = i
		}
	},
}

// updating reports whether the result on screen is an earlier one, about to be replaced.
func (s *State) updating() bool { return s.previous != nil && s.running() }

// shown returns the result on screen, if any.
func (s *State) shown() *job.Outcome {
	if s.updating() {
		return s.previous
	}
	return s.outcome
}

// updatingSign floats over the page, so that nothing moves when it comes and goes.
func (s *State) updatingSign() g.Node {
	return g.If(s.updating(), h.P(h.ID("updating"), spinner(), g.Text("Updating the result…")))
}

// baseName begins the name of every file saved from this data.
func (s *State) baseName() string { return stem(s.data.preview.Sources[0].Name) }

func stem(name string) string {
	name = strings.TrimSuffix(path.Base(name), ".gz")
	return strings.TrimSuffix(name, path.Ext(name))
}

// workbookArg asks a download of rows for .xlsx.
const workbookArg = "xlsx"

// rowsFile says how the name of a file of rows ends, and what type it has.
func rowsFile(workbook bool) (ending, mediaType string) {
	if workbook {
		return "-clusters.xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "-clusters.csv", "text/csv"
}

func (s *State) downloadLabels(e Event) {
	s.sharing.Workbook = e.Arg == workbookArg
	ending, mediaType := rowsFile(s.sharing.Workbook)
	s.download(job.Export, "The labels could not be saved", ending, mediaType, func() {})
}

func (s *State) downloadButton() g.Node {
	if s.shown() == nil {
		return nil
	}
	disabled := unavailable(s.updating())
	return h.Div(h.ID("downloads"), h.Class("row"),
		button("", h.ID("download-labels"), h.Title("As CSV"), on("click", "download-labels"), disabled, s.downloadSign(job.Export.Name), g.Text("Download labels")),
		button("", h.ID("download-workbook"), h.Aria("label", "Download labels as .xlsx"), on("click", "download-labels", workbookArg), disabled, g.Text(".xlsx")))
}

func (s *State) resultsPanel() g.Node {
	shown := s.shown()
	if shown == nil && s.running() {
		return s.progressCard()
	}
	if shown == nil {
		advice := "Press Run to see the clusters with and without fairness, side by side."
		if len(s.spec.Protected) == 0 {
			advice = "Pick a protected attribute for fair clusters, or just press Run for ordinary ones."
		}
		return emptyStage("no-result", "No result for these settings yet", advice)
	}
	older := words.OlderRecipe(shown.Result)
	return g.Group{
		g.If(older != "", h.P(h.ID("older-recipe"), h.Class("notice"), g.Text(older))),
		s.attributeChoice(),
		s.missRemedies(shown.Result),
		h.Div(h.ID("result"), h.Aria("busy", strconv.FormatBool(s.updating())), results.View(shown.Result, s.attribute, s.galleryCard(), s.profiles())),
		s.stabilityCard(),
		s.runNote(),
	}
}

func (s *State) attributeChoice() g.Node {
	attributes := s.shown().Result.Attributes
	if len(attributes) < 2 {
		return nil
	}
	var options g.Group
	for i, a := range attributes {
		options = append(options, option(strconv.Itoa(i), a.Name, strconv.Itoa(s.attribute)))
	}
	return h.Label(h.ID("attribute-choice"), h.Class("row"), g.Text("Show the groups of"), h.Select(on("input", "show-attribute"), options))
}

func (s *State) runNote() g.Node {
	if s.shown().Saved {
		return h.P(h.ID("run-note"), h.Class("hint"), g.Text("As saved in the project."))
	}
	kernel, manner := "plain", ""
	if s.shown().SIMD {
		kernel, manner = "simd", ", with SIMD acceleration"
	}
	return h.P(h.ID("run-note"), h.Class("hint"), h.Data("kernel", kernel),
		g.Textf("Computed on this device in %.2f s%s.", s.shown().Result.Timings["total"], manner))
}
