// Package examples offers the examples, and opens the one that a link names. It is not part of the library API.
package examples

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core/data"
)

// Screen is the gallery, and the links to its examples.
var Screen = state.Screen{Anytime: state.Events{
	state.ActionManifest: func(s *state.State, e state.Event) {
		hostOf(s).examples, hostOf(s).fault = example.ReadManifest(e.Value)
	},
	state.ActionFetched: func(s *state.State, e state.Event) {
		if f := fetchOf(s); e.Arg == f.key {
			f.arrive(e)
		}
	},
	"download-example": func(s *state.State, e state.Event) {
		s.StopOpening() // which may be waiting for the same job
		state.AskAbout(s, state.ForVisit, job.Simulate, job.Source{}, e.Arg, "Could not make "+e.Arg, func(d job.Document) {
			mediaType := "application/zip"
			if isCSV(e.Arg) {
				mediaType = "text/csv"
			}
			s.Do(state.Download{Name: e.Arg, MediaType: mediaType, Content: d.Content})
		})
	},
}}

// hosted is the examples that the host added.
type hosted struct {
	examples []example.Example
	fault    *data.Error
}

func hostOf(s *state.State) *hosted { return state.Model[hosted](s, state.ForVisit) }

// fetch is a host's example on its way.
type fetch struct {
	key    string
	arrive func(state.Event)
}

func fetchOf(s *state.State) *fetch { return state.Model[fetch](s, state.ForOpening) }

func isCSV(name string) bool { return strings.HasSuffix(name, ".csv") }

// Find returns the example with a name.
func Find(s *state.State, name string) (example.Example, bool) {
	return example.Find(append(example.BuiltIn(), hostOf(s).examples...), name)
}

// gather has an example's files made or fetched, and hands them to then
// unless the user has cancelled or turned to other files meanwhile.
func gather(s *state.State, e example.Example, then func([]job.File)) {
	s.StartOpening(e.Title)
	failed := "Could not open " + e.Title
	if e.Kind != "" {
		state.AskAbout(s, state.ForOpening, job.Simulate, job.Source{}, e.Files[0], failed, func(d job.Document) {
			then([]job.File{job.Made(e.Files[0], d.Content)})
		})
		return
	}
	*fetchOf(s) = fetch{strconv.Itoa(s.Serial()), func(answer state.Event) {
		if s.StopOpening(); len(answer.Files) > 0 {
			then(answer.Files)
		} else {
			s.Fail(failed, &data.Error{File: "examples/" + answer.Value, Cause: "it could not be fetched", Remedy: "check your connection, or tell whoever runs this site"})
		}
	}}
	s.Do(state.FetchExample{Key: fetchOf(s).key, Files: e.Files})
	s.Do(state.Reveal{ID: state.MessagesID})
}

// Lists is the gallery on the first screen. The host's examples come first.
func Lists(s *state.State) g.Node {
	var lists g.Group
	list := func(id, title, hint string, examples []example.Example, fault *data.Error) {
		var notice g.Node
		if fault != nil {
			notice = h.P(h.Class("notice warn"), h.Strong(g.Text("Not every example could be listed. ")), control.ProblemText(fault))
		}
		lists = append(lists, h.Section(h.ID(id), h.Class("examples stack"), control.CardHead(title, hint), notice, h.Ul(g.Map(examples, func(e example.Example) g.Node { return exampleCard(e, Href(s, e.Name)) }))))
	}
	if len(hostOf(s).examples) > 0 || hostOf(s).fault != nil {
		list("hosted-examples", "From this site", "Added by whoever runs it.", hostOf(s).examples, hostOf(s).fault)
	}
	list("examples", "All examples", "Each is simulated. Open one, or download its file to practise loading data.", example.BuiltIn(), nil)
	return lists
}

func exampleCard(e example.Example, href g.Node) g.Node {
	var thumbnail, foot g.Node
	if e.Kind != "" {
		format := "ZIP"
		if isCSV(e.Files[0]) {
			format = "CSV"
		}
		thumbnail = Sketch(e.Name)
		foot = control.Button("small quiet", h.Aria("label", "Download "+e.Files[0]), control.On("click", "download-example", e.Files[0]), control.Icon(control.IconDownload), g.Text(format))
	}
	return h.Li(thumbnail,
		h.H3(h.A(href, g.Text(e.Title))),
		h.P(h.Class("hint"), g.Text(e.Blurb)), foot)
}
