// Package lazy lets a large view be built and written a part at a time, so that the
// page can pause between the parts. It is not part of the library API.
package lazy

import (
	"io"
	"strings"

	g "maragu.dev/gomponents"
)

// Part is an element, or several, that is built only when it is written.
func Part(build func() g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error { return g.Group{build()}.Render(w) })
}

// stride is how many bytes are written between pauses.
const stride = 2 << 10

// HTML writes a view, and calls pause every so often.
func HTML(view g.Node, pause func()) (string, error) {
	w := &pausingWriter{pause: pause, due: stride}
	err := view.Render(w)
	return w.html.String(), err
}

type pausingWriter struct {
	html  strings.Builder
	pause func()
	due   int
}

func (w *pausingWriter) Write(text []byte) (int, error) { return w.WriteString(string(text)) }

func (w *pausingWriter) WriteString(text string) (int, error) {
	if w.html.Len() >= w.due {
		w.due = w.html.Len() + stride
		w.pause()
	}
	return w.html.WriteString(text)
}
