package chart

import (
	"fmt"
	"math"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

type rgb [3]uint8

// okabeIto is Okabe and Ito's palette for colour-blind readers, less its black.
var okabeIto = [...]rgb{
	{0x00, 0x72, 0xb2}, {0xe6, 0x9f, 0x00}, {0x00, 0x9e, 0x73}, {0xcc, 0x79, 0xa7},
	{0x56, 0xb4, 0xe9}, {0xd5, 0x5e, 0x00}, {0xf0, 0xe4, 0x42},
}

// clusterColors stay at least as far apart as okabeIto's for colour-blind readers, and
// away from all of those. They show on a light page and on a dark one. board.css repeats them for teams.
var clusterColors = [...]rgb{
	{0x76, 0x30, 0xa8}, {0x2f, 0xd6, 0x8a}, {0xf8, 0xa8, 0xf0}, {0x94, 0x8a, 0x10},
	{0x62, 0x8a, 0xf8}, {0xb2, 0x14, 0x18}, {0x1c, 0x62, 0x58},
}

// Color returns the colour of the i-th group, from 0, as "#rrggbb".
// The first seven are safe for colour-blind readers. No palette keeps more
// apart by hue alone, so the rest also alternate between dark and light.
func Color(i int) string { return groupColor(i).hex() }

// ClusterColor is Color for a cluster or a team. No group has any of these colours.
func ClusterColor(i int) string { return clusterColor(i).hex() }

func (c rgb) hex() string { return fmt.Sprintf("#%02x%02x%02x", c[0], c[1], c[2]) }

func groupColor(i int) rgb {
	if i < len(okabeIto) {
		return okabeIto[i]
	}
	return furtherColor(i)
}

func clusterColor(i int) rgb {
	if i < len(clusterColors) {
		return clusterColors[i]
	}
	const beyondGroups = 1000
	return furtherColor(beyondGroups + i)
}

func furtherColor(i int) rgb {
	// Irrational steps never return to where they began.
	cycle := func(step float64) float64 { return math.Mod(float64(i)*step, 1) }
	hue, saturation := cycle(math.Phi), 0.4+0.3*cycle(math.Sqrt2)
	lightness := 0.36 + 0.1*cycle(math.E)
	if i%2 == 0 {
		lightness += 0.3
	}
	var c rgb
	for channel, offset := range [...]float64{0, 8, 4} {
		k := math.Mod(offset+12*hue, 12)
		value := lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))
		c[channel] = uint8(math.Round(255 * value))
	}
	return c
}

func (c rgb) fill() g.Node { return g.Attr("fill", c.hex()) }

// ink is black or white, whichever has more contrast with c by WCAG's measure.
func (c rgb) ink() g.Node {
	var luminance float64
	for channel, weight := range [...]float64{0.2126, 0.7152, 0.0722} {
		luminance += weight * math.Pow((float64(c[channel])/255+0.055)/1.055, 2.4)
	}
	if luminance > 0.179 {
		return g.Attr("fill", "#000")
	}
	return g.Attr("fill", "#fff")
}

// Legend names the colours, from Color(0) on.
func Legend(names []string) g.Node {
	items := make(g.Group, len(names))
	for i, name := range names {
		items[i] = h.Li(Swatch(Color(i)), h.Span(g.Text(name)))
	}
	return h.Ul(h.Class("chart-legend"), items)
}

// Swatch is a small patch of a colour.
func Swatch(color string) g.Node {
	return g.El("svg", h.Aria("hidden", "true"), g.Attr("viewBox", "0 0 10 10"),
		g.El("rect", g.Attr("width", "10"), g.Attr("height", "10"), g.Attr("rx", "2.5"), g.Attr("fill", color)))
}
