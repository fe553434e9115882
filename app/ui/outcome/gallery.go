package outcome

import (
	"path"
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

// gallery holds the typical recordings or pictures of a result's clusters.
type gallery struct {
	begun bool
	// shelves grows by one cluster at a time, so that other jobs get their turn.
	shelves []shelf
	playing string // the row being played
}

type shelf struct {
	samples   []job.Sample
	addresses []string // of the samples' thumbnails
	// key is that of its Lend, whose answer may come after the next shelf.
	key string
}

func galleryOf(s *state.State) *gallery { return state.Model[gallery](s, state.ForResult) }

// Close frees the thumbnails, and stops any recording.
func (ga *gallery) Close(s *state.State) {
	ga.hush(s)
	for _, shelf := range ga.shelves {
		s.Do(state.Revoke{Addresses: shelf.addresses})
	}
}

func (ga *gallery) hush(s *state.State) {
	if ga.playing != "" {
		ga.playing = ""
		s.Abort(job.Listen.Name)
		s.Do(state.Play{})
	}
}

var galleryEvents = state.Events{"play": play}

var mediaEvents = state.Events{
	state.ActionSilence: func(s *state.State, e state.Event) {
		galleryOf(s).playing = ""
		switch e.Value {
		case "":
			return
		case state.SoundRefused:
			s.Notice = "This browser refused to play that recording. Allow sound or auto-play for this page in its settings, and try again."
		default:
			s.Notice = "This browser could not play that recording."
		}
		s.Do(state.Reveal{ID: state.MessagesID})
	},
	state.ActionLent: func(s *state.State, e state.Event) {
		shelves := galleryOf(s).shelves
		if at := slices.IndexFunc(shelves, func(sh shelf) bool { return sh.key == e.Arg }); at >= 0 {
			shelves[at].addresses = strings.Fields(e.Value)
		} else {
			s.Do(state.Revoke{Addresses: strings.Fields(e.Value)})
		}
	},
}

func fillGallery(s *state.State) {
	if ga := galleryOf(s); !ga.begun && s.Outcome() != nil && s.Data.Preview.Media != "" {
		ga.begun = true
		ga.fillShelf(s)
	}
}

func (ga *gallery) fillShelf(s *state.State) {
	typical, next := s.Shown().Result.Typical, len(ga.shelves)
	if next == len(typical) {
		return
	}
	state.Ask(s, state.ForResult, job.Samples, typical[next], "The typical files could not be shown", func(samples []job.Sample) {
		var thumbnails [][]byte
		for i, sample := range samples {
			if sample.Thumbnail != nil {
				thumbnails, samples[i].Thumbnail = append(thumbnails, sample.Thumbnail), nil
			}
		}
		key := strconv.Itoa(s.Serial())
		ga.shelves = append(ga.shelves, shelf{samples: samples, key: key})
		if len(thumbnails) > 0 {
			s.Do(state.Lend{Key: key, Images: thumbnails})
		}
		ga.fillShelf(s)
	})
}

// play plays a row's recording, or stops it if it is playing.
func play(s *state.State, e state.Event) {
	ga := galleryOf(s)
	was := ga.playing
	if ga.hush(s); was == e.Arg || !ga.begun {
		return
	}
	ga.playing, s.Notice = e.Arg, ""
	s.Do(state.Play{}) // Safari lets a player start later only if the click itself has readied it
	state.Ask(s, state.ForResult, job.Listen, int32(state.Whole(e.Arg)), "The recording could not be played", func(d job.Document) { s.Do(state.Play{Content: d.Content}) }).
		IfFailed(func() { ga.hush(s) })
}

func galleryCard(s *state.State) g.Node {
	ga := galleryOf(s)
	if !ga.begun {
		return nil
	}
	noun := string(s.Data.Preview.Media)
	var clusters g.Group
	for i, size := range s.Shown().Result.Sizes {
		var items g.Group
		if i < len(ga.shelves) {
			for j := range ga.shelves[i].samples {
				items = append(items, sampleView(s, ga.shelves[i], j))
			}
		}
		clusters = append(clusters, h.Li(
			h.H3(g.Text(s.ClusterName(int32(i+1))), h.Span(h.Class("hint"), g.Text(words.Count(size, noun)))),
			h.Div(h.Class("shelf "+noun), items)))
	}
	return h.Section(h.ID("gallery"), h.Class("card stack"), h.Aria("busy", strconv.FormatBool(s.Waiting(job.Samples.Name))),
		control.CardHead("Typical "+noun+"s", "Those nearest the centre of each cluster, the nearest first."),
		h.Ul(clusters))
}

func sampleView(s *state.State, from shelf, i int) g.Node {
	sample := from.samples[i]
	name, row := path.Base(sample.Name), strconv.Itoa(int(sample.Row))
	if s.Data.Preview.Media == data.Picture {
		if i >= len(from.addresses) {
			return nil
		}
		return h.Img(h.Src(from.addresses[i]), h.Alt(name), h.Title(sample.Name))
	}
	sign, playing := control.IconPlay, row == galleryOf(s).playing
	if playing {
		sign = control.IconStop
	}
	return control.Button("small", h.Aria("label", "Play "+name), h.Title(sample.Name), h.Aria("pressed", strconv.FormatBool(playing)),
		control.On("click", "play", row), control.Icon(sign), h.Span(g.Text(strings.TrimSuffix(name, path.Ext(name)))))
}
