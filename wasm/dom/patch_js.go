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
	end := pairTails(have, want)
	next, wanted := have.Get("firstChild"), want.Get("firstChild")
	for !next.Equal(end) && !wanted.IsNull() {
		if !next.Call("isEqualNode", wanted).Bool() {
			if keyOf(next) != keyOf(wanted) {
				break
			}
			patch(next, wanted)
		}
		next, wanted = next.Get("nextSibling"), wanted.Get("nextSibling")
	}
	if next.Equal(end) && wanted.IsNull() {
		return
	}
	lastPaired := have.Get("lastChild")
	if !next.IsNull() {
		lastPaired = next.Get("previousSibling")
	}
	spare := map[string][]js.Value{}
	for _, child := range siblings(next, end) {
		key := keyOf(child)
		spare[key] = append(spare[key], child)
	}
	children := siblings(wanted, js.Null())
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
	if next = have.Get("firstChild"); !lastPaired.IsNull() {
		next = lastPaired.Get("nextSibling")
	}
	for _, child := range children {
		if child.Equal(next) {
			next = next.Get("nextSibling")
		} else {
			have.Call("insertBefore", child, next)
		}
	}
}

// pairTails spares a long list that gains or loses an item from patching all those
// after it. It takes from want the last children that have holds already, and returns
// the first of them in have, or null. A list that holds the focus is left to pair in
// order, so that the focus passes to the item that takes a removed one's place.
func pairTails(have, want js.Value) (first js.Value) {
	const long = 12
	first = js.Null()
	count := have.Get("childElementCount").Int()
	if count < long || count == want.Get("childElementCount").Int() || have.Call("contains", document.Get("activeElement")).Bool() {
		return first
	}
	for last := have.Get("lastChild"); !last.IsNull(); last = last.Get("previousSibling") {
		wanted := want.Get("lastChild")
		if !last.Call("isEqualNode", wanted).Bool() {
			break
		}
		wanted.Call("remove")
		first = last
	}
	return first
}

// siblings lists the nodes from first up to end, which it leaves out.
func siblings(first, end js.Value) (nodes []js.Value) {
	for node := first; !node.Equal(end); node = node.Get("nextSibling") {
		nodes = append(nodes, node)
	}
	return nodes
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
	// Selectors find the few controls that differ far sooner than a loop over all of them.
	find := func(selector string) []js.Value {
		return items(r.element.Call("querySelectorAll", ":is("+selector+"):not([data-waiting] *)"))
	}
	for _, option := range find("option[selected]:not(:checked)") {
		option.Set("selected", true)
	}
	for _, box := range find("input:is([type=checkbox], [type=radio]):is([checked]:not(:checked), :checked:not([checked]))") {
		box.Set("checked", box.Get("defaultChecked"))
	}
	focused := document.Get("activeElement")
	for _, field := range find("input:not([type=checkbox], [type=radio], [type=file])") {
		if field.Equal(focused) && field.Get("type").String() != "range" {
			continue
		}
		if value := field.Get("defaultValue"); !value.Equal(field.Get("value")) {
			field.Set("value", value)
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
