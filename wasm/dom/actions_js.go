package dom

import (
	"syscall/js"
	"time"
)

// bystander reports whether the page is in a frame that the user is not working in.
// Taking the focus, or scrolling, would then drag the page around it along.
func bystander() bool {
	return !js.Global().Get("parent").Equal(js.Global()) && !document.Call("hasFocus").Bool()
}

// Focus moves the keyboard focus to an element, if it is there.
func Focus(id string) {
	if element := byID(id); element.Truthy() && !bystander() {
		element.Call("focus")
	}
}

// Clear empties a field, if it is there.
func Clear(id string) {
	if field := byID(id); field.Truthy() {
		field.Set("value", "")
	}
}

// Reveal scrolls to an element, unless its top is in the upper part of the window.
func Reveal(id string) {
	element := byID(id)
	if !element.Truthy() || bystander() {
		return
	}
	top := element.Call("getBoundingClientRect").Get("top").Float()
	if top < 0 || top > 0.7*js.Global().Get("innerHeight").Float() {
		element.Call("scrollIntoView")
	}
}

// Download offers content as a file to save.
func Download(name, mediaType string, content []byte) { offer(name, Lend(content, mediaType)) }

// offer saves what is at a lent address, and then frees it.
func offer(name, address string) {
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { Revoke(address) })
}
