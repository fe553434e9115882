package control

import (
	"math"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
)

// Icons are strokes on a 24 × 24 grid.
const (
	IconCircle   = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
	IconAlert    = IconCircle + "M12 7.5v5M12 16.3v.1"
	IconInfo     = IconCircle + "M12 11.5v5M12 7.7v.1"
	IconCheck    = IconCircle + "M8 12.3l2.8 2.7 5.2-5.6"
	IconClose    = "M7 7l10 10M17 7L7 17"
	IconDownload = "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 16v4h15v-4"
	IconUpload   = "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 16v4h15v-4"
	IconFile     = "M5.5 3h8.5l4.5 4.5V21h-13zM9 12h6M9 16h6"
	IconLock     = "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11"
	IconPlay     = "M7.5 5v14l11-7z"
	IconStop     = "M7 7h10v10H7z"
	IconMinus    = "M5.5 12h13"
	IconFit      = "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15"
	IconSelect   = "M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M11 11l3.5 9.5 1.7-4.3 4.3-1.7z"
	IconPin      = "M8 4h8M9.5 4v6l-3 4.5h11l-3-4.5V4M12 14.5V21"
	IconScreen   = "M3.5 4.5h17v11h-17zM12 15.5V20M8 20h8"
	IconUndo     = "M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4"
	IconLink     = "M9.5 14.5l5-5M11 6.5l1.3-1.3a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.3 1.3a4.6 4.6 0 0 1-6.5-6.5L6.5 11"
	IconUp       = "M6.5 14.5L12 9l5.5 5.5"
	IconDown     = "M6.5 9.5L12 15l5.5-5.5"
	IconStar     = "M12 3.8l2.5 5.3 5.7.7-4.2 4 1.1 5.7L12 16.7l-5.1 2.8L8 13.8l-4.2-4 5.7-.7z"
	IconShuffle  = "M4 7h3.5l8 10H20M4 17h3.5l8-10H20M17.5 4.5L20 7l-2.5 2.5M17.5 14.5L20 17l-2.5 2.5"
	IconPlus     = "M12 5.5v13M5.5 12h13"
)

func Icon(shape string) g.Node { return drawing("icon", g.El("path", g.Attr("d", shape))) }

func Spinner() g.Node {
	return drawing("icon spinner", g.El("path", g.Attr("d", "M12 3a9 9 0 1 1-9 9")))
}

func Logo() g.Node {
	return drawing("logo",
		Circle(6.5, 6.5, 5, "first"), Circle(17.5, 6.5, 3.8, "second"),
		Circle(6.5, 17.5, 3.8, "second"), Circle(17.5, 17.5, 5, "first"))
}

func drawing(class string, shapes ...g.Node) g.Node {
	return h.SVG(h.Class(class), g.Attr("viewBox", "0 0 24 24"), h.Aria("hidden", "true"), g.Group(shapes))
}
func Tenths(v float64) string { return setting.Plain(math.Round(v*10) / 10) }

func Circle(x, y, radius float64, class string) g.Node {
	return g.El("circle", h.Class(class), g.Attr("cx", Tenths(x)), g.Attr("cy", Tenths(y)), g.Attr("r", Tenths(radius)))
}
