package chart

import (
	"io"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// ActionSave is raised by a Figure's buttons. Its argument is "svg" or "png",
// a space, and the figure's title.
const ActionSave = "save-figure"

// Figure holds the charts, legends and headings that are saved as one picture.
// The title, which no other figure on the screen may share, and the note are
// written only on that picture.
func Figure(title, note string, children ...g.Node) g.Node {
	save := func(format string) g.Node {
		return h.Button(h.Type("button"), h.Class("button small quiet"), h.Aria("label", "Save “"+title+"” as "+format),
			h.Data("on-click", ActionSave), h.Data("arg", strings.ToLower(format)+" "+title), g.Text(format))
	}
	buttons := g.NodeFunc(func(w io.Writer) error {
		if _, ok := w.(savingWriter); !ok {
			return nil
		}
		return h.Div(h.Class("chart-save"), g.Text("Save as"), save("SVG"), save("PNG")).Render(w)
	})
	return h.Div(h.Class("chart-figure"), h.Data("figure", title), h.Data("note", note), g.Group(children), buttons)
}

// Savable gives every Figure within content its buttons. A report has no
// script to answer them, so it goes without.
func Savable(content g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error { return g.Group{content}.Render(savingWriter{w}) })
}

type savingWriter struct{ io.Writer }

// WriteString spares the page a copy of every string that it renders.
func (w savingWriter) WriteString(text string) (int, error) { return io.WriteString(w.Writer, text) }

// Escape makes text fit for an SVG file, which refuses some characters that a page takes.
func Escape(text string) string {
	var escaped strings.Builder
	_ = g.Text(strings.Map(func(r rune) rune { // a Builder cannot fail
		if r < ' ' && r != '\n' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)).Render(&escaped)
	return escaped.String()
}
