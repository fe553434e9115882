package dom

import (
	"math"
	"strconv"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// carry is a drag of an element with the trigger "carry". Until the drop it only
// changes classes and moves a copy, so that the page is not rendered.
type carry struct {
	event   state.Event
	pointer int
	// source is not truthy between drags, and ghost not until the pointer has really moved.
	source, ghost, over  js.Value
	startX, startY, x, y float64
	// dropped is when the last drag ended, by the events' clock.
	dropped float64
	frame   js.Func
}

// listenForCarrying raises an element's action when it is dropped on one with a data-place,
// which is the Value. A finger drags only by the element's .grip, and elsewhere scrolls.
func (d *delegate) listenForCarrying() {
	const slack, echo = 6, 80 // in pixels, and milliseconds
	c := &carry{dropped: -echo}
	c.frame = js.FuncOf(func(js.Value, []js.Value) any {
		c.scrollAtEdge()
		return nil
	})
	ours := func(event js.Value) bool { return c.source.Truthy() && event.Get("pointerId").Int() == c.pointer }
	listen(document, "pointerdown", func(event js.Value) {
		target := event.Get("target")
		e, ok := actionAt(target, "carry")
		if !ok || !event.Get("isPrimary").Bool() || event.Get("button").Int() != 0 ||
			event.Get("pointerType").String() != "mouse" && target.Call("closest", ".grip").IsNull() {
			return
		}
		c.stop()
		c.event, c.pointer, c.source = e, event.Get("pointerId").Int(), target.Call("closest", "[data-on-carry]")
		c.startX, c.startY = event.Get("clientX").Float(), event.Get("clientY").Float()
	})
	listen(document, "pointermove", func(event js.Value) {
		if !ours(event) {
			return
		}
		c.x, c.y = event.Get("clientX").Float(), event.Get("clientY").Float()
		if !c.ghost.Truthy() && math.Hypot(c.x-c.startX, c.y-c.startY) > slack {
			c.lift()
		}
		c.follow()
	})
	listen(document, "pointerup", func(event js.Value) {
		if !ours(event) {
			return
		}
		over := c.over
		if c.ghost.Truthy() {
			c.dropped = event.Get("timeStamp").Float()
		}
		if c.stop(); over.Truthy() {
			c.event.Value = over.Call("getAttribute", "data-place").String()
			d.handle(c.event)
		}
	})
	listen(document, "pointercancel", func(js.Value) { c.stop() })
	listen(document, "keydown", func(event js.Value) {
		if event.Get("key").String() == "Escape" {
			c.stop()
		}
	})
	// A drag that ends where it began is no click.
	document.Call("addEventListener", "click", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("timeStamp").Float()-c.dropped < echo && args[0].Get("target").Call("closest", "[data-on-carry]").Truthy() {
			args[0].Call("stopPropagation")
		}
		return nil
	}), true)
}

func pixels(length float64) string { return strconv.Itoa(int(length)) + "px" }

func setClass(element js.Value, class string, on bool) {
	if element.Truthy() {
		element.Get("classList").Call("toggle", class, on)
	}
}

func (c *carry) lift() {
	box := c.source.Call("getBoundingClientRect")
	c.ghost = c.source.Call("cloneNode", true)
	c.ghost.Call("removeAttribute", "id")
	c.ghost.Set("inert", true)
	setClass(c.ghost, "ghost", true)
	for _, side := range []string{"left", "top", "width"} {
		c.ghost.Get("style").Set(side, pixels(box.Get(side).Float()))
	}
	document.Get("body").Call("append", c.ghost)
	setClass(c.source, "carried", true)
	setClass(document.Get("documentElement"), "carrying", true)
	js.Global().Call("requestAnimationFrame", c.frame)
}

func (c *carry) follow() {
	if !c.ghost.Truthy() {
		return
	}
	c.ghost.Get("style").Set("translate", pixels(c.x-c.startX)+" "+pixels(c.y-c.startY))
	over := document.Call("elementFromPoint", c.x, c.y)
	if over.Truthy() {
		over = over.Call("closest", "[data-place]")
	}
	if !over.Equal(c.over) {
		setClass(c.over, "over", false)
	}
	c.over = over
	setClass(over, "over", true)
}

// scrollAtEdge runs once a frame while something is carried.
func (c *carry) scrollAtEdge() {
	const edge, slowness = 70, 5
	if !c.ghost.Truthy() {
		return
	}
	below := c.y - js.Global().Get("innerHeight").Float() + edge
	if by := min(c.y-edge, 0) + max(below, 0); by != 0 {
		js.Global().Call("scrollBy", 0, by/slowness)
		c.follow()
	}
	js.Global().Call("requestAnimationFrame", c.frame)
}

func (c *carry) stop() {
	if c.ghost.Truthy() {
		c.ghost.Call("remove")
		setClass(c.source, "carried", false)
		setClass(c.over, "over", false)
		setClass(document.Get("documentElement"), "carrying", false)
	}
	c.source, c.ghost, c.over = js.Undefined(), js.Undefined(), js.Undefined()
}
