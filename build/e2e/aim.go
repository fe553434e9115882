//go:build !js

package e2e

// aimAtThis keeps from the page a click that falls beside this element. An answer from
// the worker can move a control between the look at its place and the press of the mouse.
const aimAtThis = `
	window.aim?.abort();
	const aim = window.aim = Object.assign(new AbortController(), {missed: false});
	for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
		addEventListener(type, (event) => {
			aim.missed ||= ![this, ...this.labels ?? []].some((part) => event.composedPath().includes(part));
			if (aim.missed) {
				event.preventDefault();
				event.stopImmediatePropagation();
			}
			if (type === "click") aim.abort();
		}, {capture: true, signal: aim.signal});
	}`

// untilHit repeats a click, which must begin with aimAtThis, until it reaches its element.
func (w *watcher) untilHit(element string, click func()) {
	w.t.Helper()
	w.until("a click to reach "+element, func() bool {
		w.t.Helper()
		click()
		return !Eval[bool](w, "aim.missed")
	})
}
