package dom

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// listenForPointing serves the trigger "point", of an element in an <svg>. A drag
// that starts on it raises "down X Y", "move X Y" and then "up X Y" or "cancel X Y",
// in thousandths of the <svg>. The arrows, Enter and Space raise their names.
func (d *delegate) listenForPointing() {
	var (
		drag    state.Event
		picture js.Value // not truthy between drags
		pointer int
	)
	for _, phase := range []string{"down", "move", "up", "cancel"} {
		listen(document, "pointer"+phase, func(event js.Value) {
			id := event.Get("pointerId").Int()
			if phase == "down" && event.Get("isPrimary").Bool() && event.Get("button").Int() == 0 {
				var ok bool
				if drag, ok = actionAt(event.Get("target"), "point"); ok {
					picture, pointer = event.Get("target").Call("closest", "svg"), id
				} else {
					picture = js.Undefined()
				}
			}
			if !picture.Truthy() || id != pointer {
				return
			}
			box := picture.Call("getBoundingClientRect")
			along := func(place, start, length string) string {
				return " " + strconv.Itoa(int(1000*(event.Get(place).Float()-box.Get(start).Float())/max(box.Get(length).Float(), 1)))
			}
			drag.Value = phase + along("clientX", "left", "width") + along("clientY", "top", "height")
			if phase == "up" || phase == "cancel" {
				picture = js.Undefined()
			}
			d.handle(drag)
		})
	}
	listen(document, "keydown", func(event js.Value) {
		key := event.Get("key").String()
		if (key == "Enter" || key == " " || slices.Contains(navigationKeys, key)) && !event.Get("altKey").Truthy() {
			d.intercept(event, "point", key)
		}
	})
}
