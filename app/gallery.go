package app

import (
	"path"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

// The events by which the browser reports on effects.
const (
	// ActionLent answers Lend: its Arg is the Key, its Value the addresses, between spaces.
	ActionLent = "lent"
	// ActionSilence says that a Play has ended. Its Value is empty unless it failed.
	ActionSilence = "silence"
)

// gallery holds the typical recordings or pictures of a result's clusters.
type gallery struct {
	of *job.Outcome
	// shelves grows by one cluster at a time, so that other jobs get their turn.
	shelves []shelf
	key     string // of the Lend that is to be answered
	playing string // the row being played
}

type shelf struct {
	samples   []job.Sample
	addresses []string // of the samples' thumbnails
}

var galleryEvents = events{
	"play": (*State).play,
	ActionSilence: func(s *State, e Event) {
		if s.gallery.playing = ""; e.Value != "" {
			s.notice = "This browser could not play that recording."
			s.do(Reveal{messagesID})
		}
	},
	ActionLent: func(s *State, e Event) {
		if e.Arg == s.gallery.key {
			s.gallery.shelves[len(s.gallery.shelves)-1].addresses = strings.Fields(e.Value)
		} else {
			s.do(Revoke{strings.Fields(e.Value)})
		}
	},
}

// keepGallery has the gallery follow the result on screen.
func (s *State) keepGallery() {
	shown := s.shown()
	if shown == s.gallery.of {
		return
	}
	s.dropGallery()
	if shown != nil && s.data.preview.Media != "" {
		s.gallery.of = shown
		s.fillShelf()
	}
}

func (s *State) dropGallery() {
	s.abort(job.Samples.Name)
	s.hush()
	for _, shelf := range s.gallery.shelves {
		s.do(Revoke{shelf.addresses})
	}
	s.gallery = gallery{}
}

func (s *State) fillShelf() {
	typical, next := s.gallery.of.Result.Typical, len(s.gallery.shelves)
	if next == len(typical) {
		return
	}
	ask(s, job.Samples, s.data.source, typical[next], "The typical files could not be shown", func(samples []job.Sample) {
		var thumbnails [][]byte
		for i, sample := range samples {
			if sample.Thumbnail != nil {
				thumbnails, samples[i].Thumbnail = append(thumbnails, sample.Thumbnail), nil
			}
		}
		s.gallery.shelves = append(s.gallery.shelves, shelf{samples: samples})
		if len(thumbnails) > 0 {
			s.serial++
			s.gallery.key = strconv.Itoa(s.serial)
			s.do(Lend{s.gallery.key, thumbnails})
		}
		s.fillShelf()
	})
}

func (s *State) hush() {
	s.abort(job.Listen.Name)
	if s.gallery.playing != "" {
		s.gallery.playing = ""
		s.do(Play{})
	}
}

// play plays a row's recording, or stops it if it is playing.
func (s *State) play(e Event) {
	was := s.gallery.playing
	s.hush()
	row, err := strconv.ParseInt(e.Arg, 10, 32)
	if err != nil || was == e.Arg || s.gallery.of == nil {
		return
	}
	s.gallery.playing = e.Arg
	ask(s, job.Listen, s.data.source, int32(row), "The recording could not be played", func(d job.Document) { s.do(Play{d.Content}) })
	s.ifFailed(job.Listen.Name, s.hush)
}

func (s *State) galleryCard() g.Node {
	if s.gallery.of == nil {
		return nil
	}
	noun := string(s.data.preview.Media)
	var clusters g.Group
	for i, size := range s.gallery.of.Result.Sizes {
		var items g.Group
		if i < len(s.gallery.shelves) {
			for j := range s.gallery.shelves[i].samples {
				items = append(items, s.sampleView(s.gallery.shelves[i], j))
			}
		}
		clusters = append(clusters, h.Li(
			h.H3(g.Text("Cluster "+strconv.Itoa(i+1)), h.Span(h.Class("hint"), g.Text(words.Count(size, noun)))),
			h.Div(h.Class("shelf "+noun), items)))
	}
	return h.Section(h.ID("gallery"), h.Class("card stack"), h.Aria("busy", strconv.FormatBool(s.waitingFor(job.Samples.Name))),
		cardHead("Typical "+noun+"s", "Those nearest the centre of each cluster, the nearest first."),
		h.Ul(clusters))
}

func (s *State) sampleView(from shelf, i int) g.Node {
	sample := from.samples[i]
	name, row := path.Base(sample.Name), strconv.Itoa(int(sample.Row))
	if s.data.preview.Media == data.Picture {
		if i >= len(from.addresses) {
			return nil
		}
		return h.Img(h.Src(from.addresses[i]), h.Alt(name), h.Title(sample.Name))
	}
	sign, playing := iconPlay, row == s.gallery.playing
	if playing {
		sign = iconStop
	}
	return button("small", h.Aria("label", "Play "+name), h.Title(sample.Name), h.Aria("pressed", strconv.FormatBool(playing)),
		on("click", "play", row), icon(sign), h.Span(g.Text(strings.TrimSuffix(name, path.Ext(name)))))
}
