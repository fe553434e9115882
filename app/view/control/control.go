// Package control holds the page's buttons, fields and icons. It is not part of the library API.
package control

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// On makes an element raise an action. The trigger is "click", "input" (any
// edit of a control), "submit", "keys" (arrows, Home and End), "escape", "point" (drags
// and keys in a picture), "carry" (dragging it onto a data-place), "drop" or "paste".
func On(trigger, action string, arg ...string) g.Node {
	attrs := g.Group{g.Attr("data-on-"+trigger, action)}
	for _, a := range arg {
		attrs = append(attrs, g.Attr("data-arg", a))
	}
	return attrs
}

func Button(class string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class("button "+class), g.Group(children))
}

func IconButton(shape, label string, action g.Node) g.Node {
	return Button("small quiet", h.Aria("label", label), h.Title(label), action, Icon(shape))
}

// Field labels a control, such as h.Input or h.Select, and ties a hint to it.
func Field(id, label string, hint g.Node, control func(...g.Node) g.Node, children ...g.Node) g.Node {
	return h.Div(h.ID(id+"-field"), h.Class("field"),
		h.Label(h.For(id), g.Text(label)),
		control(h.ID(id), h.Aria("describedby", id+"-hint"), g.Group(children)),
		h.P(h.ID(id+"-hint"), h.Class("hint"), hint))
}

func Option(value, text, chosen string) g.Node {
	return h.Option(h.Value(value), g.If(value == chosen, h.Selected()), g.Text(text))
}

// Checkbox is a labelled checkbox, with a hint unless that is empty.
func Checkbox(id, label, hint string, checked bool, action g.Node) g.Node {
	return h.Div(h.ID(id+"-field"), h.Class("field"),
		h.Label(h.Class("check"),
			h.Input(h.ID(id), h.Type("checkbox"), g.If(hint != "", h.Aria("describedby", id+"-hint")), g.If(checked, h.Checked()), action),
			g.Text(label)),
		g.If(hint != "", h.P(h.ID(id+"-hint"), h.Class("hint"), g.Text(hint))))
}

// Tag shows a choice that was made, with a button that undoes it.
func Tag(text, undo string, action g.Node) g.Node {
	return h.Span(h.Class("tag"), h.Span(g.Text(text)), IconButton(IconClose, undo, action))
}

// Menu is a compact labelled select.
func Menu(id, label, action string, options ...g.Node) g.Node {
	return h.Div(h.ID(id+"-field"), h.Class("field"),
		h.Label(h.For(id), g.Text(label)), h.Select(h.ID(id), On("input", action), g.Group(options)))
}

func Unavailable(condition bool) g.Node { return g.If(condition, h.Aria("disabled", "true")) }

// FilePicker is a file input that looks like a button. Its options go to the input.
func FilePicker(id, name, action, class string, face g.Node, options ...g.Node) g.Node {
	return h.Label(h.Class("picker button "+class),
		h.Input(h.ID(id), h.Type("file"), h.Multiple(), h.Aria("label", name), On("input", action), g.Group(options)), face)
}
