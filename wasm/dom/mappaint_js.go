package dom

import (
	"math"
	"syscall/js"
	"unsafe"

	"github.com/fmsc-go/fmsc/app/view/scatter"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// A replay shows the clusters without fairness, then the moves, then the end, in milliseconds.
const (
	replayHold  = 1200
	replaySweep = 1800
	lineHeight  = 18 // in CSS pixels
)

// painter is the part of a Map that draws.
type painter struct {
	onFrame, onEvent js.Func
	requested        bool
	stale            bool // the points must be painted again, and not just what lies over them
	replayStart      float64
	replaying        bool

	picture               scatter.Picture
	image                 js.Value // the picture as ImageData
	radius                float64
	accent, font, caption string
}

// request asks for a frame, so that any number of events cost one painting.
func (m *Map) request(points bool) {
	if m.stale = m.stale || points; !m.requested {
		m.requested = true
		js.Global().Call("requestAnimationFrame", m.onFrame)
	}
}

func (m *Map) replay() {
	m.replaying, m.replayStart = true, js.Global().Get("performance").Call("now").Float()
	m.canvas.Call("scrollIntoView", map[string]any{"block": "nearest"})
}

// progress says how far the replay has come, and captions it.
func (m *Map) progress(now float64) float64 {
	elapsed, caption, progress := now-m.replayStart-replayHold, words.With, 1.0
	switch m.replaying = m.replaying && m.view.ByCluster && elapsed < replaySweep+replayHold; {
	case !m.replaying:
		caption = ""
	case elapsed < 0:
		caption, progress = words.Without, 0
	case !media("(prefers-reduced-motion: reduce)").Get("matches").Bool():
		progress = min(1, elapsed/replaySweep)
	}
	if caption != m.caption {
		m.caption = caption
		m.say(caption)
	}
	return progress
}

func (m *Map) frame(now float64) {
	if m.requested = false; m.canvas.IsNull() {
		return
	}
	width, height := m.size()
	if width < 1 || height < 1 {
		return
	}
	pen, density := m.canvas.Call("getContext", "2d"), js.Global().Get("devicePixelRatio").Float()
	if m.stale {
		m.stale = false
		m.view.Resize(width, height)
		m.paintPoints(pen, int(width*density+0.5), int(height*density+0.5), m.progress(now))
		touch := "pan-y" // a finger scrolls the page until there is something to drag
		if m.view.Zoomed() || m.view.Selecting {
			touch = "none"
		}
		m.canvas.Get("style").Set("touchAction", touch)
	}
	pen.Call("putImageData", m.image, 0, 0)
	pen.Call("setTransform", density, 0, 0, density, 0, 0)
	m.paintMarks(pen)
	m.paintCursor(pen, width, height)
	if m.replaying {
		m.request(true)
	}
}

func (m *Map) paintPoints(pen js.Value, width, height int, progress float64) {
	p, style := &m.picture, styleOf(m.canvas)
	color := func(property string) string {
		pen.Set("fillStyle", style.Get(property))
		if hex := pen.Get("fillStyle").String(); hex[0] == '#' {
			return hex
		}
		return "#ffffff" // forced colours can leave a background see-through
	}
	p.Paper, p.Ink, m.accent, m.font = color("backgroundColor"), color("color"), color("caretColor"), style.Get("fontFamily").String()
	if m.canvas.Get("width").Int() != width || m.canvas.Get("height").Int() != height || p.Width != width || p.Height != height {
		m.canvas.Set("width", width)
		m.canvas.Set("height", height)
		p.Width, p.Height, m.image = width, height, pen.Call("createImageData", width, height)
	}
	m.radius = m.view.Paint(p, progress)
	js.CopyBytesToJS(m.image.Get("data"), unsafe.Slice((*byte)(unsafe.Pointer(&p.Pixels[0])), 4*len(p.Pixels)))
}

// paintMarks draws what is too rare to need speed: names, pins, misfits and the open row.
func (m *Map) paintMarks(pen js.Value) {
	const mostMarks = 500 // of each kind, within sight
	v, sight := &m.view, m.view.InSight()
	side, arm := scatter.PinSide(m.radius), scatter.CrossArm(m.radius)
	pins, crosses := 0, 0
	pen.Call("beginPath")
	for _, i := range v.Marked {
		if !sight.Holds(v.X[i], v.Y[i]) {
			continue
		}
		left, top := v.Locate(v.X[i], v.Y[i])
		if v.Flags[v.Rows[i]]&scatter.Pinned != 0 && pins < mostMarks {
			pins++
			pen.Call("rect", left-side/2, top-side/2, side, side)
		}
		if v.Flags[v.Rows[i]]&scatter.Misfit != 0 && crosses < mostMarks {
			crosses++
			for _, slant := range [...]float64{arm, -arm} {
				pen.Call("moveTo", left-arm, top-slant)
				pen.Call("lineTo", left+arm, top+slant)
			}
		}
	}
	pen.Set("strokeStyle", m.picture.Ink)
	pen.Set("lineWidth", 1.25)
	pen.Call("stroke")
	width, _ := m.size()
	for _, shade := range v.Legend {
		if left, top := v.Locate(shade.X, shade.Y); shade.Label != "" && left > 0 && left < width {
			m.setFont(pen, "600")
			half := min(measure(pen, shade.Label), 160) / 2
			left = max(0, min(left-half, width-2*half))
			pen.Set("strokeStyle", m.picture.Paper)
			pen.Set("lineWidth", 4)
			pen.Set("lineJoin", "round")
			pen.Call("strokeText", shade.Label, left, top, 2*half)
			pen.Call("fillText", shade.Label, left, top, 2*half)
		}
	}
	for _, i := range v.Marked {
		if v.Flags[v.Rows[i]]&scatter.Open != 0 {
			m.circle(pen, i, 8, m.picture.Paper, 6)
			m.circle(pen, i, 8, m.accent, 3)
		}
	}
	if m.caption != "" {
		m.box(pen, []string{m.caption}, 8, 8)
	}
}

func (m *Map) paintCursor(pen js.Value, width, height float64) {
	v := &m.view
	if b, ok := v.Band(); ok {
		left, top := v.Locate(b.Left, b.Top)
		right, bottom := v.Locate(b.Right, b.Bottom)
		pen.Set("fillStyle", m.accent+"33")
		pen.Call("fillRect", left, top, right-left, bottom-top)
	}
	if v.Cursor == scatter.None {
		return
	}
	m.circle(pen, v.Cursor, 4, m.picture.Ink, 2)
	lines := v.Caption(v.Cursor)
	left, top := v.Locate(v.X[v.Cursor], v.Y[v.Cursor])
	across, down := m.boxSize(pen, lines)
	if top += 14; top+down > height {
		top -= down + 28
	}
	m.box(pen, lines, max(0, min(left+10, width-across)), top)
}

func (m *Map) circle(pen js.Value, point int, gap float64, color string, thickness float64) {
	left, top := m.view.Locate(m.view.X[point], m.view.Y[point])
	pen.Set("strokeStyle", color)
	pen.Set("lineWidth", thickness)
	pen.Call("beginPath")
	pen.Call("arc", left, top, m.radius+gap, 0, 2*math.Pi)
	pen.Call("stroke")
}

func (m *Map) setFont(pen js.Value, weight string) {
	pen.Set("font", weight+" 13px "+m.font)
	pen.Set("textBaseline", "middle")
	pen.Set("fillStyle", m.picture.Ink)
}

func measure(pen js.Value, text string) float64 {
	return pen.Call("measureText", text).Get("width").Float()
}

func (m *Map) boxSize(pen js.Value, lines []string) (width, height float64) {
	m.setFont(pen, "500")
	for _, line := range lines {
		width = max(width, measure(pen, line))
	}
	return width + 20, float64(len(lines))*lineHeight + 12
}

// box writes lines on a patch of ink.
func (m *Map) box(pen js.Value, lines []string, left, top float64) {
	width, height := m.boxSize(pen, lines)
	pen.Call("beginPath")
	pen.Call("roundRect", left, top, width, height, 6)
	pen.Call("fill")
	pen.Set("fillStyle", m.picture.Paper)
	for i, line := range lines {
		pen.Call("fillText", line, left+10, top+6+(float64(i)+0.5)*lineHeight)
	}
}
