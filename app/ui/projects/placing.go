package projects

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

const placingFailed = "The new rows could not be placed"

// placing is new rows on their way into the clusters. They go by way of a
// project, so that the page places them exactly as fmsc assign does.
type placing struct {
	project job.File
	// names are those that the project was made with.
	names []string
	files []job.File
	hold  bool
	html  string // the worker's account of where they went
}

// placingOf returns the placing for a project that waits for its data, or else for the result.
func placingOf(s *state.State) (*placing, state.Lifetime) {
	if b := bare(s); b.Opened != nil {
		return &b.placing, state.ForVisit
	}
	return state.Model[placing](s, state.ForResult), state.ForResult
}

var placingEvents = state.Events{
	"place-rows":      changePlacing(func(p *placing, e state.Event) { p.files = e.Files }),
	"hold-target":     changePlacing(func(p *placing, e state.Event) { p.hold = e.Ticked() }),
	"download-placed": func(s *state.State, e state.Event) { place(s, cmp.Or(work.Format(e.Arg), work.CSV)) },
}

func changePlacing(change func(*placing, state.Event)) func(*state.State, state.Event) {
	return func(s *state.State, e state.Event) {
		p, _ := placingOf(s)
		change(p, e)
		place(s, "")
	}
}

// forgetPlacing forgets new rows once their clusters have other names.
func forgetPlacing(s *state.State) {
	if p, life := placingOf(s); life == state.ForResult && !slices.Equal(p.names, s.Names()) {
		s.Abort(job.Model.Name)
		s.Abort(job.Assign.Name)
		*p = placing{names: s.Names()}
	}
}

// place also offers the rows as a file, unless format is empty.
func place(s *state.State, format work.Format) {
	p, life := placingOf(s)
	if len(p.files) == 0 || life == state.ForResult && s.Outcome() == nil {
		return
	}
	if s.ClearMessages(); p.project.Content == nil {
		state.Ask(s, life, job.Model, &job.Work{Work: s.Work()}, placingFailed, func(d job.Document) {
			p.project = job.Made("project", d.Content)
			place(s, format)
		})
		return
	}
	source := job.Source{Files: append([]job.File{p.project}, p.files...)}
	request := job.Placing{AssignOptions: core.AssignOptions{HoldTarget: p.hold}, Format: format}
	state.AskAbout(s, life, job.Assign, source, request, placingFailed, func(placed *job.Placed) {
		if p.html = placed.HTML; format != "" {
			s.Do(state.Download{Name: state.Stem(p.files[0].Name) + "-clusters" + string(format), MediaType: format.MediaType(), Content: placed.Content})
		}
	}).IfFailed(func() { p.html = "" })
}

// PlacingCard offers to place new rows in the result's clusters, unless a project that waits for its data does.
func PlacingCard(s *state.State) g.Node {
	p, life := placingOf(s)
	return g.If(life == state.ForResult, placingCard(s, p, "these clusters", words.Limits(s.Shown().Result.Spec)))
}

// PlacingCard takes the limits that new rows could hold, in words.
func placingCard(s *state.State, p *placing, clusters, limits string) g.Node {
	working := s.Waiting(job.Model.Name) || s.Waiting(job.Assign.Name)
	var placed g.Node
	if p.html != "" {
		placed = h.Div(h.ID("placed"), h.Class("stack"), g.Raw(p.html), h.Div(h.Class("row"),
			control.Button("", control.On("click", "download-placed", string(work.CSV)), control.Icon(control.IconDownload), g.Text("Download placed rows")),
			control.Button("quiet", h.Aria("label", "Download placed rows as .xlsx"), control.On("click", "download-placed", string(work.Workbook)), g.Text(".xlsx"))))
	}
	return control.Card("placing", "Place new rows", "Put newcomers into "+clusters+". Columns are matched by name, and the old rows never move.",
		h.Aria("busy", strconv.FormatBool(working)),
		g.If(limits != "", control.Checkbox("hold-target", "Hold "+limits, "Over old and new rows together. Otherwise each goes to its nearest cluster.", p.hold, control.On("input", "hold-target"))),
		h.Div(h.Class("row"), control.FilePicker("new-rows", "Choose new rows", "place-rows", "", g.Group{control.Icon(control.IconUpload), g.Text("Choose new rows")}), g.If(working, control.Spinner())),
		placed)
}
