package dom

import "syscall/js"

const (
	elementNode = 1
	// interactive selects what can hold the focus, or be in the middle of a click.
	interactive = "a, button, input, select, summary, [tabindex], [data-on-click]"
)

var document = js.Global().Get("document")

// Root is an element whose content is rendered.
type Root struct {
	element js.Value
	html    string
	intake  intake
	address address
}

// Mount takes over the element with the given id.
func Mount(id string) *Root { return &Root{element: byID(id)} }

func byID(id string) js.Value { return document.Call("getElementById", id) }

// Render makes the root look like the given HTML, changing as little as it can. Elements
// that stay keep their focus, selection and scroll position; a <details> stays
// as the user left it; and a <canvas> is never touched. Siblings are matched by
// id, or else by order, so give an id to whatever comes and goes.
func (r *Root) Render(html string) {
	if html != r.html {
		r.html = html
		template := document.Call("createElement", "template")
		template.Set("innerHTML", r.html)
		patch(r.element, template.Get("content").Get("firstChild"))
	}
}

// patch makes have, which differs from want, look like it.
func patch(have, want js.Value) {
	if have.Get("nodeType").Int() != elementNode {
		have.Set("nodeValue", want.Get("nodeValue"))
		return
	}
	name := have.Get("localName").String()
	if name == "canvas" {
		return
	}
	if !have.Call("cloneNode").Call("isEqualNode", want.Call("cloneNode")).Bool() {
		patchAttributes(have, want)
	}
	// Charts and tables have many parts, which are far quicker replaced than patched.
	if (name == "svg" || name == "table") && have.Call("querySelector", interactive).IsNull() {
		have.Call("replaceChildren", contentsOf(want))
	} else {
		patchChildren(have, want)
	}
}

func contentsOf(element js.Value) js.Value {
	contents := element.Get("ownerDocument").Call("createRange")
	contents.Call("selectNodeContents", element)
	return contents.Call("extractContents")
}

func patchAttributes(have, want js.Value) {
	usersOwn := func(name js.Value) bool {
		return name.String() == "open" && have.Get("localName").String() == "details"
	}
	for _, name := range items(have.Call("getAttributeNames")) {
		if !want.Call("hasAttribute", name).Bool() && !usersOwn(name) {
			have.Call("removeAttribute", name)
		}
	}
	for _, name := range items(want.Call("getAttributeNames")) {
		if value := want.Call("getAttribute", name); !value.Equal(have.Call("getAttribute", name)) && !usersOwn(name) {
			have.Call("setAttribute", name, value)
		}
	}
}

func patchChildren(have, want js.Value) {
	// Most children pair off in order.
	paired, next, wanted := 0, have.Get("firstChild"), want.Get("firstChild")
	for ; !next.IsNull() && !wanted.IsNull(); paired++ {
		if !next.Call("isEqualNode", wanted).Bool() {
			if keyOf(next) != keyOf(wanted) {
				break
			}
			patch(next, wanted)
		}
		next, wanted = next.Get("nextSibling"), wanted.Get("nextSibling")
	}
	if next.IsNull() && wanted.IsNull() {
		return
	}
	spare := map[string][]js.Value{}
	for _, child := range items(have.Get("childNodes"))[paired:] {
		key := keyOf(child)
		spare[key] = append(spare[key], child)
	}
	children := items(want.Get("childNodes"))[paired:]
	for i, child := range children {
		if key := keyOf(child); len(spare[key]) > 0 {
			children[i], spare[key] = spare[key][0], spare[key][1:]
			if !children[i].Call("isEqualNode", child).Bool() {
				patch(children[i], child)
			}
		}
	}
	// Removing first means that survivors need not move, which would blur them.
	for _, unwanted := range spare {
		for _, child := range unwanted {
			child.Call("remove")
		}
	}
	next = have.Get("childNodes").Call("item", paired)
	for _, child := range children {
		if child.Equal(next) {
			next = next.Get("nextSibling")
		} else {
			have.Call("insertBefore", child, next)
		}
	}
}

func keyOf(node js.Value) string {
	key := node.Get("nodeName").String()
	if id := node.Get("id"); id.Truthy() {
		key += "#" + id.String()
	}
	return key
}

// SyncControls makes controls show their attributes, which they stop doing by
// themselves once edited. Text is left alone while it is being typed, and
// so is all inside an element marked data-waiting, whose HTML is yet to come.
func (r *Root) SyncControls() {
	focused := document.Get("activeElement")
	for _, control := range items(r.element.Call("querySelectorAll", ":is(input, select):not([data-waiting] *)")) {
		switch kind := control.Get("type").String(); {
		case kind == "select-one":
			if chosen := control.Call("querySelector", "[selected]"); chosen.Truthy() && !chosen.Get("selected").Bool() {
				chosen.Set("selected", true)
			}
		case kind == "checkbox" || kind == "radio":
			control.Set("checked", control.Get("defaultChecked"))
		case kind == "range" || kind != "file" && !control.Equal(focused):
			if value := control.Get("defaultValue"); !value.Equal(control.Get("value")) {
				control.Set("value", value)
			}
		}
	}
}

// items copies a JavaScript list, which may be live.
func items(list js.Value) []js.Value {
	values := make([]js.Value, list.Length())
	for i := range values {
		values[i] = list.Index(i)
	}
	return values
}
