//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var controlRoles = []string{"button", "link", "tab", "combobox", "spinbutton", "textbox", "searchbox", "checkbox", "slider", "application", "DisclosureTriangle"}

// control waits for the one control with an accessible name, as a screen reader would find it.
func (p *Page) control(name string) runtime.RemoteObjectID {
	p.t.Helper()
	var nodes []*accessibility.Node
	p.until(fmt.Sprintf("a control named %q", name), func() bool {
		// QueryAXTree would be quicker, but does not find file inputs by their names.
		nodes = Call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
		nodes = slices.DeleteFunc(nodes, func(n *accessibility.Node) bool {
			return n.Ignored || textOf(n.Name) != name || !slices.Contains(controlRoles, textOf(n.Role))
		})
		return len(nodes) > 0
	})
	if len(nodes) > 1 {
		p.t.Fatalf("%d controls are named %q; the state is %q", len(nodes), name, p.State())
	}
	return Call(p, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: nodes[0].BackendDOMNodeID}).Object.ObjectID
}

func textOf(value *accessibility.Value) (text string) {
	if value != nil {
		_ = json.Unmarshal(value.Value, &text) // what is not text stays empty
	}
	return text
}

// onControl runs JavaScript statements in which this is the named control.
func onControl[T any](p *Page, name, statements string) T {
	p.t.Helper()
	object := p.control(name)
	value, err := chromedp.Run(p.Tab, chromedp.CallFunctionOn[T]("function() {"+statements+"}",
		func(call *runtime.CallFunctionOnParams) { call.ObjectID = object }))
	p.must(err)
	return value
}

// Click clicks a control with the mouse, so it must really be on top.
func (p *Page) Click(name string) {
	p.t.Helper()
	p.untilHit(name, func() { p.clickAt(onControl[[2]float64](p, name, aimAtThis+centreOfThis)) })
}

// ClickOn clicks the first element that a CSS selector matches.
func (p *Page) ClickOn(selector string) {
	p.t.Helper()
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	p.Wait(element)
	p.untilHit(selector, func() {
		p.clickAt(Eval[[2]float64](p, fmt.Sprintf("(function() {%s}).call(%s)", aimAtThis+centreOfThis, element)))
	})
}

const centreOfThis = `
	this.scrollIntoView({block: "nearest"});
	const box = this.getBoundingClientRect();
	return [box.x + box.width / 2, box.y + box.height / 2];`

func (p *Page) clickAt(at [2]float64) {
	p.t.Helper()
	p.must(chromedp.Do(p.Tab, chromedp.MouseClickXY(at[0], at[1])))
}

// Focus gives a control the keyboard focus.
func (p *Page) Focus(name string) {
	p.t.Helper()
	onControl[bool](p, name, "this.focus(); return true")
}

// Type replaces a field's text, key by key.
func (p *Page) Type(name, text string) {
	p.t.Helper()
	onControl[bool](p, name, "this.focus(); this.select(); return true")
	p.Press(kb.Backspace + text)
}

// Press sends keys to whatever has the focus.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.must(chromedp.Do(p.Tab, chromedp.KeyEvent(keys)))
}

// Select picks the option with the given text.
func (p *Page) Select(name, text string) {
	p.t.Helper()
	onControl[bool](p, name, selectInThis(text))
}

func selectInThis(text string) string {
	return fmt.Sprintf(`
		this.value = [...this.options].find((option) => option.text === %q).value;
		for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, {bubbles: true}));
		return true`, text)
}

// Value returns a control's value.
func (p *Page) Value(name string) string {
	p.t.Helper()
	return onControl[string](p, name, "return this.value")
}

// Choose gives files to a file input.
func (p *Page) Choose(name string, paths ...string) {
	p.t.Helper()
	Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: p.control(name), Files: paths})
}

// Drop drags files onto the top left corner of the page.
func (p *Page) Drop(paths ...string) {
	p.t.Helper()
	files := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		Call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 10, Y: 10, Data: files})
	}
}

// Paste puts text on the clipboard, and pastes it wherever the focus is.
func (p *Page) Paste(text string) {
	p.t.Helper()
	quoted, err := json.Marshal(text)
	p.must(err)
	Eval[bool](p, fmt.Sprintf(`addEventListener("copy", (e) => {
		e.clipboardData.setData("text/plain", %s);
		e.preventDefault();
	}, {once: true}), true`, quoted))
	Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"copy", "paste"}})
}
