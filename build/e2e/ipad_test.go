//go:build !js

package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// oldIPad takes from Chromium what Safari 16 on an iPad lacks.
const oldIPad = `
	delete Navigator.prototype.deviceMemory;
	delete HTMLElement.prototype.popover;
	Object.defineProperties(Navigator.prototype, {vendor: {value: "Apple Computer, Inc."}, maxTouchPoints: {value: 5}});
	document.addEventListener("readystatechange", () => document.querySelector("[popover]")?.removeAttribute("popover"));`

func TestAnOldIPadDegradesSafely(t *testing.T) {
	p, host := start(t)
	p.Prepare(oldIPad)
	p.Emulate(820, 1100, "light")
	revisit(p, host.Address())
	p.WaitState("empty")

	wantPanel := func(when string, want bool) {
		t.Helper()
		const onTop = `document.getElementById("privacy").contains(document.elementFromPoint(innerWidth / 2, innerHeight / 2))`
		shown := e2e.Eval[bool](p, `document.getElementById("privacy").checkVisibility()`)
		if shown != want || e2e.Eval[bool](p, onTop) != want {
			t.Errorf("%s, the privacy panel is misplaced, or shown is %v", when, shown)
		}
	}
	wantPanel("at first", false)
	for way, dismiss := range map[string]func(){"Close": func() { p.Click("Close") }, "Escape": func() { p.Press(kb.Escape) }} {
		p.Click("Your data stays on this device")
		wantPanel("once opened", true)
		dismiss()
		wantPanel("after "+way, false)
	}

	// Its folder picker gives loose files.
	e2e.Eval[bool](p, `document.querySelector("[webkitdirectory]").webkitdirectory = false`)
	p.Choose("Data folder", people(t, 100, 3))
	p.WaitState("ready")
	if message := p.Text("#messages"); !strings.Contains(message, "without asking") {
		t.Errorf("with data open, the page says %q", message)
	}
}
