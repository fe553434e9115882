package chart

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// Bar is one bar of Bars.
type Bar struct {
	Name string
	// Length runs from 0 to 1, the chart's width.
	Length float64
	// Text is the value written out.
	Text string
}

// Bars draws labelled horizontal bars, such as view weights or cluster sizes.
func Bars(title string, bars []Bar) g.Node {
	const row, top, thickness = 3.0, 1.55, 0.7
	var marks g.Group
	spoken := make([]string, len(bars))
	for i, bar := range bars {
		y, rounded := row*float64(i), ems("rx", thickness/2)
		marks = append(marks, heading(y+0.65, bar.Name, bar.Text),
			rect(0, y+top, 1, thickness, rounded, h.Class("chart-track")),
			rect(0, y+top, bar.Length, thickness, rounded, h.Class("chart-accent")))
		spoken[i] = bar.Name + ": " + bar.Text
	}
	return frame(title+". "+strings.Join(spoken, "; "), row*float64(len(bars)), marks)
}

// Stack draws the clusters' sizes as the parts of one bar, numbered where there is room.
func Stack(title string, sizes []int) g.Node {
	const thickness = 1.7
	var marks g.Group
	spoken, x := make([]string, len(sizes)), 0.0
	for i, size := range sizes {
		share, number := words.Share(sizes, i), words.Int(i+1)
		spoken[i] = "Cluster " + number + ": " + words.Count(size, "row")
		marks = append(marks, rect(x, 0, share, thickness, h.Class("chart-segment"), clusterColor(i).fill(), tooltip(spoken[i])))
		for _, text := range []string{number + ": " + words.Int(size), number} {
			if textWidth(text) < share*minWidth {
				marks = append(marks, label(x+share/2, thickness/2, middle, text, h.Class("chart-value"), clusterColor(i).ink()))
				break
			}
		}
		x += share
	}
	return frame(title+". "+strings.Join(spoken, "; "), thickness, marks)
}
