package learn

import (
	"context"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// birdViews gives the centre of each of three species in each view.
var birdViews = []struct {
	name    string
	centres [3]point
}{
	{"Song", [3]point{{215, 290}, {320, 125}, {425, 290}}},
	{"Size", [3]point{{320, 315}, {425, 150}, {215, 150}}},
	{"Colour", [3]point{{425, 290}, {215, 290}, {320, 125}}},
}

const (
	// birdSpread makes the species overlap in every view.
	birdSpread    = 68
	birdNeighbors = 20
)

func viewsLesson() *lesson {
	return &lesson{
		name: "views", title: "Several views", seeded: true, run: runViews,
		blurb: "Combine different measurements, and see a noisy one lose its say.",
		settings: []setting{
			choice("views", "Views in use", option{value: "1", text: "Song"}, option{value: "2", text: "Song and size"}, option{value: "3", text: "All three"}),
			slider("noise", "Noise", "0", span{0, 100, 5}, asPercent),
			choice("noisy", "The noise spoils", option{value: "one", text: "Colour only"}, option{value: "all", text: "Every view"}),
		},
		steps: []step{{
			title:    "Three blurred pictures",
			text:     "Here are 120 birds of three species, measured in several ways. Each way is a view, with a graph of its own. In every view the species overlap, so some birds look like the wrong one.",
			task:     "Use all three views together.",
			demo:     "use all three views together",
			controls: []string{"views"}, answer: values{"views": "3"},
		}, {
			title:    "A view goes bad",
			text:     "FMSC gives each view a weight. If birds that are neighbours in one view are no more alike than strangers in the others, that view loses its say. Nobody tells it which to trust.",
			task:     "Add noise to the colour view, until its weight is under 20%.",
			demo:     "add noise to the colour view",
			controls: []string{"noise"}, start: values{"views": "3"}, answer: values{"noise": "100"},
		}, {
			title:    "Weights are not quality",
			text:     "The weights always add up to 100%. They say which views agree with each other, and not whether any view is good.",
			task:     "Let the noise spoil every view.",
			demo:     "let the noise spoil every view",
			controls: []string{"noisy", "noise"}, start: values{"views": "3", "noise": "100"}, answer: values{"noisy": "all", "noise": "100"},
		}},
		thumbnail: func() g.Node {
			c := birds(1, 2, 0)
			return thumbnail(regions(c.points, c.kinds, usualReach), dots(c.points, nil))
		},
	}
}

// birds measures the birds in one view. Noise, from 0 to 1, draws each towards a random place.
func birds(seed, view int, noise float64) *crowd {
	c, rng := &crowd{}, randomFrom(seed*len(birdViews)+view)
	for species, centre := range birdViews[view].centres {
		c.scatter(rng, centre, birdSpread, int32(species), 40)
	}
	for i, p := range c.points {
		stray := point{50 + (width-100)*rng.Float64(), 40 + (height-80)*rng.Float64()}
		c.points[i] = p.plus(noise*(stray.X-p.X), noise*(stray.Y-p.Y)).onBoard()
	}
	return c
}

func runViews(ctx context.Context, s *state) (outcome, error) {
	used, everywhere := s.count("views"), s.values["noisy"] == "all"
	var views []*crowd
	for view := range birdViews {
		noise := 0.0
		if everywhere || view == len(birdViews)-1 {
			noise = s.number("noise") / 100
		}
		views = append(views, birds(s.seed, view, noise))
	}
	e := views[0].experiment(s, 3)
	e.spec.Neighbors = birdNeighbors
	var bySong float64
	if s.step == 1 && used == 3 {
		alone, err := views[0].sort(ctx, e)
		if err != nil {
			return outcome{}, err
		}
		bySong = alone.accuracy()
	}
	for _, view := range views[1:used] {
		e.addView(view.points)
	}
	sorted, err := views[0].sort(ctx, e)
	if err != nil {
		return outcome{}, err
	}
	weights, right := sorted.result.ViewWeights, sorted.accuracy()
	shares := words.Percents(weights)
	var panels g.Group
	var bars []chart.Bar
	for view, c := range views {
		name := birdViews[view].name
		if view >= used {
			panels = append(panels, h.Div(h.Class("unused"), h.H3(g.Text(name+" (not in use)")), board("The birds by "+name, dots(c.points, nil))))
			continue
		}
		panels = append(panels, h.Div(h.H3(g.Text(name)), board("The birds by "+name+", in three clusters", regions(c.points, sorted.labels, usualReach), dots(c.points, nil))))
		bars = append(bars, chart.Bar{Name: "Weight of " + name, Length: weights[view], Text: shares[view]})
	}
	o := outcome{
		figure: h.Div(h.Class("lesson-views"), panels, legend(nil, 3)),
		scores: []score{sorted.accuracyScore("Birds in their own species’ cluster. Guessing gets about a third")},
		chart:  chart.Bars("View weights", bars),
	}
	switch {
	case s.step == 1 && used == 3 && right > bySong:
		o.finding = fmt.Sprintf("Song alone got %s right, and all three get %s. A bird that is a puzzle in one view is plain in another.",
			words.Percent(bySong), words.Percent(right))
	case s.step == 2 && used == 3 && weights[2] < 0.195 && right >= 0.8:
		o.finding = fmt.Sprintf("Colour’s weight fell to %s, and %s of the birds are still right. The other views outvote it.", shares[2], words.Percent(right))
	case s.step == 3 && everywhere && right < 0.6:
		o.finding = fmt.Sprintf("Only %s are right, yet one view still has %s of the weight. A method returns clusters even from noise.", words.Percent(right), shares[slices.Index(weights, slices.Max(weights))])
	}
	return o, nil
}
