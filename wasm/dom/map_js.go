package dom

import (
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/explorer"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/scatter"
)

const (
	zoomStep = 1.6
	panStep  = 60 // in CSS pixels
)

// Map keeps the map's canvas painted. Hovering, zooming and panning are its own
// affair; only opening a row and selecting reach the app.
type Map struct {
	handle func(state.Event)
	canvas js.Value // null while there is none
	view   scatter.View
	sizes  js.Value // a ResizeObserver
	painter
}

// NewMap returns a Map that raises its actions to handle.
func NewMap(handle func(state.Event)) *Map {
	m := &Map{handle: handle, canvas: js.Null()}
	repaint := js.FuncOf(func(js.Value, []js.Value) any { m.request(true); return nil })
	m.onFrame = js.FuncOf(func(_ js.Value, args []js.Value) any { m.frame(args[0].Float()); return nil })
	m.sizes = js.Global().Get("ResizeObserver").New(repaint)
	js.Global().Call("addEventListener", "resize", repaint) // as when the pixel density changes
	media("(prefers-color-scheme: dark)").Call("addEventListener", "change", repaint)
	m.onEvent = js.FuncOf(func(_ js.Value, args []js.Value) any { m.respond(args[0]); return nil })
	listen(document, "click", func(e js.Value) {
		if button := e.Get("target").Call("closest", "[data-map]:not([aria-disabled])"); button.Truthy() && m.canvas.Truthy() {
			m.command(button.Call("getAttribute", "data-map").String())
		}
	})
	return m
}

func media(query string) js.Value { return js.Global().Call("matchMedia", query) }

// Show follows each rendering of the page. The scene is nil if there is no map.
func (m *Map) Show(scene *scatter.Scene) {
	if canvas := byID(explorer.MapID); !canvas.Equal(m.canvas) {
		m.sizes.Call("disconnect")
		m.view.Abandon()
		if m.canvas = canvas; canvas.Truthy() {
			m.sizes.Call("observe", canvas)
			for _, name := range strings.Fields("pointerdown pointermove pointerup pointercancel pointerleave wheel keydown blur") {
				canvas.Call("addEventListener", name, m.onEvent)
			}
		}
	}
	if scene != nil && scene != m.view.Scene {
		m.view.Resize(m.size())
		m.view.Show(scene)
		m.request(true)
	}
}

func (m *Map) size() (width, height float64) {
	return m.canvas.Get("clientWidth").Float(), m.canvas.Get("clientHeight").Float()
}

func (m *Map) command(name string) {
	switch name {
	case explorer.MapZoomIn:
		m.view.Zoom(zoomStep)
	case explorer.MapZoomOut:
		m.view.Zoom(1 / zoomStep)
	case explorer.MapFit:
		m.view.Fit()
	case explorer.MapReplay:
		m.replay()
	}
	m.request(true)
}

func (m *Map) respond(e js.Value) {
	v, cursor := &m.view, m.view.Cursor
	pointer := func() scatter.Pointer {
		return scatter.Pointer{ID: e.Get("pointerId").Int(), Left: e.Get("offsetX").Float(), Top: e.Get("offsetY").Float()}
	}
	switch e.Get("type").String() {
	case "pointerdown":
		if e.Get("button").Int() == 0 {
			m.canvas.Call("setPointerCapture", e.Get("pointerId"))
			v.Press(pointer(), e.Get("shiftKey").Bool())
		}
	case "pointermove":
		shifted := v.Move(pointer())
		if _, banding := v.Band(); shifted || banding {
			m.request(shifted)
		}
	case "pointerup":
		box, banding := v.Band()
		if m.open(v.Release(pointer())); banding {
			m.choose(box)
		}
	case "pointercancel":
		v.Abandon()
		m.request(false)
	case "pointerleave", "blur":
		v.Cursor = scatter.None
	case "wheel":
		// A wheel that merely passes over the map goes on scrolling the page.
		if e.Get("ctrlKey").Bool() || document.Get("activeElement").Equal(m.canvas) {
			e.Call("preventDefault")
			v.ZoomAt(math.Exp2(max(-0.4, min(0.4, -e.Get("deltaY").Float()/60))), e.Get("offsetX").Float(), e.Get("offsetY").Float())
			m.request(true)
		}
	case "keydown":
		modified := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool()
		if !modified && m.press(e.Get("key").String(), e.Get("shiftKey").Bool()) {
			e.Call("preventDefault")
			m.request(true)
		}
	}
	if v.Cursor != cursor {
		m.request(false)
	}
}

// press reports whether the key is one of the map's.
func (m *Map) press(key string, shift bool) bool {
	v := &m.view
	var right, down float32
	switch key {
	case "ArrowLeft":
		right = -1
	case "ArrowRight":
		right = 1
	case "ArrowUp":
		down = -1
	case "ArrowDown":
		down = 1
	case "+", "=":
		v.Zoom(zoomStep)
	case "-":
		v.Zoom(1 / zoomStep)
	case "0":
		v.Fit()
	case "Enter", " ":
		m.open(v.Cursor)
	case "s", "S":
		m.choose(v.InSight())
	case "Escape":
		m.handle(state.Event{Action: explorer.ActionSelect})
	default:
		return false
	}
	switch {
	case right == 0 && down == 0:
	case shift:
		v.Cursor = scatter.None
		v.Pan(-panStep*float64(right), -panStep*float64(down))
	default:
		v.Step(right, down)
		m.say(strings.Join(v.Caption(v.Cursor), ", "))
	}
	return true
}

// say speaks to screen readers.
func (m *Map) say(text string) { m.canvas.Get("firstChild").Set("textContent", text) }

func (m *Map) open(point int) {
	if point != scatter.None {
		m.handle(state.Event{Action: job.ActionOpenRow, Arg: strconv.Itoa(int(m.view.Rows[point])), Value: explorer.MapID})
	}
}

func (m *Map) choose(b scatter.Box) {
	var edges string
	for _, edge := range []float32{b.Left, b.Top, b.Right, b.Bottom} {
		edges += strconv.FormatFloat(float64(edge), 'g', -1, 32) + " "
	}
	m.handle(state.Event{Action: explorer.ActionSelect, Value: edges})
}
