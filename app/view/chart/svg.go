// Package chart draws accessible SVG charts. It is not part of the library API.
//
// Positions are percentages across and ems down, with no viewBox, so a chart
// fills any width from minWidth up while its text keeps its size. Data colours
// are fill attributes; the rest is currentColor, refined by the style sheet.
package chart

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// minWidth is the narrowest a chart is laid out for, in ems: a phone's card.
const minWidth = 22.0

// frame is an image to assistive technology, which reads description in its place.
func frame(description string, height float64, children ...g.Node) g.Node {
	return g.El("svg", h.Class("chart"), h.Role("img"), h.Aria("label", description),
		across("width", 1), ems("height", height), g.Attr("fill", "currentColor"), g.Group(children))
}

// across sets an attribute to a share of the chart's width.
func across(name string, share float64) g.Node { return g.Attr(name, short(100*share)+"%") }

func ems(name string, length float64) g.Node { return g.Attr(name, short(length)+"em") }

func short(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 2, 64), "0"), ".")
}

type anchor string

const (
	start  anchor = "start"
	middle anchor = "middle"
	end    anchor = "end"
)

// label is text centred vertically on y.
func label(x, y float64, align anchor, text string, more ...g.Node) g.Node {
	const toBaseline = 0.35
	return g.El("text", across("x", x), ems("y", y+toBaseline), g.Attr("text-anchor", string(align)), g.Group(more), g.Text(text))
}

func faint() g.Node { return h.Class("chart-faint") }

func rect(x, y, width, height float64, more ...g.Node) g.Node {
	return g.El("rect", across("x", x), ems("y", y), across("width", width), ems("height", height), g.Group(more))
}

func rule(class string, x1, y1, x2, y2 float64) g.Node {
	return stroke(class, "currentColor", x1, y1, x2, y2)
}

func stroke(class, color string, x1, y1, x2, y2 float64) g.Node {
	return g.El("line", h.Class(class), across("x1", x1), ems("y1", y1), across("x2", x2), ems("y2", y2), g.Attr("stroke", color))
}

func dot(x, y, radius float64, more ...g.Node) g.Node {
	return g.El("circle", across("cx", x), ems("cy", y), ems("r", radius), g.Group(more))
}

func tooltip(text string) g.Node { return g.El("title", g.Text(text)) }

// heading is the line of text above a bar: a name, and a figure at the right.
func heading(y float64, name, figure string) g.Node {
	fitted := fit(name, minWidth-textWidth(figure)-1)
	return g.Group{
		label(0, y, start, fitted, h.Class("chart-name"), g.If(fitted != name, tooltip(name))),
		g.If(figure != "", label(1, y, end, figure, faint())),
	}
}

// fit cuts text to a width in ems. It drops the middle, since long names
// often differ only at one end, but the end of a cluster's numbered name.
func fit(text string, width float64) string {
	if textWidth(text) <= width {
		return text
	}
	runes := []rune(text)
	if number, _, found := strings.Cut(text, ". "); found && strings.Trim(number, "0123456789") == "" {
		for len(runes) > len(number) && textWidth(string(runes))+1 > width {
			runes = runes[:len(runes)-1]
		}
		return strings.TrimSpace(string(runes)) + "…"
	}
	kept := 0
	for used := 1.0; ; kept++ {
		used += runeWidth(runes[kept]) + runeWidth(runes[len(runes)-1-kept])
		if used > width {
			return string(runes[:kept]) + "…" + string(runes[len(runes)-kept:])
		}
	}
}

// textWidth estimates generously, in ems, as there is no font to measure.
func textWidth(text string) float64 {
	var width float64
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

func runeWidth(r rune) float64 {
	const firstCJK = 0x2E80
	switch {
	case r >= firstCJK, r == 'W', r == 'M', r == 'm', r == '%':
		return 1
	case r >= 'A' && r <= 'Z':
		return 0.75
	}
	return 0.62
}
