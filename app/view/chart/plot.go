package chart

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Plot is a scatter or line chart with labelled points.
type Plot struct {
	// Description is read out in place of the picture.
	Description string
	X, Y        Axis
	// Series take Color(0) on and get a legend, unless there is only one.
	Series []Series
	// Height is that of the plotting area, in ems.
	Height float64
	// Gather has points that overlap share one label, as in "SC +2".
	Gather bool
}

// Series is a set of points of one colour.
type Series struct {
	Name   string
	Points []Point
	// Joined draws a line through the points, in order.
	Joined bool
}

// Point is a point of a Series. Its coordinates must be finite.
type Point struct {
	X, Y float64
	// Label is written beside the point if there is room.
	Label   string
	Tooltip string
	// Failed draws a cross in place of the dot, and Current a ring around it.
	Failed, Current bool
	// Action holds the attributes that make the point clickable, if it is.
	Action g.Node
}

// placed is a Point at its position in the chart.
type placed struct {
	Point
	x, y  float64
	color string
}

// Draw draws the plot, or nothing if it has no points.
func (p Plot) Draw() g.Node {
	var xs, ys []float64
	var names []string
	for _, s := range p.Series {
		names = append(names, s.Name)
		for _, point := range s.Points {
			xs, ys = append(xs, point.X), append(ys, point.Y)
		}
	}
	if len(xs) == 0 {
		return nil
	}
	const top, right = 3.0, 0.96
	xRuler, yRuler, bottom := newRuler(p.X.Scale, append(xs, p.X.Spans...)), newRuler(p.Y.Scale, append(ys, p.Y.Spans...)), top+p.Height
	margin := max(textWidth(yRuler.format(yRuler.low)), textWidth(yRuler.format(yRuler.high))) + 0.6
	left := margin / minWidth
	xOf := func(measure float64) float64 { return left + (right-left)*xRuler.along(measure) }
	yOf := func(measure float64) float64 { return bottom - p.Height*yRuler.along(measure) }

	marks := g.Group{label(0, 0.6, start, p.Y.Title, faint()), label((left+right)/2, bottom+2.7, middle, p.X.Title, faint())}
	for _, tick := range yRuler.ticks() {
		marks = append(marks, rule("chart-grid", left, yOf(tick), right, yOf(tick)),
			label(left, yOf(tick), end, yRuler.format(tick), ems("dx", -0.9), faint()))
	}
	for _, tick := range xRuler.ticks() {
		marks = append(marks, label(xOf(tick), bottom+1.3, middle, xRuler.format(tick), faint()))
	}
	// Current points come last, to lie on top of any that coincide with them.
	var points, current []placed
	for i, s := range p.Series {
		color := "currentColor"
		if len(p.Series) > 1 {
			color = Color(i)
		}
		var last placed
		for k, point := range s.Points {
			at := placed{point, xOf(xRuler.measure(point.X)), yOf(yRuler.measure(point.Y)), color}
			if s.Joined && k > 0 {
				marks = append(marks, stroke("chart-curve", color, last.x, last.y, at.x, at.y))
			}
			if last = at; point.Current {
				current = append(current, at)
			} else {
				points = append(points, at)
			}
		}
	}
	if points = append(points, current...); p.Gather {
		gatherLabels(points)
	}
	return h.Div(h.Class("chart-plot"), g.If(len(names) > 1, Legend(names)),
		frame(p.Description, bottom+3.4, marks, pointLabels(points, bottom), g.Map(points, placed.draw)))
}

func (p placed) draw() g.Node {
	class, radius := "chart-point", 0.22
	if p.Label != "" || p.Action != nil {
		radius = 0.36
	}
	if p.Action != nil {
		class += " clickable"
	}
	if p.Current {
		class += " current"
	}
	mark := dot(p.x, p.y, radius, h.Class("chart-dot"), g.Attr("fill", p.color))
	if p.Failed {
		mark = label(p.x, p.y, middle, "✕", h.Class("chart-failed"))
	}
	return g.El("g", h.Class(class), p.Action, g.If(p.Tooltip != "", tooltip(p.Tooltip)),
		g.If(p.Action != nil || p.Current, dot(p.x, p.y, 0.75, h.Class("chart-ring"), g.Attr("fill", "transparent"))), mark)
}
