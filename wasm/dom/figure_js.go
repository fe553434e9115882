package dom

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"syscall/js"
	"unicode/utf16"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/chart"
)

const (
	sheetMargin = 24 // in CSS pixels
	pngDensity  = 2
	// toBaseline is how far a baseline lies below the middle of its line, in ems.
	toBaseline = 0.35
)

// sheet is a figure being copied into an SVG file. It keeps no class, unit or
// style sheet, as programs other than browsers understand few of those.
type sheet struct {
	shapes       bytes.Buffer
	left, top    float64 // from the window's coordinates to the sheet's
	width, depth float64
	atlas        *Map
	paper        string
	// For a PNG the map's points are painted in mapAt, which is far quicker than drawing their shapes.
	png   bool
	mapAt rectangle
}

// SaveFigure offers a figure as it looks on screen, under its title and note.
func SaveFigure(e state.SaveFigure, atlas *Map) {
	for _, figure := range items(document.Call("querySelectorAll", "[data-figure]")) {
		if figure.Get("dataset").Get("figure").String() != e.Title {
			continue
		}
		s := &sheet{depth: sheetMargin, atlas: atlas, png: e.PNG}
		if svg, width, height := s.copyFigure(figure); e.PNG {
			go savePNG(e.Name, svg, s.backdrop(width, height))
		} else {
			Download(e.Name, "image/svg+xml", svg)
		}
		return
	}
}

func (s *sheet) copyFigure(figure js.Value) (svg []byte, width, height int) {
	box, style, data := boxOf(figure), styleOf(figure), figure.Get("dataset")
	token := func(name string) string { return style.Call("getPropertyValue", name).String() }
	font := style.Get("fontFamily").String()
	if s.width, s.paper = box.width, token("--surface"); !s.png {
		s.add(`<rect width="100%%" height="100%%" fill="%s"/>`, s.paper)
	}
	s.paragraph(data.Get("figure").String(), 18, "700", font, token("--text"))
	s.paragraph(data.Get("note").String(), 13, "400", font, token("--text-muted"))
	s.left, s.top = sheetMargin-box.left, s.depth+8-box.top
	s.copyHTML(figure)

	width, height = int(box.width)+2*sheetMargin, int(s.depth)+sheetMargin
	svg = fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %d" font-family="%s">`+
		`<title>%s</title>%s</svg>`,
		width, height, chart.Escape(font), chart.Escape(data.Get("figure").String()), s.shapes.Bytes())
	return svg, width, height
}

type rectangle struct{ left, top, width, height float64 }

// boxOf measures an element or a range.
func boxOf(thing js.Value) rectangle {
	box := thing.Call("getBoundingClientRect")
	return rectangle{box.Get("left").Float(), box.Get("top").Float(), box.Get("width").Float(), box.Get("height").Float()}
}

func styleOf(element js.Value) js.Value { return js.Global().Call("getComputedStyle", element) }

// leading reads the number in a length such as "13px".
func leading(text string) float64 { return js.Global().Call("parseFloat", text).Float() }

func (s *sheet) add(format string, args ...any) { fmt.Fprintf(&s.shapes, format, args...) }

func (s *sheet) write(text string, left, middle, size float64, weight, color string) {
	s.add(`<text x="%.1f" y="%.1f" font-size="%.1f" font-weight="%s" fill="%s">%s</text>`, left, middle+toBaseline*size, size, weight, color, chart.Escape(text))
	s.depth = max(s.depth, middle+0.7*size)
}

// paragraph wraps text below all that is on the sheet.
func (s *sheet) paragraph(text string, size float64, weight, font, color string) {
	pen := document.Call("createElement", "canvas").Call("getContext", "2d")
	pen.Set("font", fmt.Sprintf("%s %vpx %s", weight, size, font))
	for words := strings.Fields(text); len(words) > 0; {
		n := 1
		for n < len(words) && measure(pen, strings.Join(words[:n+1], " ")) <= s.width {
			n++
		}
		s.write(strings.Join(words[:n], " "), sheetMargin, s.depth+0.7*size, size, weight, color)
		words = words[n:]
	}
	s.depth += 4
}

func (s *sheet) copyHTML(element js.Value) {
	for _, child := range items(element.Get("childNodes")) {
		if child.Get("nodeType").Int() != elementNode {
			s.copyText(child, styleOf(element))
			continue
		}
		box, kind := boxOf(child), child.Get("localName").String()
		left, top := s.left+box.left, s.top+box.top
		switch {
		case child.Call("matches", "button, .chart-save, .notice").Bool():
			continue
		case kind == "canvas":
			s.add(`<svg x="%.1f" y="%.1f" width="%.1f" height="%.1f">`, left, top, box.width, box.height)
			if s.png {
				s.mapAt = rectangle{left, top, box.width, box.height}
			} else {
				s.atlas.view.WritePoints(&s.shapes, s.atlas.picture.Ink)
			}
			s.atlas.view.WriteMarks(&s.shapes, s.atlas.picture.Paper, s.atlas.picture.Ink)
			s.add("</svg>")
		case kind == "svg":
			scale := 1.0
			if child.Call("hasAttribute", "viewBox").Bool() {
				scale = box.width / child.Get("viewBox").Get("baseVal").Get("width").Float()
			}
			s.add(`<g transform="translate(%.1f %.1f) scale(%.2f)">%s</g>`, left, top, scale, copyShapes(child, box.width))
		default:
			s.copyHTML(child)
			continue
		}
		s.depth = max(s.depth, top+box.height)
	}
}

