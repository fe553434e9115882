package learn

import (
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/core/graph"
)

// A board's size. Lessons cluster points in these units, unscaled, so what
// looks near is near.
const (
	width  = 640.0
	height = 440.0
	margin = 14.0
)

type point struct{ X, Y float64 }

// onBoard also rounds, so that no platform's last bit changes the data.
func (p point) onBoard() point {
	fit := func(v, limit float64) float64 { return math.Round(8*min(max(v, margin), limit-margin)) / 8 }
	return point{fit(p.X, width), fit(p.Y, height)}
}

func (p point) plus(dx, dy float64) point { return point{p.X + dx, p.Y + dy} }

func (p point) distance(q point) float64 { return math.Sqrt((p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)) }

// around returns the point at a radius from p, some share of a turn clockwise from the right.
func (p point) around(radius, turn float64) point {
	sin, cos := math.Sincos(2 * math.Pi * turn)
	return p.plus(radius*cos, radius*sin)
}

func whole(x float64) string { return strconv.Itoa(int(math.Round(x))) }

func (p point) String() string { return whole(p.X) + " " + whole(p.Y) }

// board is a picture. Its layers are single paths, so that a slow computer has
// few elements to patch.
func board(description string, layers ...g.Node) g.Node {
	return surface(h.Role("img"), h.Aria("label", description), g.Group(layers))
}

func surface(children ...g.Node) g.Node {
	return h.SVG(h.Class("lesson-board"), g.Attr("viewBox", "0 0 "+point{width, height}.String()), g.Group(children))
}

func thumbnail(layers ...g.Node) g.Node { return surface(h.Aria("hidden", "true"), g.Group(layers)) }

func path(class, d string, more ...g.Node) g.Node {
	return g.El("path", h.Class(class), g.Attr("d", d), g.Group(more))
}

// shapes tell groups apart without colour: a disc, a diamond and a triangle.
var shapes = [...]string{"m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0", "m0-7.5l7.5 7.5-7.5 7.5-7.5-7.5z", "m0-7.5l7.5 13h-15z"}

func groupMark(group int, d string) g.Node {
	return path("lesson-dots", d, g.Attr("fill", chart.Color(group)))
}

// dots draws the points by group, or all alike if groups is nil.
func dots(points []point, groups []int32) g.Node {
	var outlines [len(shapes)]strings.Builder
	for i, p := range points {
		group := int32(0)
		if groups != nil {
			group = groups[i]
		}
		outlines[group].WriteString("M" + p.String() + shapes[group])
	}
	if groups == nil {
		return path("lesson-dots plain", outlines[0].String())
	}
	var layers g.Group
	for group := range outlines {
		layers = append(layers, groupMark(group, outlines[group].String()))
	}
	return layers
}

// rings circles the points that chosen picks.
func rings(points []point, chosen func(i int) bool) g.Node {
	var d strings.Builder
	for i, p := range points {
		if chosen(i) {
			d.WriteString(ringAt(p))
		}
	}
	return path("lesson-rings", d.String())
}

func ringAt(p point) string { return "M" + p.String() + "m-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0" }

// links draws a graph, marking the links between clusters unless labels is nil.
// It also counts both kinds.
func links(points []point, w *graph.Sparse, labels []int32) (layer g.Node, all, cut int) {
	var kept, crossing strings.Builder
	for i, p := range points {
		neighbors, _ := w.Row(i)
		for _, j := range neighbors {
			if int(j) < i {
				continue
			}
			all++
			d := &kept
			if labels != nil && labels[i] != labels[j] {
				d, cut = &crossing, cut+1
			}
			d.WriteString("M" + p.String() + " " + points[j].String())
		}
	}
	// The more links there are, the thinner, so that they never run into a solid mass.
	return g.Group{
		path("lesson-links", kept.String(), thickness(min(1.4, 4*float64(len(points))/float64(all)))),
		path("lesson-links cut", crossing.String(), thickness(min(2, 9/math.Sqrt(float64(cut))))),
	}, all, cut
}

func thickness(units float64) g.Node { return g.Attr("stroke-width", twoPlaces(units)) }

func keyMark(shape g.Node) g.Node {
	return h.SVG(h.Class("lesson-mark"), g.Attr("viewBox", "-12 -12 24 24"), h.Aria("hidden", "true"), shape)
}

func groupKey(group int) g.Node { return keyMark(groupMark(group, "M0 0"+shapes[group])) }

func keyItem(mark g.Node, text string) g.Node { return h.Li(mark, g.Text(text)) }

func ringKey(text string) g.Node {
	return keyItem(keyMark(path("lesson-rings", ringAt(point{}))), text)
}

func cutKey() g.Node {
	return keyItem(keyMark(path("lesson-links cut", "M-11 0h22", thickness(2))), "Cut link")
}

// legend explains a board's groups and clusters, and anything more.
func legend(groups []string, clusters int, more ...g.Node) g.Node {
	var items g.Group
	for group, name := range groups {
		items = append(items, keyItem(groupKey(group), name))
	}
	for cluster := range clusters {
		items = append(items, keyItem(keyMark(region(cluster, "M-5-5h10v10h-10z")), "Cluster "+strconv.Itoa(cluster+1)))
	}
	return h.Ul(h.Class("lesson-legend"), items, g.Group(more))
}

// withAxes says what up and across mean on a board.
func withAxes(up, across string, board g.Node) g.Node {
	return h.Div(h.Class("lesson-axes"), h.Span(g.Text(up+" →")), board, h.Span(g.Text(across+" →")))
}
