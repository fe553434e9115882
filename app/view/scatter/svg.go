package scatter

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/fmsc-go/fmsc/app/view/chart"
)

// WritePoints draws what Paint does, as shapes for an SVG element of the window's size.
func (v *View) WritePoints(w *bytes.Buffer, ink string) {
	radius, sight, scale := v.radius(), v.InSight(), v.scale()
	left, top := v.Locate(0, 0)
	// A line of no length is a dot, at a fraction of a circle's cost. Its place
	// is in tenths of a pixel, as whole numbers are quick to write.
	dot := func(path []byte, i int) []byte {
		path = strconv.AppendInt(append(path, 'M'), int64(10*(left+scale*float64(v.X[i]))), 10)
		path = strconv.AppendInt(append(path, ' '), int64(10*(top+scale*float64(v.Y[i]))), 10)
		return append(path, "h0"...)
	}
	draw := func(path []byte, color string, radius, opacity float64) {
		if len(path) > 0 {
			fmt.Fprintf(w, `<path d="%s" stroke="%s" stroke-width="%.0f" stroke-opacity="%.2f"/>`, path, color, 20*radius, opacity)
		}
	}
	var layers [layerCount][]int
	for i, x := range v.X {
		if sight.Holds(x, v.Y[i]) {
			layer := v.layer(i, v.Rings)
			layers[layer] = append(layers[layer], i)
		}
	}
	w.WriteString(`<g transform="scale(0.1)" fill="none" stroke-linecap="round">`)
	for layer, points := range layers {
		// The colours take turns, so that none hides the others.
		for turn := len(points)/100 + 1; len(points) > 0; points = points[min(turn, len(points)):] {
			var rings []byte
			paths := make([][]byte, len(v.Legend))
			for _, i := range points[:min(turn, len(points))] {
				if paths[v.Shade[i]] = dot(paths[v.Shade[i]], i); layer == ringed {
					rings = dot(rings, i)
				}
			}
			outer, opacity := ringAround(radius)
			draw(rings, ink, outer, opacity)
			for shade, path := range paths {
				draw(path, v.Legend[shade].Color, radius, opacities[layer])
			}
		}
	}
	w.WriteString("</g>")
}

// WriteMarks draws the pins, the misfits and the clusters' names, to lie over the points.
func (v *View) WriteMarks(w *bytes.Buffer, paper, ink string) {
	side, arm := PinSide(v.radius()), CrossArm(v.radius())
	w.WriteString(`<g font-size="13" font-weight="600" text-anchor="middle" stroke-linejoin="round">`)
	for _, i := range v.Marked {
		if x, y := v.Locate(v.X[i], v.Y[i]); v.Flags[v.Rows[i]]&Pinned != 0 {
			fmt.Fprintf(w, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1[3]f" fill="none" stroke="%s" stroke-width="1.5"/>`, x-side/2, y-side/2, side, ink)
		}
		if x, y := v.Locate(v.X[i], v.Y[i]); v.Flags[v.Rows[i]]&Misfit != 0 {
			fmt.Fprintf(w, `<path d="M%.1f %.1fl%.1f %.1[3]fm0 -%.1[3]fl-%.1[3]f %.1[3]f" stroke="%s" stroke-width="1.25"/>`, x-arm, y-arm, 2*arm, ink)
		}
	}
	for _, shade := range v.Legend {
		if x, y := v.Locate(shade.X, shade.Y); shade.Label != "" {
			fmt.Fprintf(w, `<text x="%.1f" y="%.1f" stroke="%s" stroke-width="4">%s</text><text x="%.1[1]f" y="%.1[2]f" fill="%[5]s">%[4]s</text>`,
				x, y+4, paper, chart.Escape(shade.Label), ink)
		}
	}
	w.WriteString("</g>")
}
