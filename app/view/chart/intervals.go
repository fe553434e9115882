package chart

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Interval is one line of Intervals: a share, and the range in which it likely lies.
type Interval struct {
	Name, Text       string
	Value, Low, High float64
	// Unknown leaves the line empty. Reference draws the value across all lines.
	Unknown, Reference bool
}

// Intervals draws shares on tracks that run from none to all.
func Intervals(title string, intervals []Interval) g.Node {
	const row, top, thickness = 2.7, 1.5, 0.6
	var marks, dots g.Group
	spoken := make([]string, len(intervals))
	for i, in := range intervals {
		y, rounded := row*float64(i), ems("rx", thickness/2)
		spoken[i] = in.Name + ": " + in.Text
		marks = append(marks, heading(y+0.65, in.Name, in.Text), rect(0, y+top, 1, thickness, rounded, h.Class("chart-track")))
		if in.Unknown {
			continue
		}
		marks = append(marks, rect(in.Low, y+top, in.High-in.Low, thickness, rounded, h.Class("chart-accent"), g.Attr("opacity", "0.35")))
		dots = append(dots, dot(in.Value, y+top+thickness/2, 0.4, h.Class("chart-accent")))
		for line := 0; in.Reference && line < len(intervals); line++ {
			at := row*float64(line) + top
			dots = append(g.Group{rule("chart-mark", in.Value, at-0.25, in.Value, at+thickness+0.25)}, dots...)
		}
	}
	return frame(title+". "+strings.Join(spoken, "; "), row*float64(len(intervals)), marks, dots)
}
