//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fmsc-go/fmsc/build/browser"
)

// Driven is a tab in Firefox or WebKit. It offers the steps of a [Page] that WebDriver allows.
type Driven struct {
	watcher
	driver browser.Driver
}

// NewDriven wraps a WebDriver session.
func NewDriven(driver browser.Driver, t Reporter) *Driven {
	t.Helper()
	d := &Driven{driver: driver}
	d.watcher = watcher{t: t, evaluate: func(expression string, into any) error {
		value, err := driver.Send(browser.Execute, map[string]any{"script": "return (" + expression + ")", "args": []any{}})
		if err != nil {
			return err
		}
		return decode(value, into)
	}}
	return d
}

func (d *Driven) send(c browser.Command, parameters map[string]any) {
	d.t.Helper()
	_, err := d.driver.Send(c, parameters)
	d.must(err)
}

// Visit loads an address afresh.
func (d *Driven) Visit(address string) {
	d.t.Helper()
	d.send(browser.Navigate, map[string]any{"url": "about:blank"})
	d.send(browser.Navigate, map[string]any{"url": address})
}

// named finds the one control that has an accessible name and is not hidden, or else gives null.
const named = `((name) => {
	const nameOf = (control) => control.getAttribute("aria-label") ??
		(document.getElementById(control.getAttribute("aria-labelledby")) ?? control.labels?.[0] ?? control).textContent.trim();
	const found = [...document.querySelectorAll("a, button, input, select, summary")]
		.filter((control) => nameOf(control) === name && control.checkVisibility());
	return found.length === 1 ? found[0] : null;
})(%q)`

// element waits for a JavaScript expression to give an element, and returns its reference.
func (d *Driven) element(expression string) string {
	d.t.Helper()
	const key = "element-6066-11e4-a52e-4f735466cecf" // fixed by the WebDriver standard
	var found map[string]string
	d.until(expression, func() bool {
		found = Eval[map[string]string](d, expression)
		return found != nil
	})
	return found[key]
}

// click centres the element first: drivers scroll it only to the edge, where a sticky bar may cover it.
func (d *Driven) click(expression string) {
	d.t.Helper()
	d.element(expression)
	d.untilHit(expression, func() {
		centre := `this.scrollIntoView({block: "center", behavior: "instant"}); return this;`
		d.send(browser.ElementClick, map[string]any{"id": d.element(fmt.Sprintf("(function() {%s}).call(%s)", aimAtThis+centre, expression))})
	})
}

// Click clicks a control with the mouse.
func (d *Driven) Click(name string) {
	d.t.Helper()
	d.click(fmt.Sprintf(named, name))
}

// ClickOn clicks the first element that a CSS selector matches.
func (d *Driven) ClickOn(selector string) {
	d.t.Helper()
	d.click(fmt.Sprintf("document.querySelector(%q)", selector))
}

// Select picks the option with the given text.
func (d *Driven) Select(name, text string) {
	d.t.Helper()
	control := fmt.Sprintf(named, name)
	d.element(control)
	Eval[bool](d, fmt.Sprintf("(function() {%s}).call(%s)", selectInThis(text), control))
}

// Choose gives files to a file input.
func (d *Driven) Choose(name string, paths ...string) {
	d.t.Helper()
	d.send(browser.ElementKeys, map[string]any{"id": d.element(fmt.Sprintf(named, name)), "text": strings.Join(paths, "\n")})
}

// noteBlobSize has the page note the size of each blob that it gives an address.
const noteBlobSize = `((create) => {
	window.blobSize = -1;
	URL.createObjectURL = (blob) => { window.blobSize = blob.size; return create(blob); };
	return true;
})(URL.createObjectURL.bind(URL))`

// Download clicks a control and returns the file that it saves into dir.
func (d *Driven) Download(control, dir string) (name string, content []byte) {
	d.t.Helper()
	Eval[bool](d, noteBlobSize)
	d.Click(control)
	// WebKit writes a blob under its final name, so only the size shows that it is whole.
	d.until("the end of a download", func() bool {
		name, content = d.downloaded(d.driver.Downloads)
		return len(content) == Eval[int](d, "blobSize")
	})
	d.must(os.Rename(filepath.Join(d.driver.Downloads, name), filepath.Join(dir, name)))
	return name, content
}
