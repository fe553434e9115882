package scatter

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	maxZoom = 2000
	margin  = 20 // around the whole map, in CSS pixels
	// None stands for no point.
	None = -1
)

// View is a scene as seen through a window. Lengths are in CSS pixels.
type View struct {
	*Scene
	// Cursor is the point under the pointer or the keyboard.
	Cursor int
	// Marked lists the points that are Pinned, Open or Misfit.
	Marked []int

	width, height float64
	extent        Box     // of all points
	zoom          float64 // 1 shows them all
	x, y          float64 // the place at the window's centre
	gesture       gesture
}

// Show changes the scene. It keeps the zoom unless the layout differs, and
// brings a newly opened row into sight.
func (v *View) Show(s *Scene) {
	before := v.Scene
	v.Scene, v.Marked = s, nil
	if before == nil || before.Source != s.Source || before.Layout != s.Layout {
		v.Cursor, v.extent = None, Box{slices.Min(s.X), slices.Min(s.Y), slices.Max(s.X), slices.Max(s.Y)}
		v.Fit()
		before = nil
	}
	for i, row := range s.Rows {
		if s.Flags[row]&(Pinned|Open|Misfit) != 0 {
			v.Marked = append(v.Marked, i)
		}
		if s.Flags[row]&Open != 0 && before != nil && before.Flags[row]&Open == 0 {
			v.reveal(i)
		}
	}
}

// Resize sets the window's size.
func (v *View) Resize(width, height float64) { v.width, v.height = width, height }

// Fit shows the whole map.
func (v *View) Fit() {
	v.zoom, v.x, v.y = 1, float64(v.extent.Left+v.extent.Right)/2, float64(v.extent.Top+v.extent.Bottom)/2
}

// Zoomed reports whether less than the whole map is shown.
func (v *View) Zoomed() bool { return v.zoom > 1 }

// scale is the length of the unit square's side.
func (v *View) scale() float64 {
	fit := func(room float64, span float32) float64 { return max(room-2*margin, 1) / max(float64(span), 0.01) }
	return v.zoom * min(fit(v.width, v.extent.Right-v.extent.Left), fit(v.height, v.extent.Bottom-v.extent.Top))
}

// Locate returns where in the window a place of the map lies.
func (v *View) Locate(x, y float32) (left, top float64) {
	return v.width/2 + (float64(x)-v.x)*v.scale(), v.height/2 + (float64(y)-v.y)*v.scale()
}

func (v *View) place(left, top float64) (x, y float32) {
	return float32(v.x + (left-v.width/2)/v.scale()), float32(v.y + (top-v.height/2)/v.scale())
}

// Pan drags the map, as far as leaves the window's centre over it.
func (v *View) Pan(right, down float64) {
	v.x = max(float64(v.extent.Left), min(float64(v.extent.Right), v.x-right/v.scale()))
	v.y = max(float64(v.extent.Top), min(float64(v.extent.Bottom), v.y-down/v.scale()))
}

// ZoomAt magnifies the map about a spot of the window.
func (v *View) ZoomAt(factor, left, top float64) {
	x, y := v.place(left, top)
	if v.zoom = min(v.zoom*factor, maxZoom); v.zoom <= 1 {
		v.Fit()
		return
	}
	nowLeft, nowTop := v.Locate(x, y)
	v.Pan(left-nowLeft, top-nowTop)
}

// Zoom magnifies the map about the cursor, or else the window's centre.
func (v *View) Zoom(factor float64) {
	left, top := v.focus()
	v.ZoomAt(factor, left, top)
}

func (v *View) focus() (left, top float64) {
	if v.Cursor == None {
		return v.width / 2, v.height / 2
	}
	return v.Locate(v.X[v.Cursor], v.Y[v.Cursor])
}

// InSight returns the part of the map that the window shows.
func (v *View) InSight() Box { return v.box(0, 0, v.width, v.height) }

func (v *View) box(left, top, right, bottom float64) (b Box) {
	b.Left, b.Top = v.place(min(left, right), min(top, bottom))
	b.Right, b.Bottom = v.place(max(left, right), max(top, bottom))
	return b
}

func (v *View) reveal(point int) {
	left, top := v.Locate(v.X[point], v.Y[point])
	v.Pan(max(margin, min(v.width-margin, left))-left, max(margin, min(v.height-margin, top))-top)
}

// nearest returns the point within reach of a spot; of equals, the one on top.
func (v *View) nearest(left, top, reach float64) int {
	x, y := v.place(left, top)
	best, least := None, float32(reach/v.scale())
	least *= least
	for i, px := range v.X {
		if dx, dy := px-x, v.Y[i]-y; dx*dx+dy*dy <= least {
			best, least = i, dx*dx+dy*dy
		}
	}
	return best
}

// Step moves the cursor to the next point in a direction. It passes over points
// that nearly touch the last, or a dense map would take thousands of steps.
func (v *View) Step(right, down float32) {
	if v.Cursor == None {
		v.Cursor = v.nearest(v.width/2, v.height/2, math.Inf(1))
		v.reveal(v.Cursor)
		return
	}
	x, y, stride := v.X[v.Cursor], v.Y[v.Cursor], float32(6/v.scale())
	least := float32(math.MaxFloat32)
	for i, px := range v.X {
		dx, dy := px-x, v.Y[i]-y
		ahead, aside := dx*right+dy*down, dx*down+dy*right
		if cost := ahead*ahead + 6*aside*aside; ahead >= stride && cost < least {
			v.Cursor, least = i, cost
		}
	}
	v.reveal(v.Cursor)
}

// Caption describes a point, a line at a time.
func (v *View) Caption(point int) []string {
	row, cluster, before := v.Rows[point], v.Cluster[point], v.Before[point]
	lines := []string{words.Row(v.Kept.InputRow(int(row))), v.Names[cluster-1]}
	if before != cluster {
		lines = append(lines, words.Without+": "+v.Names[before-1])
	}
	if !v.ByCluster && v.Title != words.Without {
		lines = append(lines, v.Title+": "+v.Legend[v.Shade[point]].Name)
	}
	if v.Flags[row]&Misfit != 0 {
		lines = append(lines, "Misfit")
	}
	if v.Flags[row]&Pinned != 0 {
		lines = append(lines, "Pinned")
	}
	return lines
}
