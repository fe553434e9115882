package learn

import (
	"context"
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const kMeans = "kmeans"

func methodChoice() setting {
	return choice("method", "Method", option{value: string(core.MethodFMSC), text: "Cut the graph"}, option{value: kMeans, text: "k-means"})
}

func graphLesson() *lesson {
	return &lesson{
		name: "graph", title: "From points to a cut", seeded: true, run: runGraph,
		blurb: "Link neighbours and cut few links, to find shapes that k-means cannot.",
		settings: []setting{
			choice("shape", "Shape", option{value: "rings", text: "Rings"}, option{value: "clouds", text: "Clouds"}),
			methodChoice(),
			slider("neighbors", "Neighbours of each point", "16", span{1, 60, 1}, asTyped),
		},
		steps: []step{{
			title:    "Nearest centre",
			text:     "The best-known method, k-means, picks two centres and gives each point to the nearer one. For two round clouds, that is all it takes.",
			task:     "Change the shape to rings.",
			demo:     "change the shape to rings",
			controls: []string{"shape"}, start: values{"shape": "clouds", "method": kMeans}, answer: values{"shape": "rings"},
		}, {
			title:    "Link the neighbours",
			text:     "Forget centres, and link each point to its nearest neighbours. Points and links together are called a graph. With one neighbour each, it falls into many small pieces.",
			task:     "Add neighbours until just two pieces are left.",
			demo:     "add neighbours until just two pieces are left",
			controls: []string{"neighbors"}, start: values{"neighbors": "1"}, answer: values{"neighbors": "8"},
		}, {
			title:    "Cut few links",
			text:     "With more neighbours, some links bridge the rings. So look for two large parts with few links between them. This is spectral clustering, the SC in FMSC.",
			task:     "Switch from k-means to cutting the graph.",
			demo:     "switch from k-means to cutting the graph",
			controls: []string{"method"}, start: values{"method": kMeans}, answer: values{"method": string(core.MethodFMSC)},
		}, {
			title:    "Too many neighbours",
			text:     "A graph shows a shape only while its links are short. The more neighbours each point takes, the more links jump from ring to ring.",
			task:     "Add neighbours until the cut loses the rings.",
			demo:     "add neighbours until the cut loses the rings",
			controls: []string{"neighbors"}, answer: values{"neighbors": "60"},
		}},
		thumbnail: func() g.Node {
			c := twoRings(1)
			return thumbnail(regions(c.points, c.kinds, usualReach), dots(c.points, nil))
		},
	}
}

// twoRings spaces its points almost evenly, so that neither ring has a gap.
func twoRings(seed int) *crowd {
	c, rng := &crowd{}, randomFrom(seed)
	for kind, ring := range []struct{ radius, points float64 }{{180, 104}, {70, 52}} {
		for i := range int(ring.points) {
			c.scatter(rng, point{width / 2, height / 2}.around(ring.radius, float64(i)/ring.points), 10, int32(kind), 1)
		}
	}
	return c
}

func twoClouds(seed int) *crowd {
	c, rng := &crowd{}, randomFrom(seed)
	c.scatter(rng, point{185, 250}, 52, 0, 78)
	c.scatter(rng, point{455, 190}, 52, 1, 78)
	return c
}

func runGraph(ctx context.Context, s *state) (outcome, error) {
	c, k, onRings := twoClouds(s.seed), s.count("neighbors"), s.values["shape"] == "rings"
	if onRings {
		c = twoRings(s.seed)
	}
	w, err := neighborGraph(ctx, c.points, k)
	if err != nil {
		return outcome{}, err
	}
	if s.step == 2 {
		layer, all, _ := links(c.points, w, nil)
		pieces, sizes := w.Components()
		o := outcome{scores: []score{
			{"Pieces", words.Int(len(sizes)), "Parts with no link between them"},
			{"Links", words.Int(all), "Between " + words.Count(len(c.points), "point")},
		}}
		var shading g.Node
		if len(sizes) == 2 {
			shading = regions(c.points, pieces, usualReach)
			if onRings && (sorting{crowd: c, clusters: 2, labels: pieces}).accuracy() == 1 {
				o.finding = "Two pieces, and they are the two rings. Each point looked only at its neighbours, and the shape appeared."
			}
		}
		o.figure = board("Points linked to their neighbours, in "+words.Count(len(sizes), "piece"), shading, layer, dots(c.points, nil))
		return o, nil
	}

	e, cutting := c.experiment(s, 2), s.values["method"] != kMeans
	if e.spec.Method = core.Method(s.values["method"]); cutting {
		e.spec.Neighbors, e.spec.Compactness = k, new(0.0)
	}
	sorted, err := c.sort(ctx, e)
	if err != nil {
		return outcome{}, err
	}
	o := outcome{scores: []score{sorted.accuracyScore("Points in their own shape’s cluster. Guessing gets about 50%")}}
	layer, all, cut := links(c.points, w, sorted.labels)
	linked := s.step > 2
	if linked {
		o.scores = append(o.scores, score{"Links cut", words.Int(cut), "Of " + words.Count(all, "link")})
	}
	o.figure = g.Group{
		board("Two "+s.values["shape"]+" of points, in two clusters", regions(c.points, sorted.labels, usualReach), g.If(linked, layer), dots(c.points, nil)),
		legend(nil, 2, g.If(linked, cutKey())),
	}
	switch right := sorted.accuracy(); {
	case !onRings:
	case s.step == 1 && !cutting && right < 0.75:
		o.finding = fmt.Sprintf("Only %s are right. The border between two centres is always a straight line, and no straight line parts two rings.", words.Percent(right))
	case s.step == 3 && cutting && right == 1:
		o.finding = fmt.Sprintf("Every point is right, and only %d of the %s are cut. A cut can bend wherever the links are few.", cut, words.Count(all, "link"))
	case s.step == 4 && cutting && right < 0.9:
		o.finding = fmt.Sprintf("With %s only %s are right. Too few neighbours shatter a shape, and too many blur it.", words.Count(k, "neighbour"), words.Percent(right))
	}
	return o, nil
}