// copyText writes a text node in the lines that the browser broke it into.
func (s *sheet) copyText(node, style js.Value) {
	var line []rune
	var first rectangle
	flush := func() {
		if len(line) > 0 {
			s.write(string(line), s.left+first.left, s.top+first.top+first.height/2,
				leading(style.Get("fontSize").String()), style.Get("fontWeight").String(), style.Get("color").String())
		}
		line = nil
	}
	letter, at := document.Call("createRange"), 0
	for _, r := range node.Get("data").String() {
		letter.Call("setStart", node, at)
		at += utf16.RuneLen(r)
		letter.Call("setEnd", node, at)
		box := boxOf(letter)
		if box.top > first.top+first.height/2 {
			flush()
		}
		if len(line) == 0 {
			first = box
		}
		first.left, line = min(first.left, box.left), append(line, r) // text may run right to left
	}
	flush()
}

// copyShapes copies what an SVG element holds, in a chart of the given width.
func copyShapes(parent js.Value, width float64) (shapes []byte) {
	for _, node := range items(parent.Get("childNodes")) {
		if node.Get("nodeType").Int() != elementNode {
			shapes = append(shapes, chart.Escape(node.Get("data").String())...)
			continue
		}
		kind, style, content := node.Get("localName").String(), styleOf(node), copyShapes(node, width)
		add := func(attributes string) { shapes = fmt.Appendf(shapes, "<%s%s>%s</%[1]s>", kind, attributes, content) }
		look := placeOf(node, width, leading(style.Get("fontSize").String())) + computed(style, "fill opacity rx")
		outline := computed(style, "stroke stroke-width stroke-linecap stroke-linejoin")
		switch kind {
		case "title", "g":
			add("")
		case "text":
			// A halo is a copy behind the text, since few programs know paint-order.
			if look += computed(style, "font-size font-weight text-anchor"); style.Get("stroke").String() != "none" {
				add(look + outline)
			}
			add(look)
		default:
			add(look + outline)
		}
	}
	return shapes
}

// computed writes the named properties as attributes.
func computed(style js.Value, names string) (attributes string) {
	for _, name := range strings.Fields(names) {
		value := strings.TrimSuffix(style.Call("getPropertyValue", name).String(), "px")
		if value == "rgba(0, 0, 0, 0)" {
			value = "none"
		}
		if value != "" && value != "auto" {
			attributes += fmt.Sprintf(` %s="%s"`, name, value)
		}
	}
	return attributes
}

// placeOf writes a shape's place and size as attributes, in pixels.
func placeOf(shape js.Value, width, em float64) (attributes string) {
	for _, name := range strings.Fields("x y dx x1 y1 x2 y2 cx cy r width height") {
		if value := shape.Call("getAttribute", name); !value.IsNull() {
			unit := 1.0
			if strings.HasSuffix(value.String(), "%") {
				unit = width / 100
			} else if strings.HasSuffix(value.String(), "em") {
				unit = em
			}
			attributes += fmt.Sprintf(` %s="%.1f"`, name, unit*leading(value.String()))
		}
	}
	return attributes
}

// backdrop returns a canvas with the paper, and the map's points if there are any.
func (s *sheet) backdrop(width, height int) js.Value {
	canvas := document.Call("createElement", "canvas")
	canvas.Set("width", pngDensity*width)
	canvas.Set("height", pngDensity*height)
	pen := canvas.Call("getContext", "2d")
	pen.Set("fillStyle", s.paper)
	pen.Call("fillRect", 0, 0, pngDensity*width, pngDensity*height)
	if at, m := s.mapAt, s.atlas; at.width > 0 {
		m.paintPoints(m.canvas.Call("getContext", "2d"), int(pngDensity*at.width), int(pngDensity*at.height), 1)
		pen.Call("putImageData", m.image, math.Round(pngDensity*at.left), math.Round(pngDensity*at.top))
		m.request(true) // the map on screen returns to its own density
	}
	return canvas
}

// savePNG draws an SVG file over a canvas, and offers the outcome.
func savePNG(name string, svg []byte, canvas js.Value) {
	image, address := js.Global().Get("Image").New(), Lend(svg, "image/svg+xml")
	defer Revoke(address)
	image.Set("src", address)
	if _, ok := awaitPromise(image.Call("decode")); !ok {
		return
	}
	canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, canvas.Get("width"), canvas.Get("height"))
	if blob, _ := await(func(done, _ js.Func) { canvas.Call("toBlob", done) }); blob.Truthy() {
		offer(name, js.Global().Get("URL").Call("createObjectURL", blob).String())
	}
}
