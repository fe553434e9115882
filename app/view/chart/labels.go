package chart

import (
	"math"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// box is the room that a point or a line of text takes at minWidth, by its centre.
type box struct{ x, y, width float64 }

func (p placed) box() box { return box{p.x, p.y, 0.7} }

func (b box) overlaps(other box) bool {
	return math.Abs(other.y-b.y) <= 0.9 && math.Abs(other.x-b.x)*minWidth <= (other.width+b.width)/2
}

// gatherLabels leaves the last of some overlapping points to speak for them all.
func gatherLabels(points []placed) {
	for i := len(points) - 1; i >= 0; i-- {
		others := 0
		for k := range points[:i] {
			if points[i].Label != "" && points[k].Label != "" && points[i].box().overlaps(points[k].box()) {
				points[k].Label = ""
				others++
			}
		}
		if others > 0 {
			points[i].Label += " +" + words.Int(others)
		}
	}
}

// pointLabels writes each label above its point, or else below, beside or aslant,
// wherever that is clear even at minWidth and above the axis at bottom. Later
// points have first choice.
func pointLabels(points []placed, bottom float64) g.Node {
	var taken []box
	for _, p := range points {
		taken = append(taken, p.box())
	}
	var labels g.Group
	for _, p := range slices.Backward(points) {
		if p.Label == "" {
			continue
		}
		const gap = 1.0
		width := textWidth(p.Label)
		for _, side := range [...]struct {
			dx, dy float64
			align  anchor
		}{{0, -1.35, middle}, {0, 1.35, middle}, {1, 0, start}, {-1, 0, end}, {1, -1, start}, {1, 1, start}, {-1, -1, end}, {-1, 1, end}} {
			b := box{p.x + side.dx*(gap+width/2)/minWidth, p.y + side.dy, width}
			// A card's padding has room for an em that overhangs.
			if inside := math.Abs(b.x-0.5)*minWidth+width/2 <= minWidth/2+1; inside && b.y < bottom+0.4 && !slices.ContainsFunc(taken, b.overlaps) {
				taken = append(taken, b)
				labels = append(labels, label(p.x, b.y, side.align, p.Label, ems("dx", side.dx*gap), h.Class("chart-label")))
				break
			}
		}
	}
	return labels
}
