package dom

import "syscall/js"

// DeviceMemory returns the device's memory in GiB, or "undefined" where the browser does not tell.
func DeviceMemory() string {
	return js.Global().Call("String", js.Global().Get("navigator").Get("deviceMemory")).String()
}

// AppleTouch reports whether this is an iPad or an iPhone, where every browser is WebKit.
// An iPad calls itself a Mac, so only its touch screen tells.
func AppleTouch() bool {
	navigator := js.Global().Get("navigator")
	points := navigator.Get("maxTouchPoints")
	return navigator.Get("vendor").String() == "Apple Computer, Inc." && points.Truthy() && points.Int() > 1
}
