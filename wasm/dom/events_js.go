package dom

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

var navigationKeys = []string{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"}

// Listen passes on the actions that elements name in data-on-* attributes. It
// begins with what happened before the program started: the address's fragment,
// and any files already chosen.
func (r *Root) Listen(handle func(state.Event)) {
	r.intake.handle = handle
	d := delegate{handle: handle, intake: &r.intake}
	listen(document, "click", func(e js.Value) { d.intercept(e, "click", "") })
	listen(document, "submit", func(e js.Value) { d.intercept(e, "submit", "") })
	listen(document, "keydown", func(e js.Value) {
		if key := e.Get("key").String(); slices.Contains(navigationKeys, key) && !e.Get("altKey").Truthy() {
			d.intercept(e, "keys", key)
		} else if key == "Escape" {
			d.intercept(e, "escape", "")
		}
	})
	listen(document, "input", func(e js.Value) { d.edit(e.Get("target")) })
	listen(document, "change", func(e js.Value) {
		// Browsers follow input with change; some assistive tools send only the latter.
		if control := e.Get("target"); !control.Equal(d.edited) || valueOf(control) != d.editedValue {
			d.edit(control)
		}
	})
	listen(document, "paste", func(e js.Value) { r.paste(e, handle) })
	d.listenForPointing()
	d.listenForCarrying()
	r.listenForDrops()
	r.address.listen(handle)
	for _, picker := range items(r.element.Call("querySelectorAll", "input[type=file]")) {
		d.edit(picker)
	}
}

func listen(target js.Value, name string, listener func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		listener(args[0])
		return nil
	}))
}

type delegate struct {
	handle      func(state.Event)
	intake      *intake
	edited      js.Value // the control last edited
	editedValue string
}

// actionAt finds the action that a node or its nearest ancestor names for a trigger.
func actionAt(node js.Value, trigger string) (e state.Event, ok bool) {
	if node.Get("closest").IsUndefined() {
		return e, false
	}
	element := node.Call("closest", "[data-on-"+trigger+"]")
	if element.IsNull() {
		return e, false
	}
	e.Action = element.Call("getAttribute", "data-on-"+trigger).String()
	if arg := element.Call("getAttribute", "data-arg"); !arg.IsNull() {
		e.Arg = arg.String()
	}
	return e, true
}

// intercept raises an action in place of the browser's own response.
func (d *delegate) intercept(event js.Value, trigger, value string) {
	if e, ok := actionAt(event.Get("target"), trigger); ok {
		event.Call("preventDefault")
		e.Value = value
		d.handle(e)
	}
}

func (d *delegate) edit(control js.Value) {
	e, ok := actionAt(control, "input")
	if !ok {
		return
	}
	if list := control.Get("files"); list.Truthy() {
		if files := chosen(list); len(files) > 0 {
			control.Set("value", "") // so that choosing the same file again is an edit
			d.intake.take(e, files, nil)
		}
		return
	}
	e.Value = valueOf(control)
	d.handle(e)
	d.edited, d.editedValue = control, valueOf(control)
}

func valueOf(control js.Value) string {
	switch {
	case control.Get("type").String() == "checkbox":
		return strconv.FormatBool(control.Get("checked").Bool())
	case control.Get("validity").Get("badInput").Bool():
		return "?" // the browser withholds the text, but it must not pass for empty
	}
	return control.Get("value").String()
}

// paste takes text that is pasted anywhere but into a field for typing.
func (r *Root) paste(event js.Value, handle func(state.Event)) {
	typing := document.Get("activeElement").Call("matches", "input:is([type=text], [type=number], [type=search]), textarea.typed").Bool()
	if e, ok := actionAt(r.element, "paste"); ok && !typing {
		event.Call("preventDefault")
		e.Value = event.Get("clipboardData").Call("getData", "text/plain").String()
		handle(e)
	}
}

// listenForDrops takes files dropped anywhere, and gives <html> the class
// "dragging" while they hover.
func (r *Root) listenForDrops() {
	depth := 0 // enter and leave fire for every element crossed
	for name, step := range map[string]int{"dragenter": 1, "dragleave": -1, "dragover": 0, "drop": 0} {
		listen(document, name, func(event js.Value) {
			transfer := event.Get("dataTransfer")
			if !transfer.Truthy() || !transfer.Get("types").Call("includes", "Files").Bool() {
				return
			}
			event.Call("preventDefault")
			depth = max(0, depth+step)
			if e, ok := actionAt(r.element, "drop"); ok && name == "drop" {
				depth = 0
				files, folders := dropped(transfer)
				r.intake.take(e, files, folders)
			}
			document.Get("documentElement").Get("classList").Call("toggle", "dragging", depth > 0)
		})
	}
}
