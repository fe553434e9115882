package dom

import "syscall/js"

// Copy puts an element's text on the clipboard. Where the browser refuses, as it
// does on a site without HTTPS, it selects the text for the user to copy.
func Copy(id string, done func(copied bool)) {
	element := byID(id)
	copyText(element.Get("textContent"), func(copied bool) {
		if !copied {
			js.Global().Call("getSelection").Call("selectAllChildren", element)
		}
		done(copied)
	})
}

// AskBeforeLeaving has the browser ask before it closes the page, whenever unsaved says so.
func AskBeforeLeaving(unsaved func() bool) {
	listen(js.Global(), "beforeunload", func(event js.Value) {
		if unsaved() {
			event.Call("preventDefault")
			event.Set("returnValue", true) // for Chrome before 119
		}
	})
}
