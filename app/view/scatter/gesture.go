package scatter

import "math"

// slop is how far a pointer may stray in a click, and how far off a point it may be.
const slop = 8

// Pointer is a mouse, pen or finger, somewhere in the window.
type Pointer struct {
	ID        int
	Left, Top float64
}

type gesture struct {
	start, first, second Pointer
	pointers             int
	dragged, boxing      bool
}

// Press begins a click or a drag, which selects if asked to. A second pointer
// makes it a pinch.
func (v *View) Press(p Pointer, selecting bool) {
	switch g := &v.gesture; g.pointers {
	case 0:
		*g = gesture{start: p, first: p, pointers: 1, boxing: selecting || v.Selecting}
	case 1:
		g.second, g.pointers, g.dragged, g.boxing = p, 2, true, false
	}
}

// Move follows a pointer, and reports whether the points have shifted.
func (v *View) Move(p Pointer) (shifted bool) {
	g := &v.gesture
	if g.pointers == 0 {
		v.Cursor = v.nearest(p.Left, p.Top, slop)
		return false
	}
	if g.pointers == 2 && p.ID == g.second.ID {
		g.first, g.second = g.second, g.first
	}
	if p.ID != g.first.ID || !g.dragged && apart(p, g.start) < slop {
		return false
	}
	from := g.first
	g.first, g.dragged, v.Cursor = p, true, None
	switch {
	case g.pointers == 2:
		v.ZoomAt(apart(p, g.second)/apart(from, g.second), (from.Left+g.second.Left)/2, (from.Top+g.second.Top)/2)
		v.Pan((p.Left-from.Left)/2, (p.Top-from.Top)/2)
	case !g.boxing:
		v.Pan(p.Left-from.Left, p.Top-from.Top)
	}
	return !g.boxing
}

func apart(a, b Pointer) float64 { return max(1, math.Hypot(a.Left-b.Left, a.Top-b.Top)) }

// Band returns the box that is being dragged out, if one is.
func (v *View) Band() (b Box, ok bool) {
	g := v.gesture
	return v.box(g.start.Left, g.start.Top, g.first.Left, g.first.Top), g.pointers == 1 && g.boxing && g.dragged
}

// Release ends a gesture. It returns the point that was clicked, or None.
func (v *View) Release(p Pointer) (clicked int) {
	g := v.gesture
	if v.Abandon(); g.pointers != 1 || g.dragged {
		return None
	}
	v.Cursor = v.nearest(p.Left, p.Top, 2*slop)
	return v.Cursor
}

// Abandon ends a gesture with no effect.
func (v *View) Abandon() { v.gesture = gesture{} }
